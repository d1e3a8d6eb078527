//! What the rows of a sheet say, before the referee has seen it.

use crate::skat::list::{Line, ListCause};
use crate::text::{EntryCause, Findings, Name};

#[derive(Default)]
pub(super) struct Draft<'a> {
    pub lines: Vec<Noted>,
    /// In seat order where the sheet gives one, and else in the order in which they first declare.
    pub players: Vec<Name>,
    /// Cells that do not fit their column.
    pub bad_cells: Findings<'a, ListCause>,
    /// Games that the referee refuses too, but cannot place in their cells.
    pub impossible: Findings<'a, ListCause>,
}

/// A line of the list, with its row.
#[derive(Clone, PartialEq)]
pub(super) struct Noted {
    pub row: usize,
    pub line: Said,
}

#[derive(Clone, PartialEq)]
pub(super) enum Said {
    Line(Line),
    /// A whole line that stands in a cell, or a game that cannot have happened.
    Text(String),
}

/// A cell may break a name over two lines.
pub(super) fn name_in(cell: &str) -> Result<Name, EntryCause> {
    Name::new(&cell.replace(['\r', '\n'], " "))
}
