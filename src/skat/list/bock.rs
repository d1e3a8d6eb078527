//! Bock and Ramsch rounds: what starts one, and the queue of those to come.

use std::collections::VecDeque;

use super::rules::number_after;
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::{GameType, Margin, Note};

/// Something that starts a Bock round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    SixtySixty,
    WonGrandHand,
    /// The declarer loses a game with Kontra.
    Kontra,
    Re,
    Schneider,
    /// A won game of at least this value.
    Value(u32),
    /// A running total of three equal digits.
    Triple,
    Hundreds,
}

impl Trigger {
    pub const USUAL: [Self; 4] = [Self::SixtySixty, Self::WonGrandHand, Self::Kontra, Self::Re];

    pub fn read(text: &str) -> Option<Self> {
        Some(match text {
            "60:60" | "60-60" | "60/60" | "spaltarsch" => Self::SixtySixty,
            "grand hand" => Self::WonGrandHand,
            "kontra" | "contra" => Self::Kontra,
            "re" => Self::Re,
            "schneider" => Self::Schneider,
            "triple" | "schnapszahl" => Self::Triple,
            "hundreds" | "hunderter" => Self::Hundreds,
            _ => Self::Value(number_after(text, &["value", "wert"])?),
        })
    }

    pub fn by_game(self, note: Note) -> bool {
        let (value, contract) = (note.value(), note.contract());
        match self {
            Self::SixtySixty => {
                contract.game() != GameType::Null && note.points() == Some(ALL_POINTS / 2)
            }
            Self::WonGrandHand => {
                contract.game() == GameType::Grand && contract.is_hand() && value.is_won()
            }
            Self::Schneider => value.outcome().margin() >= Margin::Schneider,
            Self::Value(least) => value.is_won() && u32::from(value.game_value()) >= least,
            _ => false,
        }
    }

    pub fn by_total(self, total: i64) -> bool {
        match self {
            Self::Triple => (111..=999).contains(&total.abs()) && total % 111 == 0,
            Self::Hundreds => total != 0 && total % 100 == 0,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Round {
    Bock,
    Ramsch,
}

/// Rounds wait their turn; they never stack.
#[derive(Default)]
pub(super) struct Queue {
    games: VecDeque<Round>,
    bock_games: usize,
}

impl Queue {
    pub fn add(&mut self, round: Round, games: usize) {
        self.games.extend(std::iter::repeat_n(round, games));
        self.bock_games += if round == Round::Bock { games } else { 0 };
    }

    /// The round that the next deal belongs to.
    pub fn current(&self) -> Option<Round> {
        self.games.front().copied()
    }

    pub fn advance(&mut self) {
        self.bock_games -= usize::from(self.games.pop_front() == Some(Round::Bock));
    }

    pub fn games_left(&self, round: Round) -> usize {
        if round == Round::Bock { self.bock_games } else { self.games.len() - self.bock_games }
    }
}
