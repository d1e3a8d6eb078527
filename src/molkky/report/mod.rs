//! Whole answers, as the commands print them in JSON and as the app shows them.

mod coach;
mod matches;
mod score;
mod stats;
mod throw;

pub use coach::{AimReport, Basis, ChartReport, ChartedThrow, CoachReport};
pub use matches::{
    EditableMatch, MatchReport, MolkkoutReport, MolkkoutSideReport, SetReport, SetSideReport,
};
pub use score::ScoreReport;
pub use stats::{StatsReport, ThrowingReport};
pub use throw::ThrowReport;
