//! The card points of a hand.

use crate::skat::{Card, Cards};

/// What some cards are worth.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PointsReport {
    /// The sum of their card points.
    pub points: u8,
    /// The cards, in the order in which they were given.
    pub cards: Vec<Card>,
    /// What each card adds, once [`explained`](Self::explained).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub steps: Option<Vec<CardPointsReport>>,
}

/// What one card is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardPointsReport {
    /// The card.
    pub card: Card,
    /// Its card points.
    pub points: u8,
}

impl PointsReport {
    /// Counts the cards. The pack has each of them once, so a repetition is left out.
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut hand = Cards::EMPTY;
        let cards = cards.into_iter().filter(|&card| hand.insert(card)).collect();
        Self { points: hand.points(), cards, steps: None }
    }

    /// The same with its `steps`.
    pub fn explained(self) -> Self {
        let step = |&card: &Card| CardPointsReport { card, points: card.points() };
        Self { steps: Some(self.cards.iter().map(step).collect()), ..self }
    }
}
