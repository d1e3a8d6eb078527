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
pub(super) fn tokens(line: &str, part: Range<usize>) -> Tokens<'_> {
    Tokens { rest: &line[part.clone()], end: part.end }
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// Where `rest` ends in the line.
    end: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        // Nearly every word is ASCII with one space after it, and needs no decoding.
        let plain = self.rest.bytes().take_while(u8::is_ascii_graphic).count();
        if plain == 0 || self.rest.as_bytes().get(plain) != Some(&b' ') {
            return self.next_in_any_text();
        }
        let token = Token { text: &self.rest[..plain], start: self.end - self.rest.len() };
        self.rest = &self.rest[plain + 1..];
        Some(token)
    }
}

impl<'a> Tokens<'a> {
    fn next_in_any_text(&mut self) -> Option<Token<'a>> {
        let from_word = self.rest.trim_start();
        let (text, rest) = from_word.split_once(char::is_whitespace).unwrap_or((from_word, ""));
        self.rest = rest;
        (!text.is_empty()).then(|| Token { text, start: self.end - from_word.len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn tokens_are_the_words_between_white_space(part in "[aé\u{1} \t\u{b}\u{3000}]{0,12}") {
            let line = format!("MV[{part}]");
            let found = Vec::from_iter(tokens(&line, 3..3 + part.len()));
            let words = Vec::from_iter(part.split_whitespace());
            assert_eq!(Vec::from_iter(found.iter().map(|token| token.text)), words);
            assert_eq!(Vec::from_iter(found.iter().map(|token| &line[token.span()])), words);
        }
    }
}
