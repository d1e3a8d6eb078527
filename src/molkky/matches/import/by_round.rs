//! Reads a sheet that has a row for each round and columns for each side.

use super::layout::{Layout, Role, RowRole, side_called};
use super::scorer::Scorer;
use crate::sheet::words::{is_blank, says_nothing};
use crate::sheet::{Row, whole_number};
use crate::text::SheetCause;

/// Whose throws or totals a column holds.
#[derive(Clone, Copy)]
enum Owner<'a> {
    Throws { side: usize, thrower: Option<&'a str> },
    Total { side: usize },
    Nobody,
}

#[derive(Clone, Copy)]
struct Cell<'a> {
    column: usize,
    side: usize,
    thrower: Option<&'a str>,
    /// How many throws the side has before it in the row.
    pass: usize,
}

pub(super) fn read<'a>(layout: &Layout<'a>, scorer: &mut Scorer<'a, '_>) {
    let owners = owners(layout, scorer);
    let is_one_a_round = layout.has_one_throw_a_round();
    let last = layout.headings.body().last().map(|row| row.number);
    for row in layout.headings.body() {
        let is_last = Some(row.number) == last;
        match scorer.enter(row) {
            RowRole::Totals => compare_totals(row, &owners, scorer),
            RowRole::Play
                if scorer.has_lost_count(row) && are_totals(row, is_last, &owners, scorer) =>
            {
                scorer.note_totals(row);
                compare_totals(row, &owners, scorer);
            }
            RowRole::Play if scorer.has_lost_count(row) && has_other_label(row, layout) => {
                scorer.warnings.add_cell(row, layout.rounds[0], SheetCause::RowPassedOver);
            }
            RowRole::Play => read_round(row, throws(row, &owners, is_one_a_round), &owners, scorer),
            RowRole::NewSet { has_throws: true } => {
                let label = row.cells().next().map(|(column, _)| column);
                let mut cells = throws(row, &owners, is_one_a_round);
                cells.retain(|cell| Some(cell.column) != label);
                read_round(row, cells, &owners, scorer);
            }
            RowRole::NewSet { .. } | RowRole::Line(_) => {}
        }
    }
}

fn owners<'a>(layout: &Layout<'a>, scorer: &mut Scorer<'a, '_>) -> Vec<Owner<'a>> {
    let mut owners = Vec::new();
    for (column, &role) in layout.roles.iter().enumerate() {
        let owner = match role {
            Role::Throws { side, thrower } => {
                let side = scorer.side_in(layout.headings.first, column, side);
                side.map(|side| Owner::Throws { side, thrower })
            }
            Role::Total(Some(side)) => {
                side_called(side, scorer.sides()).map(|side| Owner::Total { side })
            }
            _ => None,
        };
        owners.push(owner.unwrap_or(Owner::Nobody));
    }
    owners
}

fn throws<'a>(row: Row, owners: &[Owner<'a>], is_one_a_round: bool) -> Vec<Cell<'a>> {
    let mut cells: Vec<Cell> = Vec::new();
    for (column, text) in row.cells().filter(|(_, text)| !is_blank(text)) {
        let Owner::Throws { side, thrower } = owners[column] else { continue };
        let cell = Cell { column, side, thrower, pass: 0 };
        match cells.last_mut().filter(|last| last.side == side) {
            Some(last) if is_one_a_round && !says_nothing(text) => *last = cell,
            // Where all of a side's cells say nothing, nobody knows who missed.
            Some(last) if is_one_a_round && says_nothing(row.cell(last.column)) => {
                last.thrower = None
            }
            Some(_) if is_one_a_round => {}
            Some(&mut Cell { pass, .. }) => cells.push(Cell { pass: pass + 1, ..cell }),
            None => cells.push(cell),
        }
    }
    cells
}

/// The referee runs along, since a row's cells have to be taken in the throwing order of their set.
fn read_round<'a>(
    row: Row<'a>,
    mut cells: Vec<Cell<'a>>,
    owners: &[Owner],
    scorer: &mut Scorer<'a, '_>,
) {
    if cells.is_empty() {
        return;
    }
    if scorer.is_new_set(row) {
        scorer.start_set(row, &[]);
    }
    cells.sort_by_key(|cell| (cell.pass, scorer.turn_of(cell.side)));
    for cell in cells {
        scorer.throw(row, cell.column, cell.side, cell.thrower);
    }
    for (column, _) in row.cells() {
        if let Owner::Total { side } = owners[column] {
            scorer.compare_running(row, column, side);
        }
    }
}

fn compare_totals<'a>(row: Row<'a>, owners: &[Owner], scorer: &mut Scorer<'a, '_>) {
    for (column, _) in row.cells() {
        if let Owner::Throws { side, thrower: None } | Owner::Total { side } = owners[column] {
            scorer.compare_sum(row, column, side);
        }
    }
}

/// Whether a row without a label has the sides' scores. At the sheet's end, some may be slips.
fn are_totals(row: Row, is_last: bool, owners: &[Owner], scorer: &Scorer) -> bool {
    let is_sum = |(column, cell)| match owners[column] {
        Owner::Throws { side, .. } => {
            Some(whole_number(cell).is_some_and(|it| scorer.is_sum_of(side, it)))
        }
        _ => None,
    };
    let sums = Vec::from_iter(row.cells().filter_map(is_sum));
    let agrees = if is_last { sums.contains(&true) } else { !sums.contains(&false) };
    sums.len() >= scorer.sides().len() && agrees
}

/// Such as `Winner` or `Misses`, in place of the round's number.
fn has_other_label(row: Row, layout: &Layout) -> bool {
    let label = row.cell(layout.rounds[0]);
    label.contains(char::is_alphabetic) && !label.contains(char::is_numeric) && !is_blank(label)
}
