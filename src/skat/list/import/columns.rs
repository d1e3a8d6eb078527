//! Gives each column its role, by its headings and by what it holds.

use std::cell::OnceCell;

use super::role::{self, Cells, Count, Given, Role};
use crate::log::Names;
use crate::sheet::words::{self, says_nothing};
use crate::sheet::{Headings, Row, counts_up, ordinal, whole_number};
use crate::skat::list::line::is_passed;
use crate::skat::list::ramsch::is_ramsch;
use crate::skat::list::table::SIZES;
use crate::skat::words::language::Heading;
use crate::text::{Field, SheetOptions, phrase};

/// So many rows tell a column of numbers from one of words.
const SAMPLED_ROWS: usize = 200;

pub(super) struct Columns<'a> {
    pub headings: Headings<'a>,
    pub roles: Vec<Role<'a>>,
    /// Those that have the very heading of an earlier one.
    pub repeated: Vec<usize>,
    /// What the user says that the cells under the players are.
    pub given_cells: Option<Cells>,
    is_given: Vec<bool>,
    sampled_rows: OnceCell<Vec<Row<'a>>>,
    holds_data: OnceCell<Vec<bool>>,
}

impl<'a> Columns<'a> {
    /// The roles as far as the headings and the first rows tell them. `seats` may be empty.
    pub fn guess(headings: Headings<'a>, options: &SheetOptions, seats: &Names) -> Self {
        let given = options.roles(&headings, Given::named);
        let mut columns = Self {
            roles: Vec::new(),
            repeated: Vec::new(),
            given_cells: None,
            is_given: given.iter().map(Option::is_some).collect(),
            sampled_rows: OnceCell::new(),
            holds_data: OnceCell::new(),
            headings,
        };
        columns.read_headings(&given);
        columns.take_players_groups();
        if columns.place(Heading::Declarer).is_none() {
            columns.take_players(seats);
        }
        columns.take_entry_in_other_words();
        columns
    }

    /// Completes the roles with what only the whole sheet tells.
    pub fn settle(&mut self, seats: &Names) {
        self.take_numbering();
        self.keep_the_clearest();
        self.take_declarers_totals(seats);
    }

    pub fn place(&self, heading: Heading) -> Option<usize> {
        self.roles.iter().position(|&role| role == Role::Of(heading))
    }

    pub fn has(&self, heading: Heading) -> bool {
        self.place(heading).is_some()
    }

    /// Each player with the column of his points, from the left.
    pub fn players(&self) -> impl Iterator<Item = (&'a str, usize)> + Clone {
        self.roles.iter().enumerate().filter_map(|(at, role)| match *role {
            Role::Player(name, Count::Points) => Some((name, at)),
            _ => None,
        })
    }

    /// Whether the row is neither the headings again nor a sum.
    fn is_plain(&self, row: Row) -> bool {
        let is_sum = || row.cells().any(|(_, cell)| words::total_of(cell).is_some());
        !self.headings.are_repeated_in(row) && !is_sum()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let rows = self.headings.body().filter(move |row| !words::is_blank(row.cell(column)));
        rows.filter(|&row| self.is_plain(row)).map(move |row| row.cell(column))
    }

