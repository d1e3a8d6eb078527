//! The words of a record, each with its place in the line.

use std::ops::Range;

/// A piece of a line.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// What stands before the first dot, and what after it.
    pub fn split_at_dot(self) -> Option<(Self, Self)> {
        let (before, after) = self.text.split_once('.')?;
        let after = Self { text: after, start: self.start + before.len() + 1 };
        Some((Self { text: before, ..self }, after))
    }
}

/// The words between the white space in one part of a line.
pub(super) fn tokens(line: &str, part: Range<usize>) -> impl Iterator<Item = Token<'_>> {
    let mut chars = line[part.clone()].char_indices();
    std::iter::from_fn(move || {
        let (first, _) = chars.find(|(_, c)| !c.is_whitespace())?;
        let gap = chars.find(|(_, c)| c.is_whitespace());
        let start = part.start + first;
        let end = gap.map_or(part.end, |(at, _)| part.start + at);
        Some(Token { text: &line[start..end], start })
    })
}
