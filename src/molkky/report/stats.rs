//! Standings and throwing figures.

use crate::molkky::coach::Preset;
use crate::molkky::{Standing, Stats, Throwing};

/// How sides and throwers have done over many matches.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StatsReport {
    /// How many matches it sums.
    pub matches: usize,
    /// The best first.
    pub standings: Vec<Standing>,
    /// In the order of their first match.
    pub sides: Vec<ThrowingReport>,
    /// The named members of teams, likewise.
    pub throwers: Vec<ThrowingReport>,
    /// Everyone who has played, alone or in a team, likewise.
    pub people: Vec<ThrowingReport>,
    /// The standings of those people.
    pub people_standings: Vec<Standing>,
}

/// The counts of one side or thrower, and what [`Throwing`]'s methods make of them.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field has the name of the method that gives it")]
pub struct ThrowingReport {
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub counts: Throwing,
    pub points_a_throw: Option<f64>,
    pub miss_rate: Option<f64>,
    pub hit_rate_in_danger: Option<f64>,
    pub finishing_rate: Option<f64>,
    pub preset: Option<Preset>,
}

impl StatsReport {
    /// Ranks the sides and works out the rates.
    pub fn of(stats: &Stats) -> Self {
        Self {
            matches: stats.match_count(),
            standings: stats.standings(),
            sides: stats.sides().iter().map(ThrowingReport::of).collect(),
            throwers: stats.throwers().iter().map(ThrowingReport::of).collect(),
            people: stats.people().iter().map(ThrowingReport::of).collect(),
            people_standings: stats.people_standings(),
        }
    }
}

impl ThrowingReport {
    fn of(counts: &Throwing) -> Self {
        Self {
            points_a_throw: counts.points_a_throw(),
            miss_rate: counts.miss_rate(),
            hit_rate_in_danger: counts.hit_rate_in_danger(),
            finishing_rate: counts.finishing_rate(),
            preset: counts.preset(),
            counts: counts.clone(),
        }
    }
}
