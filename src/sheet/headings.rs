//! The rows that say what a sheet's columns are.

use super::{Row, Sheet};
use crate::text::{Fault, column_letters, phrase};

const MOST_TITLE_ROWS: usize = 50;

/// One row of headings, or two that are read together.
#[derive(Clone)]
pub(crate) struct Headings<'a> {
    sheet: &'a Sheet,
    pub first: Row<'a>,
    pub second: Option<Row<'a>>,
    /// From the sheet's first column on, with or without a heading.
    pub columns: Vec<Column<'a>>,
}

/// What stands over one column.
#[derive(Clone, Copy, Default)]
pub(crate) struct Column<'a> {
    pub index: usize,
    /// Its own heading, or one that reaches over it from the left.
    pub upper: &'a str,
    pub lower: &'a str,
    /// Whether `upper` is written over an earlier column.
    pub is_continued: bool,
}

impl Column<'_> {
    pub fn heading(&self) -> String {
        format!("{} {}", self.upper, self.lower).trim().replace(['\r', '\n'], " ")
    }

    pub fn is_unheaded(&self) -> bool {
        self.upper.is_empty() && self.lower.is_empty()
    }

    pub(super) fn is_called(&self, heading: &str) -> bool {
        let meant = phrase(heading);
        !meant.is_empty()
            && [&self.heading(), self.upper, self.lower].iter().any(|it| phrase(it) == meant)
    }
}

impl Sheet {
    /// The rows in which headings are looked for.
    pub(crate) fn top_rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows().take(MOST_TITLE_ROWS)
    }
}

impl<'a> Headings<'a> {
    pub fn in_row(sheet: &'a Sheet, row: Row<'a>) -> Self {
        Self::of(sheet, row, None)
    }

    /// `None` unless the upper row leaves a gap or repeats itself over the lower. Where the two do not
    /// touch, the upper is a title, unless it alone has the heading that `numbers_the_rows`.
    pub fn in_rows(
        sheet: &'a Sheet,
        [upper, lower]: [Row<'a>; 2],
        numbers_the_rows: fn(&str) -> bool,
    ) -> Option<Self> {
        let is_grouped = |(at, _): (usize, &str)| {
            upper.cell(at).is_empty() || (at > 0 && upper.cell(at) == upper.cell(at - 1))
        };
        let heads_the_numbers = |(at, cell)| numbers_the_rows(cell) && lower.cell(at).is_empty();
        let is_no_title = lower.number == upper.number + 1 || upper.cells().any(heads_the_numbers);
        let belong_together = is_no_title && lower.cells().any(is_grouped);
        belong_together.then(|| Self::of(sheet, upper, Some(lower)))
    }

    fn of(sheet: &'a Sheet, first: Row<'a>, second: Option<Row<'a>>) -> Self {
        let mut columns: Vec<Column> = Vec::new();
        let mut merged_until = 0;
        while columns.len() < width(first).max(second.map_or(0, width)).max(merged_until) {
            let index = columns.len();
            let own = first.cell(index);
            // A heading that is merged downwards stands in both rows.
            let lower = second.map(|row| row.cell(index)).filter(|&it| it != own).unwrap_or("");
            let mut column = Column { index, upper: own, lower, is_continued: false };
            if !own.is_empty() {
                merged_until = index + sheet.merged_width(first.number, index);
            } else if let Some(left) = columns.last() {
                let reaches_over = !lower.is_empty() && !left.lower.is_empty();
                if reaches_over || index < merged_until {
                    column = Column { upper: left.upper, is_continued: true, ..column };
                }
            }
            columns.push(column);
        }
        Self { sheet, first, second, columns }
    }

    /// The same with the columns that have data and lie right of the last heading.
    pub fn widened(mut self) -> Self {
        let widest = self.body().map(width).max().unwrap_or(0);
        let more = (self.columns.len()..widest).map(|index| Column { index, ..Column::default() });
        self.columns.extend(Vec::from_iter(more));
        self
    }

    pub fn last_row(&self) -> usize {
        self.second.unwrap_or(self.first).number
    }

    /// The rows above the headings, and those between their two rows.
    pub fn above(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let (first, last) = (self.first.number, self.last_row());
        let rows = self.sheet.rows().take_while(move |row| row.number < last);
        rows.filter(move |row| row.number != first)
    }

    pub fn body(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let last = self.last_row();
        self.sheet.rows().skip_while(move |row| row.number <= last)
    }

    /// Whether the row is one of the headings again, as at the top of a new page.
    pub fn are_repeated_in(&self, row: Row) -> bool {
        let mut originals = [Some(self.first), self.second].into_iter().flatten();
        originals.any(|original| original.cells().all(|(at, heading)| row.cell(at) == heading))
    }

    /// A fault of a whole column, at its heading.
    pub fn fault<C>(&self, column: usize, cause: impl Into<C>) -> Fault<C> {
        let heading = self.columns[column].heading();
        Fault::new(&heading, 1, 0..heading.len(), cause.into()).in_cell(self.first.number, column)
    }

    /// The columns with this heading, or else the one with these letters.
    pub(super) fn called(&self, heading: &str) -> Vec<usize> {
        let columns = || self.columns.iter();
        let by_heading =
            Vec::from_iter(columns().filter(|it| it.is_called(heading)).map(|it| it.index));
        let letters = heading.trim().trim_start_matches('$');
        let has_letters = |at: &usize| column_letters(*at).eq_ignore_ascii_case(letters);
        if by_heading.is_empty() {
            (0..self.columns.len()).filter(has_letters).collect()
        } else {
            by_heading
        }
    }
}

fn width(row: Row) -> usize {
    row.cells().last().map_or(0, |(at, _)| at + 1)
}
