//! Changes to a match, as values.

use super::reader::throws_of;
use super::{Header, Line, Mark, Match, MatchCause, Place, Team};
use crate::log::Edited;
use crate::text::{EntryCause, Fault, Faults, LineEdit};

/// One change to a match.
///
/// A corrected mark never passes a later throw to another side. Where it would, the later throws are
/// given their sides' names, and the first that is no longer due becomes a fault. Otherwise all but
/// the mark stays as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "edit", rename_all = "kebab-case"))]
#[cfg_attr(feature = "serde", serde(expecting = "`edit` is unknown, or a field is missing or bad"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchEdit"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Edit {
    /// Notes the next mark, for `side` or else for the side that is due.
    AddMark { mark: Mark, side: Option<usize> },
    /// Puts in a forgotten mark before the one `at`, or after the last of its line, for `side` or else
    /// for the side that was due then.
    InsertMark { at: Place, mark: Mark, side: Option<usize> },
    /// Corrects a mark.
    ReplaceMark { at: Place, mark: Mark },
    /// Removes a mark.
    RemoveMark { at: Place },
    /// Removes the marks of a line from one on.
    RemoveMarks { from: Place },
    /// Takes back the last mark. An order, a line-up or a comment that follows it stays.
    TakeBack,
    /// Hands the throws of a line, from one on, to whichever side is due for each.
    Reassign { from: Place },
    /// Gives an order or line-ups for the set on the line `before`, or else for the next, in place
    /// of the last that was given for it.
    Announce { before: Option<usize>, line: Line },
    /// Writes other names wherever the sides and their throwers stand. `sides` has a name for each
    /// that [`MatchState::sides`](super::MatchState::sides) has, in the same order.
    Rename { sides: Vec<Team> },
    /// Gives the line `at` this comment, or else adds it on a line of its own. An empty one is none.
    Comment { at: Option<usize>, text: String },
    /// Changes a whole line, or the header.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Lines(LineEdit<Line, Header>),
}

impl From<LineEdit<Line, Header>> for Edit {
    fn from(edit: LineEdit<Line, Header>) -> Self {
        Self::Lines(edit)
    }
}

