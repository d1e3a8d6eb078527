//! What to bid with ten cards, and what to play and lay away with twelve.

use super::candidate::Candidate;
use super::estimate::Estimate;
use super::hand::Hand;
use super::shortlist::shortlist;
use super::work::{Cancelled, Coach};
use crate::skat::{Bid, Cards, Contract, Margin};

const DEFAULT_SAMPLES: usize = 4800;

/// The games that a hand can play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Advice {
    /// The highest bid at which some game still promises more than nothing. `None` means pass.
    pub max_bid: Option<Bid>,
    /// By expected score, the best first. There is always one.
    pub games: Vec<Prospect>,
    /// The bid at which the games' chances and scores hold.
    pub bid: Bid,
}

/// What one game promises.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Prospect {
    /// What to declare.
    pub contract: Contract,
    /// What to lay away, given twelve cards.
    pub discard: Option<Cards>,
    /// The chance to win it, the bid included.
    pub win_chance: Estimate,
    /// The declarer's Seeger-Fabian score.
    pub score: Estimate,
    /// The highest bid at which that is above 0, allowing for what the skat does to the tops.
    pub max_bid: Option<Bid>,
    /// The chance to win it at that bid, which may take schneider or a lucky skat.
    pub chance_at_max_bid: Option<Estimate>,
}

impl Coach<'_> {
    /// Ranks the games of a hand by their expected Seeger-Fabian score.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn advise(&mut self, hand: Hand) -> Result<Advice, Cancelled> {
        let mut candidates = shortlist(hand);
        self.narrow_down(&mut candidates, hand, self.samples.unwrap_or(DEFAULT_SAMPLES))?;
        // Of a game's discards, the one that is surest to be good: a lucky few samples must not win.
        candidates.sort_by(|a, b| b.worth(hand.bid).least.total_cmp(&a.worth(hand.bid).least));
        let mut games: Vec<Prospect> = Vec::new();
        for candidate in &candidates {
            for contract in candidate.contracts(hand.bid) {
                let prospect = Prospect::of(candidate, contract, hand.bid);
                if !games.iter().any(|listed| listed.supersedes(&prospect)) {
                    games.push(prospect);
                }
            }
        }
        games.sort_by(|a, b| b.score.value.total_cmp(&a.score.value));
        let max_bid = games.iter().filter_map(|game| game.max_bid).max();
        Ok(Advice { max_bid, games, bid: hand.bid })
    }
}

impl Prospect {
    fn of(candidate: &Candidate, contract: Contract, bid: Bid) -> Self {
        let pays = |&bid: &Bid| candidate.score(contract, bid).value > 0.0;
        let max_bid = Bid::all().take_while(pays).last();
        Self {
            contract,
            discard: candidate.discard(),
            win_chance: candidate.chance(contract, bid),
            score: candidate.score(contract, bid),
            max_bid,
            chance_at_max_bid: max_bid.map(|bid| candidate.chance(contract, bid)),
        }
    }

    /// A contract is listed once, and an announcement only if it beats the lower hand games.
    fn supersedes(&self, other: &Self) -> bool {
        let is_announcement = other.contract.announced() > Margin::Plain;
        let is_rival = self.contract.game() == other.contract.game() && self.contract.is_hand();
        let is_as_good = self.score.value >= other.score.value;
        self.contract == other.contract || (is_announcement && is_rival && is_as_good)
    }
}
