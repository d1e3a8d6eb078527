//! A game gone through card by card: could it have been won, and could the players have known?

use super::hint::{Trial, Trials, is_made};
use super::{Cancelled, Coach, Estimate, GameToReview, View, solved};
use crate::skat::{
    Card, Cards, Contract, Forecast, Goal, Play, Position, Seat, Setup, SetupCause, Side, Solver,
};

/// A game with its value after every card.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// What was declared.
    pub contract: Contract,
    /// What the declarer needs in order to win, given his announcements and the bid.
    pub goal: Goal,
    /// The position before the first card.
    pub start: Position,
    /// The result of best play from there.
    pub value: Forecast,
    /// Whether best play from there makes the game.
    pub was_winnable: bool,
    /// The cards in the order of play.
    pub moves: Vec<ReviewedCard>,
    /// The index of the card that turned the game for the last time, if any did.
    pub turning_move: Option<usize>,
}

/// One card of a review.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewedCard {
    /// Who played it.
    pub seat: Seat,
    /// The card.
    pub card: Card,
    /// The result of best play after it.
    pub after: Forecast,
    /// The card points that it cost its side; in null, 1 for the game.
    pub cost: u8,
    /// Whether it gave away a game that its side would have won.
    pub turns: bool,
    /// The cards that would have done better, the best first.
    pub better: Vec<(Card, Forecast)>,
    /// For a costly card, once [`Coach::judge`] has looked at it.
    pub hindsight: Option<Hindsight>,
}

/// Whether a player could have known, judged only on what the seat had seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hindsight {
    /// The verdict.
    pub blame: Blame,
    /// Of the cards that would have done better, the one that looked best.
    pub rival: Card,
    /// By how much the rival would have raised the side's chance to win.
    pub chance_gain: Estimate,
    /// And its card points, except in null.
    pub points_gain: Option<Estimate>,
}

/// What a costly card comes down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Blame {
    /// A better card also looked better, by more than the margin.
    #[strum(to_string = "mistake")]
    Mistake,
    /// A better card looked better, but by less than the margin.
    #[strum(to_string = "close call")]
    CloseCall,
    /// No better card looked better.
    #[strum(to_string = "bad luck")]
    BadLuck,
}

impl Coach<'_> {
    /// Solves a declared game after every card, with open cards.
    pub fn review(&mut self, play: &Play) -> Review {
        let goal = play.needed().map_or(Goal::OUT_OF_REACH, Goal::of);
        review(&mut self.solvers[0], &play.into(), goal)
    }

    /// The same for a position and the cards played from it.
    pub fn review_setup(&mut self, setup: &Setup) -> Review {
        review(&mut self.solvers[0], setup, Goal::of(setup.contract().announced()))
    }

    /// The same for a game in either form.
    ///
    /// # Errors
    /// No game was declared.
    pub fn review_game(&mut self, game: &GameToReview) -> Result<Review, SetupCause> {
        Ok(match game.record().and_then(|record| record.game().card_play()) {
            Some(play) => self.review(play),
            None => self.review_setup(&game.setup()?),
        })
    }

    /// Says for each costly card whether its player could have known.
    ///
    /// # Errors
    /// The work was cancelled.
    pub fn judge(&mut self, review: &mut Review) -> Result<(), Cancelled> {
        let played: Vec<_> = review.moves.iter().map(|made| made.card).collect();
        let costly: Vec<_> = review
            .moves
            .iter_mut()
            .enumerate()
            .filter(|(_, made)| !made.better.is_empty())
            .collect();
        let share = 1.0 / costly.len() as f64;
        for (done, (at, made)) in (0..).map(f64::from).zip(costly) {
            let view = View::after(&review.start, &played[..at], review.contract, review.goal);
            let cards = Cards::from_iter(made.better.iter().map(|better| better.0)) | made.card;
            let trials = self.try_cards(&view, cards, done * share..(done + 1.0) * share)?;
            made.hindsight = hindsight(&trials, cards, made.card);
        }
        Ok(())
    }
}

fn review(solver: &mut Solver, setup: &Setup, goal: Goal) -> Review {
    let assess = |solver: &mut Solver, position: &Position, guess| {
        let forecast = solved(solver.forecast_near(position, guess));
        (is_made(solver, position, forecast, goal), forecast)
    };
    let mut position = *setup.start();
    let (first, mut moves) = (assess(solver, &position, None), Vec::new());
    let mut before = first;
    for &card in setup.played() {
        let (seat, next) = (position.to_move(), position.after(card));
        let (side, after) = (position.side(seat), assess(solver, &next, Some(before.1)));
        let merit = |(is_made, forecast): (bool, Forecast)| {
            (is_made == (side == Side::Declarer), forecast.merit(side))
        };
        let others = (position.legal_cards() - card).iter().filter(|_| after != before);
        let mut better: Vec<_> = others
            .map(|other| (other, assess(solver, &position.after(other), Some(before.1))))
            .collect();
        better.retain(|&(_, result)| merit(result) > merit(after));
        better.sort_by_key(|&(_, result)| std::cmp::Reverse(merit(result)));
        let (cost, turns) =
            ((before.1.merit(side) - after.1.merit(side)) as u8, after.0 != before.0);
        let better = better.into_iter().map(|(card, (_, forecast))| (card, forecast)).collect();
        moves.push(ReviewedCard {
            seat,
            card,
            after: after.1,
            cost,
            turns,
            better,
            hindsight: None,
        });
        (position, before) = (next, after);
    }
    let turning_move = moves.iter().rposition(|made| made.turns);
    Review {
        contract: setup.contract(),
        goal,
        start: *setup.start(),
        value: first.1,
        was_winnable: first.0,
        moves,
        turning_move,
    }
}

/// The cards are compared layout by layout, which cancels most of the luck of the draw.
fn hindsight(trials: &Trials, cards: Cards, played: Card) -> Option<Hindsight> {
    let own = cards.iter().position(|card| card == played)?;
    let against = |(at, rival): (usize, Card)| {
        let gain = |of: fn(Trial) -> Option<u8>| {
            let gains = trials.samples.iter().filter_map(|sample| {
                Some(f64::from(of(sample[at])?) - f64::from(of(sample[own])?))
            });
            Estimate::mean(gains).exact_if(trials.is_exact())
        };
        let (chance_gain, points_gain) = (
            gain(|trial| Some(trial.wins.into())),
            Some(gain(|trial| trial.points)).filter(|gain| gain.samples > 0),
        );
        let (is_clear, is_gain) =
            (|gain: Estimate| gain.value > gain.margin, |gain: Estimate| gain.value > 0.0);
        let blame = match chance_gain.value {
            ..0.0 => Blame::BadLuck,
            _ if is_clear(chance_gain) || points_gain.is_some_and(is_clear) => Blame::Mistake,
            _ if is_gain(chance_gain) || points_gain.is_some_and(is_gain) => Blame::CloseCall,
            _ => Blame::BadLuck,
        };
        Hindsight { blame, rival, chance_gain, points_gain }
    };
    let merit = |seen: &Hindsight| {
        (
            seen.blame == Blame::Mistake,
            seen.chance_gain.value,
            seen.points_gain.map(|gain| gain.value),
        )
    };
    let rivals = cards.iter().enumerate().filter(|&(at, _)| at != own).map(against);
    rivals.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
}
