//! One spelling for the many ways in which a word can be encoded.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The form in which words are compared: NFKC, lower case, plain quotes and dashes, and nothing
/// invisible.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        let has_capital = text.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capital { text.to_ascii_lowercase().into() } else { text.into() };
    }
    visible(text).nfkc().flat_map(char::to_lowercase).map(plain).collect()
}

/// The folded words, one space apart. Two names with the same phrase are the same person.
pub(crate) fn phrase(text: &str) -> String {
    let mut phrase = String::with_capacity(text.len());
    for word in fold(text).split_whitespace() {
        phrase.extend([if phrase.is_empty() { "" } else { " " }, word]);
    }
    phrase
}

/// The ASCII character that `c` stands for, if there is one.
pub(crate) fn ascii_twin(c: char) -> Option<u8> {
    if c.is_ascii() {
        return Some(c as u8);
    }
    let mut forms = std::iter::once(c).nfkc().map(plain);
    let first = forms.next().filter(char::is_ascii)?;
    forms.next().is_none().then_some(first as u8)
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_invisible(c))
}

/// Variation selectors, soft hyphens, zero-width and direction marks, and stray byte order marks.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{e0100}'..='\u{e01ef}')
}

/// Undoes what word processors and input methods do to punctuation.
fn plain(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' => '"',
        '×' | '✕' | '✖' | '✗' => 'x',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_of_a_word_fold_alike() {
        assert_eq!(fold("KO\u{308}NIG"), "könig");
        assert_eq!(fold("Ｊ♣\u{fe0f}"), "j♣");
        assert_eq!(fold("\u{feff}１０−×"), "10-x");
    }
}
