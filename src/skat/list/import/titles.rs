//! The rows above the headings: a title, or header lines.

use crate::sheet::Row;
use crate::skat::list::{ListCause, line};
use crate::skat::words::language::{KEYS, Key};
use crate::text::{Fault, Field, joined, nearest};

/// A header line that an export has put above the headings, or that its commas have split.
pub(super) fn header_line(row: Row) -> Option<String> {
    let (_, first) = row.cells().next()?;
    let key = line::key_of(first).filter(|&key| is_taken_as_written(key))?;
    let rest = row.cells().skip(1).map(|(_, cell)| cell);
    let is_money = matches!(key, Key::Stake | Key::Fee | Key::MoneyCap);
    if is_money && first.ends_with(is_digit) && row.cell(1).starts_with(is_digit) {
        return Some(rest.fold(first.to_owned(), with_decimals));
    }
    let takes_several = matches!(key, Key::Players | Key::Bock | Key::Ramsch | Key::Fee);
    let has_no_gap = row.cells().enumerate().all(|(count, (at, _))| at == count);
    let is_split = first.ends_with(':') || (takes_several && has_no_gap && !first.contains(','));
    let rest = joined(rest.filter(|_| is_split), ", ");
    let joint = if first.ends_with(':') { " " } else { ", " };
    Some([first, if rest.is_empty() { "" } else { joint }, &rest].concat())
}

/// A sheet has many ways to give its date, and a bad one does not refuse it.
fn is_taken_as_written(key: Key) -> bool {
    key.is_header() && key != Key::Date
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The comma of `Einsatz: 0,05` is a decimal one.
fn with_decimals(line: String, cell: &str) -> String {
    let ends_in_whole_number =
        line.rsplit(' ').next().is_some_and(|last| last.chars().all(is_digit));
    format!("{line}{}{cell}", if ends_in_whole_number { "," } else { ", " })
}

/// A row that is nearly a header, and would otherwise pass for a title.
pub(super) fn mistyped_header(row: Row) -> Option<Fault<ListCause>> {
    let (column, first) = row.cells().next()?;
    let (written, _) = Field::of_line(first).split_once(b':')?;
    let keys = KEYS.spellings().filter(|(_, key)| is_taken_as_written(*key)).map(|(word, _)| word);
    let meant = nearest(written.text(), keys).filter(|_| line::key(written).is_none())?;
    let fault = Fault::new(first, 1, written.span(), ListCause::HeaderPassedOver { meant });
    Some(fault.in_cell(row.number, column))
}
