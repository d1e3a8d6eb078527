//! The lines of a stored list or match: `key: value  # comment`, with names that may be quoted.

use std::{borrow::Cow, ops::Range};

use super::fold::{ascii_twin, fold, is_invisible};
use super::words::starts_comment;
use super::{Findings, VERSION, nearest};

const MOST_NAME_CHARS: usize = 100;

/// What can be wrong with a line of a list or a match, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum EntryCause {
    #[error(
        "this release reads version {VERSION} of the format; a newer version needs a newer release"
    )]
    UnknownVersion,
    #[error("not a known header")]
    UnknownHeader,
    #[error("this header has already been given")]
    HeaderTwice,
    #[error("headers stand before the play begins")]
    LateHeader,
    #[error("not a setting of this header; write for example `{example}`")]
    BadSetting { example: &'static str },
    #[error("a name is missing")]
    MissingName,
    #[error("a name has at most {MOST_NAME_CHARS} characters, and no control characters")]
    BadName,
    #[error("a quote has to enclose a whole name; double one that is part of it")]
    StrayQuote,
    #[error("this name appears twice")]
    NameTwice,
}

/// A part of a line, without white space at its ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<'a> {
    line: &'a str,
    start: usize,
    end: usize,
}

impl From<Field<'_>> for Range<usize> {
    fn from(field: Field) -> Self {
        field.start..field.end
    }
}

impl<'a> Field<'a> {
    /// All of a line up to its comment.
    pub fn of_line(line: &'a str) -> Self {
        let whole = Self { line, start: 0, end: line.len() };
        let is_comment =
            |&(at, c, twin): &(usize, char, u8)| twin == b'#' && starts_comment(line, at, c);
        whole.part(0..whole.unquoted().find(is_comment).map_or(line.len(), |(at, ..)| at))
    }

    pub fn part(self, span: Range<usize>) -> Self {
        let is_space = |c: char| c.is_whitespace() || (is_invisible(c) && !matches!(c, '\u{fe0f}'));
        let start = span.end - self.line[span.clone()].trim_start_matches(is_space).len();
        Self {
            start,
            end: start + self.line[start..span.end].trim_end_matches(is_space).len(),
            ..self
        }
    }

    pub fn span(self) -> Range<usize> {
        self.into()
    }

    pub fn text(self) -> &'a str {
        &self.line[self.span()]
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The folded words, one space apart, to compare with a phrase.
    pub fn phrase(self) -> String {
        name_key(self.text())
    }

    /// The characters outside quotes that stand for an ASCII one, each with its place.
    pub fn unquoted(self) -> impl Iterator<Item = (usize, char, u8)> {
        let mut in_quotes = false;
        self.text().char_indices().filter_map(move |(at, c)| {
            let twin = ascii_twin(c)?;
            in_quotes ^= twin == b'"';
            (!in_quotes).then_some((self.start + at, c, twin))
        })
    }

    pub fn split_once(self, separator: u8) -> Option<(Self, Self)> {
        let mut depth = 0u32;
        let (at, c, _) = self.unquoted().find(|&(_, _, twin)| {
            let is_outside = depth == 0;
            depth = (depth + u32::from(twin == b'(')).saturating_sub(u32::from(twin == b')'));
            is_outside && twin == separator
        })?;
        Some((self.part(self.start..at), self.part(at + c.len_utf8()..self.end)))
    }

