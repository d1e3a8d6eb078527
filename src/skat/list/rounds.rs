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
#[derive(Default)]
pub(super) struct Queue {
    games: VecDeque<Round>,
}

impl Queue {
    pub fn add(&mut self, round: Round, games: usize) {
        self.games.extend(std::iter::repeat_n(round, games));
    }

    /// The round that the next deal belongs to.
    pub fn current(&self) -> Option<Round> {
        self.games.front().copied()
    }

    pub fn advance(&mut self) {
        self.games.pop_front();
    }

    pub fn games_left(&self, round: Round) -> usize {
        self.games.iter().filter(|&&game| game == round).count()
    }
}
