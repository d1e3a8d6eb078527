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

    /// The same with each order naming just these sides. A new side throws last.
    pub(super) fn with_orders_for(&self, sides: &[Team]) -> Self {
        let fitted = |text: &str| {
            let Ok(Line::Order { sides: order }) = text.parse() else { return None };
            let place = |name: &Name| order.iter().position(|it| it.is_same_as(name));
            let mut names = Vec::from_iter(sides.iter().map(|side| side.name.clone()));
            if names.len() == order.len() && names.iter().all(|name| place(name).is_some()) {
                return None;
            }
            names.sort_by_cached_key(|name| place(name).unwrap_or(usize::MAX));
            Some(with_content(text, &Line::Order { sides: names }.to_string()))
        };
        Self { log: self.lines().map(|text| fitted(text).unwrap_or_else(|| text.into())).collect() }
    }
}
