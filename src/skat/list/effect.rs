//! What an edit does to the deals that follow it.

use super::verdict::Verdict;
use super::{Entry, ListCause, Round, Seating};
use crate::text::{Name, Problem};

/// One thing that an edit would do to a later line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ListChange"))]
#[non_exhaustive]
pub struct Change {
    /// The line's number before the edit.
    pub line: usize,
    /// What would happen to it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub effect: Effect,
}

/// What can happen to a line because an earlier one changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "effect", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ListEffect"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Effect {
    /// Another player deals.
    Dealer { from: Name, to: Name },
    /// The same player deals, but others are forehand, middlehand and rearhand.
    Seats { from: [Name; 3], to: [Name; 3] },
    /// With other seats, others are charged: in Bierlachs, the defenders of a game that was won.
    Charged { from: Vec<Name>, to: Vec<Name> },
    /// The deal falls into another round, or out of one.
    Round { from: Option<Round>, to: Option<Round> },
    /// The entry is another.
    Score { from: i32, to: i32 },
    /// The line gets a warning that it does not have.
    Warned { problem: Problem<ListCause> },
    /// The line can no longer stand.
    Refused { problem: Problem<ListCause> },
    /// The line is no longer at fault.
    Mended,
    /// So many games of other rounds are due. It is said of the next deal alone.
    StillDue { from: Vec<(Round, u32)>, to: Vec<(Round, u32)> },
    /// Too few or too many are at the table. It is said of the next deal alone.
    NoTable,
}

/// A list before an edit and after it.
#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub before: &'a Verdict,
    pub after: &'a Verdict,
}

impl Comparison<'_> {
    /// What has become of some lines, each with its number before the edit and after it.
    pub fn changes(self, lines: impl IntoIterator<Item = (usize, usize)>) -> Vec<Change> {
        let changes = |(line, moved_to)| {
            self.effects(line, moved_to).into_iter().map(move |effect| Change { line, effect })
        };
        lines.into_iter().flat_map(changes).collect()
    }

    /// What has become of the deal that is due next.
    pub fn next_deal(self) -> Vec<Effect> {
        let Self { before, after } = self;
        let seating = match (before.scores.next, after.scores.next) {
            (Some(old), Some(new)) => self.seating(old, new),
            (Some(_), None) => Some(Effect::NoTable),
            (None, _) => None,
        };
        let due = (before.still_due != after.still_due).then(|| Effect::StillDue {
            from: before.still_due.clone(),
            to: after.still_due.clone(),
        });
        seating.into_iter().chain(due).collect()
    }

    fn effects(self, old_line: usize, new_line: usize) -> Vec<Effect> {
        let Self { before, after } = self;
        let mut effects = Vec::new();
        match (before.fault(old_line), after.fault(new_line)) {
            (None, Some(fault)) => effects.push(Effect::Refused { problem: fault.into() }),
            (Some(_), None) => effects.push(Effect::Mended),
            _ => {}
        }
        if let (Some(old), Some(new)) = (before.entry(old_line), after.entry(new_line)) {
            if let Some(seating) = self.seating(old.deal, new.deal) {
                effects.push(seating);
                effects.extend(self.charged(old, new));
            }
            let (from, to) = (old.deal.round(), new.deal.round());
            effects.extend((from != to).then_some(Effect::Round { from, to }));
            let (from, to) = (old.score, new.score);
            effects.extend((from != to).then_some(Effect::Score { from, to }));
        }
        for warning in after.warnings(new_line) {
            if before.warnings(old_line).all(|known| known.cause() != warning.cause()) {
                effects.push(Effect::Warned { problem: warning.into() });
            }
        }
        effects
    }

    fn charged(self, old: &Entry, new: &Entry) -> Option<Effect> {
        let from = Vec::from_iter(old.totals.iter().map(|&(player, _)| self.before.name(player)));
        let to = Vec::from_iter(new.totals.iter().map(|&(player, _)| self.after.name(player)));
        let stays = |old: &Name| to.iter().any(|new| old.is_same_as(new));
        let are_same = from.len() == to.len() && from.iter().all(stays);
        (!are_same).then_some(Effect::Charged { from, to })
    }

    fn seating(self, old: Seating, new: Seating) -> Option<Effect> {
        let (from, to) = (self.before.name(old.dealer), self.after.name(new.dealer));
        if !from.is_same_as(&to) {
            return Some(Effect::Dealer { from, to });
        }
        let from = old.active.map(|player| self.before.name(player));
        let to = new.active.map(|player| self.after.name(player));
        let are_same = from.iter().zip(&to).all(|(old, new)| old.is_same_as(new));
        (!are_same).then_some(Effect::Seats { from, to })
    }
}
