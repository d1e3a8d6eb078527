//! Picks the ways to play a hand that are worth a trial, and spends the budget on those that stay close.

use super::candidate::{Candidate, Skat, Worth};
use super::hand::{Decision, Hand};
use super::work::{Cancelled, Coach, share};
use crate::skat::player::strength::discard_strength;
use crate::skat::{Cards, Contract, GameType, Margin, Outcome, Value};

const ROUNDS: usize = 6;

/// The candidates that can reach the hand's bid.
pub(super) fn shortlist(hand: Hand) -> Vec<Candidate> {
    let mut candidates = match hand.decision {
        Decision::Bid => with_and_without_skat(),
        Decision::Declaration => likely_discards(hand),
    };
    candidates.retain(|candidate| candidate.contracts(hand.bid).next().is_some());
    candidates
}

fn with_and_without_skat() -> Vec<Candidate> {
    let both = |game| [Skat::ToTake, Skat::Unseen].map(|skat| Candidate::new(game, skat));
    GameType::ALL.into_iter().flat_map(both).collect()
}

/// Of the 66 discards for each game, rules of thumb pick a dozen, or two if the game looks weak.
fn likely_discards(hand: Hand) -> Vec<Candidate> {
    let games = GameType::ALL.map(|game| FirstLook::at(game, hand));
    let strongest = games.iter().map(|look| look.strength).fold(f32::MIN, f32::max);
    let picked = games.into_iter().flat_map(|FirstLook { game, strength, discards }| {
        let count = if strength + 1.5 > strongest { 12 } else { 2 };
        let candidate = move |discard| Candidate::new(game, Skat::LaidAway(discard));
        discards.into_iter().take(count).map(candidate)
    });
    picked.collect()
}

/// How twelve cards look for one game, by rules of thumb.
struct FirstLook {
    game: GameType,
    /// Roughly in tricks, after the best discard.
    strength: f32,
    /// The best first.
    discards: Vec<Cards>,
}

impl FirstLook {
    fn at(game: GameType, hand: Hand) -> Self {
        let rate = |discard| (discard_strength(game, hand.cards, discard), discard);
        let mut rated: Vec<_> = hand.cards.pairs().map(rate).collect();
        rated.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let (best, _) = rated[0];

        let plain_win = Outcome::Declarer(Margin::Plain);
        let value = Value::of(Contract::new(game), hand.cards, hand.bid, plain_win);
        let handicap = if value.is_overbid() && game != GameType::Null { 2.0 } else { 0.0 };

        let discards = rated.into_iter().map(|(_, discard)| discard).collect();
        Self { game, strength: best - handicap, discards }
    }
}

impl Coach<'_> {
    /// Each round gives an equal part of the budget to the candidates that may still be the best,
    /// and to at most half as many as the round before.
    pub(super) fn narrow_down(
        &mut self,
        candidates: &mut [Candidate],
        hand: Hand,
        budget: usize,
    ) -> Result<(), Cancelled> {
        let seed = self.seed;
        let mut running = Vec::from_iter(0..candidates.len());
        for round in 0..ROUNDS {
            let deals_each = (budget / ROUNDS / running.len()).max(2);
            // Deal by deal, since a solver profits from having just seen the same cards.
            let on_deal = |deal| running.iter().map(move |&at| (at, deal));
            let jobs: Vec<_> = (0..deals_each).flat_map(on_deal).collect();
            let trials = self.run(&jobs, share(round, ROUNDS), |solver, &(at, deal)| {
                let candidate = &candidates[at];
                candidate.trial(solver, hand, seed, candidate.trials.len() + deal)
            })?;
            for ((at, _), trial) in jobs.into_iter().zip(trials) {
                candidates[at].trials.push(trial);
            }
            running = still_close(candidates, hand);
            running.truncate((candidates.len() >> (round + 1)).max(3));
        }
        Ok(())
    }
}

/// The indices of the candidates that may yet matter, the most promising first.
fn still_close(candidates: &[Candidate], hand: Hand) -> Vec<usize> {
    let worth: Vec<Worth> = candidates.iter().map(|candidate| candidate.worth(hand.bid)).collect();
    let surest = worth.iter().map(|worth| worth.least).fold(f64::MIN, f64::max);
    let bar = match hand.decision {
        // A game that is not the best still matters to the bidding while it may be worth playing.
        Decision::Bid => surest.min(0.0),
        Decision::Declaration => surest,
    };
    let mut close: Vec<_> = (0..candidates.len()).filter(|&at| worth[at].most >= bar).collect();
    close.sort_by(|&a, &b| worth[b].most.total_cmp(&worth[a].most));
    close
}