    /// The parts between the commas outside quotes and parentheses. A last comma is let pass.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.split(b',')
    }

    pub fn split(self, separator: u8) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let (item, after) = rest?.split_once(separator).unzip();
            let item = item.or(rest);
            rest = after.filter(|after| !after.is_empty());
            item
        })
    }

    /// The parts between the spaces, commas and semicolons outside quotes.
    pub fn words(self) -> impl Iterator<Item = Self> {
        let gaps = self
            .unquoted()
            .filter(|&(_, _, twin)| twin.is_ascii_whitespace() || matches!(twin, b',' | b';'));
        let gaps =
            gaps.map(|(at, c, _)| at..at + c.len_utf8()).chain(std::iter::once(self.end..self.end));
        let words = gaps.scan(self.start, move |start, gap| {
            Some(self.part(std::mem::replace(start, gap.end)..gap.start))
        });
        words.filter(|word| !word.is_empty())
    }

    /// The parts before and after the last `word` that stands between spaces and outside quotes.
    pub fn split_at_word(self, word: &str) -> Option<(Self, Self)> {
        let spaces = self.unquoted().filter(|&(_, _, twin)| matches!(twin, b' ' | b'\t'));
        let splits = spaces.filter_map(|(at, c, _)| {
            let next = self.line[at + c.len_utf8()..self.end].split(char::is_whitespace).next()?;
            let after = at + c.len_utf8() + next.len();
            (fold(next) == word).then(|| (self.part(self.start..at), self.part(after..self.end)))
        });
        splits.last()
    }

    /// The field as a name, without its quotes.
    pub fn name(self) -> Result<Cow<'a, str>, EntryCause> {
        let is_quote = |c: char| ascii_twin(c) == Some(b'"');
        let name = match self
            .text()
            .strip_prefix(is_quote)
            .and_then(|rest| rest.strip_suffix(is_quote))
        {
            Some(inner) => {
                let (mut name, mut chars) = (String::new(), inner.chars());
                while let Some(c) = chars.next() {
                    let literal =
                        if is_quote(c) { chars.next().filter(|&c| is_quote(c)) } else { Some(c) };
                    name.push(literal.ok_or(EntryCause::StrayQuote)?);
                }
                Cow::Owned(name)
            }
            None if self.text().chars().filter(|&c| is_quote(c)).count() % 2 == 1 => {
                return Err(EntryCause::StrayQuote);
            }
            None => Cow::Borrowed(self.text()),
        };
        match name.chars().count() {
            count if count > MOST_NAME_CHARS || name.contains(char::is_control) => {
                Err(EntryCause::BadName)
            }
            _ if name.chars().all(|c| c.is_whitespace() || is_invisible(c)) => {
                Err(EntryCause::MissingName)
            }
            _ => Ok(name),
        }
    }
}

/// Two names with the same key are the same person.
pub(crate) fn name_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for word in fold(name).split_whitespace() {
        key.extend([if key.is_empty() { "" } else { " " }, word]);
    }
    key
}

/// A name as a list or a match has to write it: in double quotes if it could be misread.
///
/// ```
/// assert_eq!(kiebitz::text::quoted("Team #1"), "Team #1");
/// assert_eq!(kiebitz::text::quoted("Nord, Süd"), "\"Nord, Süd\"");
/// ```
pub fn quoted(name: &str) -> Cow<'_, str> {
    let is_special = |(at, c): (usize, char)| match ascii_twin(c) {
        Some(b'#') => starts_comment(name, at, c),
        twin => matches!(twin, Some(b',' | b':' | b'"' | b'(' | b')')),
    };
    if name.char_indices().any(is_special) || name.trim() != name {
        in_quotes(name).into()
    } else {
        name.into()
    }
}

pub(crate) fn in_quotes(name: &str) -> String {
    let doubled = name
        .chars()
        .flat_map(|c| std::iter::repeat_n(c, 1 + usize::from(ascii_twin(c) == Some(b'"'))));
    format!("\"{}\"", String::from_iter(doubled))
}

/// The names of a list or a match, found again in any letter case and Unicode form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    names: Vec<(String, String)>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.names[index].0
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.iter().map(|(name, _)| name.as_str())
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.iter().position(|known| known == name).or_else(|| {
            let key = name_key(name);
            self.names.iter().position(|(_, known)| *known == key)
        })
    }

    /// The index of `name`, which is added if it is new.
    pub fn include(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.names.push((name.to_owned(), name_key(name)));
            self.len() - 1
        })
    }

    /// The index of the name in `field`. Otherwise `unknown` is noted, with the nearest name.
    pub fn look_up<C: From<EntryCause>>(
        &self,
        field: Field,
        unknown: C,
        found: &mut Findings<C>,
    ) -> Option<usize> {
        let name = field.name().map_err(|cause| found.add(field, cause)).ok()?;
        let index = self.find(&name);
        if index.is_none() {
            found.add_with(field, unknown, |_| nearest(&name, self.iter()).map(quoted));
        }
        index
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_name_survives_its_quoting(name in "[a #,:()\"„“，']{0,6}b[a #,:()\"]{0,4}") {
            let line = format!("{0}, {0}: x  # note", quoted(&name));
            let (names, value) = Field::of_line(&line).split_once(b':').unwrap();
            prop_assert_eq!(value.text(), "x");
            prop_assert_eq!(Vec::from_iter(names.items().map(Field::name)), vec![Ok(name.into()); 2]);
        }
    }
}
