//! A sheet with a row for each player, which has his totals and no games.

use super::cells::RowReader;
use super::draft::{Draft, Noted, Said, name_in};
use super::layout::Layout;
use super::role::Role;
use super::rows::Rows;
use crate::sheet::words::is_blank;
use crate::sheet::{Row, whole_number};
use crate::skat::list::table::SIZES;
use crate::skat::list::{Line, ListCause, Player, Scores, Takes};
use crate::skat::words::language::Heading;
use crate::text::{Fault, Findings, phrase};

/// Beside a column of points, `score` is the total.
fn points_column(layout: &Layout) -> Option<usize> {
    layout.place(Heading::CardPoints).or(layout.place(Heading::Entry))
}

pub(super) fn read<'a>(layout: &Layout<'a>, rows: &[Row<'a>]) -> Draft<'a> {
    let mut draft = Draft::default();
    let heading_row = layout.headings().first.number;
    let columns = [points_column(layout), layout.place(Heading::Won), layout.place(Heading::Lost)];
    let [Some(points), Some(won), Some(lost)] = columns else {
        draft.bad_cells.extend([Fault::of_line(heading_row, ListCause::MissingCount)]);
        return draft;
    };
    if !SIZES.contains(&rows.len()) {
        let cause = ListCause::TotalsOfNoTable { count: rows.len() };
        draft.bad_cells.extend([Fault::of_line(heading_row, cause)]);
        return draft;
    }
    let names = layout.place(Heading::Declarer).unwrap_or(0);
    for &row in rows {
        let mut reader = RowReader { layout, row, found: &mut draft.bad_cells };
        // Such a row may be a note below the table, and as a player it would change the bonuses.
        let has_zero = |column| whole_number(row.cell(column)) == Some(0);
        if is_blank(row.cell(points)) && !(has_zero(won) && has_zero(lost)) {
            reader.refuse_for(points, Takes::Number);
        }
        let points = reader.number(points, Takes::Number).unwrap_or(0) as i32;
        let won = reader.count(won).unwrap_or(0);
        let lost = reader.count(lost).unwrap_or(0);
        match name_in(row.cell(names)) {
            Ok(player) => {
                draft.players.push(player.clone());
                let line = Said::Line(Line::Sum { player, points, won, lost });
                draft.lines.push(Noted { row: row.number, line });
            }
            Err(cause) => reader.refuse(names, cause),
        }
    }
    draft
}

/// A warning for each total beside the players, and each sum below them, that differs from ours.
pub(super) fn compare<'a>(
    layout: &Layout<'a>,
    rows: &Rows<'a>,
    scores: &Scores,
) -> Vec<Fault<ListCause>> {
    let mut warnings = Findings::default();
    let mut check = |row: Row<'a>, players: &[&Player]| {
        for (column, cell) in row.cells() {
            let sum = |field: fn(&Player) -> i64| players.iter().map(|&it| field(it)).sum::<i64>();
            let totals = match layout.columns.roles[column] {
                _ if Some(column) == points_column(layout) => vec![sum(|it| it.points)],
                Role::Of(Heading::Won) => vec![sum(|it| it.won.into())],
                Role::Of(Heading::Lost) => vec![sum(|it| it.lost.into())],
                Role::Of(Heading::Total | Heading::Entry) => {
                    vec![sum(|it| it.total), sum(|it| it.score), sum(|it| it.points)]
                }
                _ => continue,
            };
            if let Some(written) = whole_number(cell).filter(|it| !totals.contains(it)) {
                warnings.add_cell(
                    row,
                    column,
                    ListCause::SumDiffers { written, counted: totals[0] },
                );
            }
        }
    };
    for &row in &rows.deals {
        let name = phrase(layout.cell(row, Heading::Declarer));
        check(row, &Vec::from_iter(scores.players.iter().filter(|it| phrase(&it.name) == name)));
    }
    rows.sums.iter().for_each(|sum| check(sum.row, &Vec::from_iter(&scores.players)));
    warnings.into_vec()
}
