//! Workbooks: xlsx, xlsm, xls and ods are read, and xlsx is written.

mod book;
mod ods;
mod package;
mod value;
mod write;
mod xls;
mod xls_records;
mod xlsx;
mod xlsx_parts;
mod xml;

use super::{Sheet, SheetError, WorkbookReason};
use package::Package;

const ZIP_MARK: &[u8] = b"PK\x03\x04";
/// Microsoft's compound file holds an xls workbook, or any that is locked.
const COMPOUND_MARK: &[u8] = b"\xd0\xcf\x11\xe0";

impl Sheet {
    /// Reads the visible sheets of an xlsx, xlsm, xls or ods workbook, told apart by its content.
    ///
    /// A formula counts with its stored result, and a cell that is merged downwards in each of its
    /// rows. Macros are never run.
    ///
    /// # Errors
    /// The file is no sound workbook, it is locked, or it is past a limit on size.
    pub fn from_workbook(bytes: &[u8]) -> Result<Vec<Self>, SheetError> {
        if !Self::is_workbook(bytes) {
            return Err(WorkbookReason::OtherFormat.unreadable());
        }
        if bytes.starts_with(COMPOUND_MARK) {
            return xls::read(bytes);
        }
        let package = Package::open(bytes)?;
        if package.has(ods::MANIFEST) || package.has(ods::CONTENT) {
            return ods::read(package);
        }
        xlsx::read(package)
    }

    /// Reads the visible sheets of an xlsx workbook, as [`from_workbook`](Self::from_workbook) does.
    ///
    /// # Errors
    /// The file is no sound xlsx workbook, or it is past a limit on size.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Vec<Self>, SheetError> {
        xlsx::read(Package::open(bytes)?)
    }

    /// Whether a file starts as a workbook does.
    pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
        bytes.starts_with(ZIP_MARK) || bytes.starts_with(COMPOUND_MARK)
    }
}

#[cfg(test)]
mod tests;
