//! How sides and throwers have done over many matches.

use std::collections::HashMap;

use super::coach::{Evidence, Preset};
use super::{MatchState, Turn};
use crate::log::places;
use crate::rate::rate;
use crate::text::phrase;

/// The throws of one side or thrower. Faults count as misses; forfeited turns and Mölkkouts do not
/// count.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Throwing {
    /// The name as it was first written.
    pub name: String,
    /// Throws in all.
    pub throws: u64,
    /// What they scored, before any fall back.
    pub points: u64,
    /// Those that scored nothing.
    pub misses: u64,
    /// Throws at which one more miss would have been the last.
    pub throws_in_danger: u64,
    /// Those of them that hit.
    pub hits_in_danger: u64,
    /// Throws from within 12 points of the target.
    pub chances_to_finish: u64,
    /// Those of them that reached it exactly.
    pub finishes: u64,
    /// Those of them that went over.
    pub overshoots: u64,
    #[cfg_attr(feature = "serde", serde(skip))]
    evidence: Evidence,
}

impl Throwing {
    fn add(&mut self, turn: &Turn, target: u16) {
        let points = u16::from(turn.mark.points());
        let needed = target - turn.before.points;
        self.throws += 1;
        self.points += u64::from(points);
        self.misses += u64::from(points == 0);
        self.throws_in_danger += u64::from(turn.before.in_danger);
        self.hits_in_danger += u64::from(turn.before.in_danger && points > 0);
        self.chances_to_finish += u64::from(needed <= 12);
        self.finishes += u64::from(points == needed);
        self.overshoots += u64::from(points > needed);
        self.evidence.add(needed, turn.mark.points());
    }

    /// The mean of a throw.
    pub fn points_a_throw(&self) -> Option<f64> {
        rate(self.points, self.throws)
    }

    /// The share of throws that score nothing.
    pub fn miss_rate(&self) -> Option<f64> {
        rate(self.misses, self.throws)
    }

    /// The share of throws on two misses that hit.
    pub fn hit_rate_in_danger(&self) -> Option<f64> {
        rate(self.hits_in_danger, self.throws_in_danger)
    }

    /// The share of the chances to finish that were taken.
    pub fn finishing_rate(&self) -> Option<f64> {
        rate(self.finishes, self.chances_to_finish)
    }

    /// The coach's preset that makes these throws most likely, given at least 30. A sheet does not
    /// say what was aimed at, so this is a rough guide.
    pub fn preset(&self) -> Option<Preset> {
        (self.throws >= 30).then(|| self.evidence.likeliest())
    }
}

/// One row of the standings. Only finished matches and sets count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Standing {
    /// By matches won, then drawn, then sets won, then points. Sides that are level share a place.
    pub place: usize,
    pub name: String,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub sets_won: u32,
    pub sets_played: u32,
    /// The sum of the credited scores.
    pub points: u64,
}

/// Sums over matches. A name in any letter case is the same side, or the same thrower.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    standings: Vec<Standing>,
    sides: Roll,
    throwers: Roll,
    match_count: usize,
}

#[derive(Clone, Debug, Default)]
struct Roll {
    all: Vec<Throwing>,
    index: HashMap<String, usize>,
}

impl Roll {
    fn include(&mut self, name: &str) -> usize {
        *self.index.entry(phrase(name)).or_insert_with(|| {
            self.all.push(Throwing { name: name.into(), ..Throwing::default() });
            self.all.len() - 1
        })
    }
}

impl Stats {
    /// Adds one match.
    pub fn add(&mut self, state: &MatchState) {
        self.match_count += 1;
        let sides = Vec::from_iter(state.sides.iter().map(|side| self.sides.include(&side.name)));
        let throwers = Vec::from_iter(state.sides.iter().map(|side| {
            Vec::from_iter(side.throwers.iter().map(|name| self.throwers.include(name)))
        }));
        for turn in state
            .sets
            .iter()
            .flat_map(|set| &set.turns)
            .filter(|turn| turn.counts && turn.index.is_some())
        {
            self.sides.all[sides[turn.side]].add(turn, state.rules.target());
            turn.thrower.inspect(|&thrower| {
                self.throwers.all[throwers[turn.side][thrower]].add(turn, state.rules.target())
            });
        }
        self.standings.resize_with(self.sides.all.len(), Standing::default);
        let sets_played = state.sets.iter().filter(|set| set.finished).count() as u32;
        for (at, side) in state.sides.iter().enumerate() {
            let standing = &mut self.standings[sides[at]];
            *match state.winner {
                Some(winner) if winner == at => &mut standing.won,
                None if side.place == 1 && state.sides.len() > 1 => &mut standing.drawn,
                _ => &mut standing.lost,
            } += u32::from(state.finished);
            standing.sets_won += side.sets_won;
            standing.sets_played += sets_played;
            standing.points += side.total;
        }
    }

    pub(super) fn match_count(&self) -> usize {
        self.match_count
    }

    /// The sides in the order of their first match.
    pub fn sides(&self) -> &[Throwing] {
        &self.sides.all
    }

    /// The named members of teams, likewise.
    pub fn throwers(&self) -> &[Throwing] {
        &self.throwers.all
    }

    /// The thrower of this name, or else the side.
    pub fn find(&self, name: &str) -> Option<&Throwing> {
        [&self.throwers, &self.sides]
            .into_iter()
            .find_map(|roll| Some(&roll.all[*roll.index.get(&phrase(name))?]))
    }

    /// The table, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let places = places(&Vec::from_iter(
            self.standings.iter().map(|row| (row.won, row.drawn, row.sets_won, row.points)),
        ));
        let rows = self.standings.iter().zip(places).zip(self.sides());
        let mut rows = Vec::from_iter(rows.map(|((row, place), side)| Standing {
            place,
            name: side.name.clone(),
            ..*row
        }));
        rows.sort_by_key(|row| row.place);
        rows
    }
}
