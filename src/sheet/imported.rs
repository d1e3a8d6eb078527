//! What comes of a sheet.

use std::cmp::Reverse;

use super::{Headings, Row, Sheet};
use crate::text::{Fault, Faults, Findings, column_letters};

/// A list or a match that was read from a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported<T, C> {
    /// What the sheet says, in the text form.
    pub value: T,
    /// For each line of that text, the row that it came from, or 0 for the user's options.
    pub rows: Vec<usize>,
    /// What deserves a second look, by row.
    pub warnings: Vec<Fault<C>>,
    /// How the sheet was read. `None` if it has no headings that are known.
    pub reading: Option<SheetReading>,
}

impl<T: Default, C> Imported<T, C> {
    pub(crate) fn nothing() -> Self {
        Self { value: T::default(), rows: Vec::new(), warnings: Vec::new(), reading: None }
    }
}

/// A sheet that was read and refereed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RefereedSheet<T, S, C> {
    /// The list or the match.
    pub imported: Imported<T, C>,
    /// What it comes to. It is whole only without faults.
    pub result: S,
    /// All that is wrong, each with its row and, where one is to blame, its cell.
    pub faults: Option<Faults<C>>,
}

/// What a sheet was taken for. Layouts and roles are stable names in kebab case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SheetReading {
    /// Such as `row-for-each-game`.
    pub layout: &'static str,
    /// The one or two rows of headings, from 1.
    pub heading_rows: Vec<usize>,
    /// Those that have a heading or data.
    pub columns: Vec<ColumnReading>,
    /// The rows that were compared with the recount, and not scored.
    pub total_rows: Vec<usize>,
}

/// What a column was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ColumnReading {
    /// Its letter.
    pub column: String,
    /// Its heading, from both rows.
    pub heading: String,
    /// Such as `declarer`, `total` or `not-read`.
    pub role: &'static str,
    /// The player, side or thrower whose column it is.
    pub name: Option<String>,
}

impl SheetReading {
    /// Of a sheet whose headings are not known. They are likely the first of its widest rows.
    pub(crate) fn unknown(sheet: &Sheet) -> Self {
        const LAYOUT: &str = "unknown";
        match sheet.top_rows().min_by_key(|row| Reverse(row.cells().count())) {
            Some(row) => {
                Self::of(LAYOUT, &Headings::in_row(sheet, row), |_| Some(("not-read", None)))
            }
            None => Self {
                layout: LAYOUT,
                heading_rows: Vec::new(),
                columns: Vec::new(),
                total_rows: Vec::new(),
            },
        }
    }

    /// `role` gives a column's role and owner, or nothing for one that is empty.
    pub(crate) fn of<'a>(
        layout: &'static str,
        headings: &Headings,
        role: impl Fn(usize) -> Option<(&'static str, Option<&'a str>)>,
    ) -> Self {
        let columns = headings.columns.iter().filter_map(|column| {
            let (role, name) = role(column.index)?;
            Some(ColumnReading {
                column: column_letters(column.index),
                heading: column.heading(),
                role,
                name: name.map(str::to_owned),
            })
        });
        Self {
            layout,
            heading_rows: (headings.first.number..=headings.last_row()).collect(),
            columns: columns.collect(),
            total_rows: Vec::new(),
        }
    }
}

impl Row<'_> {
    /// A fault of a whole cell.
    pub(super) fn fault<C>(self, column: usize, cause: impl Into<C>) -> Fault<C> {
        let cell = self.cell(column);
        Fault::new(cell, 1, 0..cell.len(), cause.into()).in_cell(self.number, column)
    }
}

impl<'a, C> Findings<'a, C> {
    /// Adds a fault for a whole cell of a sheet.
    pub fn add_cell(&mut self, row: Row<'a>, column: usize, cause: impl Into<C>) {
        self.turn_to_cell(row.cell(column), row.number, column);
        self.add(0..self.text.len(), cause);
    }
}
