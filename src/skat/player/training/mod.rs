//! What the trainer needs. It is no part of the public API.

mod lesson;
mod self_play;

pub use super::belief::Trust;
pub use super::level::Habits;
pub use super::model::network::{NARROW, Network, WIDE};
pub use super::model::{Model, Subject};
pub use lesson::{Lesson, Lessons};
pub use self_play::{Curiosity, Tally, play_and_learn};

use super::Player;
use super::{glance, odds};
use crate::skat::{Game, Seat, list};

impl Subject {
    /// How many figures its network gives.
    pub fn outputs(self) -> usize {
        match self {
            Self::Outcome => odds::OUTCOMES.len(),
            Self::Bidding => glance::FIGURES,
            _ => 1,
        }
    }
}

/// A player with other weights or habits than a level has.
pub fn player(model: &Model, habits: Habits) -> Player<'_> {
    Player::with(model, habits)
}

/// What a finished game brings a seat by Seeger-Fabian, at a table of three.
pub fn score_of(seat: Seat, game: &Game) -> f64 {
    match game.value() {
        Some(value) if game.declarer() == Some(seat) => odds::seeger_fabian(value).into(),
        Some(value) if !value.is_won() => list::bonus_at(3) as f64,
        _ => 0.0,
    }
}
