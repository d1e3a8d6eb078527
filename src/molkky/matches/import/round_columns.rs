//! On a sheet with a row for each round: which columns are sides, and which count sets, rounds and totals.

use super::cell::{looks_like_throws, starts_as_total};
use super::heading::{given, meaning, number_in};
use super::layout::{Kind, Layout, Role, line_in, says_new_set, says_totals, side_called};
use crate::log::Names;
use crate::molkky::language::Heading;
use crate::sheet::words::{bare, is_blank};
use crate::sheet::{Column, Flaw, Headings, Row, counts_up};
use crate::text::SheetOptions;

/// So many rounds in a row are no luck.
const FEWEST_COUNTED_ROUNDS: i64 = 5;
const MOST_SAMPLE_ROWS: usize = 1000;

/// The first rows of play, which show what a column holds.
struct Sample<'a>(Vec<Row<'a>>);

impl<'a> Sample<'a> {
    fn of(headings: &Headings<'a>) -> Self {
        let is_play = |&row: &Row| {
            let label = row.cells().next().map_or("", |(_, cell)| cell);
            let is_title = says_new_set(label) && row.cells().count() == 1;
            let is_heading = headings.are_repeated_in(row) && !looks_like_throws(label);
            line_in(row).is_none() && !says_totals(label) && !is_title && !is_heading
        };
        Self(headings.body().filter(is_play).take(MOST_SAMPLE_ROWS).collect())
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.0.iter().map(move |row| row.cell(column)).filter(|cell| !is_blank(cell))
    }

    /// An empty column may be a side that is yet to throw, and a broken formula may be a throw.
    fn may_hold_throws(&self, column: usize) -> bool {
        let is_broken = |row: &Row| matches!(row.flaw(column), Some(Flaw::Error | Flaw::Formula));
        let mut cells = self.cells(column).peekable();
        cells.peek().is_none() || cells.any(looks_like_throws) || self.0.iter().any(is_broken)
    }

    fn counts_sets(&self, column: usize) -> bool {
        let mut last = 0;
        self.cells(column).all(|cell| match number_in(cell, Heading::Set) {
            Some(set) => (1..=std::mem::replace(&mut last, set) + 1).contains(&set),
            None => !looks_like_throws(cell),
        })
    }

    fn counts_rounds(&self, column: usize) -> bool {
        counts_up(self.cells(column).map(|cell| number_in(cell, Heading::Round)))
    }

    /// Whether it counts 1, 2, 3 through all rounds, perhaps set after set, and there are enough.
    fn counts_every_round(&self, column: usize) -> bool {
        let numbers = Vec::from_iter(self.cells(column).map(|it| number_in(it, Heading::Round)));
        let never_stays = numbers.windows(2).all(|pair| pair[0] != pair[1]);
        let is_enough = numbers.contains(&Some(FEWEST_COUNTED_ROUNDS));
        numbers.first() == Some(&Some(1)) && never_stays && is_enough && self.counts_rounds(column)
    }

    fn starts_as_total_of(&self, column: usize, throws: usize) -> bool {
        self.0.first().is_some_and(|row| starts_as_total(row.cell(throws), row.cell(column)))
    }
}

/// For headings that name the sides in one row. `sides` are those that a `sides:` line names.
pub(super) fn layout<'a>(
    headings: Headings<'a>,
    options: &SheetOptions,
    sides: &Names,
) -> Layout<'a> {
    let row = OneRow::of(&headings, sides);
    let given = given(options, &headings);
    let mut roles = Vec::new();
    for (column, given) in headings.columns.iter().zip(&given) {
        roles.push(given.map_or_else(|| row.role(column, &roles), |it| as_given(it, column.upper)));
    }
    let is_free = |&at: &usize| given[at].is_none() && !row.is_stated(&headings.columns[at]);
    let first =
        roles.iter().position(|role| !matches!(role, Role::Set | Role::Remark | Role::NotRead));
    let counted = first.filter(is_free).filter(|&at| {
        let has_other_sides = roles[at + 1..].iter().any(Role::is_throws);
        has_other_sides && !roles.contains(&Role::Round) && row.sample.counts_every_round(at)
    });
    counted.inspect(|&at| roles[at] = Role::Round);
    give_totals_their_sides(&mut roles);
    Layout { counted, ..Layout::new(Kind::RowForEachRound, headings, roles) }
}

/// The role of a column whose heading is taken at its word.
pub(super) fn as_given(heading: Heading, name: &str) -> Role<'_> {
    match heading {
        Heading::Set => Role::Set,
        Heading::Round | Heading::Number => Role::Round,
        Heading::Total | Heading::Score => Role::Total(None),
        Heading::Remark | Heading::Misses => Role::Remark,
        Heading::Side | Heading::Thrower | Heading::Points => {
            Role::Throws { side: name, thrower: None }
        }
    }
}

