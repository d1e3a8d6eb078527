//! The next card, from what a seat knows.

use super::estimate::Estimate;
use super::view::View;
use super::work::{Cancelled, Coach};
use crate::skat::Card;

/// A seat's legal cards, ranked.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// The best first: by the chance to win, with card points counting a little.
    pub cards: Vec<CardHint>,
    /// In how many ways the unseen cards can lie. If the samples are as many, all were tried.
    pub layouts: u64,
}

/// What one card promises for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardHint {
    /// The card.
    pub card: Card,
    /// The chance that the side wins the game.
    pub win_chance: Estimate,
    /// The side's final card points, except in null.
    pub points: Option<Estimate>,
}

impl Coach<'_> {
    /// Ranks the legal cards of the seat to move. The unseen cards are dealt as the evidence
    /// suggests, or in every way if the budget allows.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn hint(&mut self, view: &View) -> Result<Hint, Cancelled> {
        let trials = self.try_cards(view, view.legal_cards(), 0.0..1.0)?;
        let merit = |at: usize| trials.mean(|row| row[at].merit.into()).value;
        let mut ranked = Vec::from_iter(view.legal_cards().iter().enumerate());
        ranked.sort_by(|a, b| merit(b.0).total_cmp(&merit(a.0)));
        let hint = |(at, card): (usize, Card)| CardHint {
            card,
            win_chance: trials.chance(at),
            points: trials.mean_points(|row| row[at].points.map(f64::from)),
        };
        Ok(Hint { cards: ranked.into_iter().map(hint).collect(), layouts: trials.layouts() })
    }
}
