//! A throw, and how a score sheet writes it.

use std::{fmt, str::FromStr};

use super::language::{CALLS, Call};
use super::{Pin, Pins};
use crate::text::{BracketCause, Faults, Findings, Syntax, Word};

/// Why a text is not a run of throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum ThrowCause {
    #[error("not a throw; write its points (0 to 12), `x` for a miss, or its pins, as in `7+9`")]
    UnknownThrow,
    #[error("a throw scores at most 12 points")]
    TooManyPoints,
    #[error("the pins are numbered 1 to 12")]
    UnknownPin,
    #[error("pin {pin} can fall only once in a throw")]
    PinTwice { pin: Pin },
    #[error("not a pin mask, which is a number from 0 to 4095")]
    UnknownMask,
    #[error("a row of pins holds only 0 and 1, or true and false")]
    UnknownPinState,
    #[error("a row has an entry for each of the 12 pins, and this one has {entries}")]
    WrongRowLength { entries: usize },
    #[error("twelve 0s and 1s are probably one row of pins, which takes two brackets: [[…]]")]
    FlatRow,
    #[error("the list mixes rows of pins with plain numbers")]
    MixedList,
    #[error("there is no throw")]
    NoThrows,
    #[error("exactly 50 has won, so no throw follows")]
    ThrowAfterFifty,
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Bracket(#[from] BracketCause),
}

/// A throw as a score sheet knows it: its points, and the pins if several were named.
///
/// ```
/// use kiebitz::molkky::Throw;
///
/// assert_eq!("12".parse::<Throw>()?.points(), 12);
/// assert_eq!("11+12".parse::<Throw>()?.points(), 2);
/// assert_eq!("x".parse(), Ok(Throw::MISS));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    points: u8,
    several: Option<Pins>,
}

impl Throw {
    /// No pin fell.
    pub const MISS: Self = Self { points: 0, several: None };

    /// A throw worth 0 to 12 points. A sheet's `7` does not tell pin 7 from seven pins.
    #[inline]
    pub fn scoring(points: u8) -> Option<Self> {
        (points <= 12).then_some(Self { points, several: None })
    }

    /// What the throw scores.
    #[inline]
    pub fn points(self) -> u8 {
        self.points
    }

    /// The pins that fell, if there were several and they were named.
    pub fn several(self) -> Option<Pins> {
        self.several
    }

    /// Reads one word of a score sheet.
    #[inline]
    pub(super) fn from_word(word: Word, text: &str) -> Result<Self, ThrowCause> {
        match word.number() {
            Some(points) => Self::scoring(points.min(99) as u8).ok_or(ThrowCause::TooManyPoints),
            None if matches!(word.mark(), Some(b'x' | b'-')) => Ok(Self::MISS),
            None => Self::from_folded(&word.folded(text)),
        }
    }

    pub(super) fn from_folded(word: &str) -> Result<Self, ThrowCause> {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return pins(word).map(Self::from);
        }
        word.parse().ok().and_then(Self::scoring).ok_or(ThrowCause::TooManyPoints)
    }
}

impl From<Pins> for Throw {
    #[inline]
    fn from(fallen: Pins) -> Self {
        Self {
            points: fallen.points(),
            several: (fallen.mask() & fallen.mask().wrapping_sub(1) != 0).then_some(fallen),
        }
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.several {
            None if self.points > 0 => self.points.fmt(f),
            pins => pins.unwrap_or_default().fmt(f),
        }
    }
}

impl FromStr for Throw {
    type Err = Faults<ThrowCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text, |word| Self::from_word(word, text))
    }
}

impl FromStr for Pin {
    type Err = Faults<ThrowCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text, |word| pin(&word.folded(text)))
    }
}

impl FromStr for Pins {
    type Err = Faults<ThrowCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text, |word| pins(&word.folded(text)))
    }
}

crate::text::serialize_as_text!(Throw);

fn pin(folded: &str) -> Result<Pin, ThrowCause> {
    if folded.is_empty() || !folded.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ThrowCause::UnknownThrow);
    }
    folded.parse().ok().and_then(Pin::new).ok_or(ThrowCause::UnknownPin)
}

fn pins(folded: &str) -> Result<Pins, ThrowCause> {
    if !folded.starts_with(|c: char| c.is_ascii_digit()) && CALLS.get(folded) == Some(Call::Miss) {
        return Ok(Pins::EMPTY);
    }
    folded.split('+').try_fold(Pins::EMPTY, |mut pins, number| {
        let pin = pin(number)?;
        if pins.insert(pin) { Ok(pins) } else { Err(ThrowCause::PinTwice { pin }) }
    })
}

/// Reads a text of exactly one word.
fn read_one<T>(
    text: &str,
    read: impl FnOnce(Word) -> Result<T, ThrowCause>,
) -> Result<T, Faults<ThrowCause>> {
    static SYNTAX: Syntax = Syntax::new("", "");
    let mut found = Findings::new(text);
    let mut words = SYNTAX.words(text);
    let value = match (words.next(), words.next()) {
        (None, _) => Err(ThrowCause::NoThrows),
        (Some(word), None) => read(word),
        _ => Err(ThrowCause::UnknownThrow),
    };
    let value = value.map_err(|cause| found.add(0..text.len(), cause));
    found.finish(value.ok())
}
