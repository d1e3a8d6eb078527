//! What comes of a sheet.

use super::Row;
use crate::text::{Fault, Findings};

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

impl<'a, C> Findings<'a, C> {
    /// Adds a fault for a whole cell of a sheet.
    pub fn add_cell(&mut self, row: Row<'a>, column: usize, cause: C) {
        self.turn_to(row.cell(column), row.number);
        self.add(0..self.text.len(), cause);
    }
}
