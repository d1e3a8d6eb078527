//! Says beforehand what an edit would do to later throws.

use std::collections::HashMap;

use super::reader::throws_of;
use super::token::Token;
use super::{Edit, Match, MatchCause, MatchState, Place, Turn};
use crate::log::Edited;
use crate::text::{Fault, Faults, Name, Problem};

/// What an edit would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchPreview"))]
#[non_exhaustive]
pub struct Preview {
    /// What would become of later marks and of their sets, in their order.
    pub changes: Vec<Change>,
}

/// One thing that an edit would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchChange"))]
#[non_exhaustive]
pub struct Change {
    /// The line's number before the edit.
    pub line: usize,
    /// Which of its marks it is before the edit, from 0. `None` for the line as a whole.
    pub index: Option<usize>,
    /// What would happen to it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub effect: Effect,
}

/// What can happen to a mark or a set because something earlier changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "effect", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchEffect"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Effect {
    /// The mark is another side's.
    Side { from: Name, to: Name },
    /// The mark is another member's of the same side.
    Thrower { from: Option<Name>, to: Option<Name> },
    /// The side's score after the mark is another.
    Score { from: u16, to: u16 },
    /// The set or Mölkkout has another winner.
    Winner { from: Option<Name>, to: Option<Name> },
    /// The mark or line can no longer stand.
    Refused { problem: Problem<MatchCause> },
    /// The mark is kept, but no longer counts, since something before it cannot stand.
    Uncounted,
    /// The mark counts again.
    Counted,
}

impl Match {
    /// What an edit would do, without making it.
    ///
    /// # Errors
    /// As for [`apply`](Self::apply).
    pub fn preview(&self, edit: &Edit) -> Result<Preview, Faults<MatchCause>> {
        let edited = self.edited(edit)?;
        let changed = Self { log: edited.log.clone() };
        let (before, after) = (Verdict::of(self), Verdict::of(&changed));
        let mut changes = Vec::new();
        for line in compared_lines(self, edit, &edited) {
            line.compare(&before, &after, &mut changes);
        }
        Ok(Preview { changes })
    }
}

/// A line before the edit and after it.
struct Compared {
    old: usize,
    new: usize,
    /// The first of its marks that follows the edit, before it and after it.
    first_marks: (usize, usize),
}

fn compared_lines(game: &Match, edit: &Edit, edited: &Edited) -> Vec<Compared> {
    let within = |at: Place, old_offset: usize, new_offset: usize| {
        let first_marks = (at.index + old_offset, at.index + new_offset);
        Some(Compared { old: at.line, new: at.line, first_marks })
    };
    let own_line = match *edit {
        Edit::InsertMark { at, .. } => within(at, 0, 1),
        Edit::ReplaceMark { at, .. } => within(at, 1, 1),
        Edit::RemoveMark { at } => within(at, 1, 0),
        Edit::Reassign { from } => within(from, 0, 0),
        Edit::AddMark { .. } | Edit::Lines(_) => None,
    };
    let later = edited.later_lines(&game.log);
    let later = later.map(|(old, new)| Compared { old, new, first_marks: (0, 0) });
    own_line.into_iter().chain(later).collect()
}

impl Compared {
    fn compare(&self, before: &Verdict, after: &Verdict, changes: &mut Vec<Change>) {
        let mut add = |index, effect| changes.push(Change { line: self.old, index, effect });
        if let Some(effect) = refusal(before.fault(self.old, None), after.fault(self.new, None)) {
            add(None, effect);
        }
        let old_marks = self.first_marks.0..before.mark_counts[self.old - 1];
        for (index, moved_to) in old_marks.zip(self.first_marks.1..) {
            let old = Place { line: self.old, index };
            let new = Place { line: self.new, index: moved_to };
            mark_effects((before, old), (after, new))
                .into_iter()
                .for_each(|it| add(Some(index), it));
        }
        let (from, to) = (before.winner(self.old), after.winner(self.new));
        if from != to {
            add(None, Effect::Winner { from, to });
        }
    }
}

fn refusal(
    before: Option<&Fault<MatchCause>>,
    after: Option<&Fault<MatchCause>>,
) -> Option<Effect> {
    after.filter(|_| before.is_none()).map(|fault| Effect::Refused { problem: fault.into() })
}

fn mark_effects((before, old): (&Verdict, Place), (after, new): (&Verdict, Place)) -> Vec<Effect> {
    let old_fault = before.fault(old.line, Some(old.index));
    let new_fault = after.fault(new.line, Some(new.index));
    if let Some(refused) = refusal(old_fault, new_fault) {
        return vec![refused];
    }
    let (old, new) = match (before.turns.get(&old), after.turns.get(&new)) {
        (Some(old), Some(new)) => (old, new),
        (Some(_), None) => return vec![Effect::Uncounted],
        (None, Some(_)) => return vec![Effect::Counted],
        (None, None) => return Vec::new(),
    };
    let (from, to) = (before.side(old.side), after.side(new.side));
    if from != to {
        return vec![Effect::Side { from, to }];
    }
    let (from, to) = (before.thrower(old), after.thrower(new));
    let thrower = (from != to).then_some(Effect::Thrower { from, to });
    let (from, to) = (old.after.score, new.after.score);
    thrower.into_iter().chain((from != to).then_some(Effect::Score { from, to })).collect()
}

/// What the referee says of each line and mark.
struct Verdict {
    state: MatchState,
    turns: HashMap<Place, Turn>,
    winners: HashMap<usize, Option<usize>>,
    /// By line and mark.
    faults: HashMap<(usize, Option<usize>), Fault<MatchCause>>,
    /// For each line.
    mark_counts: Vec<usize>,
}

impl Verdict {
    fn of(game: &Match) -> Self {
        let (state, found) = game.referee();
        let mut turns = HashMap::new();
        for (line, in_line) in state.turns_by_line() {
            let placed = |turn: &Turn| Some((Place { line, index: turn.index? }, *turn));
            turns.extend(in_line.iter().filter_map(placed));
        }
        let sets = state.sets.iter().map(|set| (set.line, set.winner));
        let winners = sets.chain(state.molkkouts.iter().map(|it| (it.line, it.winner))).collect();
        let placed = |fault: &Fault<MatchCause>| {
            ((fault.line(), game.place_of(fault).map(|place| place.index)), fault.clone())
        };
        let faults = found.as_deref().unwrap_or_default().iter().map(placed).collect();
        let count = |line| throws_of(line).map_or(0, |throws| Token::all(throws).count());
        Self { state, turns, winners, faults, mark_counts: game.lines().map(count).collect() }
    }

    fn fault(&self, line: usize, index: Option<usize>) -> Option<&Fault<MatchCause>> {
        self.faults.get(&(line, index))
    }

    fn side(&self, side: usize) -> Name {
        Name::known(&self.state.sides[side].name)
    }

    fn thrower(&self, turn: &Turn) -> Option<Name> {
        self.state.thrower_name(turn.side, turn.thrower)
    }

    fn winner(&self, line: usize) -> Option<Name> {
        Some(self.side((*self.winners.get(&line)?)?))
    }
}
