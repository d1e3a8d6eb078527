//! Numbers as cells show them.

use crate::text::fold;

/// A whole number as spreadsheets show it: `7`, `+7`, `−7`, `7.0`, `7,00`, `7-` or `(7)`. What a
/// formula has computed may be off by a billionth.
pub(crate) fn whole_number(cell: &str) -> Option<i64> {
    if let Ok(number) = cell.parse::<i32>() {
        return Some(number.into());
    }
    let cell = fold(cell);
    let in_parentheses = cell.strip_prefix('(').and_then(|cell| cell.strip_suffix(')'));
    if let Some(negative) = in_parentheses.or(cell.strip_suffix('-')) {
        return negative.parse::<u32>().ok().map(|number| -i64::from(number));
    }
    let (whole, decimals) = cell.split_once(['.', ',']).unwrap_or((&cell, "0"));
    whole.parse::<i32>().ok()?;
    // Three zeros may be thousands.
    if matches!(decimals.len(), 0 | 3) || !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let number: f64 = format!("{whole}.{decimals}").parse().ok()?;
    ((number - number.round()).abs() <= 1e-9).then_some(number.round() as i64)
}

/// The number of a game or a round, which may end in a full stop.
pub(crate) fn ordinal(cell: &str) -> Option<i64> {
    whole_number(cell.trim_end_matches('.'))
}

/// Whether each number is one more than the last, or the same, or 1 again.
pub(crate) fn counts_up(numbers: impl IntoIterator<Item = Option<i64>>) -> bool {
    let mut last = None;
    let follows = |number: Option<i64>| {
        let (Some(number), before) = (number, std::mem::replace(&mut last, number)) else {
            return false;
        };
        before.is_none_or(|before| [1, before, before + 1].contains(&number))
    };
    numbers.into_iter().all(follows) && last.is_some()
}
