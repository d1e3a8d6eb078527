//! Decides what a sheet is, before anything is scored.

use std::collections::HashSet;

use super::columns::Columns;
use super::role::{self, Cells, Count, Role};
use crate::log::Names;
use crate::sheet::words::{self, Marks};
use crate::sheet::{Headings, Row, whole_number};
use crate::skat::list::table::SIZES;
use crate::skat::list::{ListCause, line};
use crate::skat::words::language::{Heading, Key};
use crate::text::{Fault, Sheet, SheetOptions, SheetReading, phrase};

/// From the one that says least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// A row for each player, with his totals.
    Totals,
    /// A row for each deal, and a column for each player.
    Players,
    /// A row for each deal, which names its declarer.
    Games,
}

pub(super) struct Layout<'a> {
    pub kind: Kind,
    pub columns: Columns<'a>,
    /// The columns that go into a deal's line, from the left.
    pub read: Vec<(Heading, usize)>,
    pub marks: Marks,
    /// Whether the sheet calls Bock rounds, as an export may. Their games have no mark.
    pub has_bock_rounds: bool,
}

impl<'a> Layout<'a> {
    /// The layout under the headings that tell most. `seats` are the players, if the user names them.
    pub fn of(sheet: &'a Sheet, options: &SheetOptions, seats: &Names) -> Option<Self> {
        let guesses = candidates(sheet).map(|it| Columns::guess(it, options, seats));
        let rated = guesses.filter_map(|columns| Some((rating(&columns)?, columns)));
        let (_, best) = rated.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        let mut columns = Columns::guess(best.headings.widened(), options, seats);
        columns.settle(seats);
        let kind = match kind_by_headings(&columns)? {
            Kind::Games if !columns.has(Heading::Game) && !columns.has(Heading::BaseValue) => {
                games_or_totals(&columns)?
            }
            kind => kind,
        };
        let read = columns.roles.iter().enumerate().filter_map(|(at, role)| match *role {
            Role::Of(heading) if heading.is_read() => Some((heading, at)),
            _ => None,
        });
        let read = Vec::from_iter(read);
        let marks = marks(&columns.headings, &read);
        let has_bock_rounds = has_bock_rounds(&columns);
        Some(Self { kind, columns, read, marks, has_bock_rounds })
    }

    pub fn place(&self, wanted: Heading) -> Option<usize> {
        self.read.iter().find(|(heading, _)| *heading == wanted).map(|&(_, at)| at)
    }

    pub fn cell(&self, row: Row<'a>, heading: Heading) -> &'a str {
        self.place(heading).map_or("", |at| row.cell(at))
    }

    pub fn headings(&self) -> &Headings<'a> {
        &self.columns.headings
    }

    /// A fault for each column that has the heading of an earlier one.
    pub fn faults(&self) -> impl Iterator<Item = Fault<ListCause>> {
        self.columns.repeated.iter().map(|&at| self.headings().fault(at, ListCause::ColumnTwice))
    }

    /// A warning for each column that holds data and is not read.
    pub fn warnings(&self) -> impl Iterator<Item = Fault<ListCause>> {
        let is_lost = |&at: &usize| {
            self.columns.roles[at] == Role::NotRead
                && !self.columns.repeated.contains(&at)
                && self.columns.holds_data(at)
        };
        let lost = (0..self.columns.roles.len()).filter(is_lost);
        lost.map(|at| self.headings().fault(at, ListCause::ColumnPassedOver))
    }

    /// `cells` is what those under the players were taken for.
    pub fn reading(&self, cells: Option<Cells>) -> SheetReading {
        let layout = match self.kind {
            Kind::Totals => "row-for-each-player",
            Kind::Players => "column-for-each-player",
            Kind::Games => "row-for-each-game",
        };
        let points = match cells {
            Some(Cells::Entries) => "entries",
            Some(Cells::Running) => "running",
            None if self.kind == Kind::Players => "entries-or-running",
            None => "total",
        };
        SheetReading::of(layout, self.headings(), |at| match self.columns.roles[at] {
            Role::Of(heading) => Some((heading.into(), None)),
            Role::Player(name, Count::Points) => Some((points, Some(name))),
            Role::Player(name, Count::Won) => Some(("won", Some(name))),
            Role::Player(name, Count::Lost) => Some(("lost", Some(name))),
            Role::NotRead => {
                let is_there =
                    !self.headings().columns[at].is_unheaded() || self.columns.holds_data(at);
                is_there.then_some(("not-read", None))
            }
        })
    }
}

