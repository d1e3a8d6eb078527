//! Whole answers, as the commands print them in JSON and as the app shows them.

mod board;
mod coach;
mod editable;
mod matches;
mod score;
mod stats;
mod throw;

pub use board::{Board, BoardRow, Count};
pub use coach::{AimReport, Basis, ChartReport, ChartedThrow, CoachReport};
pub use editable::{EditableMatch, EditableSheet, Starter};
pub use matches::{MatchReport, MolkkoutReport, MolkkoutSideReport, SetReport, SetSideReport};
pub use score::ScoreReport;
pub use stats::{StatsReport, ThrowingReport};
pub use throw::ThrowReport;
