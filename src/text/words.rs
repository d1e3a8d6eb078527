//! Splits text into words that remember where they stood.

use std::{borrow::Cow, ops::Range};

use super::fold::{ascii_twin, fold, is_invisible};

// The classes of bytes. Above `OTHER`, a class is the letter itself in lower case.
const GAP: u8 = 0;
const MARK: u8 = 1;
const HASH: u8 = 2;
const SLASH: u8 = 3;
/// A control character, or part of one outside ASCII.
const OTHER: u8 = 4;

/// What each byte means in one notation.
pub(crate) struct Syntax([u8; 256]);

impl Syntax {
    /// White space and `gaps` separate words. Each of `marks` is a word of its own.
    pub const fn new(gaps: &str, marks: &str) -> Self {
        let mut classes = [OTHER; 256];
        let mut byte = b' ';
        while byte < 128 {
            classes[byte as usize] = byte.to_ascii_lowercase();
            byte += 1;
        }
        let plain = Self(classes).with(" \t\n\r\x0b\x0c", GAP).with("#", HASH);
        plain.with(gaps, GAP).with(marks, MARK)
    }

    /// Lets `//` start a comment too.
    pub const fn with_slash_comments(self) -> Self {
        self.with("/", SLASH)
    }

    const fn with(mut self, bytes: &str, class: u8) -> Self {
        let mut i = 0;
        while i < bytes.len() {
            self.0[bytes.as_bytes()[i] as usize] = class;
            i += 1;
        }
        self
    }

    #[inline]
    fn class(&self, byte: u8) -> u8 {
        self.0[usize::from(byte)]
    }

    #[inline]
    pub fn words<'a>(&'a self, text: &'a str) -> Words<'a> {
        self.words_in(text, 0..text.len())
    }

    /// The words in one part of `text`, with their places in the whole.
    #[inline]
    pub fn words_in<'a>(&'a self, text: &'a str, part: Range<usize>) -> Words<'a> {
        Words { syntax: self, text: &text[..part.end], from: part.start, at: part.start }
    }
}

/// A short folded word as a number, so that it is compared in one step. Longer words have key 0.
pub(crate) const fn key(folded: &str) -> u64 {
    let mut key = 0;
    let mut i = 0;
    while folded.len() <= 8 && i < folded.len() {
        key = key << 8 | folded.as_bytes()[i] as u64;
        i += 1;
    }
    key
}

/// A word, by its place in the text that it came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub start: usize,
    pub end: usize,
    pub key: u64,
}

impl Word {
    pub fn span(self) -> Range<usize> {
        self.start..self.end
    }

    /// The word as it was typed.
    pub fn of(self, text: &str) -> &str {
        &text[self.span()]
    }

    pub fn folded(self, text: &str) -> Cow<'_, str> {
        fold(self.of(text))
    }

    /// The word's one ASCII character, if that is all it has.
    #[inline]
    pub fn mark(self) -> Option<u8> {
        u8::try_from(self.key).ok()
    }

    #[inline]
    pub fn is_bracket(self) -> bool {
        matches!(self.mark(), Some(b'[' | b']'))
    }

    /// The value of a word of up to eight digits.
    #[inline]
    pub fn number(self) -> Option<u32> {
        const ONES: u64 = u64::from_ne_bytes([1; 8]);
        // All eight bytes at once: a loop would end at a place that the processor cannot predict.
        let unused_bits = 56 - (self.key.checked_ilog2()? & !7);
        let digits = self.key ^ (ONES * u64::from(b'0')) >> unused_bits;
        if (digits | digits.wrapping_add(ONES * 6)) & (ONES * 0xf0) != 0 {
            return None;
        }
        let pairs = (digits + (digits >> 8) * 10) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs + (pairs >> 16) * 100) & 0x0000_ffff_0000_ffff;
        Some((fours + (fours >> 32) * 10_000) as u32)
    }
}

impl From<Word> for Range<usize> {
    fn from(word: Word) -> Self {
        word.span()
    }
}

/// The words of a text, without its comments.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    syntax: &'a Syntax,
    text: &'a str,
    from: usize,
    at: usize,
}

impl Words<'_> {
    /// Whether any word stands before `word`.
    #[inline]
    pub fn any_before(&self, word: Word) -> bool {
        word.start > self.from
            && self.syntax.words_in(self.text, self.from..word.start).next().is_some()
    }

    #[inline(always)]
    fn go_on_at(&mut self, at: usize, word: Word) -> Option<Word> {
        self.at = at;
        Some(word)
    }

    /// The next word if it passes `test`. Otherwise it stays the next.
    pub fn next_if(&mut self, test: impl FnOnce(Word) -> bool) -> Option<Word> {
        let word = self.clone().next().filter(|&word| test(word))?;
        self.go_on_at(word.end, word)
    }

    pub fn skip_to(&mut self, at: usize) {
        self.at = at;
    }
}

