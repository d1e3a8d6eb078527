//! The lines of a list as values, and how they are written.

use std::{borrow::Cow, fmt};

use super::{Ramsch, Round, Trigger, ramsch, sum};
use crate::log::in_quotes;
use crate::skat::words::language::{KEYS, Key, LIST, ListWord, PARTICLES, Particle};
use crate::skat::words::note;
use crate::skat::{Doubles, Note};
use crate::text::{self, Field, Name, Syntax};

/// One thing that happens at the table. It prints as its line, and parses back.
///
/// Whether it can happen where it stands is for the list to say: see [`List::apply`](super::List::apply).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ListLine"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Line {
    /// A game with its details.
    Game { declarer: Name, note: Note },
    /// A game of which only the entry is known, with a minus if it was lost. `doubles` double it.
    Plain { declarer: Name, score: i32, doubles: Doubles },
    /// A Ramsch, with its losers or with all three players.
    Ramsch { players: Vec<Name>, ramsch: Ramsch },
    /// What a player has made in games that are not listed, as a sheet of totals has it.
    Sum { player: Name, points: i32, won: u32, lost: u32 },
    /// Nobody wanted to play.
    Passed,
    /// A player sits down to the left of `after`, or else to the right of the next dealer.
    Join { player: Name, after: Option<Name> },
    /// A player leaves the table, and stays on the list.
    Leave { player: Name },
    /// This player deals next.
    Dealer { player: Name },
    /// The table agrees on a round.
    Round { round: Round },
    /// From here on, just so many games of these rounds are due, in this order.
    StillDue { games: Vec<(Round, u32)> },
    /// A remark, which counts for nothing.
    Comment { text: String },
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game { declarer, note } => write!(f, "{}: {note}", quoted(declarer)),
            Self::Plain { declarer, score, doubles } => {
                write!(f, "{}: {score}", quoted(declarer))?;
                note::doubles_in_words(*doubles).try_for_each(|word| write!(f, " {word}"))
            }
            Self::Ramsch { players, ramsch } => write!(f, "{}: {ramsch}", quoted_names(players)),
            Self::Sum { player, points, won, lost } => {
                write!(f, "{}: sum {points} won {won} lost {lost}", quoted(player))
            }
            Self::Passed => f.write_str("passed"),
            Self::Join { player, after: None } => write!(f, "join: {}", after_key(player)),
            Self::Join { player, after: Some(other) } => {
                write!(f, "join: {} after {}", after_key(player), after_key(other))
            }
            Self::Leave { player } => write!(f, "leave: {}", after_key(player)),
            Self::Dealer { player } => write!(f, "dealer: {}", after_key(player)),
            Self::Round { round } => write!(f, "round: {round}"),
            Self::StillDue { games } if games.is_empty() => f.write_str("still due: nothing"),
            Self::StillDue { games } => {
                let games = games.iter().map(|(round, count)| format!("{round} {count}"));
                write!(f, "still due: {}", text::joined(games, ", "))
            }
            Self::Comment { text } => write!(f, "# {text}"),
        }
    }
}

/// A name as it has to stand at the start of a game's line.
pub(super) fn quoted(name: &str) -> Cow<'_, str> {
    let field = Field::of_line(name);
    if key(field).is_some() || split_at_after(field).is_some() {
        in_quotes(name).into()
    } else {
        text::quoted(name)
    }
}

pub(super) fn quoted_names<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    text::joined(names.into_iter().map(|name| quoted(name.as_ref()).into_owned()), ", ")
}

/// `dealer: Null` would be a game, if a player were called Dealer.
pub(super) fn after_key(name: &str) -> Cow<'_, str> {
    let field = Field::of_line(name);
    let is_particle = name.split(' ').any(|word| PARTICLES.get(&text::fold(word)).is_some());
    if looks_like_game(field) || is_particle { in_quotes(name).into() } else { quoted(name) }
}

pub(super) fn key(written: Field) -> Option<Key> {
    KEYS.get(&text::fold(written.text()))
}

pub(super) fn key_of(line: &str) -> Option<Key> {
    key(Field::of_line(line).split_once(b':')?.0)
}

pub(super) fn is_passed(text: &str) -> bool {
    LIST.get(&text::phrase(text)) == Some(ListWord::Passed)
}

pub(super) fn split_at_after(field: Field<'_>) -> Option<(Field<'_>, Field<'_>)> {
    PARTICLES.words_for(Particle::After).find_map(|word| field.split_at_word(word))
}

/// The number that a plain entry such as `-96` or `value 48 bock` starts with, and the other words.
pub(super) fn plain_entry(value: Field<'_>) -> Option<(i64, impl Iterator<Item = Cow<'_, str>>)> {
    static SYNTAX: Syntax = Syntax::new(",;", "");
    let text = value.text();
    let mut words = SYNTAX.words(text).map(|word| word.folded(text)).peekable();
    words.next_if(|word| LIST.get(word) == Some(ListWord::Value));
    let score = words.next()?.parse().ok()?;
    // `75 Augen Herz mit 1` also starts with a number.
    (!note::names_a_game(text)).then_some((score, words))
}

pub(super) fn looks_like_game(value: Field) -> bool {
    let is_trigger_list = || value.items().all(|item| Trigger::read(&item.phrase()).is_some());
    let is_game = note::names_a_game(value.text()) && !is_trigger_list();
    let is_plain_entry = plain_entry(value).is_some_and(|(score, _)| score.unsigned_abs() > 1);
    !value.is_quoted()
        && (is_game || is_plain_entry || ramsch::is_ramsch(value) || sum::is_sum(value))
}
