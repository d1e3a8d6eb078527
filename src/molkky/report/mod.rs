//! Whole answers, as the command prints them in JSON and as the app shows them.

mod score;

pub use score::ScoreReport;
