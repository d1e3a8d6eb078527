//! Rows and cells, from and to files, and what their headings say. Nothing here knows a game.

mod cause;
mod cells;
#[cfg(feature = "csv")]
mod csv;
mod dated;
mod entrants;
mod error;
#[cfg(any(feature = "csv", feature = "xlsx"))]
mod error_value;
mod headings;
mod imported;
mod lookalike;
mod number;
mod options;
#[cfg(feature = "csv")]
mod separator;
pub(crate) mod words;
#[cfg(feature = "xlsx")]
mod workbook;

pub use cause::SheetCause;
pub use cells::Sheet;
pub use entrants::{Entrant, EntrantCause};
pub use error::SheetError;
pub use imported::{ColumnReading, Imported, RefereedSheet, SheetReading};
pub use options::SheetOptions;

#[cfg(feature = "xlsx")]
use error::WorkbookReason;

pub(crate) use cells::{Content, Flaw, Row};
pub(crate) use headings::{Column, Headings};
pub(crate) use number::{counts_up, ordinal, whole_number};
pub(crate) use options::NO_ROW;
