//! Rules of thumb for a hand: what a club player would see in it at a glance.

use crate::skat::{Card, Cards, GameType, Rank, Suit};

/// A hand of this strength is worth a bid.
pub(super) const BIDDABLE: f32 = 6.5;

/// How good ten cards are for a game, roughly in tricks.
pub(super) fn strength(game: GameType, hand: Cards) -> f32 {
    let holdings = Suit::ALL.map(|suit| (hand & Cards::of_suit(suit)) - game.trumps());
    if game == GameType::Null {
        return 8.5 - holdings.into_iter().map(null_risk).sum::<f32>();
    }
    let top = if hand.contains(Card::new(Suit::Clubs, Rank::Jack)) { 0.3 } else { 0.0 };
    let side_suits: f32 = holdings.into_iter().map(|holding| side_tricks(game, holding)).sum();
    top + side_suits + trump_tricks(game, hand)
}

fn trump_tricks(game: GameType, hand: Cards) -> f32 {
    let trumps = (hand & game.trumps()).len() as f32;
    let jacks = (hand & Cards::of_rank(Rank::Jack)).len() as f32;
    if game == GameType::Grand { 1.25 * jacks - 0.3 } else { 0.9 * trumps + 0.2 * jacks - 0.5 }
}

/// What the cards of one plain suit are good for. Only in a grand does a long suit run.
fn side_tricks(game: GameType, holding: Cards) -> f32 {
    let has = |rank| !(holding & Cards::of_rank(rank)).is_empty();
    let long_cards = if game == GameType::Grand { holding.len().saturating_sub(3) } else { 0 };
    let length = 0.4 * long_cards as f32;
    if has(Rank::Ace) && has(Rank::Ten) {
        1.8 + 2.0 * length
    } else if has(Rank::Ace) {
        1.0 + length
    } else if has(Rank::Ten) && holding.len() > 1 {
        0.4
    } else if holding.is_empty() {
        0.3
    } else {
        0.0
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
fn discard_strength(game: GameType, twelve: Cards, discard: Cards) -> f32 {
    let saved = if game == GameType::Null { 0.0 } else { f32::from(discard.points()) / 22.0 };
    strength(game, twelve - discard) + saved
}

pub(super) fn best_discard(game: GameType, twelve: Cards) -> Cards {
    let rated = twelve.pairs().map(|discard| (discard_strength(game, twelve, discard), discard));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Cards::EMPTY, |(_, discard)| discard)
}
