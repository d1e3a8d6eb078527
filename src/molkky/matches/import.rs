//! A score sheet with a column for each side and a row for each round, turned into a match.

use super::columns::{Columns, SET, TOTAL, has_word, line_in, names_its_sides, throws_in};
use super::reader::key_of;
use super::referee::Referee;
use super::token::Token;
use super::{Match, MatchCause};
use crate::molkky::language::Key;
use crate::sheet::{Imported, Row, Sheet, whole_number};
use crate::text::{self, Fault, Faults, Field, Findings};

type Warnings<'a> = Findings<'a, MatchCause>;

impl Match {
    /// Whether the sheet has a row of sides with rows of throws below it, and is not the text form.
    pub fn fits_sheet(sheet: &Sheet) -> bool {
        let is_text_form = sheet
            .rows()
            .take(50)
            .any(|row| row.cells().next().is_some_and(|(_, cell)| key_of(cell) == Some(Key::Set)));
        // Below `sides:`, a single column is a text whose `set:` was forgotten.
        let is_table =
            |columns: Columns| !names_its_sides(sheet) || columns.headings.cells().count() > 1;
        !is_text_form && Columns::of(sheet).is_some_and(is_table)
    }

    /// How well the sheet fits, if it does. Of a workbook, the sheets that fit best are read.
    #[cfg(all(feature = "csv", feature = "decode", feature = "xlsx"))]
    pub(crate) fn sheet_fit(sheet: &Sheet) -> Option<u8> {
        Self::fits_sheet(sheet).then_some(1)
    }

    /// Turns a score sheet into a match, up to its first fault. Rows above the sides' names may be
    /// header lines, and so are `rules`. Without a `format:`, the sets on the sheet are all there are,
    /// and count by wins.
    pub fn from_sheet(
        sheet: &Sheet,
        rules: &[String],
    ) -> (Imported<Self, MatchCause>, Option<Faults<MatchCause>>) {
        let mut lines = Vec::from_iter(rules.iter().map(|rule| (0, rule.clone())));
        let refusal = |row, cause| {
            (imported(Vec::new(), Vec::new()), Some(Fault::new("", row, 0..0, cause).into()))
        };
        let columns = match Columns::of(sheet) {
            None => return refusal(1, MatchCause::MissingHeadings),
            Some(it) if it.is_transposed() => {
                return refusal(it.headings.number, MatchCause::SidesInRows);
            }
            Some(columns) => columns,
        };
        let above = sheet.rows().take_while(|row| row.number < columns.headings.number);
        lines.extend(above.filter_map(|row| Some((row.number, line_in(row)?.1.to_owned()))));
        let lacks = |key| !lines.iter().any(|(_, line)| key_of(line) == Some(key));
        let (lacks_sides, lacks_format) = (lacks(Key::Sides), lacks(Key::Format));
        if lacks_sides {
            // A heading such as `Red (P, Q)` names the throwers too.
            let side = |&(_, heading): &(_, &str)| {
                if heading.ends_with(')') {
                    heading.to_owned()
                } else {
                    text::quoted(heading).into()
                }
            };
            lines.push((
                columns.headings.number,
                format!("sides: {}", text::joined(columns.sides.iter().map(side), ", ")),
            ));
        }
        let (headers, mut referee) = (lines.clone(), Referee::default());
        headers.iter().for_each(|(row, line)| referee.read(line, (*row).max(1)));
        if lacks_format {
            referee.read("format: 1000000 sets by wins", 1);
        }
        let mut warnings = Warnings::default();
        read_rounds(sheet, &columns, &mut referee, &mut warnings, &mut lines);
        let (state, faults) = referee.finish();
        if lacks_format && state.sets.len() > 1 {
            lines.insert(headers.len(), (0, format!("format: {} sets by wins", state.sets.len())));
            warnings.turn_to("", columns.headings.number);
            warnings.add_missing(MatchCause::FormatGuessed { sets: state.sets.len() });
        }
        (imported(lines, warnings.into_vec()), faults)
    }
}

fn imported(
    lines: Vec<(usize, String)>,
    warnings: Vec<Fault<MatchCause>>,
) -> Imported<Match, MatchCause> {
    let value = lines.iter().map(|(_, line)| line.as_str()).collect();
    Imported { value, rows: lines.iter().map(|line| line.0).collect(), warnings, reading: None }
}

