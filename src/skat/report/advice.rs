//! The coach's advice on a hand.

use super::method::Bias;
use crate::skat::coach::{Advice, Estimate, Prospect};
use crate::skat::{Bid, Cards, Contract};

/// The games that a hand can play.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct AdviceReport {
    /// The highest bid at which some game promises a plus. None means pass, and serializes as 0.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::numbers::bid"))]
    #[cfg_attr(feature = "__typescript", ts(type = "number"))]
    pub max_bid: Option<Bid>,
    /// The first of the games.
    pub best: ProspectReport,
    /// By expected score, the best first.
    pub games: Vec<ProspectReport>,
    /// The method and its bias, in English.
    pub method: String,
    /// How the chances err.
    pub bias: Bias,
}

/// What one game promises.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ProspectReport {
    /// What to declare.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub contract: Contract,
    /// From 0 to 1, the bid included.
    pub win_chance: f64,
    /// The [margin](Estimate::margin) of that chance.
    pub margin: f64,
    /// On how many deals the game was tried.
    pub samples: usize,
    /// The declarer's Seeger-Fabian score.
    pub score: Estimate,
    /// The highest bid at which that is above 0. None serializes as 0.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::numbers::bid"))]
    #[cfg_attr(feature = "__typescript", ts(type = "number"))]
    pub max_bid: Option<Bid>,
    /// What to lay away, given twelve cards.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub discard: Option<Cards>,
}

impl AdviceReport {
    /// Reports the coach's advice.
    ///
    /// # Panics
    /// If its games have all been removed. The coach always gives one.
    pub fn of(advice: &Advice) -> Self {
        let games: Vec<_> = advice.games.iter().map(ProspectReport::of).collect();
        let bias = Bias::DefendersSeeAll;
        Self { max_bid: advice.max_bid, best: games[0], games, method: bias.with_method(), bias }
    }
}

impl ProspectReport {
    fn of(&Prospect { contract, discard, win_chance, score, max_bid }: &Prospect) -> Self {
        let Estimate { value, margin, samples } = win_chance;
        Self { contract, win_chance: value, margin, samples, score, max_bid, discard }
    }
}
