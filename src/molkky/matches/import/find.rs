//! Finds a sheet's headings, and tells from them what its rows stand for.

use super::cell::{is_surely_a_throw, looks_like_throws, starts_as_total};
use super::heading::{given, meaning, number_in};
use super::layout::{Kind, Layout, Role, line_in, says_new_set, side_called};
use super::{round_columns, two_rows};
use crate::log::Names;
use crate::molkky::language::Heading;
use crate::sheet::words::is_blank;
use crate::sheet::{Headings, Row, counts_up, ordinal};
use crate::text::{Sheet, SheetOptions};

/// `sides` are those that a `sides:` line names.
pub(super) fn layout<'a>(
    sheet: &'a Sheet,
    options: &SheetOptions,
    sides: &Names,
) -> Option<Layout<'a>> {
    let rows = Vec::from_iter(sheet.top_rows().filter(|&row| line_in(row).is_none()));
    let candidates = candidates(&rows, sides);
    let by_side = (0..candidates.len()).find_map(|index| {
        let headings = Headings::in_row(sheet, rows[index]);
        let roles = side_rows(&headings, meanings(&headings, options), &rows[..index])?;
        Some(with_unheaded(Kind::RowForEachSide, headings, roles, options))
    });
    let by_throw = |&row: &Row<'a>| {
        let headings = Headings::in_row(sheet, row);
        let roles = throw_rows(&headings, &meanings(&headings, options))?;
        Some(with_unheaded(Kind::RowForEachThrow, headings, roles, options))
    };
    by_side
        .or_else(|| candidates.iter().find_map(by_throw))
        .or_else(|| round_rows(sheet, &rows, options, sides))
}

/// The rows that may head a column of names: up to the first with numbers, but none that has the sides.
fn candidates<'a, 'r>(rows: &'r [Row<'a>], sides: &Names) -> &'r [Row<'a>] {
    for (index, row) in rows.iter().enumerate() {
        let names = row.cells().filter(|(_, cell)| side_called(cell, sides).is_some());
        if sides.len() > 0 && names.count() >= sides.len() {
            return &rows[..index];
        }
        if row.cells().filter(|(_, cell)| is_surely_a_throw(cell)).count() > 1 {
            return &rows[..=index];
        }
    }
    rows
}

fn meanings(headings: &Headings, options: &SheetOptions) -> Vec<Option<Heading>> {
    let columns = headings.columns.iter().zip(given(options, headings));
    columns.map(|(column, given)| given.or_else(|| meaning(column.upper))).collect()
}

fn with_unheaded<'a>(
    kind: Kind,
    headings: Headings<'a>,
    mut roles: Vec<Role<'a>>,
    options: &SheetOptions,
) -> Layout<'a> {
    let headings = headings.widened();
    let unheaded = given(options, &headings).split_off(roles.len());
    roles.extend(unheaded.into_iter().map(beside_the_throws));
    Layout::new(kind, headings, roles)
}

/// The role of a column that holds neither the throws nor their sides.
fn beside_the_throws<'a>(heading: Option<Heading>) -> Role<'a> {
    match heading {
        Some(Heading::Set) => Role::Set,
        Some(Heading::Total | Heading::Score | Heading::Points) => Role::Total(None),
        Some(Heading::Remark | Heading::Number) => Role::Remark,
        _ => Role::NotRead,
    }
}

fn column_of(meanings: &[Option<Heading>], heading: Heading) -> Option<usize> {
    meanings.iter().position(|&it| it == Some(heading))
}

/// Without a column of sides, each player is a side.
fn column_of_names(meanings: &[Option<Heading>]) -> Option<usize> {
    column_of(meanings, Heading::Side).or(column_of(meanings, Heading::Thrower))
}

/// The roles, if the headings count the rounds beside a column of names.
fn side_rows(
    headings: &Headings,
    mut meanings: Vec<Option<Heading>>,
    above: &[Row],
) -> Option<Vec<Role<'static>>> {
    // The numbers may have a row to themselves, below the other headings.
    for column in headings.columns.iter().filter(|column| column.is_unheaded()) {
        let upper = above.last().and_then(|row| meaning(row.cell(column.index)));
        meanings[column.index] = meanings[column.index].or(upper);
    }
    let is_widest = above.iter().all(|row| row.cells().count() < headings.first.cells().count());
    let round = |at: usize| number_in(headings.columns[at].upper, Heading::Round);
    let is_round = |&at: &usize| meanings[at].is_none() && round(at).is_some();
    let rounds = Vec::from_iter((0..meanings.len()).filter(is_round));
    let first = *rounds.first()?;
    if round(first) != Some(1) || !counts_up(rounds.iter().map(|&at| round(at))) {
        return None;
    }
    let holds_a_name = |&at: &usize| {
        let cell = headings.body().next().map_or("", |row| row.cell(at));
        let is_label = number_in(cell, Heading::Round).is_some() || is_surely_a_throw(cell);
        !cell.is_empty()
            && !is_label
            && !matches!(meanings[at], Some(Heading::Set | Heading::Remark))
    };
    let names = column_of_names(&meanings)
        .or_else(|| (0..first).find(holds_a_name).filter(|_| is_widest))?;
    if names > first || is_surely_a_throw(headings.columns[names].upper) {
        return None;
    }
    let mut roles = Vec::from_iter(meanings.iter().copied().map(beside_the_throws));
    rounds.iter().for_each(|&at| roles[at] = Role::Points);
    roles[names] = Role::Side;
    Some(roles)
}

