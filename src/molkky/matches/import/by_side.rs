//! Reads a sheet that has a row for each side and a column for each round.

use super::cell::starts_as_total;
use super::heading::number_in;
use super::layout::{Layout, Role, RowRole};
use super::scorer::Scorer;
use crate::molkky::language::Heading;
use crate::sheet::Row;
use crate::sheet::words::is_blank;

/// A side's row, and perhaps one of running totals below it.
struct Entry<'a> {
    side: usize,
    throws: Row<'a>,
    totals: Option<Row<'a>>,
}

pub(super) fn read<'a>(layout: &Layout<'a>, scorer: &mut Scorer<'a, '_>) {
    let Some(names) = layout.names else { return };
    let mut set: Vec<Entry> = Vec::new();
    for row in layout.headings.body() {
        let role = layout.role_of(row);
        let is_unnamed = row.cell(names).is_empty() && layout.has_throws(row);
        if let Some(above) = set.last_mut().filter(|above| above.totals.is_none())
            && (role == RowRole::Totals || (role == RowRole::Play && is_unnamed))
        {
            // A labelled row may also add up all sides, which no rule does.
            let first = layout.columns(Role::Points).next().unwrap_or(0);
            let is_of_side =
                is_unnamed || starts_as_total(above.throws.cell(first), row.cell(first));
            above.totals = Some(row).filter(|_| is_of_side);
            scorer.note_totals(row);
            continue;
        }
        if role != RowRole::Play {
            read_set(&std::mem::take(&mut set), layout, scorer);
        }
        let is_play =
            matches!(scorer.enter(row), RowRole::Play | RowRole::NewSet { has_throws: true });
        if !is_play || !layout.is_entry(row) {
            continue;
        }
        let Some(side) = scorer.side_in(row, names, row.cell(names)) else { continue };
        if scorer.changes_set() || set.iter().any(|entry| entry.side == side) {
            read_set(&std::mem::take(&mut set), layout, scorer);
        }
        set.push(Entry { side, throws: row, totals: None });
    }
    read_set(&set, layout, scorer);
}

/// Where the rounds start at 1 again, a further set stands beside the first.
fn read_set<'a>(set: &[Entry<'a>], layout: &Layout<'a>, scorer: &mut Scorer<'a, '_>) {
    let mut entries = Vec::from_iter(set);
    let mut order = Vec::from_iter(set.iter().map(|entry| entry.side));
    let mut has_begun = false;
    let first_round = layout.columns(Role::Points).next().unwrap_or(0);
    // A total that stands before the rounds is that of all of them.
    for column in (first_round..layout.roles.len()).chain(0..first_round) {
        let is_filled = |entry: &&Entry| !is_blank(entry.throws.cell(column));
        match layout.roles[column] {
            Role::Points => {
                has_begun &=
                    number_in(layout.headings.columns[column].upper, Heading::Round) != Some(1);
                if !has_begun && entries.iter().any(is_filled) {
                    scorer.start_set(set[0].throws, &std::mem::take(&mut order));
                    entries.sort_by_key(|entry| scorer.turn_of(entry.side));
                    has_begun = true;
                }
                for entry in entries.iter().copied().filter(is_filled) {
                    scorer.throw(entry.throws, column, entry.side, None);
                    entry.totals.inspect(|&row| scorer.compare_running(row, column, entry.side));
                }
            }
            Role::Total(_) if has_begun => {
                entries
                    .iter()
                    .for_each(|entry| scorer.compare_sum(entry.throws, column, entry.side));
            }
            _ => {}
        }
    }
}
