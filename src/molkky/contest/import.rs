//! A score sheet with a column for each side and a row for each round, turned into a match.

use super::mark::Token;
use super::referee::{Key, Referee, key_of};
use super::{Mark, Match, MatchCause};
use crate::text::{self, Fault, Faults, Field, Imported, Row, Sheet, name_key, whole_number};

const MOST_TITLE_ROWS: usize = 50;
const SET: [&str; 6] = ["set", "satz", "game", "spiel", "erä", "manche"];
const ROUND: [&str; 11] =
    ["round", "runde", "rd", "turn", "throw", "wurf", "kierros", "tour", "no", "nr", "#"];
const TOTAL: [&str; 9] =
    ["total", "totals", "sum", "summe", "gesamt", "stand", "score", "yhteensä", "σ"];
const NOTES: [&str; 10] = [
    "note",
    "notes",
    "remark",
    "remarks",
    "comment",
    "comments",
    "notiz",
    "bemerkung",
    "date",
    "datum",
];

fn has_word(cell: &str, words: &[&str]) -> bool {
    name_key(cell).split([' ', '.', ':', '_']).any(|word| words.contains(&word))
}

/// A cell without the running total that people write beside the throw: `5 (17)`, `5/17`, `5 = 17`.
fn throws_in(cell: &str) -> &str {
    let throws = if cell.contains('"') {
        cell
    } else {
        cell.split(['(', '/', '=', '→']).next().unwrap_or(cell).trim_end()
    };
    // A spreadsheet may show a whole number with decimals.
    if whole_number(throws).is_some_and(|points| points >= 0) {
        throws.split(['.', ',']).next().unwrap_or(throws)
    } else {
        throws
    }
}

fn looks_like_throws(cell: &str) -> bool {
    let is_mark = |token: Token| Mark::read(token.mark.text()).is_ok();
    whole_number(throws_in(cell)).is_some()
        || Token::all(Field::of_line(throws_in(cell))).next().is_some_and(is_mark)
}

/// A line of the text form that stands alone in a row.
fn line_in(row: Row<'_>) -> Option<(Key, &str)> {
    let (_, first) = row.cells().next()?;
    key_of(first).filter(|&key| key != Key::Set).map(|key| (key, first))
}

struct Columns<'a> {
    headings: Row<'a>,
    set: Option<usize>,
    round: Option<usize>,
    sides: Vec<(usize, &'a str)>,
}

impl<'a> Columns<'a> {
    /// The headings are the last row before the first throw that has words in most of its cells.
    fn of(sheet: &'a Sheet) -> Option<Self> {
        let rows = Vec::from_iter(
            sheet.rows().take(MOST_TITLE_ROWS).filter(|&row| line_in(row).is_none()),
        );
        // Sides may be called A and D, so a row of throws also needs a number or a miss in it.
        let is_throws = |row: &Row| {
            row.cells().any(|(_, cell)| {
                looks_like_throws(cell) && !cell.starts_with(char::is_alphabetic)
                    || cell.eq_ignore_ascii_case("x")
            })
        };
        let first_throws = rows.iter().skip(1).position(|row| {
            is_throws(row) && !row.cells().any(|(_, cell)| ROUND.contains(&&*name_key(cell)))
        });
        let above = &rows[..first_throws.map_or(rows.len(), |at| at + 1)];
        let headings = *above.iter().max_by_key(|row| row.cells().count())?;
        let place = |words: &[&str]| {
            headings
                .cells()
                .find(|(_, cell)| words.contains(&name_key(cell).trim_end_matches('.')))
                .map(|(at, _)| at)
        };
        let (set, round) = (place(&SET), place(&ROUND));
        let below =
            || sheet.rows().filter(|row| row.number > headings.number && line_in(*row).is_none());
        let is_side = |&(at, heading): &(usize, &str)| {
            let mut cells =
                below().take(20).map(|row| row.cell(at)).filter(|cell| !cell.is_empty()).peekable();
            let is_other = [set, round].contains(&Some(at))
                || has_word(heading, &TOTAL)
                || has_word(heading, &NOTES);
            !is_other && (cells.peek().is_none() || cells.any(looks_like_throws))
        };
        let sides = Vec::from_iter(headings.cells().filter(is_side));
        // The rounds are often numbered in a first column that has no heading.
        let round = round.or(Some(0).filter(|_| headings.cell(0).is_empty()));
        (!sides.is_empty() && (first_throws.is_some() || round.is_some())).then_some(Self {
            headings,
            set,
            round,
            sides,
        })
    }
}