    fn sample(&self, column: usize) -> Vec<&'a str> {
        let rows = self.sampled_rows.get_or_init(|| {
            self.headings.body().take(SAMPLED_ROWS).filter(|&row| self.is_plain(row)).collect()
        });
        let cells = rows.iter().map(|row| row.cell(column));
        let names_the_deal = |cell: &str| is_passed(cell) || is_ramsch(Field::of_line(cell));
        cells.filter(|cell| !says_nothing(cell) && !names_the_deal(cell)).collect()
    }

    /// A slip in one cell must not hide the column, so half of them are enough.
    fn holds_numbers(&self, column: usize) -> bool {
        let sample = self.sample(column);
        let is_numeric = |cell: &str| cell.starts_with(['#', '=']) || whole_number(cell).is_some();
        2 * sample.iter().filter(|cell| is_numeric(cell)).count() >= sample.len()
    }

    /// No mark or count in a row is this high, and no entry lower.
    fn holds_entries(&self, column: usize) -> bool {
        self.sample(column).iter().any(|cell| whole_number(cell).is_some_and(|it| it.abs() >= 18))
    }

    pub fn holds_data(&self, column: usize) -> bool {
        self.holds_data.get_or_init(|| self.find_data())[column]
    }

    /// One pass serves all columns, of which a sheet may have a thousand.
    fn find_data(&self) -> Vec<bool> {
        let mut holds_data = vec![false; self.roles.len()];
        let rows = self.headings.body().filter(|&row| !self.headings.are_repeated_in(row));
        for (at, cell) in rows.flat_map(Row::cells) {
            if let Some(holds) = holds_data.get_mut(at).filter(|holds| !**holds) {
                *holds = !words::is_blank(cell) && !is_label(cell);
            }
        }
        holds_data
    }

    fn open(&self) -> Vec<usize> {
        (0..self.roles.len()).filter(|&at| !self.is_given[at]).collect()
    }

    fn read_headings(&mut self, given: &[Option<Given>]) {
        let mut left = None;
        for (column, given) in self.headings.columns.iter().zip(given) {
            left = role::meaning(column, left);
            self.roles.push(match *given {
                Some(Given::Of(heading)) => Role::Of(heading),
                Some(Given::Player(cells)) => {
                    self.given_cells = Some(cells);
                    let plain = (role::own_heading(column), Count::Points);
                    let (name, count) = role::players_count(column).unwrap_or(plain);
                    Role::Player(name, count)
                }
                None => left.map_or(Role::NotRead, Role::Of),
            });
        }
    }

    /// Headings such as `Anna` over `Punkte`. Fewer than three of them are no table.
    fn take_players_groups(&mut self) {
        let counts = Vec::from_iter(self.headings.columns.iter().map(role::players_count));
        let has_points = |name| counts.contains(&Some((name, Count::Points)));
        let with_points = counts.iter().flatten().filter(|(_, count)| *count == Count::Points);
        if with_points.count() < *SIZES.start() {
            return;
        }
        for at in self.open() {
            if let Some((name, count)) = counts[at].filter(|&(name, _)| has_points(name)) {
                self.roles[at] = Role::Player(name, count);
            }
        }
    }

    /// Without a column of declarers, the other headings over numbers are the players.
    fn take_players(&mut self, seats: &Names) {
        if self.open().iter().any(|&at| matches!(self.roles[at], Role::Player(..))) {
            return;
        }
        let name = |at: usize| role::own_heading(&self.headings.columns[at]);
        let is_seated = |at: &usize| seats.find(name(*at)).is_some();
        let is_player = |&at: &usize| match self.roles[at] {
            _ if self.headings.columns[at].is_continued && self.headings.second.is_none() => false,
            Role::NotRead => {
                !name(at).is_empty() && whole_number(name(at)).is_none() && self.holds_numbers(at)
            }
            Role::Of(heading) => heading.is_mark() && self.holds_entries(at),
            Role::Player(..) => false,
        };
        let mut players = Vec::from_iter(self.open().into_iter().filter(is_seated));
        if players.len() < *SIZES.start() {
            players = self.open().into_iter().filter(is_player).collect();
        }
        for at in players {
            let name = role::own_heading(&self.headings.columns[at]);
            self.roles[at] = Role::Player(name, Count::Points);
        }
    }

    /// Beside nothing but a declarer, `points` and `Ergebnis` are the entry.
    fn take_entry_in_other_words(&mut self) {
        let says_more = [Heading::Entry, Heading::Plus, Heading::Minus];
        if says_more.iter().any(|&heading| self.has(heading)) {
            return;
        }
        let has_games = self.has(Heading::BaseValue)
            || self.place(Heading::Game).is_some_and(|at| !self.numbers_the_games(at));
        let is_entry = |&at: &usize| match self.roles[at] {
            Role::Of(Heading::CardPoints) => {
                !has_games && role::is_vague(role::own_heading(&self.headings.columns[at]))
            }
            Role::Of(Heading::Result) => self.holds_entries(at),
            _ => false,
        };
        if let Some(at) = self.open().into_iter().find(is_entry) {
            self.roles[at] = Role::Of(Heading::Entry);
        }
    }

    fn numbers_the_games(&self, column: usize) -> bool {
        let numbers = || self.cells(column).map(ordinal);
        // Gaps are let pass in a column that starts at 1, as no game is worth that.
        if numbers().next() == Some(Some(1)) {
            return numbers().all(|number| number.is_some());
        }
        if numbers().nth(1).is_some() {
            return counts_up(numbers()) && !self.is_constant(column);
        }
        // A lone number could be an entry or a base value, unless the sheet has no use for those.
        let others = [Heading::Number, Heading::Tops, Heading::With];
        let has_no_use = self.has(Heading::Entry) && !others.into_iter().any(|it| self.has(it));
        has_no_use && counts_up(numbers())
    }

    fn is_constant(&self, column: usize) -> bool {
        let first = self.cells(column).next();
        self.cells(column).all(|cell| Some(cell) == first)
    }

    /// `Spiel` may number the games, and so may a first column that has no heading.
    fn take_numbering(&mut self) {
        for at in self.open() {
            let is_unheaded_first = at == 0 && self.headings.columns[at].is_unheaded();
            let may_number = is_unheaded_first || self.roles[at] == Role::Of(Heading::Game);
            if may_number && self.numbers_the_games(at) {
                let has_numbers = self.has(Heading::Number);
                self.roles[at] =
                    Role::Of(if has_numbers { Heading::Remark } else { Heading::Number });
            }
        }
    }

    /// Of several columns with one meaning, the user's choice or else the clearest heading counts.
    fn keep_the_clearest(&mut self) {
        let rank = |at: usize| {
            let column = &self.headings.columns[at];
            (!self.is_given[at], role::vagueness(role::own_heading(column)))
        };
        let ranks = Vec::from_iter((0..self.roles.len()).map(rank));
        let mut dropped = Vec::new();
        for (at, &role) in self.roles.iter().enumerate() {
            if !matches!(role, Role::Of(heading) if heading.is_read()) {
                continue;
            }
            let rivals = (0..self.roles.len()).filter(|&other| self.roles[other] == role);
            let best = rivals.min_by_key(|&other| ranks[other]).unwrap_or(at);
            if best == at {
                continue;
            }
            let is_merged_blank = self.headings.columns[at].is_continued && !self.holds_data(at);
            let is_twice = ranks[best] == ranks[at] && !is_merged_blank;
            if role == Role::Of(Heading::Number) {
                dropped.push((at, Role::Of(Heading::Remark)));
            } else {
                self.repeated.extend(is_twice.then_some(at));
                dropped.push((at, Role::NotRead));
            }
        }
        dropped.into_iter().for_each(|(at, role)| self.roles[at] = role);
    }

    /// Beside a column of declarers, a column under one of their names has his running total.
    fn take_declarers_totals(&mut self, seats: &Names) {
        let Some(declarers) = self.place(Heading::Declarer) else { return };
        let mut names = Vec::from_iter(self.cells(declarers).take(SAMPLED_ROWS).map(phrase));
        names.extend(seats.iter().map(phrase));
        for at in self.open() {
            let column = &self.headings.columns[at];
            let plain = (role::own_heading(column), Count::Points);
            let (name, count) = role::players_count(column).unwrap_or(plain);
            let is_theirs = self.roles[at] == Role::NotRead && names.contains(&phrase(name));
            if is_theirs && self.holds_numbers(at) {
                self.roles[at] = Role::Player(name, count);
            }
        }
    }
}

fn is_label(cell: &str) -> bool {
    words::total_of(cell).is_some() || is_passed(cell)
}
