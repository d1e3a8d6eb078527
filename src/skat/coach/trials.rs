//! Tries a seat's cards in the layouts that fit what it has seen.

use super::distributions::Distributions;
use super::estimate::Estimate;
use super::view::View;
use super::work::{Cancelled, Coach, Share, solved};
use crate::skat::table::shuffle;
use crate::skat::{Cards, Forecast, Goal, Position, Side, Solver};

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

    /// The mean of a figure over the samples.
    pub fn mean(&self, figure: impl Fn(&[Trial]) -> f64) -> Estimate {
        Estimate::mean(self.samples.iter().map(|sample| figure(sample))).exact_if(self.is_exact())
    }

    /// The same for a figure in card points, which null does not have.
    pub fn mean_points(&self, figure: impl Fn(&[Trial]) -> Option<f64>) -> Option<Estimate> {
        let mean = Estimate::mean(self.samples.iter().filter_map(|sample| figure(sample)));
        (mean.samples > 0).then(|| mean.exact_if(self.is_exact()))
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
    pub(super) fn try_cards(
        &mut self,
        view: &View,
        cards: Cards,
        share: Share,
    ) -> Result<Trials, Cancelled> {
        let distributions = Distributions::of(view);
        let layouts = distributions.count();
        let budget = self.samples.unwrap_or(default_samples(view.cards_left())) as u64;
        let draw = |sample| shuffle::generator(self.seed, sample).u64(..layouts);
        let numbers: Vec<u64> = if budget >= layouts {
            (0..layouts).collect()
        } else {
            (0..budget).map(draw).collect()
        };
        let samples = self.run(&numbers, share, |solver, &number| {
            try_in_layout(solver, &distributions.get(number), cards, view)
        })?;
        Ok(Trials { samples, layouts })
    }
}

fn try_in_layout(
    solver: &mut Solver,
    position: &Position,
    cards: Cards,
    view: &View,
) -> Vec<Trial> {
    let is_declarer = view.side() == Side::Declarer;
    let own_points = |points| if is_declarer { points } else { Cards::ALL.points() - points };
    let mut guess = None;
    let trial = |card| {
        let after = position.after(card);
        let forecast = solved(solver.forecast_near(&after, guess));
        guess = Some(forecast);
        Trial {
            wins: is_made(solver, &after, forecast, view.goal) == is_declarer,
            points: forecast.points().map(own_points),
        }
    };
    cards.iter().map(trial).collect()
}
