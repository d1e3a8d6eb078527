//! The names of players and sides.

use std::borrow::Cow;

use super::cause::{EntryCause, MOST_NAME_CHARS};
use crate::text::{Field, Findings, ascii_twin, is_invisible, nearest, phrase, starts_comment};

impl<'a> Field<'a> {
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
            let key = phrase(name);
            self.names.iter().position(|(_, known)| *known == key)
        })
    }

    /// The index of `name`, which is added if it is new.
    pub fn include(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.names.push((name.to_owned(), phrase(name)));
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
