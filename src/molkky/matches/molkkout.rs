//! The Mölkkout: five pins in a file, and the highest sum wins.

use super::teams::Squad;
use super::{Mark, MatchCause, Molkkout, SetSide, Turn, Up};
use crate::molkky::Pin;

const PINS: [u8; 5] = [6, 4, 12, 10, 8];

impl Molkkout {
    /// The five pins, the nearest first.
    pub fn pins() -> impl Iterator<Item = Pin> {
        PINS.into_iter().filter_map(Pin::new)
    }

    /// Whether this can be thrown or called in a Mölkkout.
    pub fn allows(mark: Mark) -> bool {
        match mark {
            Mark::Throw(throw) => match throw.several() {
                Some(pins) => pins.iter().all(|pin| PINS.contains(&pin.number())),
                None => PINS.contains(&throw.points()) || matches!(throw.points(), 0 | 2..=5),
            },
            _ => !matches!(mark, Mark::Slow | Mark::OutOfTurn | Mark::Time),
        }
    }

    pub(super) fn turns_of(&self, side: usize) -> usize {
        self.turns.iter().filter(|turn| turn.side == side).count()
    }
}

/// What a Mölkkout is held for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stake {
    Set,
    Match,
    Start,
}

pub(super) struct Shootout {
    pub state: Molkkout,
    pub stake: Stake,
    /// The sides that can still win, in the order of the present lap. Each lap runs the other way.
    order: Vec<usize>,
    due: usize,
    lap: u32,
    laps: u32,
    /// While it is level, everyone throws once more.
    extra_laps: u32,
}

impl Shootout {
    pub fn new(
        line: usize,
        sides: Vec<usize>,
        stake: Stake,
        squads: &[Squad],
        laps: Option<u32>,
    ) -> Self {
        // Singles and pairs throw twice each, larger teams once.
        let size = sides.iter().map(|&side| squads[side].size() as u32).max().unwrap_or(1);
        let laps = laps.unwrap_or(if size <= 2 { 2 * size } else { size });
        let state = Molkkout {
            line,
            sums: sides.iter().map(|&side| (side, 0)).collect(),
            turns: Vec::new(),
            winner: None,
        };
        Self { state, stake, order: sides, due: 0, lap: 0, laps, extra_laps: size }
    }

    /// Who begins is drawn, so the first throw may name any side that takes part.
    pub fn begin_with(&mut self, side: usize) {
        if let Some(place) = self
            .order
            .iter()
            .position(|&other| other == side)
            .filter(|_| self.state.turns.is_empty())
        {
            self.order.rotate_left(place);
        }
    }

    pub fn up(&self, squads: &[Squad]) -> Option<Up> {
        let side = self.state.winner.is_none().then(|| self.order[self.due])?;
        Some(Up {
            side,
            thrower: squads[side].thrower(self.lap as usize),
            needs: None,
            misses_left: None,
        })
    }

    pub fn apply(
        &mut self,
        Up { side, thrower, .. }: Up,
        mark: Mark,
        index: usize,
    ) -> Result<(), MatchCause> {
        let is_possible = Molkkout::allows(mark);
        let sum = self.state.sums.iter_mut().find(|sum| sum.0 == side).filter(|_| is_possible);
        let (_, sum) = sum.ok_or(MatchCause::ImpossibleInMolkkout)?;
        let at = |points| SetSide { score: points, points, ..SetSide::default() };
        let before = at(*sum);
        *sum = sum.saturating_add(mark.points().into());
        self.state.turns.push(Turn {
            index: Some(index),
            round: self.lap + 1,
            side,
            thrower,
            mark,
            counts: true,
            before,
            after: at(*sum),
        });
        self.due = (self.due + 1) % self.order.len();
        if self.due == 0 {
            self.end_lap();
        }
        Ok(())
    }

    fn end_lap(&mut self) {
        self.lap += 1;
        self.order.reverse();
        if self.lap == self.laps {
            let sum =
                |side: usize| self.state.sums.iter().find(|sum| sum.0 == side).map(|sum| sum.1);
            let best = self.order.iter().map(|&side| sum(side)).max().flatten();
            self.order.retain(|&side| sum(side) == best);
            self.state.winner = self.order.first().copied().filter(|_| self.order.len() == 1);
            self.laps += self.extra_laps;
        }
    }
}
