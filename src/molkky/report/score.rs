//! One player's score after a run of throws.

use crate::molkky::{Score, Step};

/// Where a run of throws ends.
///
/// ```
/// use kiebitz::molkky::{Numbers, Score, report::ScoreReport};
///
/// let report = ScoreReport::new(Score::read("12 12 12 12 2", Numbers::Guess)?.score);
/// assert!(report.won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ScoreReport {
    /// The score after the last throw.
    pub score: Score,
    /// Whether that is exactly 50.
    pub won: bool,
    /// Each throw, if the report is [explained](Self::explained).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub steps: Option<Vec<Step>>,
}

impl ScoreReport {
    /// The score without its steps.
    pub fn new(score: Score) -> Self {
        Self { score, won: score.has_won(), steps: None }
    }

    /// The score that some [steps](Score::steps) lead to, with those steps.
    pub fn explained(steps: Vec<Step>) -> Self {
        let score = steps.last().map_or(Score::ZERO, |step| step.score);
        Self { steps: Some(steps), ..Self::new(score) }
    }
}
