//! Chances and ranges, as they are printed.

/// A chance in percent, which never rounds to certain or to impossible.
pub fn percent(chance: Option<f64>) -> String {
    match chance.map(|chance| 100.0 * chance) {
        None => "?".to_owned(),
        Some(percent @ (0.0 | 100.0)) => format!("{percent}%"),
        Some(..0.1) => "<0.1%".to_owned(),
        Some(percent) => format!("{percent:.1}%"),
    }
}

/// `4`, or `4 to 5`.
pub fn span<T: PartialEq + std::fmt::Display>([least, most]: [T; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}
