//! What a sheet was taken for: the role of each column and of each row.

use super::cell::tokens;
use super::heading::{meaning, mentions, number_in};
use crate::log::Names;
use crate::molkky::language::{Heading, Key};
use crate::molkky::matches::reader::{MOST_NAMES, key_of};
use crate::molkky::{Mark, MatchCause};
use crate::sheet::words::{is_blank, says_nothing};
use crate::sheet::{Headings, Row, ordinal};
use crate::text::{Fault, SheetReading, joined, quoted};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[allow(clippy::enum_variant_names, reason = "users read these names")]
pub(super) enum Kind {
    RowForEachRound,
    RowForEachSide,
    RowForEachThrow,
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Role<'a> {
    Set,
    Round,
    /// The names of the sides.
    Side,
    /// The names of the throwers.
    Thrower,
    /// The throws of the side that the row names.
    Points,
    /// The throws of one side, or of one of its throwers.
    Throws {
        side: &'a str,
        thrower: Option<&'a str>,
    },
    /// With its side, if it has one of its own.
    Total(Option<&'a str>),
    Remark,
    /// It gets a warning if it holds data.
    NotRead,
}

impl Role<'_> {
    pub fn is_throws(&self) -> bool {
        matches!(self, Self::Throws { .. })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowRole<'a> {
    /// A line of the text form, such as `molkkout: 6 4`.
    Line(&'a str),
    /// The headings again, or a row such as `Set 2`, which may hold the first throws.
    NewSet {
        has_throws: bool,
    },
    Totals,
    Play,
}

pub(super) struct Layout<'a> {
    pub kind: Kind,
    pub headings: Headings<'a>,
    pub roles: Vec<Role<'a>>,
    /// The column that is taken for the rounds only because it counts them.
    pub counted: Option<usize>,
    pub sets: Vec<usize>,
    pub rounds: Vec<usize>,
    /// The column that names each row's side.
    pub names: Option<usize>,
}

/// A line of the text form that stands alone in a row. A sheet has its own ways to give a date.
pub(super) fn line_in(row: Row<'_>) -> Option<&str> {
    let (_, first) = row.cells().next()?;
    key_of(first).filter(|&key| !matches!(key, Key::Set | Key::Date)).map(|_| first)
}

/// Whether a row's label makes it one of totals.
pub(super) fn says_totals(label: &str) -> bool {
    mentions(label, &[Heading::Total, Heading::Score, Heading::Points]) && !names_a_side(label)
}

pub(super) fn says_new_set(label: &str) -> bool {
    mentions(label, &[Heading::Set]) && !names_a_side(label)
}

/// As in `Set:O 3`, where a side called Set throws out of turn.
fn names_a_side(cell: &str) -> bool {
    let is_out_of_turn = |mark: &str| Mark::read(mark) == Ok(Mark::OutOfTurn);
    tokens(cell).any(|token| token.side.is_some() && is_out_of_turn(token.mark.text()))
}

impl<'a> Layout<'a> {
    pub fn new(kind: Kind, headings: Headings<'a>, roles: Vec<Role<'a>>) -> Self {
        let all = |role| Vec::from_iter((0..roles.len()).filter(|&at| roles[at] == role));
        let (sets, rounds) = (all(Role::Set), all(Role::Round));
        let names = all(Role::Side).first().copied();
        Self { kind, headings, roles, counted: None, sets, rounds, names }
    }

    pub fn columns(&self, role: Role<'a>) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&at| self.roles[at] == role)
    }

