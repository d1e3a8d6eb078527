//! What Skat's forms offer.

use kiebitz::skat::{Bid, Cards, Contract, GameType, Suit};

/// Each with the most tops that it can have.
pub fn games() -> [(GameType, usize); 6] {
    GameType::ALL.map(|game| (game, game.trumps().len()))
}

/// Each with the text that a setting stores for it.
pub fn contracts() -> Vec<(String, Contract)> {
    Contract::all().map(|contract| (contract.to_string(), contract)).collect()
}

pub fn bids() -> Vec<Bid> {
    Bid::all().collect()
}

pub fn pack() -> [(Suit, Cards); 4] {
    Suit::ALL.map(|suit| (suit, Cards::of_suit(suit)))
}
