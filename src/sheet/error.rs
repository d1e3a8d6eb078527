//! What can be wrong with a file of sheets.

/// Why a file cannot be read as a sheet, or a sheet not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum SheetError {
    #[error("row {row}, column {column} is past the limit of 500,000 rows and 1,000 columns")]
    CellTooFar { row: usize, column: usize },
    #[error("the sheet is past the limit of 10 million cells and 64 MiB of text")]
    SheetTooLarge,
    #[error("the workbook unpacks to more than the limit of 128 MiB")]
    WorkbookTooLarge,
    #[error("a quote that opens in row {row} is never closed")]
    UnclosedQuote { row: usize },
    #[error("not a sound xlsx workbook: {detail}")]
    BadWorkbook { detail: String },
    #[error("this cannot be written as xlsx: {detail}")]
    UnfitForWorkbook { detail: String },
}
