//! One set: whose turn it is, what each mark does, and the places.

use super::teams::Squad;
use super::{Mark, Rules, SetSide, SetState, Turn, Up};
use crate::log::places;
use crate::molkky::Throw;

pub(super) struct Set {
    pub state: SetState,
    rules: Rules,
    /// The place in the order that is due.
    due: usize,
    round: u32,
    /// The last round in which a turn was taken, and the one that ends the set.
    last_begun: u32,
    last_round: Option<u32>,
    /// By side.
    pub turns_taken: Vec<usize>,
    forfeits: Vec<u32>,
    /// The sides that have reached the target, in that order.
    home: Vec<usize>,
    playing: usize,
}

impl Set {
    pub fn new(line: usize, order: Vec<usize>, rules: Rules) -> Self {
        let count = order.len();
        let in_danger = rules.miss_limit == Some(1);
        let sides = vec![SetSide { place: 1, in_danger, ..SetSide::default() }; count];
        let state = SetState {
            line,
            order,
            sides,
            turns: Vec::new(),
            winner: None,
            finished: false,
            equalled: Vec::new(),
        };
        Self {
            state,
            rules,
            due: 0,
            round: 1,
            last_begun: 1,
            last_round: rules.rounds,
            turns_taken: vec![0; count],
            forfeits: vec![0; count],
            home: Vec::new(),
            playing: count,
        }
    }

    /// The cells of the sides that no longer throw are shared out among those that do.
    pub fn cells_a_turn(&self) -> usize {
        self.state.order.len().div_ceil(self.playing.max(1))
    }

    pub fn is_playing(&self, side: usize) -> bool {
        !self.state.sides[side].out && self.state.sides[side].points != self.rules.target
    }

    pub fn up(&self, squads: &[Squad]) -> Option<Up> {
        let side = Some(self.state.order[self.due]).filter(|_| !self.state.finished)?;
        let SetSide { points, misses, .. } = self.state.sides[side];
        Some(Up {
            side,
            thrower: squads[side].thrower(self.turns_taken[side]),
            needs: Some(self.rules.target - points),
            misses_left: self.rules.miss_limit.map(|limit| limit - misses),
        })
    }

    /// Applies a mark for `side`, which the referee has found to be due, or out of turn.
    pub fn apply(&mut self, side: usize, mark: Mark, index: usize, squads: &mut [Squad]) {
        let mut counts = self.note(side, mark, Some(index), squads);
        if mark == Mark::Time {
            let has_begun = self.round == self.last_begun;
            self.last_round = Some(self.round - u32::from(!has_begun));
            self.state.finished = !has_begun;
        }
        while counts && self.pass_the_stick() {
            let side = self.state.order[self.due];
            counts = self.forfeits[side] > 0;
            if counts {
                self.forfeits[side] -= 1;
                self.note(side, Throw::MISS.into(), None, squads);
            }
        }
        if self.state.finished {
            self.rank();
        }
    }

    /// Books a mark to its side, and says whether it has used up the turn.
    fn note(
        &mut self,
        side: usize,
        mark: Mark,
        index: Option<usize>,
        squads: &mut [Squad],
    ) -> bool {
        let thrower = squads[side].thrower(self.turns_taken[side]);
        let before = SetSide { place: 0, ..self.state.sides[side] };
        let counts = !matches!(mark, Mark::Time | Mark::OutOfTurn)
            && (mark != Mark::Slow || !squads[side].warn(thrower));
        let after = self.side_after(before, mark, counts);
        self.forfeits[side] += u32::from(mark == Mark::OutOfTurn);
        self.turns_taken[side] += usize::from(counts);
        if counts {
            self.last_begun = self.round;
        }
        self.state.sides[side] = after;
        if self.rules.has_equalling && mark.points() > 0 {
            self.equal(side);
        }
        self.state.turns.push(Turn {
            index,
            round: self.round,
            side,
            thrower,
            mark,
            counts,
            before,
            after,
        });
        if !self.is_playing(side) {
            self.playing -= 1;
            self.home.extend((!after.out).then_some(side));
        }
        counts
    }

    /// Where a mark leaves its side. `counts` says whether it uses up the turn.
    fn side_after(&self, before: SetSide, mark: Mark, counts: bool) -> SetSide {
        let rules = &self.rules;
        let mut after = before;
        if matches!(mark, Mark::FootFault | Mark::WrongThrower | Mark::OutOfTurn) {
            after.points = rules.after_fault(before.points);
        }
        if mark.points() > 0 {
            after.points = rules.overshoot().landing(before.points, mark.points(), rules.target);
            after.misses = 0;
        } else if counts {
            after.misses = before.misses.saturating_add(1);
        }
        if Some(after.misses) == rules.miss_limit {
            if let Some(score) = rules.last_miss_to {
                after.points = score.min(after.points);
                after.misses = 0;
            } else {
                after.out = true;
            }
        }
        after.score = if after.out { 0 } else { after.points };
        after.in_danger = Some(after.misses.saturating_add(1)) == rules.miss_limit;
        after
    }

    /// Sends to 0 those who are still playing and level with `side`, whose turn is being booked.
    fn equal(&mut self, side: usize) {
        let points = self.state.sides[side].points;
        if points == 0 {
            return;
        }
        for other in (0..self.state.sides.len()).filter(|&other| other != side) {
            if self.state.sides[other].points == points && self.is_playing(other) {
                self.state.sides[other].send_to_zero();
                self.state.equalled.push((self.state.turns.len(), other));
            }
        }
    }

    /// Moves on to the next side that is still playing. False if the set is over instead.
    fn pass_the_stick(&mut self) -> bool {
        let count = self.state.order.len();
        let is_won = !self.home.is_empty() && !self.rules.plays_for_places;
        self.state.finished = is_won || self.playing == 0 || (self.playing == 1 && count > 1);
        while !self.state.finished {
            self.due = (self.due + 1) % count;
            self.round += u32::from(self.due == 0);
            self.state.finished = self.last_round.is_some_and(|last| self.round > last);
            if self.is_playing(self.state.order[self.due]) {
                break;
            }
        }
        !self.state.finished
    }

    /// Fills in the places and the winner, as far as they are known.
    pub fn rank(&mut self) {
        let SetState { sides, finished, .. } = &mut self.state;
        // The last side standing is credited with the target. A limit keeps the real scores.
        if self.home.is_empty() && self.playing == 1 && sides.len() > 1 {
            sides
                .iter_mut()
                .filter(|side| !side.out)
                .for_each(|side| side.score = self.rules.target);
        }
        let arrival = |side| self.home.iter().position(|&home| home == side).map(std::cmp::Reverse);
        let merits = Vec::from_iter(
            sides.iter().enumerate().map(|(at, side)| (arrival(at), !side.out, side.score)),
        );
        for (side, place) in sides.iter_mut().zip(places(&merits)) {
            side.place = place;
            side.in_danger &= !*finished;
        }
        let leaders = self.leaders();
        self.state.winner = self
            .home
            .first()
            .copied()
            .or(leaders.first().copied().filter(|_| self.state.finished && leaders.len() == 1));
    }

    /// The sides in first place that are not out.
    pub fn leaders(&self) -> Vec<usize> {
        (0..self.state.sides.len())
            .filter(|&at| self.state.sides[at].place == 1 && !self.state.sides[at].out)
            .collect()
    }
}
