//! A header and entries, kept as they were written. Nothing here knows a game.

mod cause;
mod changes;
mod date;
mod edit;
mod group;
mod headers;
mod lines;
mod lot;
mod names;
mod numbered;
mod outline;
mod places;
mod ticket;

pub use cause::EntryCause;
pub use date::Date;
pub use edit::LineEdit;
pub use names::{Name, quoted};
pub use outline::{Kinship, Outline};
pub use ticket::Novelty;

pub(crate) use changes::Changes;
pub(crate) use edit::Edited;
pub(crate) use group::written_group;
pub(crate) use headers::{
    HeaderLine, Headers, is_known_version, list_lines, read_title, seed_line, title_line,
};
pub(crate) use lines::{Log, comment_of, log_of_lines, with_content};
pub(crate) use lot::{Lot, Seeding};
pub(crate) use names::{Names, in_quotes, quoted_names, with_name};
pub(crate) use numbered::{expect_next, read_count, read_number, without_number};
pub(crate) use places::{places, ranked};
pub(crate) use ticket::Ticket;
