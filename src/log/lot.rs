//! Chance that anyone can repeat.

use fastrand::Rng;

use super::Date;

/// What a header has for a lot to come from: the seed, or else the title and the date.
#[derive(Clone, Copy)]
pub(crate) struct Seeding<'a> {
    pub seed: Option<&'a str>,
    pub title: Option<&'a str>,
    pub date: Option<Date>,
}

impl Seeding<'_> {
    pub fn lot(self) -> Lot {
        // FNV-1a. Printed tickets rest on it, and the standard library's hashes may change.
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Lot(self.text().bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }

    /// The seed to write in place of `old`, so that a new title or date does not change the lot.
    /// Tickets rest on it.
    pub fn seed_after(self, old: Seeding) -> Option<String> {
        let is_lost = old.seed.is_none() && self.seed.is_none() && self.lot() != old.lot();
        if is_lost { Some(old.text()) } else { self.seed.map(String::from) }
    }

    fn text(self) -> String {
        let title = self.title.unwrap_or("untitled");
        match (self.seed, self.date) {
            (Some(seed), _) => seed.into(),
            (None, Some(date)) => format!("{title} {date}"),
            (None, None) => title.into(),
        }
    }
}

/// All of a tournament's chance. It is the same on every platform.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lot(u64);

impl Lot {
    /// What tells this tournament from others.
    pub fn mark(self) -> u32 {
        (self.0 >> 32) as u32 ^ self.0 as u32
    }

    /// Shuffles for the draw with this number.
    pub fn shuffle<T>(self, draw: usize, items: &mut [T]) {
        let mut rng = Rng::with_seed(Rng::with_seed(self.0).u64(..) ^ draw as u64);
        let mut rng = rng.fork();
        for last in 1..items.len() {
            // A `usize` would draw other numbers on a 32-bit platform.
            items.swap(last, rng.u32(..=last as u32) as usize);
        }
    }
}
