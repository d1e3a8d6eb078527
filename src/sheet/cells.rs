//! Rows and cells.

use std::fmt::{Display, Write};

use super::SheetError;

pub(super) const MOST_ROWS: usize = 500_000;
pub(super) const MOST_COLUMNS: usize = 1000;
pub(super) const MOST_CELLS: usize = 10_000_000;
pub(super) const MOST_TEXT_BYTES: usize = 64 << 20;

/// A table of text. Only cells with something in them take memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) cells: Vec<Cell>,
    /// Each row's number, from 1, and its first cell.
    pub(super) rows: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    start: u32,
    end: u32,
    pub(super) column: u16,
    pub(super) is_number: bool,
}

/// What to write into a cell. Text stays text, whatever it looks like.
pub(crate) enum Content<'a> {
    Text(&'a str),
    Number(&'a dyn Display),
}

/// What a cell has in place of text or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// Such as `#N/A`, which is also the cell's text.
    Error,
    /// A formula whose result the file does not store.
    Formula,
    /// A date or a time.
    Date,
}

/// A row with at least one cell.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub number: usize,
    pub(super) text: &'a str,
    pub(super) cells: &'a [Cell],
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

    /// Why the cell's text may not be taken at its word.
    pub fn flaw(self, _column: usize) -> Option<Flaw> {
        None
    }

    pub(super) fn text_of(self, cell: &Cell) -> &'a str {
        &self.text[cell.start as usize..cell.end as usize]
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

    /// Over how many columns the cell is merged sideways, itself included.
    pub(crate) fn merged_width(&self, _row: usize, _column: usize) -> usize {
        1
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
    pub(super) fn put(
        &mut self,
        row: usize,
        column: usize,
        content: Content,
    ) -> Result<(), SheetError> {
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
