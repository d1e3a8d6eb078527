//! A mark as it stands in a line, perhaps after its side: `Blue:12`.

use std::fmt;

use super::{Mark, MatchCause};
use crate::log::in_quotes;
use crate::text::{Field, Findings, Name};

/// A mark in a set or a Mölkkout. It prints as it is written there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
pub struct NotedMark {
    /// The side, which then has to be due. Without it the mark is for whichever side is.
    pub side: Option<Name>,
    /// The mark.
    pub mark: Mark,
}

impl fmt::Display for NotedMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(self.side.as_deref(), self.mark))
    }
}

fn written(side: Option<&str>, mark: Mark) -> String {
    side.map_or_else(|| mark.to_string(), |name| format!("{}:{mark}", side_as_written(name)))
}

/// A side's name as it stands before a mark.
pub(super) fn side_as_written(name: &str) -> String {
    if name.chars().all(char::is_alphanumeric) { name.to_owned() } else { in_quotes(name) }
}

/// The parts of a written mark.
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
            let whole = throws.part(word.span().start..mark.span().end);
            Some(Self { whole, side: Some(side), mark })
        })
    }

    /// Time is called on no side.
    pub fn write(side: Option<&str>, mark: Mark) -> String {
        written(side.filter(|_| mark != Mark::Time), mark)
    }

    pub fn read_mark(self, found: &mut Findings<MatchCause>) -> Option<Mark> {
        Mark::read(self.mark.text()).map_err(|cause| found.add(self.mark, cause)).ok()
    }

    pub fn read(self, found: &mut Findings<MatchCause>) -> Option<NotedMark> {
        let side = self.side.map_or(Some(None), |side| Name::read(side, found).map(Some));
        let mark = self.read_mark(found);
        Some(NotedMark { side: side?, mark: mark? })
    }
}
