//! What decides the ranking and the money.

use std::fmt;

use super::setting::{Setting, setting};
use crate::skat::words::language::ListWord;

/// What decides the ranking and the money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "name", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Scoring {
    /// The sum of a player's entries.
    Plain,
    /// The tournament score: the entries, 50 for a win, minus 50 for a loss, and a bonus for each
    /// game that another player loses.
    #[default]
    SeegerFabian,
    /// Minus points only.
    Bierlachs {
        /// The first to have this many pays.
        target: u32,
    },
}

impl Scoring {
    pub(super) fn read(phrase: &str) -> Option<Self> {
        match setting(phrase)? {
            Setting::Word(ListWord::Plain) => Some(Self::Plain),
            Setting::Word(ListWord::SeegerFabian) => Some(Self::SeegerFabian),
            Setting::Word(ListWord::Bierlachs) => Some(Self::Bierlachs { target: 501 }),
            Setting::Number(ListWord::Bierlachs, target) => Some(Self::Bierlachs { target }),
            _ => None,
        }
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain => f.write_str("plain"),
            Self::SeegerFabian => f.write_str("seeger-fabian"),
            Self::Bierlachs { target } => write!(f, "bierlachs {target}"),
        }
    }
}
