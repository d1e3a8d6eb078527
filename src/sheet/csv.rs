//! CSV as spreadsheets write it and as they read it.

use std::io::Read;

use csv::{QuoteStyle, StringRecord};

use super::cells::{Kind, MOST_COLUMNS};
use super::error_value::{needs_apostrophe, read_text};
use super::separator::{self, SEPARATORS};
use super::{Sheet, SheetError};

impl Sheet {
    /// Reads CSV with commas, semicolons, tabs or bars, whichever gives the most even rows, or with
    /// the separator of a `sep=` line.
    ///
    /// # Errors
    /// A quote is never closed, or the sheet is past a limit on size.
    pub fn from_csv(text: &str) -> Result<Self, SheetError> {
        let text = without_mark(text);
        Self::from_csv_with(text, separator::candidates(text)[0])
    }

    /// Reads CSV with the likeliest separator under which its first rows fit, if there is one.
    #[cfg(all(feature = "decode", feature = "xlsx"))]
    pub(crate) fn from_fitting_csv(
        text: &str,
        fits: impl Fn(&Self) -> bool,
    ) -> Option<Result<Self, SheetError>> {
        let text = without_mark(text);
        let separator = separator::candidates(text).into_iter().find(|&separator| {
            let mut start = Self::default();
            // The rows before a fault can fit, and reading the whole will report it.
            let _ = start.add_csv(text, separator, separator::SAMPLED_ROWS);
            fits(&start)
        })?;
        Some(Self::from_csv_with(text, separator))
    }

    fn from_csv_with(text: &str, separator: u8) -> Result<Self, SheetError> {
        let mut sheet = Self::default();
        sheet.add_csv(text, separator, usize::MAX)?;
        sheet.cells.shrink_to_fit();
        Ok(sheet)
    }

    fn add_csv(&mut self, text: &str, separator: u8, last_row: usize) -> Result<(), SheetError> {
        /// An unclosed quote would swallow the rest of the file unseen, and with it this last row.
        const END: &str = "\n\u{1}";
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes().chain(END.as_bytes()));
        let mut cells = StringRecord::new();
        let mut row = 0;
        while row < last_row && reader.read_record(&mut cells).unwrap_or(false) {
            let start = cells.position().map_or(0, |position| position.byte() as usize);
            row += 1 + empty_lines_at(text.as_bytes(), start);
            if cells.as_slice().ends_with(END) {
                return Err(SheetError::UnclosedQuote { row });
            }
            let states_separator = row == 1 && separator::stated(text).is_some();
            if states_separator || cells.as_slice() == &END[1..] {
                continue;
            }
            for (column, cell) in cells.iter().enumerate().take(MOST_COLUMNS << 10) {
                let (text, kind) = read_cell(cell);
                self.put(row, column, text, kind)?;
            }
        }
        Ok(())
    }

    /// The sheet as CSV with commas. Text that looks like a formula or an error value gets an
    /// apostrophe before it, which [`from_csv`](Self::from_csv) takes off again.
    pub fn to_csv(&self) -> String {
        let columns = self.rows().flat_map(|row| row.cells()).map(|(column, _)| column);
        let mut texts = vec![String::new(); columns.max().map_or(0, |last| last + 1)];
        // Outside quotes, another separator could be taken for this sheet's.
        let is_ambiguous = self.text.bytes().any(|it| it != b',' && SEPARATORS.contains(&it));
        let quotes = if is_ambiguous { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
        for row in self.rows() {
            texts.iter_mut().for_each(String::clear);
            for (column, text, kind) in row.cells_with_kinds() {
                let is_guarded = match kind {
                    Kind::Text => looks_like_formula(text) || needs_apostrophe(text),
                    Kind::Flawed(_) => looks_like_formula(text),
                    Kind::Number => false,
                };
                texts[column].extend([if is_guarded { "'" } else { "" }, text]);
            }
            writer.write_record(&texts).expect("rows are of one width, and memory can be written");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// [The CSV](Self::to_csv) after a byte order mark, without which Excel reads it as Windows-1252.
    pub fn to_csv_file(&self) -> Vec<u8> {
        format!("\u{feff}{}", self.to_csv()).into_bytes()
    }
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The reader skips empty lines, which a spreadsheet shows and counts as rows.
fn empty_lines_at(text: &[u8], start: usize) -> usize {
    let (before, after) = text.split_at(start.min(text.len()));
    let line_ends = after.iter().take_while(|byte| b"\r\n".contains(byte));
    let ends_row_before = before.ends_with(b"\r") && after.starts_with(b"\n");
    line_ends.filter(|&&byte| byte == b'\n').count() - usize::from(ends_row_before)
}

#[inline]
fn read_cell(cell: &str) -> (&str, Kind) {
    // A space after the separator hides a cell's quotes from the reader.
    let quoted =
        cell.strip_prefix(' ').and_then(|it| it.trim().strip_prefix('"')?.strip_suffix('"'));
    let (text, kind) = read_text(quoted.unwrap_or(cell));
    let guarded = text.strip_prefix('\'').filter(|rest| looks_like_formula(rest));
    (guarded.map_or(text, str::trim), kind)
}

/// A spreadsheet takes a cell that starts so for a formula, unless an apostrophe stands before it.
fn looks_like_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠']) && text != "-"
}
