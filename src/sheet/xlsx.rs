//! Excel workbooks.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use rust_xlsxwriter::{Workbook, XlsxError};

use super::cells::{MOST_CELLS, MOST_TEXT_BYTES};
use super::{Content, Sheet, SheetError};

const MOST_UNPACKED_BYTES: u64 = 128 << 20;
/// The writer holds over a kilobyte for each row.
const MOST_WRITTEN_ROWS: usize = 220_000;
const MOST_WRITTEN_CELLS: usize = 1_500_000;

fn bad(error: impl ToString) -> SheetError {
    SheetError::BadWorkbook { detail: error.to_string() }
}

/// Unpacks everything once into nothing, since the sizes that an archive states can lie.
fn check_size(bytes: &[u8]) -> Result<(), SheetError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(bad)?;
    let mut room = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(bad)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(bad)?;
        room = room.checked_sub(size).ok_or(SheetError::WorkbookTooLarge)?;
    }
    Ok(())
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

impl Sheet {
    /// Reads the visible sheets of an xlsx workbook. A formula counts with its stored result.
    ///
    /// # Errors
    /// The file is no sound workbook, or it is past a limit on size.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Vec<Self>, SheetError> {
        check_size(bytes)?;
        let bytes_left = &Cell::new(2 * bytes.len() + (16 << 10));
        let mut workbook =
            Xlsx::new(Rationed { file: Cursor::new(bytes), bytes_left }).map_err(bad)?;
        let mut shown = workbook.sheets_metadata().to_vec();
        shown.retain(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        let (mut sheets, mut all_cells, mut all_bytes) = (Vec::new(), 0, 0);
        for name in shown.iter().map(|sheet| &sheet.name) {
            if bytes_left.get() == 0 {
                return Err(SheetError::WorkbookTooLarge);
            }
            // A range would allocate the whole grid between the first cell and the last.
            let (mut cells, mut sheet) =
                (workbook.worksheet_cells_reader(name).map_err(bad)?, Self::named(name));
            while let Some(cell) = cells.next_cell().map_err(bad)? {
                let content = match cell.get_value() {
                    DataRef::Empty => continue,
                    DataRef::Int(number) => Content::Number(number),
                    DataRef::Float(number) => Content::Number(number),
                    DataRef::DateTime(time) => Content::Number(time),
                    DataRef::Bool(is_true) => {
                        Content::Text(if *is_true { "true" } else { "false" })
                    }
                    DataRef::SharedString(text) => Content::Text(text),
                    DataRef::String(text)
                    | DataRef::DateTimeIso(text)
                    | DataRef::DurationIso(text) => Content::Text(text),
                    DataRef::Error(error) => Content::Number(error),
                };
                let (row, column) = cell.get_position();
                sheet.put(row as usize + 1, column as usize, content)?;
            }
            (all_cells, all_bytes) =
                (all_cells + sheet.cells.len() + 1000, all_bytes + sheet.text.len());
            if all_cells > MOST_CELLS || all_bytes > MOST_TEXT_BYTES {
                return Err(SheetError::SheetTooLarge);
            }
            sheets.push(sheet);
        }
        Ok(sheets)
    }

    /// A workbook of these sheets. Text is stored as text, never as a formula.
    ///
    /// # Errors
    /// Something is past a limit on size, ours or Excel's, or two sheets have one name.
    pub fn to_xlsx(sheets: &[Self]) -> Result<Vec<u8>, SheetError> {
        let rows: usize = sheets.iter().map(|sheet| sheet.rows.len()).sum();
        let cells: usize = sheets.iter().map(|sheet| sheet.cells.len()).sum();
        if rows > MOST_WRITTEN_ROWS || cells > MOST_WRITTEN_CELLS {
            let detail = "it is past the limit of 220,000 rows and 1.5 million cells".to_owned();
            return Err(SheetError::UnfitForWorkbook { detail });
        }
        let mut workbook = Workbook::new();
        let added = sheets.iter().try_for_each(|sheet| sheet.add_to(&mut workbook));
        let saved = added.and_then(|()| workbook.save_to_buffer());
        saved.map_err(|error| SheetError::UnfitForWorkbook { detail: error.to_string() })
    }

    fn add_to(&self, workbook: &mut Workbook) -> Result<(), XlsxError> {
        let page = workbook.add_worksheet();
        if !self.name.is_empty() {
            page.set_name(&self.name)?;
        }
        let mut widths = Vec::new();
        for (row, cell) in self.rows().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)))
        {
            let (text, at) = (row.text_of(cell), row.number as u32 - 1);
            match text.parse::<f64>() {
                Ok(number) if cell.is_number => page.write_number(at, cell.column, number)?,
                _ => page.write_string(at, cell.column, text)?,
            };
            // A title is alone in its row, and may run on into the next columns.
            let (column, width) = (
                usize::from(cell.column),
                if row.cells.len() > 1 { text.chars().count() } else { 0 },
            );
            widths.resize(widths.len().max(column + 1), 0);
            widths[column] = width.max(widths[column]);
        }
        for (column, width) in (0..).zip(widths) {
            page.set_column_width(column, width.min(60) as f64 + 2.0)?;
        }
        Ok(())
    }
}
