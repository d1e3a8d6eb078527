//! What can be wrong with a match.

use crate::molkky::ThrowCause;
use crate::text::{EntryCause, SheetCause};

/// Why a line or a throw of a match is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum MatchCause {
    #[error("the match has to name its sides first, as in `sides: Red, Blue`")]
    MissingSides,
    #[error("a match has at most {limit} sides, and a side at most as many throwers")]
    TooManyNames { limit: usize },
    #[error("the match is past the limit of a million cells on its score sheet")]
    MatchTooLong,
    #[error("the fall-back and the score after the last miss have to be below the target")]
    FallBackTooHigh,
    #[error("throwers stand in parentheses after their side, as in `Red (P, Q)`")]
    BadTeam,
    #[error("not a side of this match")]
    UnknownSide,
    #[error("not a line of a match; throws follow `set:`")]
    UnknownLine,
    #[error("not a mark: write points (0 to 12), `x`, pins as in `7+9`, or F, W, D, A, S, O or T")]
    UnknownMark,
    #[error("a throw scores at most 12 points; write each throw, not the running total")]
    ImpossibleThrow,
    #[error("it is the turn of {due}")]
    NotDue { due: String },
    #[error("a throw out of turn names a side that is still in and is not due, as in `Blue:O`")]
    NotOutOfTurn,
    #[error("the set is already over")]
    ThrowAfterEnd,
    #[error("the match is already over")]
    SetAfterEnd,
    #[error("the set or Mölkkout before this line is not finished")]
    Unfinished,
    #[error("the order has to name every side once")]
    IncompleteOrder,
    #[error("nothing is level, so there is nothing for a Mölkkout to settle")]
    NeedlessMolkkout,
    #[error("a Mölkkout has only the pins 6, 4, 12, 10 and 8, so this cannot be thrown")]
    ImpossibleInMolkkout,
    #[error("no row names the sides, with rows of throws below it")]
    MissingHeadings,
    #[error("the sheet seems to have a row for each side, but its headings do not count 1, 2, 3")]
    SidesInRows,
    #[error("this column is not known to hold throws, so it is not read")]
    ColumnPassedOver,
    #[error("this total differs from the side's score, which is {score}")]
    TotalDiffers { score: u16 },
    #[error("the sheet has no `format:`, so it is taken to be `{sets} sets by wins`")]
    FormatGuessed { sets: usize },
    #[error("this column counts 1, 2, 3, …, so it is taken for the rounds and not for a side")]
    RoundsGuessed,
    #[error("the rows name their sides, but no heading says `Points`")]
    MissingPoints,
    #[error("the throwers do not take turns here, so this throw counts for the one who was due")]
    ThrowerNotDue,
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Throw(ThrowCause),
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Entry(#[from] EntryCause),
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Sheet(#[from] SheetCause),
}

impl From<ThrowCause> for MatchCause {
    fn from(cause: ThrowCause) -> Self {
        match cause {
            ThrowCause::UnknownThrow | ThrowCause::NoThrows => Self::UnknownMark,
            ThrowCause::TooManyPoints => Self::ImpossibleThrow,
            _ => Self::Throw(cause),
        }
    }
}
