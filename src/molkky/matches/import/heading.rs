//! What a heading or the label of a row says.

use strum::VariantNames;

use crate::molkky::MatchCause;
use crate::molkky::language::{HEADINGS, Heading};
use crate::sheet::words::{self, Label, bare};
use crate::sheet::{Headings, ordinal};
use crate::text::{Fault, SheetOptions, fold};

/// No heading that is known is longer.
const MOST_BYTES: usize = 120;

fn of_word(word: &str) -> Option<Heading> {
    let shared = || match words::label(word)? {
        Label::Number => Some(Heading::Number),
        Label::Total => Some(Heading::Total),
        Label::Remark => Some(Heading::Remark),
    };
    HEADINGS.get(&bare(word)).or_else(shared)
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.len() > MOST_BYTES { "" } else { text };
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Of several words that are all known, as in `Total score` or `Set no.`, the weightiest counts.
pub(super) fn meaning(text: &str) -> Option<Heading> {
    if text.len() > MOST_BYTES {
        return None;
    }
    // `Team 1` is a name, but `Total 1` is a total.
    let is_name = text.contains(char::is_numeric) && words::total_of(text) != Some("");
    let of_words = || Option::<Vec<_>>::from_iter(words_of(text).map(of_word))?.into_iter().min();
    if is_name { None } else { of_word(text).or_else(of_words) }
}

/// Whether a row's label has one of these among its words.
pub(super) fn mentions(label: &str, headings: &[Heading]) -> bool {
    words_of(label).filter_map(of_word).any(|heading| headings.contains(&heading))
}

/// The number in `3`, `3.`, `R3`, `Round 3` or `3. Satz`, if the word beside it is `heading`.
pub(super) fn number_in(text: &str, heading: Heading) -> Option<i64> {
    ordinal(text).or_else(|| {
        let text = fold(text);
        let (digits, word): (String, String) = text.chars().partition(char::is_ascii_digit);
        let word = bare(&word);
        let is_initial = heading == Heading::Round && word.len() <= 1;
        let is_named = is_initial || of_word(&word) == Some(heading);
        digits.parse().ok().filter(|_| is_named && text.contains(&digits))
    })
}

fn role_named(role: &str) -> Option<Heading> {
    match &*bare(role) {
        "ignore" | "skip" | "notread" => Some(Heading::Remark),
        "throws" => Some(Heading::Points),
        _ => meaning(role),
    }
}

/// For each column, the role that the user has given it.
pub(super) fn given(options: &SheetOptions, headings: &Headings) -> Vec<Option<Heading>> {
    options.roles(headings, role_named)
}

pub(super) fn unknown_roles(options: &SheetOptions) -> Vec<Fault<MatchCause>> {
    let names = [Heading::VARIANTS, &["throws", "ignore"]].concat();
    options.unknown_roles(|role| role_named(role).is_some(), &names)
}
