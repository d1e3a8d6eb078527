//! Which columns of a score sheet are sides, and which number the sets and rounds.

use super::Mark;
use super::reader::key_of;
use super::token::Token;
use crate::molkky::language::Key;
use crate::sheet::{Row, Sheet, whole_number};
use crate::text::{Field, phrase};

pub(super) const SET: &str = "set satz game spiel erä manche";
const ROUND: &str = "round rounds runde runden rd turn throw wurf kierros tour no nr number #";
pub(super) const TOTAL: &str = "total totals sum summe gesamt stand score yhteensä σ";
const REMARKS: &str =
    "note notes remark remarks comment comments notiz bemerkung date datum running";

fn words(cell: &str) -> Vec<String> {
    let key = phrase(cell);
    key.split([' ', '.', ':', '_']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_among(word: &str, vocabulary: &str) -> bool {
    vocabulary.split(' ').any(|known| known == word)
}

pub(super) fn has_word(cell: &str, vocabulary: &str) -> bool {
    words(cell).iter().any(|word| is_among(word, vocabulary))
}

fn is_only(cell: &str, vocabulary: &str) -> bool {
    let words = words(cell);
    !words.is_empty() && words.iter().all(|word| is_among(word, vocabulary))
}

/// A cell's throws, and the running total that people write beside them: `5 (17)`, `5/17`, `5 = 17`.
pub(super) fn throws_in(cell: &str) -> (&str, Option<i64>) {
    let with_total = cell.split_once(['(', '/', '=', '→']);
    let (throws, total) = with_total
        .filter(|(throws, _)| !throws.trim().is_empty() && !cell.contains('"'))
        .map_or((cell, ""), |(throws, total)| (throws.trim_end(), total.trim_matches([' ', ')'])));
    // A spreadsheet may show a whole number with decimals.
    let is_number = whole_number(throws).is_some_and(|points| points >= 0);
    let whole = throws.split(['.', ',']).next().filter(|_| is_number);
    (whole.unwrap_or(throws), whole_number(total))
}

fn looks_like_throws(cell: &str) -> bool {
    let (throws, _) = throws_in(cell);
    let is_mark = |token: Token| Mark::read(token.mark.text()).is_ok();
    whole_number(throws).is_some() || Token::all(Field::of_line(throws)).next().is_some_and(is_mark)
}

/// A line of the text form that stands alone in a row.
pub(super) fn line_in(row: Row<'_>) -> Option<(Key, &str)> {
    let (_, first) = row.cells().next()?;
    key_of(first).filter(|&key| key != Key::Set).map(|key| (key, first))
}

/// Whether a `sides:` line says who plays, so that the headings need not.
pub(super) fn names_its_sides(sheet: &Sheet) -> bool {
    sheet.rows().take(50).filter_map(line_in).any(|(key, _)| key == Key::Sides)
}

pub(super) struct Columns<'a> {
    pub headings: Row<'a>,
    pub set: Option<usize>,
    pub round: Option<usize>,
    pub sides: Vec<(usize, &'a str)>,
    /// Columns with a heading that says nothing known, and no throw below it.
    pub passed_over: Vec<usize>,
}

impl<'a> Columns<'a> {
    /// The headings are the last row before the first throw that has words in most of its cells.
    pub fn of(sheet: &'a Sheet) -> Option<Self> {
        let rows = sheet.rows().take(50).filter(|&row| line_in(row).is_none());
        let rows = Vec::from_iter(rows);
        // Sides may be called A and D, so a row of throws also needs a number or a miss in it.
        let is_throw = |cell: &str| {
            looks_like_throws(cell) && !cell.starts_with(char::is_alphabetic)
                || cell.eq_ignore_ascii_case("x")
        };
        let first_throws = rows.iter().skip(1).position(|row| {
            row.cells().any(|(_, cell)| is_throw(cell))
                && !row.cells().any(|(_, cell)| is_only(cell, ROUND))
        });
        let above = &rows[..first_throws.map_or(rows.len(), |at| at + 1)];
        let headings = *above.iter().max_by_key(|row| row.cells().count())?;
        let place = |vocabulary| {
            headings.cells().find(|(_, cell)| is_only(cell, vocabulary)).map(|(at, _)| at)
        };
        let (set, round) = (place(SET), place(ROUND));
        let named = |&(at, _): &(usize, &str)| ![set, round].contains(&Some(at));
        let below = sheet.rows().filter(|row| row.number > headings.number);
        let below = Vec::from_iter(below.filter(|&row| line_in(row).is_none()).take(20));
        let has_throws = |&(at, _): &(usize, &str)| {
            let mut cells = below.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty());
            cells.clone().next().is_none() || cells.any(looks_like_throws)
        };
        let names = Vec::from_iter(headings.cells().map(|(_, heading)| words(heading)));
        let (sides, passed_over): (Vec<_>, Vec<_>) = (headings.cells().filter(named))
            .filter(|(_, heading)| !is_aside(heading, &names))
            .partition(has_throws);
        // The rounds are often numbered in a first column that has no heading.
        let round = round.or(Some(0).filter(|_| headings.cell(0).is_empty()));
        let passed_over = passed_over.into_iter().map(|(at, _)| at).collect();
        let columns = Self { headings, set, round, sides, passed_over };
        let has_sides = !columns.sides.is_empty() || names_its_sides(sheet);
        (has_sides && (first_throws.is_some() || round.is_some())).then_some(columns)
    }

    /// Whether the headings count 1, 2, 3 over a first column of names.
    pub fn is_transposed(&self) -> bool {
        let counts =
            (1..).zip(&self.sides).all(|(count, side)| whole_number(side.1) == Some(count));
        counts && self.passed_over.contains(&0)
    }
}

/// `Total` and `Anna total` stand beside the sides, but `Total Chaos` is one.
fn is_aside(heading: &str, names: &[Vec<String>]) -> bool {
    let all = words(heading);
    let mut rest = all.clone();
    rest.retain(|word| !is_among(word, TOTAL) && !is_among(word, REMARKS));
    rest.len() < all.len() && (rest.is_empty() || names.contains(&rest))
}
