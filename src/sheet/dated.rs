//! The day that a sheet says it is of.

use super::words::says_date;
use super::{Headings, Row};
use crate::text::{Date, EntryCause, Fault};

impl Headings<'_> {
    /// The `date:` line that the sheet implies, with its row. A date stands above the headings, where
    /// one that could be two days gets a warning, or is the only one in a column of dates.
    pub fn date_line<C: From<EntryCause>>(
        &self,
        warnings: &mut Vec<Fault<C>>,
    ) -> Option<(usize, String)> {
        let above = self.above().flat_map(|row| row.cells().map(move |(at, _)| (row, at)));
        for (row, column) in above {
            match without_label(row.cell(column)).parse::<Date>() {
                Ok(date) => return Some((row.number, date.line())),
                Err(cause @ EntryCause::AmbiguousDate) => warnings.push(row.fault(column, cause)),
                Err(_) => {}
            }
        }
        let (row, column) = self.only_date_in_a_column()?;
        Some((row.number, row.cell(column).parse::<Date>().ok()?.line()))
    }

    fn only_date_in_a_column(&self) -> Option<(Row<'_>, usize)> {
        let column = self.columns.iter().find(|column| says_date(&column.heading()))?.index;
        let is_dated = |row: &Row| row.cell(column).contains(char::is_numeric);
        let mut rows = self.body().filter(is_dated);
        let first = rows.next()?;
        rows.all(|row| row.cell(column) == first.cell(column)).then_some((first, column))
    }
}

fn without_label(cell: &str) -> &str {
    cell.split_once(':').filter(|(label, _)| says_date(label)).map_or(cell, |(_, date)| date)
}
