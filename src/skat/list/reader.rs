//! Reads one line of a list: what it says, and where. Whether that can stand is the referee's job.

use std::str::FromStr;

use super::line::{self, Line, looks_like_game};
use super::sum::{self, Sum};
use super::{HouseRules, ListCause, Ramsch, Round, ramsch};
use crate::log::{Headers, Names, comment_of};
use crate::skat::words::language::{KEYS, Key, LIST, ListWord};
use crate::skat::words::note;
use crate::skat::{Doubles, Note};
use crate::text::{Date, EntryCause, Faults, Field, Findings, Name, nearest};

/// A line, cut into its parts.
#[derive(Clone, Copy)]
pub(super) enum Statement<'a> {
    Header { key: Key, written: Field<'a>, value: Field<'a> },
    Event { key: Key, value: Field<'a> },
    Passed { word: Field<'a> },
    Deal { names: Field<'a>, value: Field<'a> },
    Sum { name: Field<'a>, value: Field<'a> },
}

/// What the lines before have settled. It tells a header from the game of a player called Bock.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub players: &'a Names,
    pub headers: &'a Headers<Key>,
}

impl<'a> Statement<'a> {
    /// `None` for a blank line, and for one whose fault has been noted.
    pub fn read(text: &'a str, context: Context, found: &mut Findings<ListCause>) -> Option<Self> {
        let line = Some(Field::of_line(text)).filter(|line| !line.is_empty())?;
        let Some((written, value)) = line.split_once(b':') else {
            if line::is_passed(line.text()) {
                return Some(Self::Passed { word: line });
            }
            let passed = LIST.words_for(ListWord::Passed);
            found.add_with(line, ListCause::UnknownLine, |typed| nearest(typed, passed));
            return None;
        };
        let deal = if sum::is_sum(value) {
            Self::Sum { name: written, value }
        } else {
            Self::Deal { names: written, value }
        };
        let is_player = || written.name().is_ok_and(|name| context.players.find(&name).is_some());
        match line::key(written) {
            Some(key) if is_player() && is_game_of_namesake(key, value, context) => Some(deal),
            Some(key) if key.is_header() => Some(Self::Header { key, written, value }),
            Some(key) => Some(Self::Event { key, value }),
            None if context.headers.has_play_begun || is_player() || looks_like_game(value) => {
                Some(deal)
            }
            None => {
                let known = KEYS.words().chain(context.players.iter());
                found.add_with(written, EntryCause::UnknownHeader, |typed| nearest(typed, known));
                None
            }
        }
    }

    /// The line as a value, unless it is a header or has a fault.
    pub fn to_line(self, found: &mut Findings<ListCause>) -> Option<Line> {
        match self {
            Self::Header { .. } => None,
            Self::Passed { .. } => Some(Line::Passed),
            Self::Event { key, value } => Event::read(key, value, found)?.into_line(found),
            Self::Sum { name, value } => {
                let player = Name::read(name, found);
                let Sum { points, won, lost } = Sum::read(value, found)?;
                Some(Line::Sum { player: player?, points, won, lost })
            }
            Self::Deal { names, value } => {
                let played = Played::read(names, value, found);
                let players = Vec::from_iter(names.items().map(|name| Name::read(name, found)));
                let mut players: Vec<_> = players.into_iter().collect::<Option<_>>()?;
                Some(match played? {
                    Played::Game(note) => Line::Game { declarer: players.pop()?, note },
                    Played::Plain { score, doubles } => {
                        Line::Plain { declarer: players.pop()?, score, doubles }
                    }
                    Played::Ramsch(ramsch) => Line::Ramsch { players, ramsch },
                })
            }
        }
    }
}

/// Whether a line that starts with a key is the game of a player who has that name.
fn is_game_of_namesake(key: Key, value: Field, context: Context) -> bool {
    let is_setting = match key {
        Key::Round => read_round(value).is_some(),
        Key::Date => return value.text().parse::<Date>().is_err(),
        // A list from before this header may give such a player any entry, even 1.
        Key::MoneyCap | Key::Currency | Key::StillDue
            if line::plain_entry(value).is_some_and(|(score, _)| score.unsigned_abs() == 1) =>
        {
            return true;
        }
        // `ramsch 70` may be either, and such a list has meant the game.
        Key::StillDue => false,
        // A bare number is an entry, though it would also do as a stake or a fee.
        _ if value.phrase().parse::<i64>().is_ok() => false,
        _ => context.headers.is_open_to(&key) && HouseRules::default().set(key, value).is_empty(),
    };
    !is_setting && looks_like_game(value)
}