/// For each side, its column. A side that `sides:` names has one, whatever its heading looks like.
fn places<'a>(
    columns: &Columns<'a>,
    referee: &mut Referee<'a>,
    warnings: &mut Warnings<'a>,
) -> Vec<Option<usize>> {
    let mut places = vec![None; referee.series.order.len()];
    for (at, heading) in columns.headings.cells() {
        let names = &referee.series.teams.names;
        let side = names.find(heading).or(names.find(heading.split('(').next().unwrap_or(heading)));
        match side {
            // An export has these two columns first, and a side may have the same name.
            _ if [columns.set, columns.round].contains(&Some(at)) => {}
            Some(side) => places[side] = Some(at),
            None if referee.is_halted => {}
            None if columns.sides.contains(&(at, heading)) => {
                referee.found.add_cell(columns.headings, at, MatchCause::UnknownSide);
            }
            None if columns.passed_over.contains(&at) => {
                warnings.add_cell(columns.headings, at, MatchCause::ColumnPassedOver);
            }
            None => {}
        }
    }
    places
}

/// The side's score in the last set, if `written` is neither that nor the points that it had.
fn other_total(referee: &Referee, side: usize, written: i64) -> Option<u16> {
    let side = referee.series.last_set()?.sides[side];
    [side.score, side.points].iter().all(|&it| i64::from(it) != written).then_some(side.score)
}

/// The referee runs along, since a row's cells have to be taken in the throwing order of their set.
fn read_rounds<'a>(
    sheet: &'a Sheet,
    columns: &Columns<'a>,
    referee: &mut Referee<'a>,
    warnings: &mut Warnings<'a>,
    lines: &mut Vec<(usize, String)>,
) {
    let places = places(columns, referee, warnings);
    let placed = Vec::from_iter((0..).zip(&places).filter_map(|(side, at)| Some((side, (*at)?))));
    let (mut is_new_set, mut last) = (true, (None, None));
    for row in sheet.rows().filter(|row| row.number > columns.headings.number) {
        let label = row.cells().next().map_or("", |(_, cell)| cell);
        if let Some((_, line)) = line_in(row) {
            referee.read(line, row.number);
            lines.extend((!referee.is_halted).then(|| (row.number, line.to_owned())));
            is_new_set = true;
            continue;
        }
        let number = |column: Option<usize>| {
            column.and_then(|at| whole_number(row.cell(at).trim_end_matches('.')))
        };
        let (set, round) = (number(columns.set).or(last.0), number(columns.round));
        // A side called 7 may well throw a 7.
        let is_heading =
            |at| row.cell(at) == columns.headings.cell(at) && number(Some(at)).is_none();
        let repeats_headings = round.is_none() && placed.iter().all(|&(_, at)| is_heading(at));
        let is_total = |&(side, at): &(usize, usize)| {
            whole_number(row.cell(at)).is_some_and(|it| other_total(referee, side, it).is_none())
        };
        let is_totals = has_word(label, TOTAL)
            || (last.1.is_some() && round.is_none() && placed.iter().all(is_total));
        // Where nothing numbers the sets or rounds, the next set starts when this one is over.
        is_new_set |= set != last.0
            || round.zip(last.1).is_some_and(|(round, before)| round <= before)
            || has_word(label, SET)
            || repeats_headings
            || is_totals
            || ((set, round) == (None, None) && referee.series.is_in_pause());
        last = (set, round);
        let has_throws =
            |&(_, at): &(_, usize)| !row.cell(at).is_empty() && !has_word(row.cell(at), SET);
        if repeats_headings || is_totals || !placed.iter().any(has_throws) {
            continue;
        }
        if std::mem::take(&mut is_new_set) {
            referee.read("set:", row.number);
            lines.extend((!referee.is_halted).then(|| (row.number, "set:".to_owned())));
        }
        let order = referee.series.order.iter().filter_map(|&side| Some((side, places[side]?)));
        for (side, at) in Vec::from_iter(order) {
            if let Some((_, line)) = lines.last_mut() {
                read_cell(row, at, side, referee, warnings, line);
            }
        }
    }
}

fn read_cell<'a>(
    row: Row<'a>,
    at: usize,
    side: usize,
    referee: &mut Referee<'a>,
    warnings: &mut Warnings<'a>,
    line: &mut String,
) {
    let (cell, total) = throws_in(row.cell(at));
    // A dash is a miss, but people also strike out the cells of a side that does not throw.
    let is_done = referee.series.last_set().is_some_and(|set| set.finished || set.sides[side].out);
    if is_done && text::fold(cell) == "-" {
        return;
    }
    referee.found.turn_to(cell, row.number);
    for token in Token::all(Field::of_line(cell)) {
        if let Some((side, mark)) = referee.token(token, Some(side), 0) {
            let name = side.map(|side| referee.series.teams.names.get(side));
            line.extend([" ", &Token::write(name, mark)]);
        }
    }
    let differs =
        total.filter(|_| !referee.is_halted).and_then(|it| other_total(referee, side, it));
    if let Some(score) = differs {
        warnings.add_cell(row, at, MatchCause::TotalDiffers { score });
    }
}
