//! What the coach says.

use crate::molkky::coach::{Aim, AimAdvice, Assumption, Coach, Lie, Reason, Skill, Stand};
use crate::molkky::{Mark, MatchState, SetState};
use crate::text::Name;

const CAVEAT: &str =
    "The chances are exact for the model, but its skills are assumptions, not measurements.";

/// The aims for one throw.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CoachReport {
    /// The chance to win the set with the best aim.
    pub win_chance: f64,
    /// The best aim.
    pub best: AimReport,
    /// All of them, the best first.
    pub aims: Vec<AimReport>,
    /// The skill of the side to throw, or of a match's first side.
    pub skill: Skill,
    /// What the chances rest on.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub basis: Basis,
}

/// One aim and what it promises.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AimReport {
    /// The aim.
    pub aim: Aim,
    /// Whether it is a group of pins, and not one alone.
    pub is_group: bool,
    /// What it scores if it comes off.
    pub points: u8,
    /// The chance to win the set if both sides play best after it.
    pub win_chance: f64,
    /// The chance that the throw fells nothing.
    pub miss_chance: f64,
    /// What speaks for it or against it, in English.
    pub why: String,
    /// The same as data.
    pub reason: Reason,
}

/// What the coach has to assume.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Basis {
    /// In English sentences.
    pub assumptions: Vec<String>,
    /// Those about the match, as data.
    pub assumed: Vec<Assumption>,
}

impl Basis {
    fn of(assumed: Vec<Assumption>) -> Self {
        let sentences = assumed.iter().map(|assumption| format!("Here {assumption}."));
        Self { assumptions: [CAVEAT.to_owned()].into_iter().chain(sentences).collect(), assumed }
    }
}

impl CoachReport {
    /// Advises the coach's first side. `lies` is by pin, from 1 up.
    pub fn of(coach: &Coach, own: Stand, other: Stand, lies: &[Lie; 12]) -> Self {
        Self::with_aims(coach, coach.aims(0, own, other, lies), Vec::new())
    }

    /// Advises the side that is due. `None` after the end and in a Mölkkout.
    pub fn in_match(coach: &Coach, state: &MatchState, lies: &[Lie; 12]) -> Option<Self> {
        let due = state.outlook()?;
        let aims = coach.aims(due.coach_side, due.own, due.other, lies);
        Some(Self::with_aims(coach, aims, state.assumptions()))
    }

    /// A group is always an aim, so there is a best.
    fn with_aims(coach: &Coach, aims: Vec<AimAdvice>, assumed: Vec<Assumption>) -> Self {
        let aims = Vec::from_iter(aims.into_iter().map(AimReport::of));
        Self {
            win_chance: aims[0].win_chance,
            best: aims[0].clone(),
            aims,
            skill: coach.skills()[0],
            basis: Basis::of(assumed),
        }
    }
}

impl AimReport {
    fn of(advice: AimAdvice) -> Self {
        let AimAdvice { aim, win_chance, miss_chance, reason } = advice;
        Self {
            aim,
            is_group: matches!(aim, Aim::Group(_)),
            points: aim.points(),
            win_chance,
            miss_chance,
            why: reason.to_string(),
            reason,
        }
    }
}

/// How one side's chance went, throw by throw.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChartReport {
    /// The side whose chance it is.
    pub side: Name,
    /// For each set, its throws.
    pub sets: Vec<Vec<ChartedThrow>>,
    /// What the chances rest on.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub basis: Basis,
}

/// One throw on a chart.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChartedThrow {
    /// The side that threw.
    pub side: Name,
    /// The mark.
    pub mark: Mark,
    /// The charted side's chance to win the set after it.
    pub win_chance: f64,
}

impl ChartReport {
    /// Charts a side of the match. `None` if it has no such side.
    pub fn of(coach: &Coach, state: &MatchState, side: usize) -> Option<Self> {
        let name = |side: usize| Name::known(&state.sides[side].name);
        let charted = |set: &SetState| {
            let throws = set.turns.iter().zip(coach.chart(state, set, side));
            let throws = throws.map(|(turn, win_chance)| ChartedThrow {
                side: name(turn.side),
                mark: turn.mark,
                win_chance,
            });
            throws.collect()
        };
        (side < state.sides.len()).then(|| Self {
            side: name(side),
            sets: state.sets.iter().map(charted).collect(),
            basis: Basis::of(state.assumptions()),
        })
    }
}
