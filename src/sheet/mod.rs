//! Rows and cells, from and to CSV and xlsx.

#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "xlsx")]
mod xlsx;

use std::fmt::{Display, Write};

use crate::text::{Fault, Findings, fold};

/// How far down the headings of a sheet are looked for.
pub(crate) const MOST_TITLE_ROWS: usize = 50;
const MOST_ROWS: usize = 500_000;
const MOST_COLUMNS: usize = 1000;
const MOST_CELLS: usize = 10_000_000;
const MOST_TEXT_BYTES: usize = 64 << 20;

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

/// A table of text. Only cells with something in them take memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    name: String,
    text: String,
    cells: Vec<Cell>,
    /// Each row's number, from 1, and its first cell.
    rows: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    start: u32,
    end: u32,
    column: u16,
    is_number: bool,
}

/// What to write into a cell. Text stays text, whatever it looks like.
pub(crate) enum Content<'a> {
    Text(&'a str),
    Number(&'a dyn Display),
}

/// A row with at least one cell.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub number: usize,
    text: &'a str,
    cells: &'a [Cell],
}

impl<'a> Row<'a> {
    /// The cells that are not empty, each with its column.
    pub fn cells(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells.iter().map(move |cell| (cell.column.into(), self.text_of(cell)))
    }

    pub fn cell(self, column: usize) -> &'a str {
        let found = self.cells.iter().find(|cell| usize::from(cell.column) == column);
        found.map_or("", |cell| self.text_of(cell))
    }

    fn text_of(self, cell: &Cell) -> &'a str {
        &self.text[cell.start as usize..cell.end as usize]
    }
}

impl<'a, C> Findings<'a, C> {
    /// Adds a fault for a whole cell of a sheet.
    pub fn add_cell(&mut self, row: Row<'a>, column: usize, cause: C) {
        self.turn_to(row.cell(column), row.number);
        self.add(0..self.text.len(), cause);
    }
}

impl Sheet {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The name of the sheet in its workbook; empty for CSV.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether no cell has anything in it.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows.iter().enumerate().map(|(index, &(number, first))| {
            let end = self.rows.get(index + 1).map_or(self.cells.len(), |next| next.1);
            Row { number, text: &self.text, cells: &self.cells[first..end] }
        })
    }

    /// Adds a row below the last.
    pub(crate) fn push_row<'a>(
        &mut self,
        cells: impl IntoIterator<Item = Content<'a>>,
    ) -> Result<(), SheetError> {
        let row = self.rows.last().map_or(1, |last| last.0 + 1);
        cells
            .into_iter()
            .enumerate()
            .try_for_each(|(column, content)| self.put(row, column, content))
    }

    /// Cells come row by row.
    fn put(&mut self, row: usize, column: usize, content: Content) -> Result<(), SheetError> {
        let start = self.text.len();
        match content {
            Content::Text(text) => self.text += text.trim(),
            Content::Number(number) => {
                write!(self.text, "{number}").expect("memory can be written")
            }
        }
        if self.text.len() == start {
            return Ok(());
        } else if row > MOST_ROWS || column >= MOST_COLUMNS {
            return Err(SheetError::CellTooFar { row, column: column + 1 });
        } else if self.cells.len() == MOST_CELLS || self.text.len() > MOST_TEXT_BYTES {
            return Err(SheetError::SheetTooLarge);
        }
        if self.rows.last().is_none_or(|last| last.0 != row) {
            self.rows.push((row, self.cells.len()));
        }
        let is_number = matches!(content, Content::Number(_));
        self.cells.push(Cell {
            start: start as u32,
            end: self.text.len() as u32,
            column: column as u16,
            is_number,
        });
        Ok(())
    }
}

/// A list or a match that was read from a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported<T, C> {
    /// What the sheet says, in the text form.
    pub value: T,
    /// For each line of that text, the row that it came from.
    pub rows: Vec<usize>,
    /// What deserves a second look, by row.
    pub warnings: Vec<Fault<C>>,
}

/// A whole number as spreadsheets show it: `7`, `+7`, `−7`, `7.0`, `7,00`, `7-` or `(7)`.
pub(crate) fn whole_number(cell: &str) -> Option<i64> {
    let cell = fold(cell);
    let in_parentheses = cell.strip_prefix('(').and_then(|cell| cell.strip_suffix(')'));
    if let Some(negative) = in_parentheses.or(cell.strip_suffix('-')) {
        return negative.parse::<u32>().ok().map(|number| -i64::from(number));
    }
    // Three zeros may be thousands.
    let (whole, decimals) = cell.split_once(['.', ',']).unwrap_or((&cell, "0"));
    whole.parse().ok().filter(|_| matches!(decimals, "0" | "00"))
}