    pub fn name_in(&self, row: Row<'a>) -> &'a str {
        self.names.map_or("", |at| row.cell(at))
    }

    pub fn round_in(&self, row: Row) -> Vec<Option<i64>> {
        self.rounds.iter().map(|&at| number_in(row.cell(at), Heading::Round)).collect()
    }

    pub fn role_of(&self, row: Row<'a>) -> RowRole<'a> {
        if let Some(line) = line_in(row) {
            return RowRole::Line(line);
        }
        if self.repeats_headings(row) {
            return RowRole::NewSet { has_throws: false };
        }
        let Some((column, label)) = row.cells().next() else { return RowRole::Play };
        let is_numbered = self.round_in(row).iter().any(Option::is_some);
        let label = match self.roles[column] {
            // A side may be called Total Chaos.
            Role::Side | Role::Thrower if row.cells().count() > 1 => "",
            Role::Remark | Role::NotRead if is_numbered => "",
            _ => label,
        };
        let mut numbers = self.sets.iter().chain(&self.rounds).map(|&at| row.cell(at));
        let is_named_total = meaning(self.name_in(row)) == Some(Heading::Total);
        if says_totals(label) || numbers.any(says_totals) || is_named_total {
            RowRole::Totals
        } else if says_new_set(label) && self.roles[column] != Role::Set {
            let is_label = |(at, cell): (usize, &str)| at == column || is_blank(cell);
            RowRole::NewSet { has_throws: !row.cells().all(is_label) }
        } else {
            RowRole::Play
        }
    }

    /// A side called 7 may well throw a 7.
    fn repeats_headings(&self, row: Row) -> bool {
        let has_word = |(_, cell): (usize, &str)| cell.contains(char::is_alphabetic);
        let is_all_there = self.headings.are_repeated_in(row) && row.cells().any(has_word);
        let names_the_sides = || {
            let mut sides = row.cells().filter(|&(at, _)| self.roles[at].is_throws());
            let is_name = |(at, cell)| cell == self.headings.first.cell(at) && has_word((at, cell));
            sides.clone().next().is_some() && sides.all(|cell| is_name(cell) && cell.1.len() > 1)
        };
        is_all_there || (names_the_sides() && self.round_in(row).iter().all(Option::is_none))
    }

    /// The rows that hold throws.
    pub fn play(&self) -> impl Iterator<Item = Row<'a>> + Clone {
        let is_play = |&row: &Row<'a>| {
            matches!(self.role_of(row), RowRole::Play | RowRole::NewSet { has_throws: true })
        };
        self.headings.body().filter(is_play).filter(|&row| self.is_entry(row))
    }

    /// A side that is yet to throw may have its row already. Later such a row is a footnote.
    pub fn is_entry(&self, row: Row<'a>) -> bool {
        let is_waiting = || match self.kind {
            Kind::RowForEachRound => false,
            Kind::RowForEachSide => self.headings.body().take(1).all(|it| self.throws_in(it) <= 1),
            Kind::RowForEachThrow => self.round_in(row).contains(&Some(1)),
        };
        self.has_throws(row) || (!self.name_in(row).is_empty() && is_waiting())
    }

    pub fn has_throws(&self, row: Row) -> bool {
        self.throws_in(row) > 0
    }

    fn throws_in(&self, row: Row) -> usize {
        let holds_throws = |at: usize| matches!(self.roles[at], Role::Points | Role::Throws { .. });
        row.cells().filter(|&(at, cell)| holds_throws(at) && !is_blank(cell)).count()
    }

    /// The sides as a `sides:` line has them, in the order in which they first appear.
    pub fn sides(&self) -> Vec<String> {
        if self.kind != Kind::RowForEachRound {
            return self.names_in_rows().iter().map(as_side).collect();
        }
        let mut sides: Vec<(&str, Vec<&str>)> = Vec::new();
        for (role, column) in self.roles.iter().zip(&self.headings.columns) {
            let Role::Throws { side, thrower } = *role else { continue };
            match sides.last_mut() {
                Some((last, throwers))
                    if *last == side && (column.is_continued || self.headings.second.is_some()) =>
                {
                    throwers.extend(thrower);
                }
                _ => sides.push((side, Vec::from_iter(thrower))),
            }
        }
        let written = |(side, throwers): &(&str, Vec<&str>)| match &throwers[..] {
            [] => as_side(side),
            _ => {
                format!("{} ({})", quoted(side), joined(throwers.iter().map(|it| quoted(it)), ", "))
            }
        };
        sides.iter().map(written).collect()
    }

