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
    /// The best first: by the chance to win, then by card points.
    pub cards: Vec<CardHint>,
    /// In how many ways the unseen cards can lie. If the samples are as many, all were solved.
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
    /// Ranks the legal cards of the seat to move. The unseen cards are dealt uniformly among the
    /// layouts that fit, or in every way if the budget allows.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn hint(&mut self, view: &View) -> Result<Hint, Cancelled> {
        let trials = self.try_cards(view, view.legal_cards(), 0.0..1.0)?;
        let hint = |(at, card): (usize, Card)| {
            let wins = trials.samples.iter().map(|sample| sample[at].wins);
            CardHint {
                card,
                win_chance: Estimate::chance(wins).exact_if(trials.is_exact()),
                points: trials.mean_points(|sample| sample[at].points.map(f64::from)),
            }
        };
        let mut cards: Vec<_> = view.legal_cards().iter().enumerate().map(hint).collect();
        cards.sort_by(|a, b| b.merit().partial_cmp(&a.merit()).expect("means are numbers"));
        Ok(Hint { cards, layouts: trials.layouts })
    }
}

impl CardHint {
    fn merit(&self) -> (f64, f64) {
        (self.win_chance.value, self.points.map_or(0.0, |points| points.value))
    }
}
