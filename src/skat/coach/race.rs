//! Spends a budget of samples on the candidates that are still close.

use super::{Cancelled, Coach, Estimate, solved};
use crate::skat::strength::best_discard;
use crate::skat::table::outcome::{OUT_OF_SCHNEIDER, TO_SCHNEIDER};
use crate::skat::table::shuffle;
use crate::skat::{
    Bid, Cards, Contract, GameType, Goal, Margin, Outcome, Position, Seat, Side, Solver, Value,
    list,
};

const ROUNDS: usize = 6;

/// What becomes of the skat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Skat {
    /// A hand game.
    Unseen,
    /// It is yet to be taken. In each sample a rule of thumb lays away, from the twelve cards alone.
    ToTake,
    LaidAway(Cards),
}

/// One way to play, and how it has gone so far: the declarer's twelve cards and the outcome.
pub(super) struct Candidate {
    pub game: GameType,
    pub skat: Skat,
    pub trials: Vec<(Cards, Outcome)>,
}

impl Candidate {
    /// The contracts that these trials speak for.
    pub fn contracts(&self, bid: Bid) -> impl Iterator<Item = Contract> {
        let fits = move |contract: &Contract| {
            contract.null_value().is_none_or(|value| value >= bid.value())
        };
        Contract::all()
            .filter(|contract| {
                contract.game() == self.game && contract.is_hand() == (self.skat == Skat::Unseen)
            })
            .filter(fits)
    }

    pub fn values(&self, contract: Contract, bid: Bid) -> impl Iterator<Item = Value> + Clone {
        self.trials.iter().map(move |&(twelve, outcome)| Value::of(contract, twelve, bid, outcome))
    }

    /// The declarer's Seeger-Fabian score.
    pub fn score(&self, contract: Contract, bid: Bid) -> Estimate {
        let scores = self.values(contract, bid).map(|value| i64::from(value.score()));
        Estimate::mean(scores.map(|score| (score + score.signum() * list::WIN_BONUS) as f64))
    }

    /// The least and the most that it may be worth. Few samples can agree by chance, so their margin
    /// alone would be too small.
    pub fn worth(&self, bid: Bid) -> (f64, f64) {
        let scores = self.contracts(bid).map(|contract| self.score(contract, bid));
        let best = scores.reduce(|best, next| if next.value > best.value { next } else { best });
        let doubt = |score: Estimate| 0.7 * score.margin + 200.0 / score.samples as f64;
        best.map_or((f64::MIN, f64::MIN), |score| {
            (score.value - doubt(score), score.value + doubt(score))
        })
    }

    /// All candidates meet the same deals, so that they differ by their merits and not by their luck.
    fn trial(
        &self,
        solver: &mut Solver,
        cards: Cards,
        seat: Seat,
        seed: u64,
        sample: usize,
    ) -> (Cards, Outcome) {
        let (rng, mut pack, mut hands) =
            (&mut shuffle::generator(seed, sample as u64), !cards, [Cards::EMPTY; 3]);
        for other in [seat.after(1), seat.after(2)] {
            hands[other as usize] = shuffle::draw(&mut pack, 10, rng);
        }
        let twelve = cards | pack;
        let skat = match self.skat {
            Skat::Unseen => pack,
            Skat::ToTake => best_discard(self.game, twelve),
            Skat::LaidAway(discard) => discard,
        };
        hands[seat as usize] = twelve - skat;
        let position =
            Position::new(self.game, seat, hands, skat, Seat::Fore).expect("the hands are whole");
        let mut reaches = |goal| solved(solver.reaches(&position, goal));
        let outcome = match (reaches(Goal::Win), self.game) {
            (wins, GameType::Null) => Outcome::of_null(u8::from(!wins)),
            (false, _) if reaches(Goal::Points(OUT_OF_SCHNEIDER)) => {
                Outcome::Defenders(Margin::Plain)
            }
            (false, _) => Outcome::Defenders(Margin::Schneider),
            _ if !reaches(Goal::Points(TO_SCHNEIDER)) => Outcome::Declarer(Margin::Plain),
            _ if !reaches(Goal::EveryTrick(Side::Declarer)) => Outcome::Declarer(Margin::Schneider),
            _ => Outcome::Declarer(Margin::Schwarz),
        };
        (twelve, outcome)
    }
}

impl Coach<'_> {
    /// Each round gives an equal part of the budget to the candidates that may still be the best,
    /// and to at most half as many as the round before.
    pub(super) fn race(
        &mut self,
        candidates: &mut [Candidate],
        hand: super::Hand,
        budget: usize,
    ) -> Result<(), Cancelled> {
        let (mut running, seed) = (Vec::from_iter(0..candidates.len()), self.seed);
        for round in 0..ROUNDS {
            let each = (budget / ROUNDS / running.len()).max(2);
            // Deal by deal, since a solver profits from having just seen the same cards.
            let jobs = Vec::from_iter(
                (0..each).flat_map(|more| running.iter().map(move |&at| (at, more))),
            );
            let share = round as f64 / ROUNDS as f64..(round + 1) as f64 / ROUNDS as f64;
            let trials = self.run(jobs.len(), share, |solver, job| {
                let (candidate, more) = (&candidates[jobs[job].0], jobs[job].1);
                candidate.trial(solver, hand.cards, hand.seat, seed, candidate.trials.len() + more)
            })?;
            jobs.iter().zip(trials).for_each(|(&(at, _), trial)| candidates[at].trials.push(trial));

            let worth =
                Vec::from_iter(candidates.iter().map(|candidate| candidate.worth(hand.bid)));
            // A game that is not the best still matters to the bidding while it may be worth playing.
            let bar = worth.iter().map(|worth| worth.0).fold(f64::MIN, f64::max);
            let bar = if hand.cards.len() == 10 { bar.min(0.0) } else { bar };
            running = (0..candidates.len()).filter(|&at| worth[at].1 >= bar).collect();
            running.sort_by(|&a, &b| worth[b].1.total_cmp(&worth[a].1));
            running.truncate((candidates.len() >> (round + 1)).max(3));
        }
        Ok(())
    }
}
