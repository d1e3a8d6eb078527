//! What ten cards promise at a glance. It is quick enough to ask of every hand that another seat may
//! hold, and of the millions of games from which the player learns.

use super::model::network::Sum;
use super::model::{Model, Subject, of_hand};
use crate::skat::{Bid, Calls, Cards, Seat};

/// The bids that the model tells apart. One between two counts as the higher.
pub(in crate::skat) const LADDER: [u16; 16] =
    [18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 46, 48, 59, 72, 120];

/// The network's figures are in these many points.
pub(in crate::skat) const UNIT: f32 = 100.0;

/// For each rung with the skat and from the hand, and once as a defender.
pub(in crate::skat) const FIGURES: usize = 2 * LADDER.len() + 1;

/// By so many points players differ in what they see in a hand.
const TASTE: f32 = 12.0;

/// Expected Seeger-Fabian scores.
pub(in crate::skat) struct Glance([f32; FIGURES]);

impl Glance {
    pub fn at(model: &Model, hand: Cards, seat: Seat) -> Self {
        let network = model.network(Subject::Bidding);
        let sum = network.add(Sum::ZERO, &of_hand::seat(seat));
        let figures: [f32; FIGURES] =
            network.outputs(network.add(sum, &of_hand::dealt(hand, seat)));
        Self(figures.map(|figure| UNIT * figure))
    }

    fn rung(bid: Bid) -> usize {
        LADDER.iter().position(|&rung| rung >= bid.value()).unwrap_or(LADDER.len() - 1)
    }

    pub fn with_skat(&self, bid: Bid) -> f32 {
        self.0[Self::rung(bid)]
    }

    fn as_hand_game(&self, bid: Bid) -> f32 {
        self.0[LADDER.len() + Self::rung(bid)]
    }

    pub fn as_defender(&self) -> f32 {
        self.0[FIGURES - 1]
    }

    /// What playing at this bid gains over passing.
    pub fn gain(&self, bid: Bid) -> f32 {
        self.with_skat(bid).max(self.as_hand_game(bid)) - self.as_defender()
    }

    /// The chance that a player with these cards has bid as `seat` has.
    pub fn chance_of(&self, calls: Calls, seat: Seat) -> f32 {
        let goes_to = |bid| 1.0 / (1.0 + (-self.gain(bid) / TASTE).exp());
        let went = calls.highest(seat).map_or(1.0, goes_to);
        let would_have_gone_on = calls.passed_at(seat).map_or(0.0, goes_to);
        // People stop early, and for reasons of their own.
        (went - 0.9 * would_have_gone_on).max(0.0) + 0.002
    }
}
