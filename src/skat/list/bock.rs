//! What starts a Bock round.

use std::fmt;

use super::setting::{Setting, setting};
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::words::language::{ListWord, NOTE, NoteWord};
use crate::skat::{Doubles, GameType, Margin, Note};

/// Something that starts a Bock round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "trigger", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Trigger {
    /// The declarer has exactly 60 card points.
    SixtySixty,
    /// A grand hand is won.
    GrandHand,
    /// The declarer loses after Kontra.
    Kontra,
    /// Kontra and Re are said.
    Re,
    /// Either side is schneider.
    Schneider,
    /// A valuable game is won.
    Value {
        /// The least that it has to be worth.
        least: u32,
    },
    /// A running total has three equal digits.
    Triple,
    /// A running total is a multiple of 100.
    Hundreds,
}

/// What a trigger looks at.
pub(super) struct Booked<'a> {
    pub note: Option<Note>,
    pub doubles: Doubles,
    pub score: i32,
    pub totals: &'a [(usize, i64)],
}

impl Trigger {
    /// What `bock: on` means.
    pub const USUAL: [Self; 4] = [Self::SixtySixty, Self::GrandHand, Self::Kontra, Self::Re];

    pub(super) fn read(phrase: &str) -> Option<Self> {
        match NOTE.get(phrase) {
            Some(NoteWord::Kontra) => return Some(Self::Kontra),
            Some(NoteWord::Re) => return Some(Self::Re),
            Some(NoteWord::Schneider) => return Some(Self::Schneider),
            _ => {}
        }
        match setting(phrase)? {
            Setting::Word(ListWord::SixtySixty) => Some(Self::SixtySixty),
            Setting::Word(ListWord::GrandHand) => Some(Self::GrandHand),
            Setting::Word(ListWord::Triple) => Some(Self::Triple),
            Setting::Word(ListWord::Hundreds) => Some(Self::Hundreds),
            Setting::Number(ListWord::Value, least) => Some(Self::Value { least }),
            _ => None,
        }
    }

    pub(super) fn is_set_off_by(self, deal: &Booked) -> bool {
        let mut totals = deal.totals.iter().map(|&(_, total)| total);
        match self {
            Self::Kontra => deal.doubles.kontra && deal.score < 0,
            Self::Re => deal.doubles.re,
            Self::Triple => totals.any(|it| (111..=999).contains(&it.abs()) && it % 111 == 0),
            Self::Hundreds => totals.any(|total| total != 0 && total % 100 == 0),
            _ => deal.note.is_some_and(|note| self.is_met_by(note)),
        }
    }

    fn is_met_by(self, note: Note) -> bool {
        let value = note.value();
        match self {
            Self::SixtySixty => {
                note.contract().game() != GameType::Null && note.points() == Some(ALL_POINTS / 2)
            }
            Self::GrandHand => is_grand_hand(note) && value.is_won(),
            Self::Schneider => value.outcome().margin() >= Margin::Schneider,
            Self::Value { least } => value.is_won() && u32::from(value.game_value()) >= least,
            _ => false,
        }
    }
}

pub(super) fn is_grand_hand(note: Note) -> bool {
    note.contract().game() == GameType::Grand && note.contract().is_hand()
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SixtySixty => "60:60",
            Self::GrandHand => "grand hand",
            Self::Kontra => "kontra",
            Self::Re => "re",
            Self::Schneider => "schneider",
            Self::Value { least } => return write!(f, "value {least}"),
            Self::Triple => "triple",
            Self::Hundreds => "hundreds",
        })
    }
}
