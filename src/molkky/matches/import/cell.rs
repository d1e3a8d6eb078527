//! What a cell of throws holds.

use crate::molkky::Mark;
use crate::molkky::matches::token::Token;
use crate::sheet::whole_number;
use crate::text::Field;

const POINTS: [&str; 13] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/// A cell's throws, and the running total that people write beside them: `5 (17)`, `5/17`, `5 = 17`.
pub(super) fn throws_in(cell: &str) -> (&str, Option<i64>) {
    let (throws, total) = match cell.split_once(['(', '/', '=', '→']) {
        Some((throws, total)) if is_throw_and_total(cell, throws, total) => {
            (throws.trim_end(), whole_number(total.trim_matches([' ', ')'])))
        }
        _ => (cell, None),
    };
    // A spreadsheet may show a whole number with decimals.
    let points = whole_number(throws).and_then(|points| POINTS.get(usize::try_from(points).ok()?));
    (points.copied().unwrap_or(throws), total)
}

/// A name in quotes may hold any sign, and a second slash makes a date.
fn is_throw_and_total(cell: &str, throws: &str, total: &str) -> bool {
    !throws.trim().is_empty() && !cell.contains('"') && !total.contains('/')
}

pub(super) fn tokens(throws: &str) -> impl Iterator<Item = Token<'_>> {
    Token::all(Field::of_line(throws))
}

pub(super) fn looks_like_throws(cell: &str) -> bool {
    let (throws, _) = throws_in(cell);
    let is_mark = |token: Token| Mark::read(token.mark.text()).is_ok();
    whole_number(throws).is_some() || tokens(throws).next().is_some_and(is_mark)
}

/// Sides may be called A and D, so only a number or a miss is surely no heading.
pub(super) fn is_surely_a_throw(cell: &str) -> bool {
    let is_no_letter = !cell.starts_with(char::is_alphabetic);
    (is_no_letter && looks_like_throws(cell)) || cell.eq_ignore_ascii_case("x")
}

/// After a side's first throw, its total is that throw.
pub(super) fn starts_as_total(throw: &str, total: &str) -> bool {
    let (points, total) = (whole_number(throws_in(throw).0), whole_number(total));
    total.is_some() && !throw.is_empty() && points.is_none_or(|_| points == total)
}
