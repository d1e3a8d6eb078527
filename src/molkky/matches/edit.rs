//! Changes to a match, as values.

use super::{Header, Line, Mark, Match, MatchCause, Place};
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
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchEdit"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Edit {
    /// Notes the next mark, for `side` or else for the side that is due.
    AddMark { mark: Mark, side: Option<usize> },
    /// Puts in a forgotten mark before the one `at`, for the side that was due then.
    InsertMark { at: Place, mark: Mark },
    /// Corrects a mark.
    ReplaceMark { at: Place, mark: Mark },
    /// Removes a mark.
    RemoveMark { at: Place },
    /// Hands the throws of a line, from one on, to whichever side is due for each.
    Reassign { from: Place },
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
    /// use kiebitz::molkky::{Edit, Effect, Match, Place};
    ///
    /// let mut game = Match::from("sides: A, B\nset: 5 7 8  # windy");
    /// let edit = Edit::ReplaceMark { at: Place { line: 2, index: 0 }, mark: "6".parse()? };
    /// assert_eq!(game.preview(&edit)?.changes[0].effect, Effect::Score { from: 13, to: 14 });
    ///
    /// game.apply(&edit)?;
    /// assert_eq!(game.to_string(), "sides: A, B\nset: 6 7 8  # windy\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// There is no such line or mark, or a mark that is added or a line that is written has a fault.
    /// The match is then as it was. What an edit does to later throws never refuses it;
    /// [`preview`](Self::preview) shows that.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Faults<MatchCause>> {
        self.log = self.edited(edit)?.log;
        Ok(())
    }

    pub(super) fn edited(&self, edit: &Edit) -> Result<Edited, Faults<MatchCause>> {
        let (line, changed) = match *edit {
            Edit::Lines(ref edit) => return self.with_lines_edited(edit),
            Edit::AddMark { mark, side } => {
                let mut changed = self.clone();
                changed.add_mark(side, mark)?;
                return Ok(Edited { log: changed.log, written: Vec::new(), later: 0 });
            }
            Edit::InsertMark { at, mark } => {
                self.expect_mark(Place { index: at.index.saturating_sub(1), ..at })?;
                let insert = |game: &mut Self| game.insert_token(at, &mark.to_string());
                let mut changed = self.corrected(at, insert);
                if self.tokens(at.line).iter().any(|token| token.side.is_some()) {
                    changed.name_sides(at..=at);
                }
                (at.line, changed)
            }
            Edit::ReplaceMark { at, mark } => {
                self.expect_mark(at)?;
                (at.line, self.corrected(at, |game| game.replace_mark(at, mark)))
            }
            Edit::RemoveMark { at } => {
                self.expect_mark(at)?;
                (at.line, self.corrected(at, |game| game.remove_token(at)))
            }
            Edit::Reassign { from } => {
                self.expect_mark(from)?;
                let mut changed = self.clone();
                changed.unname_sides(from);
                changed.name_sides(from..Place { line: from.line + 1, index: 0 });
                (from.line, changed)
            }
        };
        Ok(Edited { log: changed.log, written: vec![line], later: self.log.len() - line })
    }

    fn expect_mark(&self, at: Place) -> Result<(), Fault<MatchCause>> {
        let exists = at.index < self.tokens(at.line).len();
        exists.then_some(()).ok_or_else(|| Fault::of_line(at.line, EntryCause::NoSuchEntry.into()))
    }

    /// The match after a correction at one place, with the marks from there on named if that matters.
    fn corrected(&self, at: Place, correct: impl Fn(&mut Self)) -> Self {
        let mut as_written = self.clone();
        correct(&mut as_written);
        let mut named = self.clone();
        named.name_sides(at..);
        correct(&mut named);
        if as_written.referee().0 == named.referee().0 { as_written } else { named }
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
            self.log.with_headers(&old.headers, &old.present_header().lines(), &header.lines())
        })?;
        let (_, faults) = Self { log: edited.log.clone() }.referee();
        edited.check(faults.as_deref().unwrap_or_default())?;
        Ok(edited)
    }
}
