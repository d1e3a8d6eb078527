//! Seeded randomness that is the same on every platform.

use fastrand::Rng;

use super::Cards;

/// The generator for the `index`th piece of work under `seed`, so that the order of work does not
/// matter.
pub(in crate::skat) fn generator(seed: u64, index: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(Rng::with_seed(seed).u64(..) ^ index).u64(..))
}

/// Takes `count` cards out of `pack`, or all that it has, each choice as likely as any other.
pub(in crate::skat) fn draw(pack: &mut Cards, count: usize, rng: &mut Rng) -> Cards {
    let before = *pack;
    for _ in 0..count.min(before.len()) {
        // A `usize` would draw other numbers on a 32-bit platform.
        let card = pack.iter().nth(rng.u32(..pack.len() as u32) as usize);
        *pack -= Cards::from_iter(card);
    }
    before - *pack
}
