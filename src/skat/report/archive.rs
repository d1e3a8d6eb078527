//! The totals of many records.

use std::collections::BTreeMap;

use crate::rate::rate;
use crate::skat::GameType;
use crate::skat::iss::Verdict;

/// The totals of an archive. It starts empty, and grows record by record.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ArchiveReport {
    /// All good records.
    pub games: u64,
    /// Those in which a game was declared.
    pub declared: u64,
    /// The declared games that were won.
    pub won: u64,
    /// The declared games that fell short of the bid.
    pub overbid: u64,
    /// The games that were passed in.
    pub passed: u64,
    /// The games that a seat left before the declaration.
    pub penalties: u64,
    /// The declared games, in the order of [`GameType::ALL`].
    pub by_game: [GameTypeReport; 6],
    /// All bad records.
    pub bad: u64,
    /// The bad records, by the code of their fault.
    pub faults: BTreeMap<&'static str, u64>,
}

/// The totals of one suit, of grand or of null.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GameTypeReport {
    /// The suit, grand or null.
    pub game: GameType,
    /// How often it was declared.
    pub played: u64,
    /// How often it was won.
    pub won: u64,
    /// From 0 to 1, if it was declared at all.
    pub win_rate: Option<f64>,
}

impl Default for ArchiveReport {
    fn default() -> Self {
        let unplayed = |game| GameTypeReport { game, played: 0, won: 0, win_rate: None };
        Self {
            games: 0,
            declared: 0,
            won: 0,
            overbid: 0,
            passed: 0,
            penalties: 0,
            by_game: GameType::ALL.map(unplayed),
            bad: 0,
            faults: BTreeMap::new(),
        }
    }
}

impl ArchiveReport {
    /// Counts a good record.
    pub fn add(&mut self, verdict: Verdict) {
        self.games += 1;
        match verdict {
            Verdict::PassedIn => self.passed += 1,
            Verdict::Penalty(_) => self.penalties += 1,
            Verdict::Played(scored) => {
                let is_won = scored.value.is_won();
                self.declared += 1;
                self.won += u64::from(is_won);
                self.overbid += u64::from(scored.value.is_overbid());
                self.by_game[scored.value.contract().game() as usize].add(is_won);
            }
        }
    }

    /// Counts a bad record.
    pub fn add_fault(&mut self, code: &'static str) {
        self.bad += 1;
        *self.faults.entry(code).or_default() += 1;
    }

    /// The share of all declared games that were won, if there are any.
    pub fn win_rate(&self) -> Option<f64> {
        rate(self.won, self.declared)
    }
}

impl GameTypeReport {
    fn add(&mut self, is_won: bool) {
        self.played += 1;
        self.won += u64::from(is_won);
        self.win_rate = rate(self.won, self.played);
    }
}