struct OneRow<'a, 's> {
    sample: Sample<'a>,
    sides: &'s Names,
    /// Each heading, bare and as it is written.
    names: Vec<(String, &'a str)>,
    meanings: Vec<Option<Heading>>,
}

impl<'a, 's> OneRow<'a, 's> {
    fn of(headings: &Headings<'a>, sides: &'s Names) -> Self {
        let names = Vec::from_iter(headings.columns.iter().map(|it| (bare(it.upper), it.upper)));
        let meanings = names.iter().map(|(_, heading)| meaning(heading)).collect();
        Self { sample: Sample::of(headings), sides, names, meanings }
    }

    /// An export starts with `set` and `round`, and a side may have the same name.
    fn is_stated(&self, column: &Column) -> bool {
        let counts = matches!(self.meanings[column.index], Some(Heading::Set | Heading::Round));
        let comes_again = || {
            let mut later = self.names[column.index + 1..].iter();
            later.any(|(_, heading)| {
                side_called(heading, self.sides) == side_called(column.upper, self.sides)
            })
        };
        side_called(column.upper, self.sides).is_some() && !(counts && comes_again())
    }

    /// `left` has the roles of the columns before it.
    fn role(&self, column: &Column<'a>, left: &[Role<'a>]) -> Role<'a> {
        let at = column.index;
        let throws = Role::Throws { side: column.upper, thrower: None };
        if let Some(&Role::Throws { side, .. }) = left.last()
            && (column.is_unheaded() || column.upper == side)
            && self.sample.starts_as_total_of(at, at - 1)
        {
            return Role::Total(Some(side));
        }
        if column.is_unheaded() {
            // The rounds are often numbered in a first column that has no heading.
            let is_first = left.iter().all(|&role| role == Role::Set);
            return if is_first && !self.meanings.contains(&Some(Heading::Round)) {
                Role::Round
            } else {
                Role::NotRead
            };
        }
        if self.is_stated(column) {
            return throws;
        }
        let known = self.known_role(at, left).or_else(|| self.role_beside_a_side(at));
        known
            .unwrap_or_else(|| if self.sample.may_hold_throws(at) { throws } else { Role::NotRead })
    }

    /// `None` also where the cells belie the heading, which then is a side's name.
    fn known_role(&self, at: usize, left: &[Role]) -> Option<Role<'a>> {
        let is_before_the_sides = !left.iter().any(Role::is_throws);
        match self.meanings[at]? {
            Heading::Set => {
                let is_before_the_rounds =
                    is_before_the_sides && self.meanings[at..].contains(&Some(Heading::Round));
                (is_before_the_rounds || self.sample.counts_sets(at)).then_some(Role::Set)
            }
            Heading::Round | Heading::Number => {
                let is_initial = self.names[at].0 == "n";
                let is_first = is_before_the_sides && !left.contains(&Role::Round) && !is_initial;
                (is_first || self.sample.counts_rounds(at)).then_some(Role::Round)
            }
            Heading::Total | Heading::Score => Some(Role::Total(None)),
            Heading::Points => self.is_repeated(at).then_some(Role::Total(None)),
            Heading::Misses => self.is_repeated(at).then_some(Role::NotRead),
            Heading::Remark => Some(Role::Remark),
            Heading::Side | Heading::Thrower => None,
        }
    }

    fn is_repeated(&self, at: usize) -> bool {
        self.meanings.iter().filter(|&&it| it == self.meanings[at]).count() > 1
    }

    /// `Anna total` stands beside Anna's column, but `Total Chaos` is a side.
    fn role_beside_a_side(&self, at: usize) -> Option<Role<'a>> {
        let heading = &self.names[at].0;
        self.names.iter().filter(|(name, _)| !name.is_empty()).find_map(|(name, side)| {
            let rest = heading.strip_prefix(name).or(heading.strip_suffix(name))?;
            match meaning(rest)? {
                Heading::Total | Heading::Score | Heading::Points => Some(Role::Total(Some(side))),
                Heading::Remark => Some(Role::Remark),
                Heading::Misses => Some(Role::NotRead),
                _ => None,
            }
        })
    }
}

/// Totals stand each beside its side, or all together in the order of the sides.
pub(super) fn give_totals_their_sides(roles: &mut [Role]) {
    let mut sides = Vec::from_iter(roles.iter().filter_map(|role| match *role {
        Role::Throws { side, .. } => Some(side),
        _ => None,
    }));
    sides.dedup();
    let totals = Vec::from_iter(roles.iter_mut().filter(|role| **role == Role::Total(None)));
    if !sides.is_empty() && totals.len().is_multiple_of(sides.len()) {
        let each = totals.len() / sides.len();
        for (index, total) in totals.into_iter().enumerate() {
            *total = Role::Total(Some(sides[index / each]));
        }
    }
}