impl Match {
    /// Makes an edit.
    ///
    /// ```
    /// use kiebitz::molkky::{Edit, Match, Place};
    ///
    /// let mut game = Match::from("sides: A, B\nset: 5 7 8  # windy");
    /// let edit = Edit::ReplaceMark { at: Place { line: 2, index: 0 }, mark: "6".parse()? };
    /// game.apply(&edit)?;
    /// assert_eq!(game.to_string(), "sides: A, B\nset: 6 7 8  # windy\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no such line or mark, or a mark or a line that is written has a fault.
    /// The match is then as it was. What an edit does to later throws never refuses it;
    /// [`preview`](Self::preview) shows that.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Faults<MatchCause>> {
        self.log = self.edited(edit)?.log;
        Ok(())
    }

    pub(super) fn edited(&self, edit: &Edit) -> Result<Edited, Faults<MatchCause>> {
        match *edit {
            Edit::Lines(ref edit) => self.with_lines_edited(edit),
            Edit::Announce { before, ref line } => {
                self.with_lines_edited(&self.announcement(before, line.clone()))
            }
            Edit::Rename { ref sides } => self.renamed(sides).map(Self::with_nothing_later),
            Edit::Comment { at, ref text } => {
                self.commented(at, text).map(Self::with_nothing_later)
            }
            Edit::AddMark { mark, side } => {
                let mut changed = self.clone();
                changed.add_mark(side, mark)?;
                Ok(changed.with_nothing_later())
            }
            Edit::TakeBack => {
                let mut changed = self.clone();
                changed.take_back(self.last_place().ok_or_else(|| no_such_entry(self.log.len()))?);
                Ok(changed.with_nothing_later())
            }
            Edit::InsertMark { at, mark, side } => {
                Ok(self.with_mark_inserted(at, mark, side)?.edited_at(at))
            }
            Edit::ReplaceMark { at, mark } => Ok(self.with_mark_replaced(at, mark)?.edited_at(at)),
            Edit::RemoveMark { at } => {
                self.expect_mark(at)?;
                Ok(self.corrected(at, |game| game.remove_token(at)).edited_at(at))
            }
            Edit::RemoveMarks { from } => {
                self.expect_mark(from)?;
                Ok(self.corrected(from, |game| game.remove_tokens(from)).edited_at(from))
            }
            Edit::Reassign { from } => {
                self.expect_mark(from)?;
                let mut changed = self.clone();
                changed.give_out(from);
                Ok(changed.edited_at(from))
            }
        }
    }

    fn with_nothing_later(self) -> Edited {
        Edited { log: self.log, written: Vec::new(), later: 0 }
    }

    fn edited_at(self, at: Place) -> Edited {
        Edited { later: self.log.len() - at.line, log: self.log, written: vec![at.line] }
    }

    fn commented(&self, at: Option<usize>, text: &str) -> Result<Self, Faults<MatchCause>> {
        let mut log = self.log.clone();
        if at.is_none() {
            log.push("");
        }
        log.set_comment(at.unwrap_or(log.len()), text)?;
        Ok(Self { log })
    }

    fn with_mark_inserted(
        &self,
        at: Place,
        mark: Mark,
        side: Option<usize>,
    ) -> Result<Self, Faults<MatchCause>> {
        if self.log.line(at.line).and_then(throws_of).is_none() {
            return Err(no_such_entry(at.line).into());
        }
        if let Some(index) = at.index.checked_sub(1) {
            self.expect_mark(Place { index, ..at })?;
        }
        let token = match side {
            Some(side) => self.token_for(&self.referee().0, side, mark)?,
            None => mark.to_string(),
        };
        let mut changed = self.corrected(at, |game| game.insert_token(at, &token));
        if changed.tokens(at.line).iter().any(|token| token.side.is_some()) {
            changed.name_sides(at..=at);
        }
        changed.expect_sound(at)?;
        Ok(changed)
    }

    fn with_mark_replaced(&self, at: Place, mark: Mark) -> Result<Self, Faults<MatchCause>> {
        self.expect_mark(at)?;
        let changed = self.corrected(at, |game| game.replace_mark(at, mark));
        // A mark that could not stand before may be mended in more than one step.
        if self.expect_sound(at).is_ok() {
            changed.expect_sound(at)?;
        }
        Ok(changed)
    }

    fn expect_sound(&self, at: Place) -> Result<(), Fault<MatchCause>> {
        let (_, faults) = self.referee();
        let mut faults = faults.as_deref().unwrap_or_default().iter();
        faults.find(|fault| self.place_of(fault) == Some(at)).cloned().map_or(Ok(()), Err)
    }

    fn expect_mark(&self, at: Place) -> Result<(), Fault<MatchCause>> {
        let exists = at.index < self.tokens(at.line).len();
        exists.then_some(()).ok_or_else(|| no_such_entry(at.line))
    }

    /// The match after a correction at one place, with the marks from there on named if that matters.
    fn corrected(&self, at: Place, correct: impl Fn(&mut Self)) -> Self {
        let mut as_written = self.clone();
        correct(&mut as_written);
        let mut named = self.clone();
        named.name_sides(at..);
        correct(&mut named);
        as_written.unless_it_needs(named)
    }

    /// The match as it is written, unless the same with the sides named says more.
    pub(super) fn unless_it_needs(self, named: Self) -> Self {
        let says_the_same = self.score().is_ok_and(|state| named.score() == Ok(state));
        if says_the_same { self } else { named }
    }

    fn with_lines_edited(
        &self,
        edit: &LineEdit<Line, Header>,
    ) -> Result<Edited, Faults<MatchCause>> {
        if let LineEdit::Header { header } = edit {
            Self::from_header(header)?;
        }
        let edited = edit.apply_to(&self.log, |header| {
            let old = self.before_play();
            let fitted = self.with_announcements_for(&header.sides);
            fitted.log.with_headers(&old.headers, &old.present_header().lines(), &header.lines())
        })?;
        let (_, faults) = Self { log: edited.log.clone() }.referee();
        edited.check(faults.as_deref().unwrap_or_default())?;
        Ok(edited)
    }
}

fn no_such_entry(line: usize) -> Fault<MatchCause> {
    Fault::of_line(line, EntryCause::NoSuchEntry.into())
}
