//! A sheet with a row for each game, which names its declarer.

use super::cells::RowReader;
use super::draft::{Draft, Noted, Said, name_in};
use super::layout::Layout;
use super::rows::{self, is_no_game, names_a_ramsch};
use super::{deal, ramsch};
use crate::sheet::Row;
use crate::sheet::words::says_nothing;
use crate::skat::list::{Line, ListCause, Takes};
use crate::skat::words::language::Heading;
use crate::text::{Findings, Name};

/// So many different names are remembered, to guess the seats and to share the names' memory.
const MOST_NAMES: usize = 32;

pub(super) fn read<'a>(layout: &Layout<'a>, deals: &[Row<'a>]) -> Draft<'a> {
    let mut draft = Draft::default();
    let mut last_number = None;
    for &row in deals {
        let reader = &mut RowReader { layout, row, found: &mut draft.bad_cells };
        let line = read_row(reader, &mut draft.players, &mut draft.impossible);
        let number = rows::number(layout, row);
        let has_same_number = number.is_some() && number == last_number;
        last_number = number;
        let Some(line) = line else { continue };
        if !(has_same_number && joins_tie(draft.lines.last_mut(), &line)) {
            draft.lines.push(Noted { row: row.number, line });
        }
    }
    draft
}

fn read_row<'a>(
    reader: &mut RowReader<'a, '_>,
    names: &mut Vec<Name>,
    impossible: &mut Findings<'a, ListCause>,
) -> Option<Said> {
    if !reader.check_flaws() {
        return None;
    }
    let (layout, row) = (reader.layout, reader.row);
    let declarer = reader.cell(Heading::Declarer);
    let game = reader.cell(Heading::Game);
    if declarer.is_empty() && game.contains(':') {
        return Some(Said::Text(game.into()));
    }
    // `NA` is a name, unless the rest of the row has nothing either.
    let is_empty_deal =
        says_nothing(declarer) && is_no_game(game) && first_figure(reader).is_none();
    if is_empty_deal || rows::says_passed(layout, row) {
        return passed(reader);
    }
    if declarer.is_empty() {
        refuse_without_declarer(reader);
        return None;
    }
    let declarer = name(reader, declarer, names)?;
    if !names_a_ramsch(layout, row) {
        return deal::read(reader, declarer, None, impossible);
    }
    let mut ramsch = ramsch::read(reader);
    if ramsch.points.is_empty() && !ramsch.durchmarsch && ramsch.entry.is_none() {
        ramsch.entry = reader.entry().map(|written| written.entry as i32);
    }
    ramsch::check_outcome(&ramsch, reader);
    Some(Said::Line(Line::Ramsch { players: vec![declarer], ramsch }))
}

/// The first cell that is read and has more than a form's default.
pub(super) fn first_figure(reader: &RowReader) -> Option<usize> {
    let has_figure = |&&(heading, column): &&(Heading, usize)| {
        heading != Heading::Declarer
            && !rows::is_default(reader.layout, heading, reader.row.cell(column))
    };
    reader.layout.read.iter().find(has_figure).map(|&(_, column)| column)
}

pub(super) fn has_entry(reader: &RowReader) -> bool {
    let entries = [Heading::Entry, Heading::Plus, Heading::Minus];
    entries.iter().any(|&it| !rows::is_default(reader.layout, it, reader.cell(it)))
}

/// A row that says it was passed in may have no entry.
pub(super) fn passed(reader: &mut RowReader) -> Option<Said> {
    let mark = reader.layout.place(Heading::Passed).filter(|_| reader.is_marked(Heading::Passed));
    match mark {
        Some(column) if first_figure(reader).is_some() => {
            reader.refuse_for(column, Takes::PassedMark)
        }
        _ if has_entry(reader) => refuse_without_declarer(reader),
        _ => return Some(Said::Line(Line::Passed)),
    }
    None
}

pub(super) fn refuse_without_declarer(reader: &mut RowReader) {
    let game = reader.layout.place(Heading::Game).filter(|&at| !is_no_game(reader.row.cell(at)));
    let first = reader.row.cells().next().map_or(0, |(at, _)| at);
    reader.refuse(game.unwrap_or(first), ListCause::MissingDeclarer);
}

fn name(reader: &mut RowReader, declarer: &str, names: &mut Vec<Name>) -> Option<Name> {
    if let Some(known) = names.iter().find(|known| ***known == *declarer) {
        return Some(known.clone());
    }
    let column = reader.layout.place(Heading::Declarer)?;
    let name = name_in(declarer).map_err(|cause| reader.refuse(column, cause)).ok()?;
    if names.len() < MOST_NAMES {
        names.push(name.clone());
    }
    Some(name)
}

/// The rows of a tied Ramsch share a number and become one line.
fn joins_tie(last: Option<&mut Noted>, line: &Said) -> bool {
    let Some(Noted { line: Said::Line(Line::Ramsch { players, ramsch }), .. }) = last else {
        return false;
    };
    match line {
        Said::Line(Line::Ramsch { players: more, ramsch: same }) if same == ramsch => {
            players.extend_from_slice(more);
            true
        }
        _ => false,
    }
}
