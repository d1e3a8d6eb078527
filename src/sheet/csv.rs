//! CSV as spreadsheets write it and as they read it.

use std::io::Read;

use csv::QuoteStyle;

use super::cells::MOST_COLUMNS;
use super::{Content, Sheet, SheetError};

/// A spreadsheet takes a cell that starts so for a formula, unless an apostrophe stands before it.
fn looks_like_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠']) && text != "-"
}

const DELIMITERS: [u8; 4] = *b"|,;\t";

/// The delimiter that the first rows have most of, outside quotes.
fn likely_delimiter(text: &str) -> u8 {
    let lines = text.as_bytes()[..text.len().min(1 << 16)].split(|byte| b"\r\n".contains(byte));
    let unquoted = lines.take(200).flat_map(|line| line.split(|&byte| byte == b'"').step_by(2));
    let count = |delimiter: &u8| unquoted.clone().flatten().filter(|&it| it == delimiter).count();
    DELIMITERS.into_iter().max_by_key(count).unwrap_or(b',')
}

impl Sheet {
    /// Reads CSV with commas, semicolons, tabs or bars, or with the delimiter of a `sep=` line.
    ///
    /// # Errors
    /// A quote is never closed, or the sheet is past a limit on size.
    pub fn from_csv(text: &str) -> Result<Self, SheetError> {
        /// An unclosed quote would swallow the rest of the file unseen, and with it this last row.
        const END: &str = "\n\u{1}";
        let text = text.trim_start_matches('\u{feff}');
        let stated =
            text.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
        let stated = stated.filter(u8::is_ascii);
        let mut rows = csv::ReaderBuilder::new()
            .delimiter(stated.unwrap_or_else(|| likely_delimiter(text)))
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes().chain(END.as_bytes()));
        let (mut sheet, mut cells, mut row) = (Self::default(), csv::StringRecord::new(), 0);
        while rows.read_record(&mut cells).unwrap_or(false) {
            // The reader skips empty lines, which a spreadsheet shows and counts as rows.
            let start =
                cells.position().map_or(0, |position| position.byte() as usize).min(text.len());
            let skipped = text.as_bytes()[start..].iter().take_while(|byte| b"\r\n".contains(byte));
            let ends_last_row =
                start > 0 && text.as_bytes()[start - 1] == b'\r' && text[start..].starts_with('\n');
            row += 1 + skipped.filter(|&&byte| byte == b'\n').count() - usize::from(ends_last_row);
            if cells.as_slice().ends_with(END) {
                return Err(SheetError::UnclosedQuote { row });
            } else if cells.as_slice() == &END[1..] || (row == 1 && stated.is_some()) {
                continue;
            }
            for (column, cell) in cells.iter().enumerate().take(MOST_COLUMNS << 10) {
                // A space after the delimiter hides a cell's quotes from the reader.
                let padded = cell
                    .strip_prefix(' ')
                    .and_then(|cell| cell.trim().strip_prefix('"')?.strip_suffix('"'));
                let cell = padded.unwrap_or(cell);
                let cell = cell
                    .trim_start()
                    .strip_prefix('\'')
                    .filter(|rest| looks_like_formula(rest))
                    .unwrap_or(cell);
                sheet.put(row, column, Content::Text(cell))?;
            }
        }
        Ok(sheet)
    }

    /// The sheet as CSV with commas. Text that looks like a formula gets an apostrophe before it,
    /// which [`from_csv`](Self::from_csv) takes off again.
    pub fn to_csv(&self) -> String {
        let width = self.cells.iter().map(|cell| usize::from(cell.column) + 1).max().unwrap_or(0);
        // Outside quotes, another delimiter could be taken for this sheet's.
        let is_ambiguous = self.text.bytes().any(|it| it != b',' && DELIMITERS.contains(&it));
        let quotes = if is_ambiguous { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
        let mut texts = vec![String::new(); width];
        for row in self.rows() {
            texts.iter_mut().for_each(String::clear);
            for cell in row.cells {
                let text = row.text_of(cell);
                let guard = if !cell.is_number && looks_like_formula(text) { "'" } else { "" };
                texts[usize::from(cell.column)].extend([guard, text]);
            }
            writer.write_record(&texts).expect("rows are of one width, and memory can be written");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
