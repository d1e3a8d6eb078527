//! Writes xlsx.

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

use crate::sheet::cells::Kind;
use crate::sheet::error_value::needs_apostrophe;
use crate::sheet::{Row, Sheet, SheetError, WorkbookReason};

/// The writer holds over a kilobyte for each row.
const MOST_WRITTEN_ROWS: usize = 220_000;
const MOST_WRITTEN_CELLS: usize = 1_500_000;
const WIDEST_COLUMN: usize = 60;

impl Sheet {
    /// A workbook of these sheets. Text is stored as text, never as a formula.
    ///
    /// # Errors
    /// Something is past a limit on size, ours or Excel's, or two sheets have one name.
    pub fn to_xlsx(sheets: &[Self]) -> Result<Vec<u8>, SheetError> {
        let rows: usize = sheets.iter().map(|sheet| sheet.rows.len()).sum();
        let cells: usize = sheets.iter().map(|sheet| sheet.cells.len()).sum();
        if rows > MOST_WRITTEN_ROWS || cells > MOST_WRITTEN_CELLS {
            let detail = WorkbookReason::TooManyCells.to_string();
            return Err(SheetError::UnfitForWorkbook { detail });
        }
        let mut workbook = Workbook::new();
        for sheet in sheets {
            sheet.write_to(workbook.add_worksheet()).map_err(unfit)?;
        }
        workbook.save_to_buffer().map_err(unfit)
    }

    fn write_to(&self, page: &mut Worksheet) -> Result<(), XlsxError> {
        if !self.name.is_empty() {
            page.set_name(&self.name)?;
        }
        self.rows().try_for_each(|row| write_row(row, page))?;
        for (column, width) in (0..).zip(self.column_widths()) {
            page.set_column_width(column, width.min(WIDEST_COLUMN) as f64 + 2.0)?;
        }
        Ok(())
    }

    fn column_widths(&self) -> Vec<usize> {
        let mut widths = Vec::new();
        // A title is alone in its row, and may run on into the next columns.
        let rows = self.rows().filter(|row| row.cells().nth(1).is_some());
        for (column, text) in rows.flat_map(Row::cells) {
            widths.resize(widths.len().max(column + 1), 0);
            widths[column] = text.chars().count().max(widths[column]);
        }
        widths
    }
}

fn write_row(row: Row, page: &mut Worksheet) -> Result<(), XlsxError> {
    let index = row.number as u32 - 1;
    for (column, text, kind) in row.cells_with_kinds() {
        let column = column as u16;
        match (kind, text.parse::<f64>()) {
            (Kind::Number, Ok(number)) => page.write_number(index, column, number)?,
            (Kind::Text, _) if needs_apostrophe(text) => {
                page.write_string(index, column, format!("'{text}"))?
            }
            _ => page.write_string(index, column, text)?,
        };
    }
    Ok(())
}

fn unfit(error: XlsxError) -> SheetError {
    let detail = match error {
        XlsxError::MaxStringLengthExceeded => WorkbookReason::LongText.to_string(),
        XlsxError::SheetnameCannotBeBlank(_)
        | XlsxError::SheetnameLengthExceeded(_)
        | XlsxError::SheetnameReused(_)
        | XlsxError::SheetnameContainsInvalidCharacter(_)
        | XlsxError::SheetnameStartsOrEndsWithApostrophe(_) => {
            format!("{} ({error})", WorkbookReason::SheetName)
        }
        _ => error.to_string(),
    };
    SheetError::UnfitForWorkbook { detail }
}
