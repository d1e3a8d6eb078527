//! Rows and cells, from and to files, and what their headings say. Nothing here knows a game.

mod cells;
#[cfg(feature = "csv")]
mod csv;
mod error;
#[cfg(any(feature = "csv", feature = "xlsx"))]
mod error_value;
mod imported;
mod number;
#[cfg(feature = "csv")]
mod separator;
#[cfg(feature = "xlsx")]
mod workbook;

pub use cells::Sheet;
pub use error::{SheetError, WorkbookReason};
pub use imported::Imported;

pub(crate) use cells::{Content, Row};
pub(crate) use number::whole_number;

/// How far down the headings of a sheet are looked for.
pub(crate) const MOST_TITLE_ROWS: usize = 50;