impl Iterator for Words<'_> {
    type Item = Word;

    #[inline(always)]
    fn next(&mut self) -> Option<Word> {
        let bytes = self.text.as_bytes();
        let syntax = self.syntax;
        let class_at = |at: usize| bytes.get(at).map_or(GAP, |&byte| syntax.class(byte));
        let mut start = self.at;
        loop {
            let first = syntax.class(*bytes.get(start)?);
            if first > OTHER {
                let mut key = u64::from(first);
                // Unrolled, this has no jump back, and each length has its own exit to predict.
                for end in (1..=8).map(|length| start + length) {
                    match class_at(end) {
                        letter if letter > OTHER => key = key << 8 | u64::from(letter),
                        GAP => return self.go_on_at(end + 1, Word { start, end, key }),
                        MARK => return self.go_on_at(end, Word { start, end, key }),
                        _ => break,
                    }
                }
            } else if first == GAP {
                start += 1;
                continue;
            } else if first == MARK {
                let mark = Word { start, end: start + 1, key: bytes[start].into() };
                return self.go_on_at(mark.end, mark);
            }
            self.at = bytes.len();
            let Word { start, end, key } = unusual_word(syntax, self.text, start)?;
            return self.go_on_at(end, Word { start, end, key });
        }
    }
}

/// The next word where there is more to do than to read a few ASCII letters.
#[cold]
fn unusual_word(syntax: &Syntax, text: &str, mut start: usize) -> Option<Word> {
    let class_of = |c: char| ascii_twin(c).map_or(OTHER, |byte| syntax.class(byte));
    let comment_at = |at: usize, c: char| match class_of(c) {
        HASH => starts_comment(text, at, c),
        SLASH => text[at..].starts_with("//"),
        _ => false,
    };
    let first = loop {
        let c = text[start..].chars().next()?;
        if comment_at(start, c) {
            start += text[start..].find(['\n', '\r'])?;
        } else if class_of(c) == GAP || is_invisible(c) {
            start += c.len_utf8();
        } else {
            break c;
        }
    };
    let length = match class_of(first) {
        MARK => Some(first.len_utf8()),
        _ => text[start..]
            .char_indices()
            .find(|&(i, c)| matches!(class_of(c), GAP | MARK) || comment_at(start + i, c))
            .map(|(i, _)| i),
    };
    let end = length.map_or(text.len(), |length| start + length);
    let folded = fold(&text[start..end]);
    // A NUL would vanish in the key and let a damaged word pass for a good one.
    Some(Word { start, end, key: if folded.contains('\0') { 0 } else { key(&folded) } })
}

/// A `#` starts a comment at the start of a line or between spaces, so `Team #1` is a name.
pub(crate) fn starts_comment(text: &str, at: usize, hash: char) -> bool {
    let is_indent = |c: char| !matches!(c, '\n' | '\r') && (c.is_whitespace() || is_invisible(c));
    let before = text[..at].trim_end_matches(is_indent);
    let after = text[at + hash.len_utf8()..].chars().next();
    before.is_empty()
        || before.ends_with(['\n', '\r'])
        || (before.len() < at && after.is_none_or(char::is_whitespace))
}

/// Whether a line holds nothing but white space and a `#` comment.
///
/// ```
/// assert!(kiebitz::text::is_blank("  # a note"));
/// assert!(!kiebitz::text::is_blank("Team #1"));
/// ```
#[inline]
pub fn is_blank(line: &str) -> bool {
    static PLAIN: Syntax = Syntax::new("", "");
    let starts_with_letter = line.bytes().next().is_some_and(|b| PLAIN.class(b) > OTHER);
    !starts_with_letter && PLAIN.words(line).next().is_none()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    static SYNTAX: Syntax = Syntax::new(",", "[]").with_slash_comments();

    fn split(text: &str) -> Vec<&str> {
        SYNTAX.words(text).map(|word| word.of(text)).collect()
    }

    #[test]
    fn comments_end_with_their_line() {
        assert_eq!(
            split("#a\nb #1 c# # d\n[e,// f\ng/h]"),
            ["b", "#1", "c#", "[", "e", "g/h", "]"]
        );
    }

    #[test]
    fn wide_separators_separate() {
        assert_eq!(split("\u{feff}［１，b\u{a0}ü］"), ["［", "１", "b", "ü", "］"]);
    }

    proptest! {
        #[test]
        fn the_quick_path_agrees_with_the_careful_one(text in r"[aZ09@` ,\[\]#/\n\x00é１]{0,30}") {
            let careful = std::iter::successors(unusual_word(&SYNTAX, &text, 0), |word| {
                unusual_word(&SYNTAX, &text, word.end)
            });
            let parts = |word: Word| (word.span(), word.key);
            prop_assert!(SYNTAX.words(&text).map(parts).eq(careful.map(parts)));
        }

        #[test]
        fn numbers_agree_with_the_standard_parser(text in "[0-9]{0,8}|[*/-;0-9é]{1,4}") {
            let word = Word { start: 0, end: text.len(), key: key(&text) };
            prop_assert_eq!(word.number(), text.parse().ok());
        }
    }
}