    fn names_in_rows(&self) -> Names {
        let mut names = Names::default();
        for name in self.play().map(|row| self.name_in(row)).filter(|name| !name.is_empty()) {
            if names.include(name) > MOST_NAMES {
                break;
            }
        }
        names
    }

    /// A warning, if the rows name a side in two spellings.
    pub fn lookalike(&self) -> Option<Fault<MatchCause>> {
        self.headings.lookalike(self.names?, &self.names_in_rows())
    }

    /// Whether it has one row of points for each name, as a table of results has.
    pub fn is_standings(&self) -> bool {
        let rows = || self.play().take(MOST_NAMES + 1).count();
        self.kind == Kind::RowForEachThrow && self.rounds.is_empty() && rows() == self.sides().len()
    }

    /// Whether no side has points in two of its columns in one row. A miss may just fill the cell of a
    /// thrower who is not due.
    pub fn has_one_throw_a_round(&self) -> bool {
        self.play().all(|row| {
            let scoring = row.cells().filter(|(_, cell)| !says_nothing(cell));
            let sides = Vec::from_iter(scoring.filter_map(|(at, _)| match self.roles[at] {
                Role::Throws { side, .. } => Some(side),
                _ => None,
            }));
            sides.windows(2).all(|pair| pair[0] != pair[1])
        })
    }

    /// Where a column that is not read seems to name the sides, the headings are hardly sides.
    pub fn doubt(&self) -> Option<Fault<MatchCause>> {
        let heading = |at: usize| self.headings.columns[at].upper;
        let has_names =
            |&at: &usize| matches!(meaning(heading(at)), Some(Heading::Side | Heading::Thrower));
        let names = self.columns(Role::NotRead).find(has_names);
        let sides = Vec::from_iter((0..self.roles.len()).filter(|&at| self.roles[at].is_throws()));
        let is_numbered = sides.iter().any(|&at| ordinal(heading(at)).is_some());
        let first =
            self.columns(Role::NotRead).next().filter(|&at| at == 0 && self.rounds.is_empty());
        if is_numbered {
            return names.or(first).map(|at| self.headings.fault(at, MatchCause::SidesInRows));
        }
        names
            .filter(|_| sides.len() == 1)
            .map(|at| self.headings.fault(at, MatchCause::MissingPoints))
    }

    /// For each column, whether it holds anything in a row of play.
    pub fn filled(&self) -> Vec<bool> {
        let mut filled = vec![false; self.roles.len()];
        for (at, cell) in self.play().flat_map(Row::cells) {
            filled[at] = filled[at] || !is_blank(cell);
        }
        filled
    }

    /// For each column that holds data and is not read, and for rounds that are guessed.
    pub fn warnings(&self, filled: &[bool]) -> Vec<Fault<MatchCause>> {
        let unread = self.columns(Role::NotRead).filter(|&at| filled[at]);
        let unread = unread.map(|at| self.headings.fault(at, MatchCause::ColumnPassedOver));
        let counted = self.counted.map(|at| self.headings.fault(at, MatchCause::RoundsGuessed));
        counted.into_iter().chain(unread).collect()
    }

    pub fn reading(&self, filled: &[bool]) -> SheetReading {
        SheetReading::of(self.kind.into(), &self.headings, |at| {
            let name = match self.roles[at] {
                Role::Throws { side, thrower } => thrower.or(Some(side)),
                Role::Total(side) => side,
                _ => None,
            };
            let is_there = filled[at] || !self.headings.columns[at].is_unheaded();
            is_there.then(|| (self.roles[at].into(), name))
        })
    }
}

/// A name such as `Red (P, Q)` names the throwers too.
fn as_side(name: &str) -> String {
    if name.ends_with(')') { name.to_owned() } else { quoted(name).into() }
}

/// The side that a heading or a cell names, with or without its throwers.
pub(super) fn side_called(name: &str, sides: &Names) -> Option<usize> {
    sides.find(name).or_else(|| sides.find(name.split_once('(')?.0))
}
