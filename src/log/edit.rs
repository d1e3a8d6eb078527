//! Changes to a log, as values.

use std::fmt::Display;

use super::cause::EntryCause;
use super::lines::{Log, with_content};
use crate::text::{Fault, Faults};

/// One change to a list or a match, whose lines are `L` and whose header is `H`. Lines are numbered
/// from 1, comments and blank ones too. All other lines stay as they were written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "edit", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum LineEdit<L, H> {
    /// Adds a line at the end.
    Add { line: L },
    /// Puts a line in before the line `at`.
    Insert { at: usize, line: L },
    /// Replaces the line `at`, and keeps its comment.
    Replace { at: usize, line: L },
    /// Removes the line `at`, with its comment.
    Remove { at: usize },
    /// Changes those header lines that differ from `header`, and keeps their comments.
    Header { header: H },
    /// Puts what a person has typed in place of the whole line `at`, or else at the end.
    Typed { at: Option<usize>, text: String },
}

/// A log after an edit.
pub(crate) struct Edited {
    pub log: Log,
    /// The lines that the edit has written.
    pub written: Vec<usize>,
    /// How many lines follow the edit. They are the last ones, before it and after it.
    pub later: usize,
}

impl Edited {
    /// Each later line's number before the edit and after it.
    pub fn later_lines(&self, before: &Log) -> impl Iterator<Item = (usize, usize)> + use<> {
        let last_lines = |log: &Log| log.len() + 1 - self.later..=log.len();
        last_lines(before).zip(last_lines(&self.log))
    }

    /// Refuses the edit for the faults in its own lines. What it does to others is not held against it.
    pub fn check<C: Clone>(&self, faults: &[Fault<C>]) -> Result<(), Faults<C>> {
        let own = faults.iter().filter(|fault| self.written.contains(&fault.line()));
        Faults::of(own.cloned().collect()).map_or(Ok(()), Err)
    }
}

impl<L: Display, H> LineEdit<L, H> {
    pub(crate) fn apply_to<C: From<EntryCause>>(
        &self,
        old: &Log,
        change_header: impl FnOnce(&H) -> Edited,
    ) -> Result<Edited, Faults<C>> {
        let length = old.len();
        let check = |at: usize, last: usize| {
            let no_such_line = || Fault::of_line(at, EntryCause::NoSuchEntry.into());
            (1..=last).contains(&at).then_some(at).ok_or_else(no_such_line)
        };
        let mut log = old.clone();
        let (written, later) = match self {
            Self::Add { line } => {
                log.push(&line.to_string());
                (vec![length + 1], 0)
            }
            Self::Typed { at: None, text } => {
                log.push(text);
                (vec![length + 1], 0)
            }
            Self::Insert { at, line } => {
                log.insert(check(*at, length + 1)?, &line.to_string());
                (vec![*at], length + 1 - at)
            }
            Self::Replace { at, line } => {
                let before = old.line(check(*at, length)?).unwrap_or_default();
                log.overwrite(*at, &with_content(before, &line.to_string()));
                (vec![*at], length - at)
            }
            Self::Typed { at: Some(at), text } => {
                log.overwrite(check(*at, length)?, text);
                (vec![*at], length - at)
            }
            Self::Remove { at } => {
                log.remove(check(*at, length)?);
                (Vec::new(), length - at)
            }
            Self::Header { header } => return Ok(change_header(header)),
        };
        Ok(Edited { log, written, later })
    }
}
