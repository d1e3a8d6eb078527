//! How sides and throwers have done over many matches.

use std::collections::HashMap;

use super::coach::{Evidence, Preset};
use super::{MatchState, Person, Turn};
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

impl Standing {
    fn add(&mut self, state: &MatchState, side: usize) {
        let own = &state.sides[side];
        let results = match state.winner {
            Some(winner) if winner == side => &mut self.won,
            None if own.place == 1 && state.sides.len() > 1 => &mut self.drawn,
            _ => &mut self.lost,
        };
        *results += u32::from(state.finished);
        self.sets_won += own.sets_won;
        self.sets_played += state.sets.iter().filter(|set| set.finished).count() as u32;
        self.points += own.total;
    }
}

/// Sums over matches. A name in any letter case is the same side, or the same
/// [person](super::Person).
#[derive(Clone, Debug, Default)]
pub struct Stats {
    sides: Roll,
    throwers: Roll,
    people: Roll,
    match_count: usize,
}

#[derive(Clone, Debug, Default)]
struct Roll {
    all: Vec<Throwing>,
    /// In the same order, and without places.
    standings: Vec<Standing>,
    index: HashMap<String, usize>,
}

impl Roll {
    /// Books the result of a side to this name, and gives the name's index.
    fn enter(&mut self, name: &str, state: &MatchState, side: usize) -> usize {
        let at = *self.index.entry(phrase(name)).or_insert_with(|| {
            self.all.push(Throwing { name: name.into(), ..Throwing::default() });
            self.standings.push(Standing { name: name.into(), ..Standing::default() });
            self.all.len() - 1
        });
        self.standings[at].add(state, side);
        at
    }

    fn find(&self, name: &str) -> Option<&Throwing> {
        Some(&self.all[*self.index.get(&phrase(name))?])
    }

    fn table(&self) -> Vec<Standing> {
        let mut rows = self.standings.clone();
        let merit = |row: &Standing| (row.won, row.drawn, row.sets_won, row.points);
        let places = places(&Vec::from_iter(rows.iter().map(merit)));
        rows.iter_mut().zip(places).for_each(|(row, place)| row.place = place);
        rows.sort_by_key(|row| row.place);
        rows
    }
}

impl Stats {
    /// Adds one match.
    pub fn add(&mut self, state: &MatchState) {
        self.match_count += 1;
        let mut throws = vec![Vec::new(); state.sides.len()];
        let turns = state.sets.iter().flat_map(|set| &set.turns);
        for turn in turns.filter(|turn| turn.counts && turn.index.is_some()) {
            throws[turn.side].push(turn);
        }
        for (side, people) in state.people().iter().enumerate() {
            self.add_side(state, side, people, &throws[side]);
        }
    }

    fn add_side(&mut self, state: &MatchState, side: usize, people: &[Person], throws: &[&Turn]) {
        let is_team = !state.sides[side].throwers.is_empty();
        let enter_all = |roll: &mut Roll| {
            Vec::from_iter(people.iter().map(|person| roll.enter(&person.name, state, side)))
        };
        let as_side = self.sides.enter(&state.sides[side].name, state, side);
        let as_people = enter_all(&mut self.people);
        let as_throwers = if is_team { enter_all(&mut self.throwers) } else { Vec::new() };
        let target = state.rules.target();
        for turn in throws {
            self.sides.all[as_side].add(turn, target);
            if let Some(thrower) = turn.thrower {
                self.throwers.all[as_throwers[thrower]].add(turn, target);
                self.people.all[as_people[thrower]].add(turn, target);
            } else if !is_team {
                self.people.all[as_people[0]].add(turn, target);
            }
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

    /// Everyone who has played, alone or in a team, likewise.
    pub fn people(&self) -> &[Throwing] {
        &self.people.all
    }

    /// The thrower of this name, or else the side.
    pub fn find(&self, name: &str) -> Option<&Throwing> {
        self.throwers.find(name).or_else(|| self.sides.find(name))
    }

    /// All that the person of this name has thrown, alone and in teams.
    pub fn person(&self, name: &str) -> Option<&Throwing> {
        self.people.find(name)
    }

    /// The table, best first.
    pub fn standings(&self) -> Vec<Standing> {
        self.sides.table()
    }

    /// The same for people, each of whom has the results of the sides that they were in.
    pub fn people_standings(&self) -> Vec<Standing> {
        self.people.table()
    }
}
