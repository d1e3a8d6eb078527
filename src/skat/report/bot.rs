//! The player's next move.

use crate::skat::iss;
use crate::skat::player::Choice;

/// A move for a server or another program.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BotReport {
    /// In ISS notation.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub made: String,
    /// The chance of the mover's side, where the player has one.
    pub win_chance: Option<f64>,
}

impl BotReport {
    /// Spells the move.
    pub fn of(choice: Choice) -> Self {
        Self { made: iss::spell(choice.made), win_chance: choice.win_chance }
    }
}
