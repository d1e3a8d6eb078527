//! One way to play a hand, tried on sampled deals.

use super::estimate::Estimate;
use super::hand::Hand;
use super::work::solved;
use crate::skat::player::strength::best_discard;
use crate::skat::table::outcome::{OUT_OF_SCHNEIDER, TO_SCHNEIDER};
use crate::skat::table::shuffle;
use crate::skat::{
    Bid, Cards, Contract, Deal, GameType, Goal, Margin, Outcome, Position, Seat, Side, Solver,
    Value, list,
};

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
    game: GameType,
    skat: Skat,
    pub trials: Vec<(Cards, Outcome)>,
}

/// The range in which a candidate's expected score may lie.
pub(super) struct Worth {
    pub least: f64,
    pub most: f64,
}

impl Candidate {
    pub fn new(game: GameType, skat: Skat) -> Self {
        Self { game, skat, trials: Vec::new() }
    }

    pub fn discard(&self) -> Option<Cards> {
        if let Skat::LaidAway(discard) = self.skat { Some(discard) } else { None }
    }

    /// The contracts that these trials speak for.
    pub fn contracts(&self, bid: Bid) -> impl Iterator<Item = Contract> {
        let is_hand = self.skat == Skat::Unseen;
        Contract::all()
            .filter(move |contract| contract.game() == self.game && contract.is_hand() == is_hand)
            .filter(move |contract| contract.null_value().is_none_or(|value| value >= bid.value()))
    }

    fn values(&self, contract: Contract, bid: Bid) -> impl Iterator<Item = Value> + Clone {
        self.trials.iter().map(move |&(twelve, outcome)| Value::of(contract, twelve, bid, outcome))
    }

    pub fn chance(&self, contract: Contract, bid: Bid) -> Estimate {
        Estimate::chance(self.values(contract, bid).map(Value::is_won))
    }

    /// The declarer's Seeger-Fabian score.
    pub fn score(&self, contract: Contract, bid: Bid) -> Estimate {
        let scores = self.values(contract, bid).map(|value| i64::from(value.score()));
        Estimate::mean(scores.map(|score| (score + score.signum() * list::WIN_BONUS) as f64))
    }

    /// Few samples can agree by chance, so their margin alone would be too small.
    pub fn worth(&self, bid: Bid) -> Worth {
        let scores = self.contracts(bid).map(|contract| self.score(contract, bid));
        let best = scores.reduce(|best, next| if next.value > best.value { next } else { best });
        let Some(score) = best else { return Worth { least: f64::MIN, most: f64::MIN } };
        let doubt = 0.7 * score.margin + 200.0 / score.samples as f64;
        Worth { least: score.value - doubt, most: score.value + doubt }
    }

    /// All candidates meet the same deals, so that they differ by their merits and not by their luck.
    pub fn trial(
        &self,
        solver: &mut Solver,
        hand: Hand,
        seed: u64,
        sample: usize,
    ) -> (Cards, Outcome) {
        let mut rng = shuffle::generator(seed, sample as u64);
        let mut pack = !hand.cards;
        let mut hands = [Cards::EMPTY; 3];
        for other in [hand.seat.after(1), hand.seat.after(2)] {
            hands[other as usize] = shuffle::draw(&mut pack, Deal::HAND_SIZE, &mut rng);
        }
        let twelve = hand.cards | pack;
        let skat = match self.skat {
            Skat::Unseen => pack,
            Skat::ToTake => best_discard(self.game, twelve),
            Skat::LaidAway(discard) => discard,
        };
        hands[hand.seat as usize] = twelve - skat;
        let position = Position::new(self.game, hand.seat, hands, skat, Seat::Fore)
            .expect("the hands are whole");
        (twelve, outcome_of_best_play(solver, &position))
    }
}

/// A few questions of yes or no are quicker than the exact points.
fn outcome_of_best_play(solver: &mut Solver, position: &Position) -> Outcome {
    let mut reaches = |goal| solved(solver.reaches(position, goal));
    let wins = reaches(Goal::Win);
    if position.game() == GameType::Null {
        Outcome::of_null(u8::from(!wins))
    } else if !wins {
        let is_out = reaches(Goal::Points(OUT_OF_SCHNEIDER));
        Outcome::Defenders(if is_out { Margin::Plain } else { Margin::Schneider })
    } else if reaches(Goal::Points(TO_SCHNEIDER)) {
        let is_schwarz = reaches(Goal::EveryTrick(Side::Declarer));
        Outcome::Declarer(if is_schwarz { Margin::Schwarz } else { Margin::Schneider })
    } else {
        Outcome::Declarer(Margin::Plain)
    }
}
