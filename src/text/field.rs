//! The parts of a line such as `key: value  # comment`, in which quotes keep a name whole.

use std::ops::Range;

use super::fold::{ascii_twin, fold, is_invisible, phrase};
use super::words::starts_comment;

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
        phrase(self.text())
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
}
