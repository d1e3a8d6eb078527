//! Whether two logs tell of the same play.

use std::collections::BTreeSet;

use super::{Date, Headers, Log};
use crate::text::{Fault, Field, phrase};

/// So many entries tell a corrected log from another one.
const MOST_COMPARED: usize = 200;
/// In a corrected log, at most one entry in so many differs.
const ENTRIES_FOR_A_CORRECTION: usize = 3;

/// What a list, a match or a game says, however it is spelt.
///
/// ```
/// use kiebitz::{skat::list::List, text::Kinship};
///
/// let shared = List::from("players: A, B, C\nB: hearts with 2").outline();
/// let kept = List::from("Spieler: a, b, c\nb: Herz mit 2 gewonnen\neingepasst").outline();
/// assert_eq!(shared.kinship(&kept), Some(Kinship::Earlier));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    date: Option<Date>,
    names: Vec<String>,
    /// The header lines that the play depends on.
    rules: Vec<String>,
    play: Vec<String>,
    /// What the score does not depend on, and nobody wants to lose: title, comments and slips.
    notes: BTreeSet<String>,
}

/// What one log is to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Kinship {
    /// They say the same, though one may lack the date.
    Same,
    /// The other has all that it has, and more.
    Earlier,
    /// It has all that the other has, and more.
    Later,
    /// Most of the play is the same, but each has something that the other lacks.
    Variant,
}

impl Outline {
    /// `rules` are header lines as the library writes them.
    pub(crate) fn of_header<S: AsRef<str>>(
        title: Option<&str>,
        date: Option<Date>,
        names: impl IntoIterator<Item = S>,
        rules: &str,
    ) -> Self {
        Self {
            date,
            names: names.into_iter().map(|name| phrase(name.as_ref())).collect(),
            rules: rules.lines().map(phrase).collect(),
            play: Vec::new(),
            notes: title.map(phrase).into_iter().collect(),
        }
    }

    /// Adds the lines after a header. `reprint` gives one as the library writes it, if it can be read.
    pub(crate) fn add_lines<K: PartialEq>(
        &mut self,
        log: &Log,
        headers: &Headers<K>,
        reprint: impl Fn(&str) -> Option<String>,
    ) {
        for (number, line) in log.numbered() {
            self.add_comment_of(line);
            let said = Field::of_line(line);
            if !said.is_empty() && !headers.stand_on(number) {
                self.add_entry(&reprint(line).unwrap_or_else(|| said.text().into()));
            }
        }
    }

    /// Adds one thing that has happened, as the library writes it.
    pub(crate) fn add_entry(&mut self, entry: &str) {
        self.play.push(phrase(entry));
    }

    fn add_note(&mut self, note: &str) {
        self.notes.extend(Some(phrase(note)).filter(|note| !note.is_empty()));
    }

    pub(crate) fn add_comment_of(&mut self, line: &str) {
        self.add_note(&line[Field::of_line(line).span().end..]);
    }

    /// What could not be read is in no entry or rule, and would otherwise go unseen.
    pub(crate) fn add_fault<C>(&mut self, fault: &Fault<C>) {
        self.add_note(fault.word());
    }

    /// The same with this date, unless it has one.
    #[must_use]
    pub fn or_dated(self, date: Date) -> Self {
        Self { date: self.date.or(Some(date)), ..self }
    }

    /// `None` if the two tell of different play, as those of two days always do.
    pub fn kinship(&self, other: &Self) -> Option<Kinship> {
        if self.date.zip(other.date).is_some_and(|(own, others)| own != others) {
            return None;
        }
        match (self.is_part_of(other), other.is_part_of(self)) {
            (true, true) => Some(Kinship::Same),
            (true, false) => Some(Kinship::Earlier),
            (false, true) => Some(Kinship::Later),
            (false, false) => self.resembles(other).then_some(Kinship::Variant),
        }
    }

    /// The one among `others` that is the same, or else shares the most play: its index, and what this
    /// is to it. Of equally close ones, it is the first.
    pub fn closest<'a>(
        &self,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Option<(usize, Kinship)> {
        let kin = others.into_iter().enumerate().filter_map(|(index, other)| {
            let kinship = self.kinship(other)?;
            let shared = self.play.iter().zip(&other.play).filter(|(a, b)| a == b).count();
            Some((index, kinship, shared))
        });
        let closest = kin.min_by_key(|&(_, kinship, shared)| {
            (kinship != Kinship::Same, std::cmp::Reverse(shared), kinship == Kinship::Variant)
        });
        closest.map(|(index, kinship, _)| (index, kinship))
    }

    /// The index of the first among `others` with which this would count one play twice. A variant
    /// has to name the same day, since the same people play alike on other days.
    #[doc(hidden)]
    pub fn repeats(&self, others: &[Self]) -> Option<usize> {
        let is_repeated = |other: &Self| match self.kinship(other) {
            None => false,
            Some(Kinship::Variant) => self.date.is_some() && self.date == other.date,
            Some(_) => !self.play.is_empty() && !other.play.is_empty(),
        };
        others.iter().position(is_repeated)
    }

    fn is_part_of(&self, other: &Self) -> bool {
        // Every evening of these players starts with an empty log, so only the day ties it to one.
        let is_tied = self.play.is_empty() == other.play.is_empty()
            || (self.date.is_some() && self.date == other.date);
        is_tied
            && self.rules == other.rules
            && other.play.starts_with(&self.play)
            && self.notes.is_subset(&other.notes)
    }

    fn resembles(&self, other: &Self) -> bool {
        let length = self.play.len().min(other.play.len()).min(MOST_COMPARED);
        let start = |log: &Self| log.play[..length].to_vec();
        let corrections = || strsim::generic_levenshtein(&start(self), &start(other));
        length > 0
            && self.names.iter().any(|name| other.names.contains(name))
            && corrections() <= length / ENTRIES_FOR_A_CORRECTION
    }
}
