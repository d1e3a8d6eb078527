//! Changes a list, and says beforehand what a change would do.

use super::effect::{Change, Comparison, Effect};
use super::referee::Referee;
use super::verdict::Verdict;
use super::{Entry, Header, Line, List, ListCause};
use crate::log::Edited;
use crate::text::{Faults, LineEdit};

/// One change to a list.
pub type Edit = LineEdit<Line, Header>;

/// What an edit would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ListPreview"))]
#[non_exhaustive]
pub struct Preview {
    /// The entry of the line that it writes, if that is a deal.
    pub entry: Option<Entry>,
    /// What would become of later lines, in their order. Running totals are not listed.
    pub changes: Vec<Change>,
    /// What would become of the deal that is due next. An edit behind the last deal is meant to
    /// settle that, and has nothing here.
    pub next: Vec<Effect>,
}

impl List {
    /// Makes an edit.
    ///
    /// ```
    /// use kiebitz::skat::list::{Edit, Effect, Line, List};
    ///
    /// let mut list = List::from("players: A, B, C\nround: bock\nB: null  # the first\nC: null");
    /// let line = Line::Game { declarer: "A".parse()?, note: "null hand".parse()? };
    /// list.apply(&Edit::Replace { at: 3, line })?;
    /// assert_eq!(list.lines().nth(2), Some("A: null hand  # the first"));
    ///
    /// let changes = list.preview(&Edit::Remove { at: 2 })?.changes;
    /// assert_eq!((changes[1].line, &changes[1].effect), (3, &Effect::Score { from: 70, to: 35 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no such line, or a line that the edit writes has a fault. The list is then as it was.
    /// What an edit does to later lines never refuses it; [`preview`](Self::preview) shows that,
    /// and [`keeping_later_deals`](Self::keeping_later_deals) prevents it.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Faults<ListCause>> {
        let (edited, _) = self.edited(edit)?;
        self.log = edited.log;
        Ok(())
    }

    /// What an edit would do, without making it.
    ///
    /// # Errors
    /// As for [`apply`](Self::apply).
    pub fn preview(&self, edit: &Edit) -> Result<Preview, Faults<ListCause>> {
        let (edited, after) = self.edited(edit)?;
        let entry = edited.written.first().and_then(|&line| after.entry(line)).cloned();
        if place_of(edit).is_none() {
            return Ok(Preview { entry, changes: Vec::new(), next: Vec::new() });
        }
        let before = self.verdict();
        let comparison = Comparison { before: &before, after: &after };
        let changes = comparison.changes(edited.later_lines(&self.log));
        let next = if reaches_a_deal(edit, &before) { comparison.next_deal() } else { Vec::new() };
        Ok(Preview { entry, changes, next })
    }

    /// Gives a line this comment. An empty one removes it, and with it a line that says nothing else.
    ///
    /// # Errors
    /// There is no such line.
    pub fn set_comment(&mut self, at: usize, comment: &str) -> Result<(), Faults<ListCause>> {
        Ok(self.log.set_comment(at, comment)?)
    }

    pub(super) fn edited(&self, edit: &Edit) -> Result<(Edited, Verdict), Faults<ListCause>> {
        if let Edit::Header { header } = edit {
            header.expect_players()?;
        }
        let edited = edit.apply_to(&self.log, |header| self.with_header(header))?;
        let verdict = Verdict::of(&edited.log);
        edited.check(&verdict.faults)?;
        Ok((edited, verdict))
    }

    fn with_header(&self, header: &Header) -> Edited {
        let old = Referee::after(self.log.numbered()).header;
        self.log.with_headers(&old.given, &old.header.lines(), &header.lines())
    }
}

/// The line at which an edit takes hold. `None` for one that adds to the end.
pub(super) fn place_of(edit: &Edit) -> Option<usize> {
    match *edit {
        Edit::Header { .. } => Some(1),
        Edit::Insert { at, .. } | Edit::Replace { at, .. } | Edit::Remove { at } => Some(at),
        Edit::Typed { at, .. } => at,
        Edit::Add { .. } => None,
    }
}

/// Behind the last deal, an edit is meant to settle the next one, so that is no side effect.
pub(super) fn reaches_a_deal(edit: &Edit, before: &Verdict) -> bool {
    let last_deal = before.scores.games.last();
    place_of(edit).zip(last_deal).is_some_and(|(at, deal)| at <= deal.line)
}
