//! What people type and save, and what can be wrong with it. Nothing here knows a game.

mod brackets;
mod display;
mod entry;
mod fault;
mod fold;
mod lexicon;
mod log;
mod sheet;
mod spelling;
mod words;

pub use brackets::BracketCause;
pub use entry::{EntryCause, quoted};
pub use fault::{Cause, Fault, Faults};
pub use sheet::{Imported, Sheet, SheetError};
pub use words::is_blank;

pub(crate) use brackets::Brackets;
pub(crate) use display::{joined, serialize_as_text, write_joined};
pub(crate) use entry::{Field, Names, in_quotes, name_key};
pub(crate) use fault::Findings;
pub(crate) use fold::fold;
pub(crate) use lexicon::Lexicon;
pub(crate) use log::{
    VERSION, is_known_version, log_of_lines, numbered_lines, text_of_lines, with_version,
};
pub(crate) use sheet::{Content, MOST_TITLE_ROWS, Row, whole_number};
pub(crate) use spelling::nearest;
pub(crate) use words::{Syntax, Word, Words, key};
