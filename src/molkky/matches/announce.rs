//! What is announced before a set: its order and its line-ups.

use super::log::is_play;
use super::reader::{key_of, throws_of};
use super::referee::Referee;
use super::{Header, Line, Match, Team};
use crate::log::with_content;
use crate::text::{LineEdit, Name};

impl Match {
    /// The sides in throwing order, with their line-ups, as they begin the set on the line `before`,
    /// or else the next set.
    ///
    /// ```
    /// use kiebitz::molkky::Match;
    ///
    /// let game = Match::from("sides: A (P, Q), B\norder: B, A\nlineup: A (Q, U)");
    /// assert_eq!(game.announced(None)[1].to_string(), "A (Q, U)");
    /// ```
    pub fn announced(&self, before: Option<usize>) -> Vec<Team> {
        let series = self.refereed_before(before).series;
        let teams = series.teams.present();
        let order = series.waiting_order.unwrap_or(series.order);
        order.into_iter().map(|side| teams[side].clone()).collect()
    }

    pub(super) fn refereed_before(&self, before: Option<usize>) -> Referee<'_> {
        Referee::after(self.lines_before(before))
    }

    fn lines_before(&self, before: Option<usize>) -> impl Iterator<Item = (usize, &str)> {
        self.log.numbered().take_while(move |&(at, _)| before.is_none_or(|before| at < before))
    }

    /// The edit that makes `line` the last word of its kind before a set.
    pub(super) fn announcement(&self, before: Option<usize>, line: Line) -> LineEdit<Line, Header> {
        let key = key_of(&line.to_string());
        let earlier = Vec::from_iter(self.lines_before(before));
        let mut pause = earlier.iter().rev().take_while(|(_, text)| throws_of(text).is_none());
        match (pause.find(|(_, text)| key_of(text) == key), before) {
            (Some(&(at, _)), _) => LineEdit::Replace { at, line },
            (None, Some(at)) => LineEdit::Insert { at, line },
            (None, None) => LineEdit::Add { line },
        }
    }

    pub(super) fn is_announcement(&self, line: usize) -> bool {
        self.log.line(line).is_some_and(|text| is_play(text) && throws_of(text).is_none())
    }

    /// The same with its orders and line-ups fitted to these sides, if they are others than its own.
    pub(super) fn with_announcements_for(&self, sides: &[Team]) -> Self {
        let old = self.header().sides;
        if old.len() == sides.len() && old.iter().all(|side| is_among(&side.name, sides)) {
            return self.clone();
        }
        let fitted = |text: &str| match text.parse().ok()? {
            Line::Order { sides: order } => Some(order_of_just(sides, &order).to_string()),
            Line::Lineup { teams } => lineups_of_just(sides, teams),
            _ => None,
        };
        let line = |text: &str| fitted(text).map_or(text.into(), |new| with_content(text, &new));
        Self { log: self.lines().map(line).collect() }
    }
}

fn is_among(name: &Name, sides: &[Team]) -> bool {
    sides.iter().any(|side| side.name.is_same_as(name))
}

/// A new side throws last.
fn order_of_just(sides: &[Team], order: &[Name]) -> Line {
    let mut sides = Vec::from_iter(sides.iter().map(|side| side.name.clone()));
    let place = |name: &Name| order.iter().position(|it| it.is_same_as(name));
    sides.sort_by_cached_key(|name| place(name).unwrap_or(usize::MAX));
    Line::Order { sides }
}

/// What is left of the line, if a side has to go from it.
fn lineups_of_just(sides: &[Team], teams: Vec<Team>) -> Option<String> {
    let (teams, gone): (Vec<_>, Vec<_>) =
        teams.into_iter().partition(|it| is_among(&it.name, sides));
    let rest = if teams.is_empty() { String::new() } else { Line::Lineup { teams }.to_string() };
    (!gone.is_empty()).then_some(rest)
}
