//! What a file is, whichever game it is of.

mod error;
mod kind;
#[cfg(all(feature = "csv", feature = "decode", feature = "xlsx"))]
mod open;

pub use error::FileError;
pub use kind::FileKind;
#[cfg(all(feature = "csv", feature = "decode", feature = "xlsx"))]
pub use open::{FileContent, OpenedFile, PassedOver};
