//! A stored list or match as a whole: its lines and its version.

use super::cause::{EntryCause, VERSION};
use crate::text::{Field, Findings};

/// Checks the value of a `version:` line. After a newer one, nothing else can be trusted.
pub(crate) fn is_known_version<C: From<EntryCause>>(value: Field, found: &mut Findings<C>) -> bool {
    let is_known = value.phrase().parse().is_ok_and(|version| (1..=VERSION).contains(&version));
    if !is_known {
        found.add(value, EntryCause::UnknownVersion);
    }
    is_known
}

/// The lines of a text, whatever its line ends, numbered from 1.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// A text with exactly these lines, each ended. A line end within one becomes a space.
pub(crate) fn text_of_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for line in lines {
        text.extend(line.chars().map(|c| if matches!(c, '\n' | '\r') { ' ' } else { c }));
        text.push('\n');
    }
    text
}

/// The text with a `version:` line, if it has none.
pub(crate) fn with_version(text: &str) -> String {
    let is_version = |line| {
        Field::of_line(line).split_once(b':').is_some_and(|(key, _)| key.phrase() == "version")
    };
    if text.lines().any(is_version) { text.into() } else { format!("version: {VERSION}\n{text}") }
}

/// The conversions of a type that is its field `text`, with every line ended.
macro_rules! log_of_lines {
    ($name:ty) => {
        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                crate::log::numbered_lines(text).map(|(_, line)| line).collect()
            }
        }

        impl<'a> FromIterator<&'a str> for $name {
            fn from_iter<I: IntoIterator<Item = &'a str>>(lines: I) -> Self {
                Self { text: crate::log::text_of_lines(lines) }
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::convert::Infallible;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok(text.into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.text)
            }
        }
    };
}

pub(crate) use log_of_lines;
