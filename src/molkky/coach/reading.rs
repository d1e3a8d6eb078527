//! A real match as the duel sees it.

use super::{Coach, Stand};
use crate::molkky::matches::MISS_LIMIT;
use crate::molkky::score::TARGET;
use crate::molkky::{Mark, MatchState, Person, Rules, SetSide, SetState};

/// Where a match is not the duel that the coach has solved. `Display` words it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each wording documents its assumption")]
pub enum Assumption {
    #[display("only the rival with the highest score is counted, so the chances are too high")]
    OneRival,
    #[display("a lone side is measured against a rival on 0")]
    NoRival,
    #[display("the official rules are assumed, with the same points still needed")]
    OfficialRules,
    #[display("the limit on rounds or time is ignored")]
    NoLimit,
    #[display("a turn that a throw out of turn has forfeited is still to come, and is ignored")]
    NoForfeit,
}

/// A side and its closest rival, as the two sides of the duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// The side in the match.
    pub side: usize,
    /// Which of the coach's two sides stands for it: 0 for the match's first side, else 1.
    pub coach_side: usize,
    /// Where it stands.
    pub own: Stand,
    /// Where its rival stands.
    pub other: Stand,
}

fn stand(side: SetSide, rules: &Rules) -> Stand {
    let needed = (rules.target() - side.points).clamp(1, TARGET.into()) as u8;
    let misses = if side.in_danger { MISS_LIMIT - 1 } else { side.misses.min(MISS_LIMIT - 2) };
    Stand::new(TARGET - needed, misses).unwrap_or_default()
}

/// Of the other sides that are still playing, the one that is closest to winning.
fn rival(side: usize, sides: &[SetSide], rules: &Rules) -> Option<usize> {
    (0..sides.len())
        .filter(|&at| at != side && !sides[at].out && sides[at].points < rules.target())
        .max_by_key(|&at| (sides[at].points, std::cmp::Reverse(sides[at].misses)))
}

fn outlook(side: usize, sides: &[SetSide], rules: &Rules) -> Outlook {
    let rival = rival(side, sides, rules).map(|at| sides[at]);
    Outlook {
        side,
        coach_side: side.min(1),
        own: stand(sides[side], rules),
        other: stand(rival.unwrap_or_default(), rules),
    }
}

impl MatchState {
    /// The throw that is due, for [`Coach::aims`]. `None` after the end and in a Mölkkout.
    pub fn outlook(&self) -> Option<Outlook> {
        let up = self.next.filter(|up| up.needs.is_some())?;
        Some(outlook(up.side, &self.sides_in_play(), &self.rules))
    }

    /// The sides in the set that is on, or else as they begin the next.
    fn sides_in_play(&self) -> Vec<SetSide> {
        match self.sets.last().filter(|set| !set.finished) {
            Some(set) => set.sides.clone(),
            None => vec![SetSide::default(); self.sides.len()],
        }
    }

    /// Whose skills the coach's two sides stand for: the next throwers of the side that is due, or
    /// has won, and of its closest rival. A lone side has no rival.
    pub fn duellists(&self) -> [Option<Person>; 2] {
        let side = self.next.map(|up| up.side).or(self.winner).unwrap_or(0);
        let rival = rival(side, &self.sides_in_play(), &self.rules);
        let people = self.people();
        let next_of = |side: usize| {
            let thrower = self.next_throwers.get(side)?.unwrap_or(0);
            people.get(side)?.get(thrower).cloned()
        };
        let (own, other) = (next_of(side), rival.and_then(next_of));
        if side == 0 { [own, other] } else { [other, own] }
    }

    /// What the coach has to assume about this match.
    pub fn assumptions(&self) -> Vec<Assumption> {
        let is_timed =
            self.sets.iter().flat_map(|set| &set.turns).any(|turn| turn.mark == Mark::Time);
        let turns = self.sets.last().filter(|set| !set.finished).map_or(&[][..], |set| &set.turns);
        let incurred = turns.iter().filter(|turn| turn.mark == Mark::OutOfTurn).count();
        let served = turns.iter().filter(|turn| turn.index.is_none()).count();
        let all = [
            (Assumption::OneRival, self.sides.len() > 2),
            (Assumption::NoRival, self.sides.len() == 1),
            (Assumption::OfficialRules, !self.rules.is_official()),
            (Assumption::NoLimit, self.rules.rounds().is_some() || is_timed),
            (Assumption::NoForfeit, incurred > served),
        ];
        all.into_iter().filter_map(|(assumption, is_made)| is_made.then_some(assumption)).collect()
    }
}

impl Coach {
    /// The chance that `side` wins `set`, one of the sets of `state`, after each of its turns.
    ///
    /// # Panics
    /// If the match has no such side.
    pub fn chart(&self, state: &MatchState, set: &SetState, side: usize) -> Vec<f64> {
        let mut sides = vec![SetSide::default(); set.sides.len()];
        let mut counted = set.turns.iter().enumerate().filter(|(_, turn)| turn.counts).peekable();
        let due_after_all = state.next.filter(|_| !set.finished).map(|up| up.side);
        let mut chances = Vec::new();
        for (at, turn) in set.turns.iter().enumerate() {
            sides[turn.side] = turn.after;
            set.equalled_by(at).for_each(|other| sides[other].send_to_zero());
            while counted.next_if(|&(later, _)| later <= at).is_some() {}
            let due = counted.peek().map(|(_, later)| later.side).or(due_after_all);
            let is_won = sides.iter().any(|side| side.points == state.rules.target());
            let is_drawn = set.winner.is_none() && !sides[side].out && set.sides[side].place == 1;
            let Outlook { coach_side, own, other, .. } = outlook(side, &sides, &state.rules);
            chances.push(match due {
                None if is_drawn => 0.5,
                _ if due.is_none() || is_won => f64::from(set.winner == Some(side)),
                _ if sides[side].out => 0.0,
                Some(due) if due == side => self.win_chance(coach_side, own, other),
                _ => 1.0 - self.win_chance(1 - coach_side, other, own),
            });
        }
        chances
    }
}
