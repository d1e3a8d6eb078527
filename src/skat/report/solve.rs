//! The solver's answers about one position.

use std::fmt;

use crate::skat::{Card, Forecast, Goal, Position, Solver, Unsolved};

/// What to ask the solver. The default is the exact result and nothing more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Asks only whether this is reached, which is quicker.
    pub goal: Option<Goal>,
    /// Asks the same after each legal card.
    pub cards: bool,
    /// Asks for one line of best play.
    pub best_line: bool,
}

/// The answer to a [`Question`].
///
/// ```
/// use kiebitz::skat::report::{Question, SolveReport};
/// use kiebitz::skat::{Goal, Position, Solver};
///
/// let ending: Position = "grand | fore | CJ SA | SJ S7 | ST HA | CA CT".parse()?;
/// let mut question = Question::default();
/// question.goal = Some(Goal::Win);
/// let report = SolveReport::of(&ending, question, &mut Solver::new())?;
/// assert_eq!(report.answer.to_string(), "loss");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SolveReport {
    /// For the position itself.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub answer: Answer,
    /// For each legal card, if asked: exact results with the best first, others in the hand's order.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub cards: Option<Vec<CardAnswerReport>>,
    /// The cards to the end of the game, if asked.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub best_line: Option<Vec<Card>>,
}

/// What the solver says of one position. It prints as a number or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Answer {
    /// Without a goal.
    Exact {
        /// The result of best play.
        value: Forecast,
        /// Whether that is 61 card points, or a null won.
        win: bool,
    },
    /// For [`Goal::Win`].
    Win {
        /// Whether the declarer wins.
        win: bool,
    },
    /// For any other goal.
    Reached {
        /// Whether it is reached.
        reached: bool,
    },
}

/// The answer after one card.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CardAnswerReport {
    /// For the position after the card.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub answer: Answer,
    /// The card.
    pub card: Card,
}

impl SolveReport {
    /// Puts the question to `solver`.
    ///
    /// # Errors
    /// As for [`Solver::reaches`].
    pub fn of(
        position: &Position,
        question: Question,
        solver: &mut Solver,
    ) -> Result<Self, Unsolved> {
        let answer = match question.goal {
            Some(goal) => Answer::about(goal, position, solver)?,
            None => Answer::exact(solver.forecast(position)?),
        };
        let cards = question.cards.then(|| cards(position, question.goal, solver)).transpose()?;
        let best_line = question.best_line.then(|| solver.best_line(position)).transpose()?;
        Ok(Self { answer, cards, best_line })
    }
}

fn cards(
    position: &Position,
    goal: Option<Goal>,
    solver: &mut Solver,
) -> Result<Vec<CardAnswerReport>, Unsolved> {
    let Some(goal) = goal else {
        let exact = |(card, value)| CardAnswerReport { card, answer: Answer::exact(value) };
        return Ok(solver.cards(position)?.into_iter().map(exact).collect());
    };
    let ask = |card| {
        let answer = Answer::about(goal, &position.after(card), solver)?;
        Ok(CardAnswerReport { card, answer })
    };
    position.game().sorted(position.legal_cards()).into_iter().map(ask).collect()
}

impl Answer {
    fn exact(value: Forecast) -> Self {
        Self::Exact { value, win: value.is_win() }
    }

    fn about(goal: Goal, position: &Position, solver: &mut Solver) -> Result<Self, Unsolved> {
        let reached = solver.reaches(position, goal)?;
        Ok(if goal == Goal::Win { Self::Win { win: reached } } else { Self::Reached { reached } })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact { value, .. } => value.fmt(f),
            Self::Win { win } => f.pad(if win { "win" } else { "loss" }),
            Self::Reached { reached } => f.pad(if reached { "yes" } else { "no" }),
        }
    }
}
