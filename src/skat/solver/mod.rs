//! Best play with open cards.

mod engine;
mod layout;

use std::fmt;

use engine::{Budget, null::Null, schwarz::Schwarz, search::Search};
use layout::Layout;

use super::table::outcome::{TO_SCHNEIDER, TO_WIN};
use super::{Card, GameType, Margin, Position, Side};

/// How a game ends if all three play best with open cards. Greater is better for the declarer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "number | \"win\" | \"loss\""))]
pub enum Forecast {
    /// The declarer has to take a trick in null.
    NullLost,
    /// The declarer takes no trick in null.
    NullWon,
    /// The declarer's final card points in a suit or grand game, the skat included.
    Points(u8),
}

impl Forecast {
    /// Whether the declarer has 61 card points, or wins the null.
    pub fn is_win(self) -> bool {
        self == Self::NullWon || self >= Self::Points(TO_WIN)
    }

    /// The card points, except in null.
    pub fn points(self) -> Option<u8> {
        if let Self::Points(points) = self { Some(points) } else { None }
    }

    /// Orders forecasts from the worst for `side` to the best.
    pub(super) fn merit(self, side: Side) -> i32 {
        let merit = self.points().map_or(self.is_win().into(), i32::from);
        if side == Side::Declarer { merit } else { -merit }
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => points.fmt(f),
            _ => f.pad(if self.is_win() { "win" } else { "loss" }),
        }
    }
}

/// A number for card points, and `"win"` or `"loss"` for null.
#[cfg(feature = "serde")]
impl serde::Serialize for Forecast {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Points(points) => serializer.serialize_u8(*points),
            _ => serializer.collect_str(self),
        }
    }
}

/// A question that is answered with yes or no, which is quicker than the exact points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The declarer gets 61 card points, or takes no trick in null.
    Win,
    /// The declarer gets at least so many card points: 90 make schneider, and 31 escape it.
    Points(u8),
    /// The side takes every trick of the game.
    EveryTrick(Side),
}

impl Goal {
    /// What a game needs that is overbid beyond rescue: more card points than there are.
    pub(super) const OUT_OF_REACH: Self = Self::Points(u8::MAX);

    /// What the declarer needs for this margin.
    pub fn of(margin: Margin) -> Self {
        match margin {
            Margin::Plain => Self::Win,
            Margin::Schneider => Self::Points(TO_SCHNEIDER),
            Margin::Schwarz => Self::EveryTrick(Side::Declarer),
        }
    }
}

/// Why the solver gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum Unsolved {
    #[error("the budget of nodes ran out before the answer was found")]
    OutOfBudget,
    #[error("null is only won or lost; it has no card points and no schwarz to ask about")]
    NotInNull,
}

