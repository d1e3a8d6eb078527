//! One setting of a header, such as `schieben` or `cap 250`.

use crate::skat::words::language::{LIST, ListWord};

pub(super) enum Setting {
    Word(ListWord),
    /// The number is from 1 to a million.
    Number(ListWord, u32),
}

pub(super) fn setting(phrase: &str) -> Option<Setting> {
    match LIST.with_number(phrase) {
        Some((word, number @ 1..=1_000_000)) => Some(Setting::Number(word, number)),
        Some(_) => None,
        None => LIST.get(phrase).map(Setting::Word),
    }
}
