//! The value of a noted game.

use crate::skat::{GameType, Note, Step, Tops};

/// What a game is worth in the list.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ValueReport {
    /// The entry in the list.
    pub score: i32,
    /// Whether the declarer made the game, the announcements and the bid.
    pub won: bool,
    /// Whether the game fell short of the bid.
    pub overbid: bool,
    /// The game value before any doubling.
    pub value: u16,
    /// What was declared.
    pub game: GameType,
    /// None in null, which serializes as 0.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::numbers::tops"))]
    pub tops: Option<Tops>,
    /// The game, which prints in its standard form.
    pub note: Note,
    /// The sum in English, once [`explained`](Self::explained).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub explanation: Option<String>,
    /// The same sum as data.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub steps: Option<Vec<Step>>,
}

impl ValueReport {
    /// Values the game.
    pub fn of(note: Note) -> Self {
        let value = note.value();
        Self {
            score: value.score(),
            won: value.is_won(),
            overbid: value.is_overbid(),
            value: value.game_value(),
            game: note.contract().game(),
            tops: value.tops(),
            note,
            explanation: None,
            steps: None,
        }
    }

    /// The same with its `explanation` and `steps`.
    pub fn explained(self) -> Self {
        let steps = self.note.value().steps();
        Self { explanation: Some(Step::sentence(&steps)), steps: Some(steps), ..self }
    }
}
