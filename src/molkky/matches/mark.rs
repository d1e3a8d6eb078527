//! What the scorer writes down.

use std::{fmt, str::FromStr};

use super::MatchCause;
use crate::molkky::Throw;
use crate::text::{self, Fault, Faults, Field};

/// One entry on a score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Mark {
    /// A fair throw, which may be a miss.
    Throw(Throw),
    /// `F`: a miss, and a side on 37 or more drops to 25.
    FootFault,
    /// `W`: the same, and the rotation moves on as if the right member had thrown.
    WrongThrower,
    /// `D`: a plain miss.
    DroppedStick,
    /// `A`: the thrower is absent, which is a plain miss.
    Absent,
    /// `S`: too slow. A thrower's first in a match is a warning, and the throw follows. Any later one
    /// is a plain miss.
    Slow,
    /// `O`: a side throws out of turn. The throw is void, the 37 rule applies, and the side's next
    /// turn is forfeited as a miss.
    OutOfTurn,
    /// `T`: the scorer calls time, and the set ends with its current round.
    Time,
}

const LETTERS: [(Mark, &str, &str); 7] = [
    (Mark::FootFault, "F", "foot"),
    (Mark::WrongThrower, "W", "wrong"),
    (Mark::DroppedStick, "D", "dropped"),
    (Mark::Absent, "A", "absent"),
    (Mark::Slow, "S", "slow"),
    (Mark::OutOfTurn, "O", "out-of-turn"),
    (Mark::Time, "T", "time"),
];

impl Mark {
    /// What it scores.
    pub fn points(self) -> u8 {
        if let Self::Throw(throw) = self { throw.points() } else { 0 }
    }

    pub(super) fn read(word: &str) -> Result<Self, MatchCause> {
        let word = text::fold(word);
        let letter = LETTERS
            .iter()
            .find(|(_, letter, name)| word.eq_ignore_ascii_case(letter) || word == *name);
        letter.map_or_else(|| Ok(Self::Throw(Throw::from_folded(&word)?)), |letter| Ok(letter.0))
    }
}

impl From<Throw> for Mark {
    fn from(throw: Throw) -> Self {
        Self::Throw(throw)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Throw(throw) => throw.fmt(f),
            _ => {
                f.pad(LETTERS.iter().find(|letter| letter.0 == *self).map_or("", |letter| letter.1))
            }
        }
    }
}

impl FromStr for Mark {
    type Err = Faults<MatchCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text.trim()).map_err(|cause| Fault::new(text, 1, 0..text.len(), cause).into())
    }
}

text::serialize_as_text!(Mark);

/// A mark as it is written, perhaps after its side: `Blue:12`.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub whole: Field<'a>,
    pub side: Option<Field<'a>>,
    pub mark: Field<'a>,
}

impl<'a> Token<'a> {
    pub fn all(throws: Field<'a>) -> impl Iterator<Item = Self> {
        let mut words = throws.words();
        std::iter::from_fn(move || {
            let word = words.next()?;
            let Some((side, mark)) = word.split_once(b':') else {
                return Some(Self { whole: word, side: None, mark: word });
            };
            // `Blue: 12` is how people type it.
            let mark = if mark.is_empty() { words.next().unwrap_or(mark) } else { mark };
            Some(Self {
                whole: throws.part(word.span().start..mark.span().end),
                side: Some(side),
                mark,
            })
        })
    }

    pub fn write(side: Option<&str>, mark: Mark) -> String {
        match side.filter(|_| mark != Mark::Time) {
            Some(name) if name.contains(|c: char| !c.is_alphanumeric()) => {
                format!("{}:{mark}", crate::log::in_quotes(name))
            }
            Some(name) => format!("{name}:{mark}"),
            None => mark.to_string(),
        }
    }
}
