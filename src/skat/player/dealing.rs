//! Positions to practise on, dealt from a seed.

use super::strength::{BIDDABLE, best_discard, strength};
use crate::skat::table::shuffle;
use crate::skat::{Deal, GameType, Position, Seat};

impl Position {
    /// The start of a game with any deal, game and declarer. `index` counts the deals of one seed.
    pub fn random(seed: u64, index: u64, game: Option<GameType>) -> Self {
        let mut rng = shuffle::generator(seed, index);
        let deal = Deal::shuffled(rng.u64(..));
        let any_game = GameType::ALL[usize::from(rng.u8(..6))];
        let declarer = Seat::ALL[usize::from(rng.u8(..3))];
        deal.start(game.unwrap_or(any_game), declarer, deal.skat())
    }

    /// The start of a game that a club player might declare: the strongest hand at the table takes
    /// the skat and plays its best game, by rules of thumb. `index` counts the deals of one seed.
    pub fn biddable(seed: u64, index: u64, game: Option<GameType>) -> Self {
        let mut rng = shuffle::generator(seed, index);
        let games = game.as_ref().map_or(&GameType::ALL[..], std::slice::from_ref);
        loop {
            let deal = Deal::shuffled(rng.u64(..));
            if let Some((declarer, game)) = strongest_bidder(deal, games) {
                let discard = best_discard(game, deal.hand(declarer) | deal.skat());
                return deal.start(game, declarer, discard);
            }
        }
    }
}

/// The seat that is best placed for one of `games`, and that game, if it is worth a bid.
fn strongest_bidder(deal: Deal, games: &[GameType]) -> Option<(Seat, GameType)> {
    let rate = |seat| games.iter().map(move |&game| (strength(game, deal.hand(seat)), seat, game));
    let rated = Seat::ALL.into_iter().flat_map(rate);
    let (strength, seat, game) = rated.max_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
    (strength >= BIDDABLE).then_some((seat, game))
}
