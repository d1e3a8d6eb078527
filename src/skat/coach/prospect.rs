//! What one game promises, and how sure that is.

use super::estimate::Estimate;
use super::hand::{Decision, Hand};
use crate::skat::player::odds::Promise;
use crate::skat::player::plan::Plan;
use crate::skat::{Bid, Cards, Contract, Margin};

/// The allowance for the model's error on one hand, at evens. It is less toward either end. It is
/// not fitted; docs/performance.md has the gaps that were measured.
const MODEL_ERROR: f64 = 0.14;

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
    /// The highest bid at which that is more than passing promises, allowing for what the skat does
    /// to the tops.
    pub max_bid: Option<Bid>,
    /// The chance to win it at that bid, which may take schneider or a lucky skat.
    pub chance_at_max_bid: Option<Estimate>,
}

impl Prospect {
    /// An announcement is listed only if it scores more than the lower hand games, or goes higher.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        let is_announcement = other.contract.announced() > Margin::Plain;
        let is_rival = self.contract.game() == other.contract.game() && self.contract.is_hand();
        let is_as_good = self.score.value >= other.score.value && self.max_bid >= other.max_bid;
        is_announcement && is_rival && is_as_good
    }
}

/// A plan for each skat that was tried, of so many `skats`.
pub(super) struct Ways<'a> {
    pub plans: Vec<&'a Plan>,
    pub skats: usize,
}

impl Ways<'_> {
    /// All plans have to be for one contract. `None` if that is a null below the bid.
    pub fn prospect(&self, hand: Hand, passing: f32) -> Option<Prospect> {
        let first = self.plans[0];
        first.promise(hand.bid)?;
        let pays = |&bid: &Bid| {
            first.promise(bid).is_some() && self.mean(bid, score_of).value > f64::from(passing)
        };
        let max_bid = Bid::all().take_while(pays).last();
        let win_chance = self.chance(hand.bid);
        let score_error = win_chance.margin * f64::from(first.swing());
        Some(Prospect {
            contract: first.declaration.contract,
            discard: (hand.decision == Decision::Declaration).then_some(first.declaration.discard),
            win_chance,
            score: Estimate { margin: score_error, ..self.mean(hand.bid, score_of) },
            max_bid,
            chance_at_max_bid: max_bid.map(|bid| self.chance(bid)),
        })
    }

    pub fn chance(&self, bid: Bid) -> Estimate {
        let chance = self.mean(bid, Promise::win_chance);
        // A few skats may happen to agree. A hand game is not played with any.
        let is_whole = chance.samples == self.skats || self.plans[0].declaration.contract.is_hand();
        let sampled = chance
            .of_wins(self.plans.iter().map(|_| 1.0 / chance.samples as f64))
            .exact_if(is_whole);
        sampled.with_error(model_error(chance.value))
    }

    fn mean(&self, bid: Bid, figure: fn(Promise) -> f64) -> Estimate {
        let promises = self.plans.iter().filter_map(|plan| plan.promise(bid));
        let values = Vec::from_iter(promises.map(|promise| (1.0, figure(promise))));
        Estimate::mean(values.into_iter(), self.plans.len())
    }
}

fn score_of(promise: Promise) -> f64 {
    promise.score.into()
}

fn model_error(chance: f64) -> f64 {
    2.0 * MODEL_ERROR * (chance * (1.0 - chance)).sqrt()
}
