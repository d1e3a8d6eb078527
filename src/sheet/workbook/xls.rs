//! Reads Excel's workbooks before 2007.

use std::io::{self, Cursor, Read, Write};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::book::Book;
use super::value::{Value, area};
use super::xls_records::{self, MOST_CELLS};
use crate::sheet::error::damaged;
use crate::sheet::{Sheet, SheetError, WorkbookReason};

/// The stream of records has the second name in Excel 95.
const STREAMS: [&str; 2] = ["Workbook", "Book"];
/// A locked xlsx workbook is a compound file with this stream.
const LOCKED_STREAM: &str = "EncryptedPackage";

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, SheetError> {
    let mut options = XlsOptions::default();
    // Formulas have a grid of their own.
    options.max_cells = 2 * MOST_CELLS;
    let mut workbook = Xls::new_with_options(within_limits(bytes)?, options).map_err(bad)?;
    let mut shown = workbook.sheets_metadata().to_vec();
    shown.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let mut book = Book::default();
    for name in shown.iter().map(|sheet| &sheet.name) {
        let grid = workbook.worksheet_range(name).map_err(bad)?;
        let (top, left) = grid.start().unwrap_or_default();
        for (row, column, data) in grid.used_cells() {
            book.put(top + row as u32 + 1, left + column as u32, &value(data))?;
        }
        drop(grid);
        for merge in workbook.merge_cells_by_sheet_name(name).map_err(bad)? {
            book.merge(area(merge))?;
        }
        book.end_sheet(name)?;
    }
    Ok(book.into_sheets())
}

/// The same workbook, in a form that calamine reads in bounded memory.
fn within_limits(bytes: &[u8]) -> Result<Cursor<Vec<u8>>, SheetError> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.is_stream(LOCKED_STREAM) {
        return Err(WorkbookReason::Locked.unreadable());
    }
    let name = STREAMS.into_iter().find(|name| file.is_stream(name));
    let name = name.ok_or_else(|| WorkbookReason::OtherFormat.unreadable())?;
    let mut records = Vec::new();
    let stream = file.open_stream(name).map_err(damaged)?;
    stream.take(bytes.len() as u64).read_to_end(&mut records).map_err(damaged)?;
    xls_records::check(&records)?;
    xls_records::drop_formulas(&mut records);
    compound_file(&records).map_err(damaged)
}

fn compound_file(records: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    file.create_stream(STREAMS[0])?.write_all(records)?;
    Ok(file.into_inner())
}

fn value(data: &Data) -> Value<'_> {
    match data {
        Data::Empty => Value::EMPTY,
        Data::Int(number) => Value::number(*number as f64),
        Data::Float(number) => Value::number(*number),
        Data::Bool(is_true) => Value::truth(*is_true),
        Data::String(text) => Value::text(text),
        Data::DateTime(date) => Value::serial_date(date),
        Data::DateTimeIso(date) => Value::iso_date(date),
        Data::DurationIso(time) => Value::iso_duration(time),
        Data::Error(error) => Value::error(error),
    }
}

fn bad(error: XlsError) -> SheetError {
    match error {
        XlsError::CellLimitExceeded { .. } => SheetError::SheetTooLarge,
        error => damaged(error),
    }
}
