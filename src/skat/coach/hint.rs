//! The next card, from what a seat knows.

use super::layouts::Layouts;
use super::{Cancelled, Coach, Estimate, Share, View, solved};
use crate::skat::table::shuffle;
use crate::skat::{Card, Cards, Forecast, Goal, Position, Side, Solver};

/// A seat's legal cards, ranked.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CardHint {
    /// The card.
    pub card: Card,
    /// The chance that the side wins the game.
    pub win_chance: Estimate,
    /// The side's final card points, except in null.
    pub points: Option<Estimate>,
}

/// How one card does in one layout, for the side that plays it.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub wins: bool,
    pub points: Option<u8>,
}

/// For each sampled layout, a trial of each card.
pub(super) struct Trials {
    pub samples: Vec<Vec<Trial>>,
    pub layouts: u64,
}

impl Trials {
    pub fn is_exact(&self) -> bool {
        self.samples.len() as u64 == self.layouts
    }
}

/// Whether the declarer makes his game from `position`, whose forecast is known.
pub(super) fn is_made(
    solver: &mut Solver,
    position: &Position,
    forecast: Forecast,
    goal: Goal,
) -> bool {
    match goal {
        Goal::Win => forecast.is_win(),
        Goal::Points(points) => forecast >= Forecast::Points(points),
        Goal::EveryTrick(_) => solved(solver.reaches(position, goal)),
    }
}

/// About the same time whatever the trick: each card fewer makes a deal several times cheaper.
fn default_samples(cards_in_hand: usize) -> usize {
    match cards_in_hand {
        10 => 100,
        9 => 400,
        8 => 1000,
        _ => 2000,
    }
}

impl Coach<'_> {
    /// Ranks the legal cards of the seat to move. The unseen cards are dealt uniformly among the
    /// layouts that fit, or in every way if the budget allows.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn hint(&mut self, view: &View) -> Result<Hint, Cancelled> {
        let trials = self.try_cards(view, view.legal_cards(), 0.0..1.0)?;
        let hint = |(at, card)| {
            let own = trials.samples.iter().map(move |sample: &Vec<Trial>| sample[at]);
            let points = own.clone().filter_map(|trial: Trial| trial.points).map(f64::from);
            let win_chance =
                Estimate::chance(own.map(|trial: Trial| trial.wins)).exact_if(trials.is_exact());
            CardHint {
                card,
                win_chance,
                points: Some(Estimate::mean(points).exact_if(trials.is_exact()))
                    .filter(|mean| mean.samples > 0),
            }
        };
        let mut cards: Vec<_> = view.legal_cards().iter().enumerate().map(hint).collect();
        let merit = |hint: &CardHint| {
            (hint.win_chance.value, hint.points.map_or(0.0, |points| points.value))
        };
        cards.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).expect("means are numbers"));
        Ok(Hint { cards, layouts: trials.layouts })
    }

    pub(super) fn try_cards(
        &mut self,
        view: &View,
        cards: Cards,
        share: Share,
    ) -> Result<Trials, Cancelled> {
        let (layouts, seed) = (Layouts::of(view), self.seed);
        let budget =
            self.samples.unwrap_or(default_samples(view.lengths[view.seat() as usize])) as u64;
        let is_declarer = view.side() == Side::Declarer;
        let samples = self.run(budget.min(layouts.count()) as usize, share, |solver, sample| {
            let drawn = || shuffle::generator(seed, sample as u64).u64(..layouts.count());
            let (position, mut guess) = (
                layouts.get(if budget >= layouts.count() { sample as u64 } else { drawn() }),
                None,
            );
            let trial = |card| {
                let after = position.after(card);
                let forecast = solved(solver.forecast_near(&after, guess));
                guess = Some(forecast);
                let points = forecast
                    .points()
                    .map(|points| if is_declarer { points } else { Cards::ALL.points() - points });
                Trial { wins: is_made(solver, &after, forecast, view.goal) == is_declarer, points }
            };
            cards.iter().map(trial).collect()
        })?;
        Ok(Trials { samples, layouts: layouts.count() })
    }
}
