//! What stands between the cells of CSV.

use std::cmp::Reverse;
use std::collections::HashMap;

/// Where nothing else tells them apart, the earlier is the likelier.
pub(super) const SEPARATORS: [u8; 4] = *b"\t;,|";
/// How many rows are looked at.
pub(super) const SAMPLED_ROWS: usize = 200;
const SAMPLED_BYTES: usize = 64 << 10;

/// The separator of a first line such as `sep=;`.
pub(super) fn stated(text: &str) -> Option<u8> {
    text.trim_start_matches('"').strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// The separators that occur in the first rows, the one with the most even rows first. Never none.
pub(super) fn candidates(text: &str) -> Vec<u8> {
    if let Some(separator) = stated(text) {
        return vec![separator];
    }
    let start = &text.as_bytes()[..text.len().min(SAMPLED_BYTES)];
    let lines = start.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    let lines = Vec::from_iter(lines.take(SAMPLED_ROWS));
    let mut found = SEPARATORS.to_vec();
    found.retain(|&separator| evenness(&lines, separator).is_some());
    found.sort_by_cached_key(|&separator| Reverse(evenness(&lines, separator)));
    if found.is_empty() { vec![b','] } else { found }
}

/// The largest group of rows that a separator splits alike.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evenness {
    rows: usize,
    separators_in_each: usize,
}

/// `None` if the separator splits no row.
fn evenness(lines: &[&[u8]], separator: u8) -> Option<Evenness> {
    let mut groups = HashMap::new();
    for line in lines {
        let unquoted = line.split(|&byte| byte == b'"').step_by(2).flatten();
        *groups.entry(unquoted.filter(|&&byte| byte == separator).count()).or_default() += 1;
    }
    groups.remove(&0);
    groups.into_iter().map(|(separators_in_each, rows)| Evenness { rows, separators_in_each }).max()
}
