//! A match as an editor shows it.

use super::matches::side_names;
use super::{Board, MatchReport, ThrowReport};
use crate::molkky::{Match, MatchCause, MatchState, Place, WrittenLine, WrittenMark};
use crate::text::{Fault, Name, Problem};

/// What it takes to note the next throw: the match up to its first fault, and what is wrong from there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EditableMatch {
    /// Without the single throws.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub report: MatchReport,
    /// The scores to show.
    pub board: Board,
    /// What cannot stand.
    pub errors: Vec<Problem<MatchCause>>,
    /// The mark that the first of them is about, if it is about one.
    pub stray: Option<Place>,
    /// Where the throw that is due would have to go, if the first fault can be that it is missing.
    pub gap: Option<Place>,
    /// The mark that [`Edit::TakeBack`](crate::molkky::Edit::TakeBack) would take.
    pub last_mark: Option<WrittenMark>,
    /// The latest throw, unless a Mölkkout has begun since.
    pub last_throw: Option<ThrowReport>,
    /// In a Mölkkout before its first throw, who can make that.
    pub starters: Vec<Starter>,
}

/// A side that can begin a Mölkkout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Starter {
    /// Its index in the header.
    pub side: usize,
    /// Its first thrower, if it has named any.
    pub thrower: Option<Name>,
}

impl EditableMatch {
    /// Referees the match.
    pub fn of(game: &Match) -> Self {
        let (state, faults) = game.referee();
        let faults = faults.as_deref().unwrap_or_default();
        Self {
            report: MatchReport::of(&state),
            board: Board::of(&state, !faults.is_empty()),
            errors: faults.iter().map(Problem::from).collect(),
            stray: faults.first().and_then(|fault| game.place_of(fault)),
            gap: faults.first().and_then(|fault| gap(game, &state, fault)),
            last_mark: last_mark(game, &state),
            last_throw: last_throw(&state),
            starters: starters(&state),
        }
    }
}

fn gap(game: &Match, state: &MatchState, fault: &Fault<MatchCause>) -> Option<Place> {
    match fault.cause() {
        MatchCause::Unfinished => {
            let line = state.open_line()?;
            Some(Place { line, index: game.marks(line).len() })
        }
        MatchCause::NotDue { .. } => {
            let at = game.place_of(fault)?;
            let side = state.side_of(&game.written_mark(at)?.side?)?;
            will_be_due(state, side, at.line).then_some(at)
        }
        _ => None,
    }
}

/// Whether a side has throws left in the set or Mölkkout that is on.
fn will_be_due(state: &MatchState, side: usize, line: usize) -> bool {
    match state.sets.last().filter(|set| set.line == line) {
        Some(set) => !set.sides[side].out && set.sides[side].points < state.rules.target(),
        None => state.molkkouts.last().is_some_and(|it| it.sums.iter().any(|sum| sum.0 == side)),
    }
}

/// With its side, also where that is not written.
fn last_mark(game: &Match, state: &MatchState) -> Option<WrittenMark> {
    let mut mark = game.written_mark(game.last_place()?)?;
    let turns = state.turns_by_line().find(|&(line, _)| line == mark.at.line);
    let turn =
        turns.and_then(|(_, turns)| turns.iter().rfind(|it| it.index == Some(mark.at.index)));
    mark.side = turn.map(|turn| state.sides[turn.side].name.clone()).or(mark.side);
    Some(mark)
}

fn last_throw(state: &MatchState) -> Option<ThrowReport> {
    let set = state.sets.last().filter(|_| state.closing_molkkout().is_none())?;
    Some(ThrowReport::of(set.turns.last()?, state, &side_names(state)))
}

fn starters(state: &MatchState) -> Vec<Starter> {
    let unbegun = state.molkkouts.last().filter(|molkkout| molkkout.turns.is_empty());
    let starter = |&(side, _): &(usize, u16)| Starter {
        side,
        thrower: state.thrower_name(side, state.next_throwers[side]),
    };
    unbegun.into_iter().flat_map(|molkkout| &molkkout.sums).map(starter).collect()
}

/// The score sheet, with all that is written: the marks that count, and those that do not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EditableSheet {
    /// The [explained](MatchReport::explained) report, which has the marks that count.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub report: MatchReport,
    /// In their order.
    pub lines: Vec<WrittenLine>,
}

impl EditableSheet {
    /// Referees the match.
    pub fn of(game: &Match) -> Self {
        let (state, faults) = game.referee();
        let lines = game.written_lines(&state, faults.as_deref().unwrap_or_default());
        Self { report: MatchReport::explained(&state), lines }
    }
}
