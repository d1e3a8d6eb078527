//! Rules of thumb for a hand: what a club player would see in it at a glance.

use super::table::shuffle;
use super::{Card, Cards, Deal, GameType, Position, Rank, Seat, Suit};

/// A hand of this strength is worth a bid.
pub(super) const BIDDABLE: f32 = 6.5;

/// How good ten cards are for a game, roughly in tricks.
pub(super) fn strength(game: GameType, hand: Cards) -> f32 {
    let suits = Suit::ALL.map(|suit| (hand & Cards::of_suit(suit)) - game.trumps());
    if game == GameType::Null {
        return 8.5 - suits.iter().map(|&holding| null_risk(holding)).sum::<f32>();
    }
    let (trumps, jacks) =
        ((hand & game.trumps()).len() as f32, (hand & Cards::of_rank(Rank::Jack)).len() as f32);
    let sides = suits.iter().map(|&holding| {
        let has = |rank| !(holding & Cards::of_rank(rank)).is_empty();
        let length = if game == GameType::Grand {
            0.4 * holding.len().saturating_sub(3) as f32
        } else {
            0.0
        };
        match (has(Rank::Ace), has(Rank::Ten)) {
            (true, true) => 1.8 + 2.0 * length,
            (true, false) => 1.0 + length,
            (false, true) if holding.len() > 1 => 0.4,
            _ if holding.is_empty() => 0.3,
            _ => 0.0,
        }
    });
    let top = if hand.contains(Card::new(Suit::Clubs, Rank::Jack)) { 0.3 } else { 0.0 };
    top + sides.sum::<f32>()
        + if game == GameType::Grand {
            1.25 * jacks - 0.3
        } else {
            0.9 * trumps + 0.2 * jacks - 0.5
        }
}

/// How far a holding is from being safe in null.
fn null_risk(holding: Cards) -> f32 {
    let from_lowest = GameType::Null.sorted(holding).into_iter().rev().zip(0..);
    let excess =
        from_lowest.map(|(card, lower)| GameType::Null.height(card).saturating_sub(2 * lower));
    excess.map(|excess| [0.0, 1.0, 1.5, 2.0, 2.5][usize::from(excess.min(4))]).sum()
}

/// How good it is to lay away these two of twelve cards: points in the skat are safe.
pub(super) fn discard_strength(game: GameType, twelve: Cards, discard: Cards) -> f32 {
    let saved = if game == GameType::Null { 0.0 } else { f32::from(discard.points()) / 22.0 };
    strength(game, twelve - discard) + saved
}

pub(super) fn best_discard(game: GameType, twelve: Cards) -> Cards {
    let rated = twelve.pairs().map(|discard| (discard_strength(game, twelve, discard), discard));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Cards::EMPTY, |(_, discard)| discard)
}

impl Position {
    /// The start of a game with any deal, game and declarer. `index` counts the deals of one seed.
    pub fn random(seed: u64, index: u64, game: Option<GameType>) -> Self {
        let rng = &mut shuffle::generator(seed, index);
        let deal = Deal::shuffled(rng.u64(..));
        let (any_game, declarer) =
            (GameType::ALL[usize::from(rng.u8(..6))], Seat::ALL[usize::from(rng.u8(..3))]);
        deal.start(game.unwrap_or(any_game), declarer, deal.skat())
    }

    /// The start of a game that a club player might declare: the strongest hand at the table takes
    /// the skat and plays its best game, by rules of thumb. `index` counts the deals of one seed.
    pub fn biddable(seed: u64, index: u64, game: Option<GameType>) -> Self {
        let rng = &mut shuffle::generator(seed, index);
        let games = GameType::ALL.into_iter().filter(|&kind| game.is_none_or(|game| game == kind));
        loop {
            let deal = Deal::shuffled(rng.u64(..));
            let bids = Seat::ALL.into_iter().flat_map(|seat| {
                games.clone().map(move |game| (strength(game, deal.hand(seat)), seat, game))
            });
            if let Some((BIDDABLE.., declarer, game)) = bids.max_by(|a, b| a.0.total_cmp(&b.0)) {
                return deal.start(
                    game,
                    declarer,
                    best_discard(game, deal.hand(declarer) | deal.skat()),
                );
            }
        }
    }
}
