//! Changes a list, and says beforehand what a change would do.

use std::collections::HashMap;

use super::referee::Referee;
use super::{Entry, Header, Line, List, ListCause, Round, Scores};
use crate::log::Edited;
use crate::text::{Fault, Faults, LineEdit, Name, Problem};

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
}

/// One thing that an edit would do to a later line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ListChange"))]
#[non_exhaustive]
pub struct Change {
    /// The line's number before the edit.
    pub line: usize,
    /// What would happen to it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub effect: Effect,
}

/// What can happen to a line because an earlier one changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "effect", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ListEffect"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Effect {
    /// Another player deals.
    Dealer { from: Name, to: Name },
    /// The same player deals, but others are forehand, middlehand and rearhand.
    Seats { from: [Name; 3], to: [Name; 3] },
    /// The deal falls into another round, or out of one.
    Round { from: Option<Round>, to: Option<Round> },
    /// The entry is another.
    Score { from: i32, to: i32 },
    /// The line gets a warning that it does not have.
    Warned { problem: Problem<ListCause> },
    /// The line can no longer stand.
    Refused { problem: Problem<ListCause> },
    /// The line is no longer at fault.
    Mended,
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
    /// What an edit does to later lines never refuses it; [`preview`](Self::preview) shows that.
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
        let mut changes = Vec::new();
        if edited.later > 0 {
            let before = Verdict::of(self.referee());
            for (line, moved_to) in edited.later_lines(&self.log) {
                let effects = effects((&before, line), (&after, moved_to));
                changes.extend(effects.into_iter().map(|effect| Change { line, effect }));
            }
        }
        Ok(Preview { entry, changes })
    }

    fn edited(&self, edit: &Edit) -> Result<(Edited, Verdict), Faults<ListCause>> {
        if let Edit::Header { header } = edit {
            header.expect_players()?;
        }
        let edited = edit.apply_to(&self.log, |header| self.with_header(header))?;
        let (scores, faults) = Referee::after(edited.log.numbered()).finish();
        edited.check(faults.as_deref().unwrap_or_default())?;
        Ok((edited, Verdict::of((scores, faults))))
    }

    fn with_header(&self, header: &Header) -> Edited {
        let old = Referee::after(self.log.numbered()).header;
        self.log.with_headers(&old.given, &old.header.lines(), &header.lines())
    }
}

/// What the referee says of each line.
struct Verdict {
    scores: Scores,
    /// The first fault of each bad line.
    faults: HashMap<usize, Fault<ListCause>>,
}

impl Verdict {
    fn of((scores, faults): (Scores, Option<Faults<ListCause>>)) -> Self {
        let last_first = faults.as_deref().unwrap_or_default().iter().rev();
        Self { scores, faults: last_first.map(|fault| (fault.line(), fault.clone())).collect() }
    }

    fn entry(&self, line: usize) -> Option<&Entry> {
        let games = &self.scores.games;
        games.binary_search_by_key(&line, |entry| entry.line).ok().map(|at| &games[at])
    }

    fn warnings(&self, line: usize) -> impl Iterator<Item = &Fault<ListCause>> {
        self.scores.warnings.iter().filter(move |warning| warning.line() == line)
    }

    fn name(&self, player: usize) -> Name {
        Name::known(&self.scores.players[player].name)
    }
}

/// What differs between one line before an edit and the same line after it.
fn effects(
    (before, old_line): (&Verdict, usize),
    (after, new_line): (&Verdict, usize),
) -> Vec<Effect> {
    let mut effects = Vec::new();
    match (before.faults.get(&old_line), after.faults.get(&new_line)) {
        (None, Some(fault)) => effects.push(Effect::Refused { problem: fault.into() }),
        (Some(_), None) => effects.push(Effect::Mended),
        _ => {}
    }
    if let (Some(old), Some(new)) = (before.entry(old_line), after.entry(new_line)) {
        effects.extend(seating_effect((before, old), (after, new)));
        let (from, to) = (old.deal.round(), new.deal.round());
        effects.extend((from != to).then_some(Effect::Round { from, to }));
        let (from, to) = (old.score, new.score);
        effects.extend((from != to).then_some(Effect::Score { from, to }));
    }
    for warning in after.warnings(new_line) {
        if before.warnings(old_line).all(|known| known.cause() != warning.cause()) {
            effects.push(Effect::Warned { problem: warning.into() });
        }
    }
    effects
}

fn seating_effect(
    (before, old): (&Verdict, &Entry),
    (after, new): (&Verdict, &Entry),
) -> Option<Effect> {
    let (from, to) = (before.name(old.deal.dealer), after.name(new.deal.dealer));
    if !from.is_same_as(&to) {
        return Some(Effect::Dealer { from, to });
    }
    let from = old.deal.active.map(|player| before.name(player));
    let to = new.deal.active.map(|player| after.name(player));
    let are_same = from.iter().zip(&to).all(|(old, new)| old.is_same_as(new));
    (!are_same).then_some(Effect::Seats { from, to })
}
