//! What stands before the first series.

use std::fmt;

use super::TournamentCause;
use super::cause::MOST_SERIES;
use super::seats::table_sizes;
use crate::log::{self, HeaderLine, Lot, Seeding, list_lines, read_count, written_group};
use crate::skat::words::language::{DESK, DeskKey, DeskWord};
use crate::text::{Date, Entrant, EntryCause, Name, quoted};

/// What a tournament says before its first series. It prints as those lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "SkatTournamentHeader"))]
#[non_exhaustive]
pub struct Header {
    /// Any text.
    pub title: Option<String>,
    /// The day of play.
    pub date: Option<Date>,
    /// Any text. Chance comes from it, or else from the title and the date.
    pub seed: Option<String>,
    /// Those who are there from the start.
    pub players: Vec<Name>,
    /// The draw keeps their members apart.
    pub clubs: Vec<Group>,
    /// The draw keeps their members apart too, and they are ranked.
    pub teams: Vec<Group>,
    /// How the later series are seated.
    pub seating: Seating,
    /// The games of a series at a table of four, a multiple of 4.
    pub games: u32,
    /// How many series are played, if that is settled.
    pub series: Option<u32>,
}

/// A club or a team.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Group {
    /// Its name.
    pub name: Name,
    /// Its members, who may join later.
    pub players: Vec<Name>,
}

/// How the series after the first are seated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "SeatingRule"))]
#[non_exhaustive]
pub enum Seating {
    /// By lot.
    #[default]
    Random,
    /// The best at the first table.
    ByStanding,
}

const USUAL_GAMES: u32 = 48;

impl Default for Header {
    fn default() -> Self {
        Self {
            title: None,
            date: None,
            seed: None,
            players: Vec::new(),
            clubs: Vec::new(),
            teams: Vec::new(),
            seating: Seating::default(),
            games: USUAL_GAMES,
            series: None,
        }
    }
}

impl Group {
    /// A club or a team with these members.
    pub fn new(name: Name, players: impl IntoIterator<Item = Name>) -> Self {
        Self { name, players: players.into_iter().collect() }
    }
}

impl Header {
    /// Adds entrants as players, with their clubs and teams. One who is there already gets only a
    /// club or a team that he lacks. Names in parentheses are the club, and then the team.
    pub fn enter(&mut self, entrants: &[Entrant]) {
        let known = log::Names::from_iter(&self.players);
        for entrant in entrants {
            // Beside a team's name, further people are its members.
            let (members, bracketed) = match entrant.team {
                Some(_) => (&entrant.others[..], &[][..]),
                None => (&[][..], &entrant.others[..]),
            };
            for player in std::iter::once(&entrant.name).chain(members) {
                let player = &match known.find(player) {
                    Some(index) => known.name(index),
                    None => {
                        self.players.push(player.clone());
                        player.clone()
                    }
                };
                enrol(&mut self.clubs, entrant.club.as_ref().or(bracketed.first()), player);
                enrol(&mut self.teams, entrant.team.as_ref().or(bracketed.get(1)), player);
            }
        }
    }

    /// The sizes of the tables that its players would be drawn to. There are none for fewer than three.
    pub fn table_sizes(&self) -> Vec<usize> {
        if self.players.len() < 3 { Vec::new() } else { table_sizes(self.players.len()) }
    }

    /// The games that a table of this size plays in a series.
    pub fn games_at(&self, table_size: usize) -> u32 {
        self.games / 4 * table_size as u32
    }

    pub(super) fn with_lot_of(&self, old: &Self) -> Self {
        Self { seed: self.seeding().seed_after(old.seeding()), ..self.clone() }
    }

    pub(super) fn lot(&self) -> Lot {
        self.seeding().lot()
    }

    fn seeding(&self) -> Seeding<'_> {
        Seeding { seed: self.seed.as_deref(), title: self.title.as_deref(), date: self.date }
    }

    /// Takes the folded value of `seating:`, `games:` or `format:`.
    pub(super) fn set(&mut self, key: DeskKey, value: &str) -> Result<(), TournamentCause> {
        let bad = |example| TournamentCause::from(EntryCause::BadSetting { example });
        match key {
            DeskKey::Seating => {
                self.seating = match DESK.get(value) {
                    Some(DeskWord::Random) => Seating::Random,
                    Some(DeskWord::ByStanding) => Seating::ByStanding,
                    _ => return Err(bad("seating: random | by standing")),
                };
            }
            DeskKey::Games => {
                let games = read_count(value)?.filter(|&games| games > 0 && games % 4 == 0);
                self.games = games.ok_or(bad("games: 48 | 36 | 32"))?;
            }
            _ => {
                let number = match value.split_once(' ') {
                    Some((number, word)) if DESK.get(word) == Some(DeskWord::Series) => number,
                    _ => value,
                };
                let series = read_count(number)?.filter(|&series| series > 0);
                match series.ok_or(bad("format: 3 series"))? {
                    series if series as usize > MOST_SERIES => {
                        return Err(TournamentCause::TooManySeries);
                    }
                    series => self.series = Some(series),
                }
            }
        }
        Ok(())
    }

    pub(super) fn lines(&self) -> Vec<HeaderLine<DeskKey>> {
        let mut lines = Vec::new();
        let mut add = |key, more: Vec<String>| lines.extend(more.into_iter().map(|it| (key, it)));
        let groups = |key, groups: &[Group]| {
            list_lines(key, groups.iter().map(|group| written_group(&group.name, &group.players)))
        };
        add(DeskKey::Title, self.title.iter().map(|it| log::title_line(it, false)).collect());
        add(DeskKey::Date, self.date.iter().map(|date| date.line()).collect());
        add(DeskKey::Seed, self.seed.iter().map(|seed| log::seed_line(seed)).collect());
        add(DeskKey::Format, self.series.iter().map(|it| format!("format: {it} series")).collect());
        if self.games != USUAL_GAMES {
            add(DeskKey::Games, vec![format!("games: {}", self.games)]);
        }
        if self.seating == Seating::ByStanding {
            add(DeskKey::Seating, vec!["seating: by standing".into()]);
        }
        add(
            DeskKey::Players,
            list_lines("players", self.players.iter().map(|it| quoted(it).into())),
        );
        add(DeskKey::Clubs, groups("clubs", &self.clubs));
        add(DeskKey::Teams, groups("teams", &self.teams));
        lines
    }
}

fn enrol(groups: &mut Vec<Group>, name: Option<&Name>, player: &Name) {
    let Some(name) = name else { return };
    if groups.iter().flat_map(|group| &group.players).any(|it| it.is_same_as(player)) {
        return;
    }
    match groups.iter_mut().find(|group| group.name.is_same_as(name)) {
        Some(group) => group.players.push(player.clone()),
        None => groups.push(Group::new(name.clone(), [player.clone()])),
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().iter().try_for_each(|(_, line)| writeln!(f, "{line}"))
    }
}
