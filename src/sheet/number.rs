//! Numbers as cells show them.

use crate::text::fold;

/// A whole number as spreadsheets show it: `7`, `+7`, `−7`, `7.0`, `7,00`, `7-` or `(7)`.
pub(crate) fn whole_number(cell: &str) -> Option<i64> {
    let cell = fold(cell);
    let in_parentheses = cell.strip_prefix('(').and_then(|cell| cell.strip_suffix(')'));
    if let Some(negative) = in_parentheses.or(cell.strip_suffix('-')) {
        return negative.parse::<u32>().ok().map(|number| -i64::from(number));
    }
    // Three zeros may be thousands.
    let (whole, decimals) = cell.split_once(['.', ',']).unwrap_or((&cell, "0"));
    whole.parse().ok().filter(|_| matches!(decimals, "0" | "00"))
}