/// What happens between games.
pub(super) enum Event<'a> {
    Join { player: Field<'a>, after: Option<Field<'a>> },
    Leave(Field<'a>),
    Dealer(Field<'a>),
    Round(Round),
    StillDue(Vec<(Round, u32)>),
}

impl<'a> Event<'a> {
    pub fn read(key: Key, value: Field<'a>, found: &mut Findings<ListCause>) -> Option<Self> {
        match key {
            Key::Join => Some(match line::split_at_after(value) {
                Some((player, other)) => Self::Join { player, after: Some(other) },
                None => Self::Join { player: value, after: None },
            }),
            Key::Leave => Some(Self::Leave(value)),
            Key::Dealer => Some(Self::Dealer(value)),
            Key::StillDue => {
                let games = read_due_games(value);
                if games.is_none() {
                    let example = "still due: bock 2, ramsch 3 | nothing";
                    found.add(value, EntryCause::BadSetting { example });
                }
                games.map(Self::StillDue)
            }
            _ => {
                let round = read_round(value);
                if round.is_none() {
                    found.add(value, EntryCause::BadSetting { example: "round: bock | ramsch" });
                }
                round.map(Self::Round)
            }
        }
    }

    fn into_line(self, found: &mut Findings<ListCause>) -> Option<Line> {
        Some(match self {
            Self::Join { player, after } => {
                let player = Name::read(player, found);
                let after = after.map_or(Some(None), |other| Name::read(other, found).map(Some));
                Line::Join { player: player?, after: after? }
            }
            Self::Leave(player) => Line::Leave { player: Name::read(player, found)? },
            Self::Dealer(player) => Line::Dealer { player: Name::read(player, found)? },
            Self::Round(round) => Line::Round { round },
            Self::StillDue(games) => Line::StillDue { games },
        })
    }
}

fn read_round(value: Field) -> Option<Round> {
    match line::key(value)? {
        Key::Bock => Some(Round::Bock),
        Key::Ramsch => Some(Round::Ramsch),
        _ => None,
    }
}

/// `bock 2, ramsch 3`, or `nothing`.
fn read_due_games(value: Field) -> Option<Vec<(Round, u32)>> {
    if LIST.get(&value.phrase()) == Some(ListWord::Nothing) {
        return Some(Vec::new());
    }
    let read = |item: Field| {
        let [round, count] = Vec::from_iter(item.words().take(3)).try_into().ok()?;
        Some((read_round(round)?, count.phrase().parse::<u16>().ok()?.into()))
    };
    value.items().map(read).collect()
}

/// What follows the names on the line of a deal.
pub(super) enum Played {
    Game(Note),
    Plain { score: i32, doubles: Doubles },
    Ramsch(Ramsch),
}

impl Played {
    pub fn read(names: Field, value: Field, found: &mut Findings<ListCause>) -> Option<Self> {
        if ramsch::is_ramsch(value) {
            return Ramsch::read(value, found).map(Self::Ramsch);
        }
        let has_one_name = names.items().nth(1).is_none();
        if !has_one_name {
            found.add(names, ListCause::SeveralDeclarers);
        }
        let played = match line::plain_entry(value) {
            Some((score, marks)) => Self::plain(score, marks).or_else(|| {
                found.add(value, ListCause::BadPlainEntry);
                None
            }),
            None => Note::read(value.span(), found).map(Self::Game),
        };
        played.filter(|_| has_one_name)
    }

    pub fn plain(score: i64, mut marks: impl Iterator<Item = impl AsRef<str>>) -> Option<Self> {
        let score = i32::try_from(score).ok()?;
        let mut doubles = Doubles::default();
        let are_doubles = marks.all(|mark| note::add_double(&mut doubles, mark.as_ref()));
        are_doubles.then_some(Self::Plain { score, doubles })
    }
}

impl Line {
    /// `None` for a header, a blank line and one whose fault has been noted.
    pub(super) fn read(
        text: &str,
        context: Context,
        found: &mut Findings<ListCause>,
    ) -> Option<Self> {
        if Field::of_line(text).is_empty() {
            return comment_of(text).map(|text| Self::Comment { text: text.into() });
        }
        Statement::read(text, context, found)?.to_line(found)
    }
}

impl FromStr for Line {
    type Err = Faults<ListCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut found = Findings::new(text);
        let mut headers = Headers::default();
        headers.has_play_begun = true;
        let context = Context { players: &Names::default(), headers: &headers };
        let line = Line::read(text, context, &mut found);
        if line.is_none() && found.is_clean() {
            found.add(0..text.len(), ListCause::UnknownLine);
        }
        found.finish(line)
    }
}
