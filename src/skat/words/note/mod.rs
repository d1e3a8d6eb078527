//! A game as a list-keeper notes it: `hearts hand with 1 bid 36 points 75`.

mod cause;
mod check;
mod checked;
mod draft;
mod outcome;
mod text;
mod words;

pub use cause::NoteCause;
pub use checked::Note;
pub use draft::NoteDraft;

pub(in crate::skat) use draft::{Part, Topic};
pub(in crate::skat) use text::{contract_named, doubles_in_words, says_lost};
pub(in crate::skat) use words::{add_double, game_named, names_a_game, read_parts};
