//! Tries a seat's cards as the player does, on all threads.

use super::estimate::Estimate;
use super::view::View;
use super::work::{Cancelled, Coach, Share};
use crate::skat::Cards;
use crate::skat::player::Level;
use crate::skat::player::inquiry::Inquiry;
use crate::skat::player::level::Habits;
use crate::skat::player::model::Model;
use crate::skat::player::trial::Trial;

/// More than the player takes, since the figures are shown.
const SAMPLES: usize = 400;
/// With so few cards a layout costs next to nothing, and it pays to try them all.
const FEW_CARDS: usize = 4;
const SAMPLES_WITH_FEW_CARDS: usize = 2000;

/// For each sample of an inquiry, a trial of each card.
pub(super) struct Trials {
    inquiry: Inquiry,
    rows: Vec<Vec<Trial>>,
}

impl Trials {
    pub fn layouts(&self) -> u64 {
        self.inquiry.possible
    }

    fn shares(&self) -> impl Iterator<Item = f64> + Clone {
        self.inquiry.samples.iter().map(|sample| f64::from(sample.share))
    }

    /// The mean of a figure over the samples.
    pub fn mean(&self, figure: impl Fn(&[Trial]) -> f64) -> Estimate {
        let values = self.shares().zip(self.rows.iter().map(|row| figure(row)));
        Estimate::mean(values, self.inquiry.drawn).exact_if(self.inquiry.is_whole)
    }

    /// The same for a figure in card points, which null does not have.
    pub fn mean_points(&self, figure: impl Fn(&[Trial]) -> Option<f64>) -> Option<Estimate> {
        figure(self.rows.first()?).map(|_| self.mean(|row| figure(row).unwrap_or_default()))
    }

    /// That of the card at this index.
    pub fn chance(&self, at: usize) -> Estimate {
        let mean = self.mean(|row| f64::from(row[at].wins));
        mean.of_wins(self.shares()).exact_if(self.inquiry.is_whole)
    }
}

impl Coach<'_> {
    pub(super) fn try_cards(
        &mut self,
        view: &View,
        cards: Cards,
        share: Share,
    ) -> Result<Trials, Cancelled> {
        let (model, expert) = (Model::fitted(), Habits::from(Level::Expert));
        let has_few_cards = view.0.now.hand().len() <= FEW_CARDS;
        let usual = if has_few_cards { SAMPLES_WITH_FEW_CARDS } else { SAMPLES };
        let habits = expert.with_samples(self.samples.unwrap_or(usual));
        let inquiry = Inquiry::of(model, &view.0, &habits, self.seed);
        let rows = self.run(&inquiry.samples, share, |solver, sample| {
            sample.try_cards(model, solver, cards)
        })?;
        Ok(Trials { inquiry, rows })
    }
}
