//! Ramsch: each for himself, and the most card points lose.

mod noted;
mod rules;
mod score;

pub use noted::Ramsch;
pub(super) use noted::{is_ramsch, word_for_pushed};
pub use rules::RamschRules;
