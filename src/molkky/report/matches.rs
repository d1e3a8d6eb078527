//! A refereed match.

use super::ThrowReport;
use crate::molkky::{MatchState, Molkkout, SetSide, SetState, SideState};
use crate::text::{Date, Name};

/// Where a match stands, with the sides by name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MatchReport {
    /// Whether nobody is left to throw.
    pub finished: bool,
    /// `None` while the match is on, and after a draw.
    pub winner: Option<Name>,
    /// The side that throws next, until the match is finished.
    pub next: Option<Name>,
    /// Its member, if it has named its throwers.
    pub next_thrower: Option<Name>,
    /// Its points to the target. `None` in a Mölkkout.
    pub needs: Option<u16>,
    /// The misses in a row that it has left. With 1 it is in danger.
    pub misses_left: Option<u8>,
    /// The sides that are level, if a Mölkkout could now settle the last set or the match.
    pub level: Vec<Name>,
    /// The match's `title:`.
    pub title: Option<String>,
    /// Its `date:`.
    pub date: Option<Date>,
    /// In the order of the header.
    pub sides: Vec<SideState>,
    /// One for each `set:` line.
    pub sets: Vec<SetReport>,
    /// One for each `molkkout:` line.
    pub molkkouts: Vec<MolkkoutReport>,
}

/// One set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SetReport {
    /// Its line, from 1.
    pub line: usize,
    /// Whether no throw is due in it.
    pub finished: bool,
    /// When playing on for places, it is known before the set is over.
    pub winner: Option<Name>,
    /// In the order of the header.
    pub sides: Vec<SetSideReport>,
    /// What has happened, in an [explained](MatchReport::explained) report.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub throws: Option<Vec<ThrowReport>>,
}

/// A side in one set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SetSideReport {
    /// The side.
    pub name: Name,
    /// Where it stands.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub result: SetSide,
}

/// One Mölkkout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MolkkoutReport {
    /// Its line, from 1.
    pub line: usize,
    /// `None` while it goes on.
    pub winner: Option<Name>,
    /// The sides that take part.
    pub sides: Vec<MolkkoutSideReport>,
    /// What has happened, in an [explained](MatchReport::explained) report.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub throws: Option<Vec<ThrowReport>>,
}

/// A side in a Mölkkout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MolkkoutSideReport {
    /// The side.
    pub name: Name,
    /// The sum of its throws.
    pub score: u16,
}

impl MatchReport {
    /// The report without the single throws.
    pub fn of(state: &MatchState) -> Self {
        let names = side_names(state);
        let name = |side: usize| names[side].clone();
        Self {
            finished: state.finished,
            winner: state.winner.map(name),
            next: state.next.map(|up| name(up.side)),
            next_thrower: state.next.and_then(|up| state.thrower_name(up.side, up.thrower)),
            needs: state.next.and_then(|up| up.needs),
            misses_left: state.next.and_then(|up| up.misses_left),
            level: state.level.iter().copied().map(name).collect(),
            title: state.title.clone(),
            date: state.date,
            sides: state.sides.clone(),
            sets: state.sets.iter().map(|set| SetReport::of(set, &names)).collect(),
            molkkouts: state.molkkouts.iter().map(|it| MolkkoutReport::of(it, &names)).collect(),
        }
    }

    /// The report with them.
    pub fn explained(state: &MatchState) -> Self {
        let mut report = Self::of(state);
        let names = side_names(state);
        for (report, set) in report.sets.iter_mut().zip(&state.sets) {
            report.throws = Some(ThrowReport::all_of(set, state, &names));
        }
        for (report, molkkout) in report.molkkouts.iter_mut().zip(&state.molkkouts) {
            let throws = molkkout.turns.iter().map(|turn| ThrowReport::of(turn, state, &names));
            report.throws = Some(throws.collect());
        }
        report
    }
}

pub(super) fn side_names(state: &MatchState) -> Vec<Name> {
    state.sides.iter().map(|side| Name::known(&side.name)).collect()
}

impl SetReport {
    fn of(set: &SetState, names: &[Name]) -> Self {
        let side = |(name, &result): (&Name, _)| SetSideReport { name: name.clone(), result };
        Self {
            line: set.line,
            finished: set.finished,
            winner: set.winner.map(|side| names[side].clone()),
            sides: names.iter().zip(&set.sides).map(side).collect(),
            throws: None,
        }
    }
}

impl MolkkoutReport {
    fn of(molkkout: &Molkkout, names: &[Name]) -> Self {
        let side =
            |&(at, score): &(usize, _)| MolkkoutSideReport { name: names[at].clone(), score };
        Self {
            line: molkkout.line,
            winner: molkkout.winner.map(|side| names[side].clone()),
            sides: molkkout.sums.iter().map(side).collect(),
            throws: None,
        }
    }
}
