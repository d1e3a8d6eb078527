//! Reads a sheet that has a row for each throw.

use super::layout::{Layout, Role, RowRole, side_called};
use super::scorer::Scorer;
use crate::sheet::Row;

pub(super) fn read<'a>(layout: &Layout<'a>, scorer: &mut Scorer<'a, '_>) {
    let (Some(names), Some(points)) = (layout.names, layout.columns(Role::Points).next()) else {
        return;
    };
    let throwers = layout.columns(Role::Thrower).next();
    let totals = Vec::from_iter(layout.columns(Role::Total(None)));
    let mut rows = layout.headings.body();
    while let Some(row) = rows.next() {
        match scorer.enter(row) {
            RowRole::Totals => {
                let Some(side) = side_called(row.cell(names), scorer.sides()) else { continue };
                totals.iter().chain([&points]).for_each(|&at| scorer.compare_sum(row, at, side));
            }
            RowRole::Play | RowRole::NewSet { has_throws: true } if layout.has_throws(row) => {
                let Some(side) = scorer.side_in(row, names, row.cell(names)) else { continue };
                if scorer.is_new_set(row) {
                    let order = order([row].into_iter().chain(rows.clone()), layout, scorer);
                    scorer.start_set(row, &order);
                }
                let thrower = throwers.map(|at| row.cell(at)).filter(|name| !name.is_empty());
                scorer.throw(row, points, side, thrower);
                totals.iter().for_each(|&at| scorer.compare_running(row, at, side));
            }
            _ => {}
        }
    }
}

/// The sides as they first appear in a set's rows. A side may have a second row in a round, for a fault.
fn order<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    layout: &Layout<'a>,
    scorer: &Scorer,
) -> Vec<usize> {
    let sides = scorer.sides();
    let mut order = Vec::new();
    for row in rows.take(2 * sides.len()) {
        let side = side_called(layout.name_in(row), sides);
        order.extend(side.filter(|side| !order.contains(side)));
    }
    order
}