/// Solves positions with open cards. One solver serves any number of deals and games, and what it
/// learns from one speeds up the next. Use one for each thread.
///
/// ```
/// use kiebitz::skat::{Forecast, Goal, Position, Solver};
///
/// let ending: Position = "grand | fore | CJ SA | SJ S7 | ST HA | CA CT".parse()?;
/// let mut solver = Solver::new();
/// assert_eq!(solver.forecast(&ending)?, Forecast::Points(57));
/// assert!(!solver.reaches(&ending, Goal::Win)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    table_bytes: usize,
    budget: Budget,
    // Each search gets its table when it is first needed.
    points: Option<Search>,
    null: Option<Null>,
    schwarz: Option<Schwarz>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with 1 MiB of tables. More hardly helps.
    pub fn new() -> Self {
        Self::with_table_bytes(1 << 20)
    }

    /// A solver whose tables take about this much memory. Any size gives the same answers.
    pub fn with_table_bytes(table_bytes: usize) -> Self {
        Self { table_bytes, budget: Budget::ENDLESS, points: None, null: None, schwarz: None }
    }

    /// How many positions have been searched so far. The same calls always give the same count.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    /// Allows about so many more nodes from now on, or any number. After that, calls give
    /// [`Unsolved::OutOfBudget`]; a call that is repeated with a new budget profits from the first.
    pub fn set_budget(&mut self, nodes: Option<u64>) {
        self.budget.limit = nodes.map_or(u64::MAX, |nodes| self.budget.nodes.saturating_add(nodes));
    }

    fn within_budget<T>(&mut self, (answer, budget): (T, Budget)) -> Result<T, Unsolved> {
        self.budget = budget;
        if budget.is_spent() { Err(Unsolved::OutOfBudget) } else { Ok(answer) }
    }

    fn search<T>(&mut self, ask: impl FnOnce(&mut Search) -> T) -> Result<T, Unsolved> {
        let search = self.points.get_or_insert_with(|| Search::new(self.table_bytes / 4 * 3));
        search.budget = self.budget;
        let answer = (ask(search), search.budget);
        self.within_budget(answer)
    }

    /// Whether the goal is reached against best play.
    ///
    /// # Errors
    /// The budget runs out, or the game is null and the goal is not [`Goal::Win`].
    pub fn reaches(&mut self, position: &Position, goal: Goal) -> Result<bool, Unsolved> {
        let layout = Layout::of(position.game());
        let bytes = self.table_bytes / 8;
        let node = layout.node(position);
        let answer = match (position.game(), goal) {
            (GameType::Null, Goal::Win) => {
                let null = self.null.get_or_insert_with(|| Null::new(bytes));
                null.budget = self.budget;
                (position.tricks(Side::Declarer) == 0 && null.declarer_wins(&node), null.budget)
            }
            (GameType::Null, _) => return Err(Unsolved::NotInNull),
            (_, Goal::Win) => return self.reaches(position, Goal::Points(TO_WIN)),
            (_, Goal::Points(points)) => {
                let need = i32::from(points) - i32::from(position.points(Side::Declarer));
                return self.search(|search| search.test(layout.trumps(), &node, need) >= need);
            }
            (_, Goal::EveryTrick(side)) => {
                let schwarz = self.schwarz.get_or_insert_with(|| Schwarz::new(bytes));
                schwarz.budget = self.budget;
                let is_open = position.tricks(side.other()) == 0;
                let is_declarer = side == Side::Declarer;
                (is_open && schwarz.takes_all(layout.trumps(), &node, is_declarer), schwarz.budget)
            }
        };
        self.within_budget(answer)
    }

    /// How the game ends with best play.
    ///
    /// # Errors
    /// The budget runs out.
    pub fn forecast(&mut self, position: &Position) -> Result<Forecast, Unsolved> {
        self.forecast_near(position, None)
    }

    /// A good guess halves the work.
    pub(super) fn forecast_near(
        &mut self,
        position: &Position,
        guess: Option<Forecast>,
    ) -> Result<Forecast, Unsolved> {
        if position.game() == GameType::Null {
            let is_won = self.reaches(position, Goal::Win)?;
            return Ok(if is_won { Forecast::NullWon } else { Forecast::NullLost });
        }
        let layout = Layout::of(position.game());
        let so_far = position.points(Side::Declarer);
        let guess =
            guess.and_then(Forecast::points).map(|points| i32::from(points) - i32::from(so_far));
        let rest =
            self.search(|search| search.exact(layout.trumps(), &layout.node(position), guess))?;
        Ok(Forecast::Points(so_far + rest as u8))
    }

    /// The forecast after each legal card, the best for the seat to move first.
    ///
    /// # Errors
    /// The budget runs out.
    pub fn cards(&mut self, position: &Position) -> Result<Vec<(Card, Forecast)>, Unsolved> {
        let mut guess = Some(self.forecast(position)?);
        let mut values = Vec::new();
        for card in position.legal_cards() {
            let forecast = self.forecast_near(&position.after(card), guess)?;
            values.push((card, forecast));
            guess = Some(forecast);
        }
        values.sort_by_key(|(_, forecast)| -forecast.merit(position.side(position.to_move())));
        Ok(values)
    }

    /// One line of best play to the end of the game.
    ///
    /// # Errors
    /// The budget runs out.
    pub fn best_line(&mut self, position: &Position) -> Result<Vec<Card>, Unsolved> {
        let forecast = self.forecast(position)?;
        let mut position = *position;
        let mut line = Vec::new();
        while !position.is_over() {
            // A card keeps the value if it holds the other side to it.
            let (goal, is_reached) = match (forecast, position.side(position.to_move())) {
                (Forecast::Points(points), Side::Declarer) => (Goal::Points(points), true),
                (Forecast::Points(points), Side::Defenders) => (Goal::Points(points + 1), false),
                _ => (Goal::Win, forecast.is_win()),
            };
            for card in position.legal_cards() {
                if self.reaches(&position.after(card), goal)? == is_reached {
                    position = position.after(card);
                    line.push(card);
                    break;
                }
            }
        }
        Ok(line)
    }
}