/// Each row that could hold headings, and each with the next row where that could go on with them.
fn candidates(sheet: &Sheet) -> impl Iterator<Item = Headings<'_>> {
    let is_line = |cell: &str| line::key_of(cell).is_some() || cell.contains(": ");
    let may_head = move |row: &Row| {
        row.cells().nth(1).is_some() && !row.cells().next().is_some_and(|(_, it)| is_line(it))
    };
    let rows = Vec::from_iter(sheet.top_rows().filter(may_head));
    let pairs = rows.windows(2).filter(|pair| has_subheadings(pair[1]));
    let numbers_the_games = |cell: &str| role::heading(cell) == Some(Heading::Number);
    let together = |pair: &[_]| Headings::in_rows(sheet, [pair[0], pair[1]], numbers_the_games);
    let pairs = Vec::from_iter(pairs.filter_map(together));
    rows.into_iter().map(|row| Headings::in_row(sheet, row)).chain(pairs)
}

/// A game's row has a name or a number in it, where a lower row of headings has hardly anything unknown.
fn has_subheadings(row: Row) -> bool {
    let is_known = |cell: &str| role::heading(cell).is_some() || role::is_announced(cell);
    let known = row.cells().filter(|(_, cell)| is_known(cell)).count();
    let has_number = row.cells().any(|(_, cell)| whole_number(cell).is_some());
    let unknown = row.cells().count() - known;
    !has_number && 4 * unknown < known
}

fn kind_by_headings(columns: &Columns) -> Option<Kind> {
    let tells_the_game = [Heading::Game, Heading::BaseValue, Heading::Entry, Heading::Plus];
    if columns.has(Heading::Declarer) {
        return tells_the_game.iter().any(|&heading| columns.has(heading)).then_some(Kind::Games);
    }
    let has_numbers = || {
        let mut rows = columns.headings.body().take(50);
        rows.any(|row| columns.players().any(|(_, at)| whole_number(row.cell(at)).is_some()))
    };
    let is_table = SIZES.contains(&columns.players().count());
    (is_table && (columns.has(Heading::Number) || has_numbers())).then_some(Kind::Players)
}

/// The higher, the more the headings tell. Among a sheet's players, the real headings are the nearest
/// to the numbers: those further up are a title.
fn rating(columns: &Columns) -> Option<(Kind, bool, usize)> {
    let kind = kind_by_headings(columns)?;
    let known = columns.roles.iter().filter(|&&role| role != Role::NotRead).count();
    let is_name = |cell: &str| cell.contains(char::is_alphabetic) && !words::is_blank(cell);
    let stands_over_names = |row: Row| {
        kind == Kind::Players
            && columns.players().filter(|&(_, at)| is_name(row.cell(at))).count() > 1
    };
    Some((kind, !columns.headings.body().next().is_some_and(stands_over_names), known))
}

/// Names with entries are games, unless each name stands once with counts beside it, or in a ranking.
/// `None` for a ranking that lacks the counts.
fn games_or_totals(columns: &Columns) -> Option<Kind> {
    let cell =
        |row: Row<'_>, heading| columns.place(heading).and_then(|at| whole_number(row.cell(at)));
    let names = columns.place(Heading::Declarer)?;
    let is_players =
        |row: &Row| !row.cell(names).is_empty() && words::total_of(row.cell(names)).is_none();
    let rows = columns.headings.body().filter(is_players);
    let mut seen = HashSet::new();
    if !rows.clone().all(|row| seen.insert(phrase(row.cell(names)))) {
        return Some(Kind::Games);
    }
    let counts = [Heading::Won, Heading::Lost];
    let has_high_count = rows.clone().any(|row| counts.iter().any(|&it| cell(row, it) > Some(1)));
    // A running total starts with the first entry, and a player's total has his bonuses in it.
    let has_bonuses = |row: Row| {
        let points = cell(row, Heading::Entry).unwrap_or(0);
        cell(row, Heading::Total).is_some_and(|total| total != points)
    };
    let has_other_totals = !columns.has(Heading::Number) && rows.take(1).any(has_bonuses);
    let is_ranking = columns.has(Heading::Ranking) || has_other_totals;
    if has_high_count || (is_ranking && counts.iter().all(|&heading| columns.has(heading))) {
        Some(Kind::Totals)
    } else {
        (!is_ranking).then_some(Kind::Games)
    }
}

fn has_bock_rounds(columns: &Columns) -> bool {
    let Some(games) = columns.place(Heading::Game) else { return false };
    let has_key = |cell: &str, key| cell.contains(':') && line::key_of(cell) == Some(key);
    let calls_round = |cell: &str| has_key(cell, Key::Round) || has_key(cell, Key::StillDue);
    columns.headings.above().any(|row| has_key(row.cell(0), Key::Bock))
        || columns.headings.body().any(|row| calls_round(row.cell(games)))
}

fn marks(headings: &Headings, read: &[(Heading, usize)]) -> Marks {
    let takes_marks = |heading: Heading| {
        heading.is_mark() || matches!(heading, Heading::Result | Heading::Pushed)
    };
    let places = Vec::from_iter(read.iter().filter(|it| takes_marks(it.0)).map(|it| it.1));
    let rows = headings.body().take_while(|_| !places.is_empty());
    Marks::of(rows.flat_map(|row| places.iter().map(move |&at| row.cell(at))))
}
