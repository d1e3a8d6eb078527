//! What people type and save, and what can be wrong with it. Nothing here knows a game.

mod brackets;
mod display;
mod fault;
mod fold;
mod lexicon;
mod spelling;
mod words;

pub use brackets::BracketCause;
pub use fault::{Cause, Fault, Faults};
pub use words::is_blank;

pub(crate) use brackets::Brackets;
pub(crate) use display::{serialize_as_text, write_joined};
pub(crate) use fault::Findings;
pub(crate) use fold::fold;
pub(crate) use lexicon::Lexicon;
pub(crate) use spelling::nearest;
pub(crate) use words::{Syntax, Word, Words, key};
