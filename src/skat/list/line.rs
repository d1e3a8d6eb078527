//! What kind of line a line is.

use super::List;
use crate::text::{self, Field};

/// The words before a colon that are not a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Version,
    Title,
    Players,
    Scoring,
    Bock,
    Ramsch,
    Stake,
    Fee,
    Join,
    Leave,
    Dealer,
    Round,
}

pub(super) const KEYS: [(Key, &[&str]); 12] = [
    (Key::Version, &["version"]),
    (Key::Title, &["title", "titel"]),
    (Key::Players, &["players", "spieler"]),
    (Key::Scoring, &["scoring", "wertung"]),
    (Key::Bock, &["bock"]),
    (Key::Ramsch, &["ramsch"]),
    (Key::Stake, &["stake", "einsatz"]),
    (Key::Fee, &["fee", "strafgeld"]),
    (Key::Join, &["join", "kommt"]),
    (Key::Leave, &["leave", "geht"]),
    (Key::Dealer, &["dealer", "geber"]),
    (Key::Round, &["round", "runde"]),
];

impl Key {
    pub fn of(field: Field) -> Option<Self> {
        let word = text::fold(field.text());
        KEYS.iter().find(|(_, words)| words.contains(&&*word)).map(|&(key, _)| key)
    }

    /// Whether the line belongs before the first game. The others happen between games.
    pub fn is_header(self) -> bool {
        !matches!(self, Self::Join | Self::Leave | Self::Dealer | Self::Round)
    }
}

pub(super) fn key_of(line: &str) -> Option<Key> {
    Key::of(Field::of_line(line).split_once(b':')?.0)
}

pub(super) fn has_key(line: &str, key: Key) -> bool {
    key_of(line) == Some(key)
}

pub(super) const PASSED: [&str; 5] = ["passed", "passed in", "pass", "eingepasst", "eingepaßt"];

pub(super) fn is_passed(text: &str) -> bool {
    PASSED.contains(&&*text::phrase(text))
}

pub(super) fn players<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    format!(
        "players: {}",
        text::joined(names.into_iter().map(|name| List::quoted(name.as_ref())), ", ")
    )
}