impl Match {
    /// Whether the sheet has a row of sides with rows of throws below it, and is not the text form.
    pub fn fits_sheet(sheet: &Sheet) -> bool {
        let is_text_form = sheet
            .rows()
            .take(MOST_TITLE_ROWS)
            .any(|row| row.cells().next().is_some_and(|(_, cell)| key_of(cell) == Some(Key::Set)));
        !is_text_form && Columns::of(sheet).is_some()
    }

    /// Turns a score sheet into a match, up to its first fault. Rows above the sides' names may be
    /// header lines, and so are `rules`. Without a `format:`, the sets on the sheet are all there are,
    /// and count by wins.
    pub fn from_sheet(
        sheet: &Sheet,
        rules: &[String],
    ) -> (Imported<Self, MatchCause>, Option<Faults<MatchCause>>) {
        let mut lines = Vec::from_iter(rules.iter().map(|rule| (0, rule.clone())));
        let Some(columns) = Columns::of(sheet) else {
            return (
                imported(Vec::new()),
                Some(Fault::new("", 1, 0..0, MatchCause::MissingHeadings).into()),
            );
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
        read_rounds(sheet, &columns, &mut referee, &mut lines);
        let (state, faults) = referee.finish();
        if lacks_format && state.sets.len() > 1 {
            lines.insert(headers.len(), (0, format!("format: {} sets by wins", state.sets.len())));
        }
        (imported(lines), faults)
    }
}

fn imported(lines: Vec<(usize, String)>) -> Imported<Match, MatchCause> {
    let value = lines.iter().map(|(_, line)| line.as_str()).collect();
    Imported { value, rows: lines.iter().map(|line| line.0).collect(), warnings: Vec::new() }
}

/// The referee runs along, since a row's cells have to be taken in the throwing order of their set.
fn read_rounds<'a>(
    sheet: &'a Sheet,
    columns: &Columns<'a>,
    referee: &mut Referee<'a>,
    lines: &mut Vec<(usize, String)>,
) {
    let mut places = vec![None; referee.series.order.len()];
    for &(at, heading) in &columns.sides {
        let names = &referee.series.teams.names;
        match names.find(heading).or(names.find(heading.split('(').next().unwrap_or(heading))) {
            Some(side) => places[side] = Some(at),
            None if referee.is_halted => {}
            None => referee.found.add_cell(columns.headings, at, MatchCause::UnknownSide),
        }
    }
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
        is_new_set |= set != last.0
            || round.zip(last.1).is_some_and(|(round, before)| round <= before)
            || has_word(label, &SET);
        last = (set, round);
        let repeats_headings = columns.sides.iter().all(|&(at, heading)| row.cell(at) == heading);
        let has_throws = columns
            .sides
            .iter()
            .any(|&(at, _)| !row.cell(at).is_empty() && !has_word(row.cell(at), &SET));
        // Where nothing numbers the sets or rounds, the next set starts when this one is over.
        is_new_set |= repeats_headings
            || has_word(label, &TOTAL)
            || (last == (None, None) && referee.series.is_in_pause());
        if repeats_headings || !has_throws || has_word(label, &TOTAL) {
            continue;
        }
        if std::mem::take(&mut is_new_set) {
            referee.read("set:", row.number);
            lines.extend((!referee.is_halted).then(|| (row.number, "set:".to_owned())));
        }
        for (side, at) in Vec::from_iter(
            referee.series.order.iter().filter_map(|&side| Some((side, places[side]?))),
        ) {
            let cell = throws_in(row.cell(at));
            referee.found.turn_to(cell, row.number);
            for token in Token::all(Field::of_line(cell)) {
                let (Some((side, mark)), Some((_, line))) =
                    (referee.token(token, Some(side), 0), lines.last_mut())
                else {
                    continue;
                };
                line.extend([
                    " ",
                    &Token::write(side.map(|side| referee.series.teams.names.get(side)), mark),
                ]);
            }
        }
    }
}
