//! Bock and Ramsch rounds, and the queue of those to come.

use std::collections::VecDeque;

/// As many deals as there are players at the table, under a special rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Round {
    /// Every game counts double.
    Bock,
    /// Only Ramsch and grand hand are played.
    Ramsch,
}

/// Rounds wait their turn; they never stack.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Queue {
    /// No count is 0, and neighbours are of different rounds.
    games: VecDeque<(Round, u32)>,
}

impl Queue {
    pub fn of(games: &[(Round, u32)]) -> Self {
        let mut queue = Self::default();
        games.iter().for_each(|&(round, count)| queue.add(round, count));
        queue
    }

    pub fn add(&mut self, round: Round, games: u32) {
        match self.games.back_mut() {
            Some((last, count)) if *last == round => *count = count.saturating_add(games),
            _ if games > 0 => self.games.push_back((round, games)),
            _ => {}
        }
    }

    /// The round that the next deal belongs to.
    pub fn current(&self) -> Option<Round> {
        self.games.front().map(|&(round, _)| round)
    }

    pub fn advance(&mut self) {
        match self.games.front_mut() {
            Some((_, count @ 2..)) => *count -= 1,
            _ => drop(self.games.pop_front()),
        }
    }

    /// So many games of each round, in their order.
    pub fn games(&self) -> Vec<(Round, u32)> {
        self.games.iter().copied().collect()
    }

    pub fn games_left(&self, wanted: Round) -> usize {
        let of_round = self.games.iter().filter(|(round, _)| *round == wanted);
        of_round.fold(0, |sum, &(_, count)| sum.saturating_add(count as usize))
    }
}
