//! A sheet as it is shown to someone who is about to take it over.

use crate::molkky::{Match, MatchCause};
use crate::sheet::{ColumnReading, RefereedSheet, Sheet, SheetOptions, SheetReading};
use crate::skat::list::{List, ListCause};
use crate::text::{Cause, Fault, Name, Problem, column_letters};

const MOST_SHOWN_CELLS: usize = 3;
const MOST_SEARCHED_ROWS: usize = 100;

/// How a sheet was read, what is wrong with it, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SheetReport<C> {
    /// The sheet's name in its workbook.
    pub name: String,
    /// Where no headings are known, its layout is `unknown`, and no column is read.
    pub reading: SheetReading,
    /// For each column of the reading, its first few cells.
    pub samples: Vec<Vec<String>>,
    /// The roles that the [options](SheetOptions::columns) can give a column.
    pub roles: Vec<&'static str>,
    /// The players or sides, as far as they are known.
    pub players: Vec<Name>,
    /// The text form, unless there are errors.
    pub text: Option<String>,
    /// What cannot stand.
    pub errors: Vec<Problem<C>>,
    /// What deserves a second look.
    pub warnings: Vec<Problem<C>>,
}

impl SheetReport<ListCause> {
    /// Reads the sheet as [`List::referee_sheet`] does.
    pub fn of_list(sheet: &Sheet, players: &[String], options: &SheetOptions) -> Self {
        let read = List::referee_sheet(sheet, players, options);
        let list = read.imported.value.with_version();
        let players = list.header().players;
        Self { roles: List::column_roles(), players, ..Self::of(sheet, read, list.to_string()) }
    }
}

impl SheetReport<MatchCause> {
    /// Reads the sheet as [`Match::referee_sheet`] does.
    pub fn of_match(sheet: &Sheet, options: &SheetOptions) -> Self {
        let read = Match::referee_sheet(sheet, options);
        let game = read.imported.value.with_version();
        let players = game.header().sides.into_iter().map(|side| side.name).collect();
        Self { roles: Match::column_roles(), players, ..Self::of(sheet, read, game.to_string()) }
    }
}

impl<C: Cause + Clone> SheetReport<C> {
    fn of<T, S>(sheet: &Sheet, read: RefereedSheet<T, S, C>, text: String) -> Self {
        let problems = |faults: &[Fault<C>]| faults.iter().map(Problem::from).collect();
        let reading = read.imported.reading.unwrap_or_else(|| SheetReading::unknown(sheet));
        Self {
            name: sheet.name().to_owned(),
            samples: reading.columns.iter().map(|it| first_cells(sheet, &reading, it)).collect(),
            reading,
            roles: Vec::new(),
            players: Vec::new(),
            text: read.faults.is_none().then_some(text),
            errors: problems(read.faults.as_deref().unwrap_or_default()),
            warnings: problems(&read.imported.warnings),
        }
    }
}

impl<C> SheetReport<C> {
    /// The same with its causes in another type, as for a [problem](Problem::map).
    pub fn map<D>(self, convert: impl Fn(C) -> D) -> SheetReport<D> {
        let Self { name, reading, samples, roles, players, text, errors, warnings } = self;
        let [errors, warnings] =
            [errors, warnings].map(|all| all.into_iter().map(|it| it.map(&convert)).collect());
        SheetReport { name, reading, samples, roles, players, text, errors, warnings }
    }
}

fn first_cells(sheet: &Sheet, reading: &SheetReading, column: &ColumnReading) -> Vec<String> {
    let index = (0..).take_while(|&index| column_letters(index) != column.column).count();
    let body = sheet.rows().skip_while(|row| Some(&row.number) <= reading.heading_rows.last());
    let cells = body.take(MOST_SEARCHED_ROWS).map(|row| row.cell(index));
    let filled = cells.filter(|cell| !cell.is_empty());
    filled.take(MOST_SHOWN_CELLS).map(|cell| format!("{cell:.30}")).collect()
}