/// The roles, if the headings have one column of names and one of points.
fn throw_rows(headings: &Headings, meanings: &[Option<Heading>]) -> Option<Vec<Role<'static>>> {
    let names = column_of_names(meanings)?;
    let count = |heading| meanings.iter().filter(|&&it| it == Some(heading)).count();
    // Then they stand under the sides' own headings.
    if count(Heading::Thrower) > 1 && count(Heading::Points) + count(Heading::Score) > 1 {
        return None;
    }
    // `Throw` may head the number of a throw, or its points.
    let score = column_of(meanings, Heading::Score);
    let holds_points = |&at: &usize| {
        let rows = || headings.body().take(20);
        let adds_up_to =
            |score| rows().take(1).all(|it| starts_as_total(it.cell(at), it.cell(score)));
        let numbers = rows().filter_map(|row| ordinal(row.cell(at)));
        meanings[at] == Some(Heading::Round)
            && !counts_up(numbers.map(Some))
            && score.is_none_or(adds_up_to)
    };
    let points = column_of(meanings, Heading::Points)
        .or_else(|| (names..meanings.len()).find(holds_points))
        .or(score)?;
    let role = |&heading: &Option<Heading>| match heading {
        Some(Heading::Round) => Role::Round,
        Some(Heading::Thrower) => Role::Thrower,
        Some(Heading::Points) => Role::NotRead,
        _ => beside_the_throws(heading),
    };
    let mut roles = Vec::from_iter(meanings.iter().map(role));
    roles[names] = Role::Side;
    roles[points] = Role::Points;
    Some(roles)
}

/// The headings are one row before the first throw, or the two rows just before it.
fn round_rows<'a>(
    sheet: &'a Sheet,
    rows: &[Row<'a>],
    options: &SheetOptions,
    sides: &Names,
) -> Option<Layout<'a>> {
    let has_throws =
        |row: &Row| row.cells().any(|(_, cell)| is_surely_a_throw(cell)) && !has_rounds(*row);
    let first_throws = (1..rows.len())
        .find(|&index| has_throws(&rows[index]) && !is_before_round_one(&rows[index - 1..]));
    let (above, play) = rows.split_at(first_throws.unwrap_or(rows.len()));
    if let Some(layout) = in_two_rows(sheet, above, options) {
        return Some(layout);
    }
    let headings = Headings::in_row(sheet, heading_row(above, play)?).widened();
    let layout = round_columns::layout(headings, options, sides);
    let has_sides = sides.len() > 0 || !layout.sides().is_empty();
    (has_sides && (first_throws.is_some() || !layout.rounds.is_empty())).then_some(layout)
}

fn numbers_the_rounds(heading: &str) -> bool {
    matches!(meaning(heading), Some(Heading::Round | Heading::Number))
}

fn has_rounds(row: Row) -> bool {
    row.cells().any(|(_, cell)| numbers_the_rounds(cell))
}

/// The widest row, unless that is a title: it has no rounds, and a lower row heads all the throws.
fn heading_row<'a>(above: &[Row<'a>], play: &[Row]) -> Option<Row<'a>> {
    let widest = *above.iter().max_by_key(|row| row.cells().count())?;
    if has_rounds(widest) || play.is_empty() {
        return Some(widest);
    }
    let mut lower = above.iter().copied().filter(|row| row.number > widest.number);
    Some(lower.rfind(|&row| heads_all_throws(row, play)).unwrap_or(widest))
}

fn heads_all_throws(row: Row, play: &[Row]) -> bool {
    // Beside the rounds' heading, even `A` and `D` are names.
    let may_be_marks = !has_rounds(row);
    let is_name = |cell: &str| {
        let is_play = says_new_set(cell) || (may_be_marks && looks_like_throws(cell));
        !is_blank(cell) && !is_play
    };
    let cells = play.iter().flat_map(|row| row.cells());
    let mut throws = cells.filter(|(_, cell)| is_surely_a_throw(cell));
    row.cells().count() > 1 && throws.all(|(at, _)| is_name(row.cell(at)))
}

/// A single cell, such as a note or `Set 1`, may stand between the two rows of headings or below them.
fn in_two_rows<'a>(
    sheet: &'a Sheet,
    above: &[Row<'a>],
    options: &SheetOptions,
) -> Option<Layout<'a>> {
    let wide = Vec::from_iter(above.iter().copied().filter(|row| row.cells().count() > 1));
    [above, &wide].into_iter().find_map(|rows| {
        let headings = Headings::in_rows(sheet, *rows.last_chunk()?, numbers_the_rounds)?;
        two_rows::layout(headings.widened(), options)
    })
}

/// Whether the second row lies between the rounds' heading and round 1. Its numbers are the throwers'.
fn is_before_round_one(rows: &[Row]) -> bool {
    let [upper, lower, first, ..] = rows else { return false };
    upper.cells().any(|(at, heading)| {
        let is_rounds = meaning(heading) == Some(Heading::Round);
        is_rounds && lower.cell(at).is_empty() && ordinal(first.cell(at)) == Some(1)
    })
}
