//! A header and entries, kept as they were written. Nothing here knows a game.

mod cause;
mod lines;
mod names;

pub use cause::EntryCause;
pub use names::quoted;

pub(crate) use lines::{
    is_known_version, log_of_lines, numbered_lines, text_of_lines, with_version,
};
pub(crate) use names::{Names, in_quotes};
