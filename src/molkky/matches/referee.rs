//! Goes through a match line by line.

use super::mark::Token;
use super::series::Series;
use super::{Mark, MatchCause, MatchState};
use crate::text::{EntryCause, Faults, Field, Findings, nearest};

/// The words before a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Key {
    Version,
    Title,
    Sides,
    Format,
    Starts,
    Rounds,
    Target,
    FallBack,
    Misses,
    LastMiss,
    Places,
    MolkkoutThrows,
    Set,
    Molkkout,
    Lineup,
    Order,
}

const KEYS: [(Key, &[&str]); 16] = [
    (Key::Set, &["set", "satz"]),
    (Key::Version, &["version"]),
    (Key::Title, &["title"]),
    (Key::Sides, &["sides", "players", "teams"]),
    (Key::Format, &["format"]),
    (Key::Starts, &["starts"]),
    (Key::Rounds, &["rounds"]),
    (Key::Target, &["target"]),
    (Key::FallBack, &["fall-back", "fallback"]),
    (Key::Misses, &["misses"]),
    (Key::LastMiss, &["last miss"]),
    (Key::Places, &["places"]),
    (Key::MolkkoutThrows, &["molkkout throws", "mölkkout throws"]),
    (Key::Molkkout, &["molkkout", "mölkkout"]),
    (Key::Lineup, &["lineup", "line-up"]),
    (Key::Order, &["order"]),
];

impl Key {
    fn of(field: Field) -> Option<Self> {
        let phrase = field.phrase();
        // People number their sets.
        let unnumbered = phrase.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        KEYS.iter()
            .find(|(key, words)| {
                words.contains(&if *key == Self::Set { unnumbered } else { &phrase })
            })
            .map(|&(key, _)| key)
    }

    pub fn is_header(self) -> bool {
        self < Self::Set
    }
}

pub(super) fn key_of(line: &str) -> Option<Key> {
    Key::of(Field::of_line(line).split_once(b':')?.0)
}

/// The throws of a `set:` or `molkkout:` line.
pub(super) fn throws_of(line: &str) -> Option<Field<'_>> {
    let (key, throws) = Field::of_line(line).split_once(b':')?;
    matches!(Key::of(key)?, Key::Set | Key::Molkkout).then_some(throws)
}

#[derive(Default)]
pub(super) struct Referee<'a> {
    pub series: Series,
    pub found: Findings<'a, MatchCause>,
    headers: Vec<Key>,
    has_begun: bool,
    /// After a fault, nobody knows whose turn it is. Later marks are then only spell-checked.
    pub is_halted: bool,
    /// Whatever follows would only repeat a fault.
    gives_up: bool,
}

impl<'a> Referee<'a> {
    pub fn read(&mut self, text: &'a str, number: usize) {
        let line = Field::of_line(text);
        if line.is_empty() || self.gives_up || self.found.is_full() {
            return;
        }
        self.found.turn_to(text, number);
        let faults = self.found.count();
        match line.split_once(b':').map(|(written, value)| (Key::of(written), written, value)) {
            None => self.found.add(line, MatchCause::UnknownLine),
            Some((None, written, _)) => {
                let keys = KEYS.iter().flat_map(|(_, words)| words.iter());
                self.found
                    .add_with(written, EntryCause::UnknownHeader, |typed| nearest(typed, keys));
            }
            Some((Some(key), written, value)) if key.is_header() => {
                self.header(key, written, value)
            }
            Some((Some(key), written, value)) => self.play(key, written, value, number),
        }
        self.is_halted |= self.found.count() > faults;
    }

    fn header(&mut self, key: Key, written: Field, value: Field) {
        let state = &mut self.series.state;
        match key {
            _ if self.headers.contains(&key) => {
                return self.found.add(written, EntryCause::HeaderTwice);
            }
            _ if self.has_begun => self.found.add(written, EntryCause::LateHeader),
            Key::Version => self.gives_up = !crate::log::is_known_version(value, &mut self.found),
            Key::Title => {
                state.title = Some(value.name().map_or(value.text().into(), String::from))
            }
            Key::Sides => {
                self.series.teams.read(value, true, &mut self.found);
                self.series.seat_the_sides();
            }
            _ => state.rules.set(key, &value.phrase()).unwrap_or_else(|example| {
                self.found.add(value, EntryCause::BadSetting { example })
            }),
        }
        self.headers.push(key);
    }

    /// Checks that the headers allow play.
    fn begin(&mut self, place: std::ops::Range<usize>) {
        if !self.headers.contains(&Key::Sides) {
            self.gives_up = true;
            self.found.add(place, MatchCause::MissingSides);
        } else if !self.series.state.rules.is_playable() {
            self.found.add(place, MatchCause::FallBackTooHigh);
        }
        self.has_begun = true;
        self.is_halted |= !self.found.is_clean();
    }

    fn play(&mut self, key: Key, written: Field, value: Field, line: usize) {
        if !self.has_begun {
            self.begin(written.span());
        }
        let opened = match key {
            _ if self.is_halted => Ok(()),
            Key::Set => self.series.start_set(line),
            Key::Molkkout => self.series.start_molkkout(line),
            _ => self.series.expect_pause(),
        };
        if let Err(cause) = opened {
            self.found.add(written, cause);
            self.is_halted = true;
        }
        match key {
            _ if self.gives_up => {}
            Key::Lineup | Key::Order if self.is_halted => {}
            Key::Lineup => self.series.teams.read(value, false, &mut self.found),
            Key::Order => self.order(value),
            _ => {
                for (index, token) in Token::all(value).enumerate() {
                    self.token(token, None, index);
                }
            }
        }
    }

    fn order(&mut self, value: Field) {
        let names = &self.series.teams.names;
        let named = value
            .items()
            .take(names.len() + 1)
            .map(|name| names.look_up(name, MatchCause::UnknownSide, &mut self.found));
        let Some(order) = named.collect::<Option<Vec<_>>>() else { return };
        if order.len() == names.len() && (0..names.len()).all(|side| order.contains(&side)) {
            self.series.order = order;
        } else {
            self.found.add(value, MatchCause::IncompleteOrder);
        }
    }

    /// Applies one token, for `column` unless it names its side. Gives what it says, if that stands.
    pub fn token(
        &mut self,
        token: Token,
        column: Option<usize>,
        index: usize,
    ) -> Option<(Option<usize>, Mark)> {
        if self.found.is_full() {
            return None;
        }
        let side = token.side.map_or(Some(column), |name| {
            self.series
                .teams
                .names
                .look_up(name, MatchCause::UnknownSide, &mut self.found)
                .map(Some)
        });
        let mark =
            Mark::read(token.mark.text()).map_err(|cause| self.found.add(token.mark, cause)).ok();
        let applied = side.zip(mark).filter(|_| !self.is_halted).filter(|&(side, mark)| {
            self.series
                .apply(side, mark, index)
                .map_err(|cause| self.found.add(token.whole, cause))
                .is_ok()
        });
        self.is_halted = applied.is_none();
        applied
    }

    pub fn finish(mut self) -> (MatchState, Option<Faults<MatchCause>>) {
        if !self.has_begun && !self.gives_up {
            self.begin(0..0);
        }
        (self.series.finish(), self.found.finish(Some(())).err())
    }
}
