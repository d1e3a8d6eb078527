//! What to bid with ten cards, and what to play and lay away with twelve.

use super::race::{Candidate, Skat};
use super::{Cancelled, Coach, Estimate};
use crate::skat::strength::discard_strength;
use crate::skat::{Bid, Cards, Contract, GameType, Margin, Seat};

const DEFAULT_SAMPLES: usize = 4800;

/// Ten cards before the auction, or twelve after taking the skat, with their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub(super) cards: Cards,
    pub(super) seat: Seat,
    pub(super) bid: Bid,
}

impl Hand {
    /// `None` unless there are ten or twelve cards.
    pub fn new(cards: Cards, seat: Seat) -> Option<Self> {
        matches!(cards.len(), 10 | 12).then_some(Self { cards, seat, bid: Bid::LOWEST })
    }

    /// The same, with the bid that the game has to reach.
    pub fn at_bid(self, bid: Bid) -> Self {
        Self { bid, ..self }
    }
}

/// The games that a hand can play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Advice {
    /// The highest bid at which some game still promises more than nothing. `None` means pass.
    pub max_bid: Option<Bid>,
    /// By expected score, the best first. There is always one.
    pub games: Vec<Prospect>,
}

/// What one game promises.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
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
}

impl Coach<'_> {
    /// Ranks the games of a hand by their expected Seeger-Fabian score.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn advise(&mut self, hand: Hand) -> Result<Advice, Cancelled> {
        let mut candidates = candidates(hand);
        candidates.retain(|candidate| candidate.contracts(hand.bid).next().is_some());
        self.race(&mut candidates, hand, self.samples.unwrap_or(DEFAULT_SAMPLES))?;
        // Of a game's discards, the one that is surest to be good: a lucky few samples must not win.
        candidates.sort_by(|a, b| b.worth(hand.bid).0.total_cmp(&a.worth(hand.bid).0));
        let mut games: Vec<Prospect> = Vec::new();
        for candidate in &candidates {
            for contract in candidate.contracts(hand.bid) {
                let prospect = prospect(candidate, contract, hand.bid);
                let is_announcement = contract.announced() > Margin::Plain;
                let outdoes = |known: &Prospect| {
                    let is_rival =
                        known.contract.game() == contract.game() && known.contract.is_hand();
                    known.contract == contract
                        || (is_announcement
                            && is_rival
                            && known.score.value >= prospect.score.value)
                };
                if !games.iter().any(outdoes) {
                    games.push(prospect);
                }
            }
        }
        games.sort_by(|a, b| b.score.value.total_cmp(&a.score.value));
        Ok(Advice { max_bid: games.iter().filter_map(|game| game.max_bid).max(), games })
    }
}

fn prospect(candidate: &Candidate, contract: Contract, bid: Bid) -> Prospect {
    let pays = |&bid: &Bid| candidate.score(contract, bid).value > 0.0;
    Prospect {
        contract,
        discard: if let Skat::LaidAway(discard) = candidate.skat { Some(discard) } else { None },
        win_chance: Estimate::chance(candidate.values(contract, bid).map(|value| value.is_won())),
        score: candidate.score(contract, bid),
        max_bid: Bid::all().take_while(pays).last(),
    }
}

fn candidates(hand: Hand) -> Vec<Candidate> {
    let candidate = |game, skat| Candidate { game, skat, trials: Vec::new() };
    if hand.cards.len() == 10 {
        return GameType::ALL
            .into_iter()
            .flat_map(|game| [Skat::ToTake, Skat::Unseen].map(|skat| candidate(game, skat)))
            .collect();
    }
    // Of the 66 discards for each game, rules of thumb pick those that are worth a trial.
    let ranked = GameType::ALL.map(|game| {
        let mut discards: Vec<_> = hand
            .cards
            .pairs()
            .map(|pair| (discard_strength(game, hand.cards, pair), pair))
            .collect();
        discards.sort_by(|a, b| b.0.total_cmp(&a.0));
        let plain = crate::skat::Value::of(
            Contract::new(game),
            hand.cards,
            hand.bid,
            crate::skat::Outcome::Declarer(Margin::Plain),
        );
        let handicap = if plain.is_overbid() && game != GameType::Null { 2.0 } else { 0.0 };
        (game, discards[0].0 - handicap, discards)
    });
    let strongest = ranked.iter().map(|game| game.1).fold(f32::MIN, f32::max);
    let tried = ranked.into_iter().flat_map(|(game, strength, discards)| {
        let count = if strength + 1.5 > strongest { 12 } else { 2 };
        discards
            .into_iter()
            .take(count)
            .map(move |(_, discard)| candidate(game, Skat::LaidAway(discard)))
    });
    tried.collect()
}
