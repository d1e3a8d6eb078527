//! A header and entries, kept as they were written. Nothing here knows a game.

mod cause;
mod date;
mod edit;
mod headers;
mod lines;
mod names;
mod outline;
mod places;

pub use cause::EntryCause;
pub use date::Date;
pub use edit::LineEdit;
pub use names::{Name, quoted};
pub use outline::{Kinship, Outline};

pub(crate) use edit::Edited;
pub(crate) use headers::{HeaderLine, Headers, is_known_version, read_title, title_line};
pub(crate) use lines::{Log, comment_of, log_of_lines, with_content};
pub(crate) use names::{Names, in_quotes};
pub(crate) use places::places;
