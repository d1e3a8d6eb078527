//! Reads Excel's workbooks since 2007, with macros or without.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError, XlsxFormulaMetadata};

use super::book::Book;
use super::package::Package;
use super::value::{Value, area};
use super::xlsx_parts::{self, LARGE_PART_BYTES};
use crate::sheet::error::damaged;
use crate::sheet::{Sheet, SheetError, WorkbookReason};

/// The parts by which Excel's binary format, Word, PowerPoint and Numbers are known.
const OTHER_FORMATS: [&str; 4] =
    ["xl/workbook.bin", "word/document.xml", "ppt/presentation.xml", "Index/Document.iwa"];

pub fn read(mut package: Package) -> Result<Vec<Sheet>, SheetError> {
    if OTHER_FORMATS.iter().any(|part| package.has(part)) {
        return Err(WorkbookReason::OtherFormat.unreadable());
    }
    package.check_parts(LARGE_PART_BYTES, xlsx_parts::check)?;
    let bytes = package.into_bytes();
    // Each sheet is read for its cells and again for its merges.
    let bytes_left = &Cell::new(3 * bytes.len() + (16 << 10));
    let mut workbook = Xlsx::new(Rationed { file: Cursor::new(bytes), bytes_left }).map_err(bad)?;
    let mut shown = workbook.sheets_metadata().to_vec();
    shown.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let mut book = Book::default();
    for name in shown.iter().map(|sheet| &sheet.name) {
        if bytes_left.get() == 0 {
            return Err(SheetError::WorkbookTooLarge);
        }
        add_cells(&mut workbook, name, &mut book)?;
        for merge in workbook.merge_cells_by_sheet_name(name).map_err(bad)? {
            book.merge(area(merge))?;
        }
        book.end_sheet(name)?;
    }
    Ok(book.into_sheets())
}

fn add_cells(workbook: &mut Xlsx<Rationed>, name: &str, book: &mut Book) -> Result<(), SheetError> {
    // A range would allocate the whole grid between the first cell and the last.
    let mut cells = workbook.worksheet_cells_reader(name).map_err(bad)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(bad)? {
        let (row, column) = cell.pos;
        book.put(row.saturating_add(1), column, &value(&cell.value, cell.formula.as_ref()))?;
    }
    Ok(())
}

fn value<'a>(data: &'a DataRef, formula: Option<&XlsxFormulaMetadata>) -> Value<'a> {
    match data {
        DataRef::Empty => formula.map_or(Value::EMPTY, |it| Value::formula(text_of(it))),
        DataRef::Int(number) => Value::number(*number as f64),
        DataRef::Float(number) => Value::number(*number),
        DataRef::Bool(is_true) => Value::truth(*is_true),
        DataRef::SharedString(text) => Value::text(text),
        DataRef::String(text) => Value::text(text),
        DataRef::DateTime(date) => Value::serial_date(date),
        DataRef::DateTimeIso(date) => Value::iso_date(date),
        DataRef::DurationIso(time) => Value::iso_duration(time),
        DataRef::Error(error) => Value::error(error),
    }
}

/// Empty for a cell that shares the formula of another.
fn text_of(formula: &XlsxFormulaMetadata) -> &str {
    use XlsxFormulaMetadata::{Normal, Shared};
    if let Normal { formula } | Shared { formula, .. } = formula { formula } else { "" }
}

fn bad(error: XlsxError) -> SheetError {
    match error {
        XlsxError::FileNotFound(part) if part.ends_with("_rels/.rels") => {
            WorkbookReason::OtherFormat.unreadable()
        }
        error => damaged(error),
    }
}

/// A file that can be read only so often. Many sheets can name one part, whose size counts once.
struct Rationed<'a> {
    file: Cursor<&'a [u8]>,
    bytes_left: &'a Cell<usize>,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.bytes_left.set(self.bytes_left.get().saturating_sub(count));
        Ok(count)
    }
}

impl Seek for Rationed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
