//! Says beforehand what a correction would do to later throws, and how they could be spared.

use std::collections::HashSet;

use super::effect::{LinePair, Verdict, effects};
use super::reader::{key_of, throws_of};
use super::{Edit, Effect, Line, Match, MatchCause, Place, Team};
use crate::log::Edited;
use crate::molkky::language::Key;
use crate::text::{Faults, LineEdit};

/// The two ways to make a correction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchPreview"))]
#[non_exhaustive]
pub struct Preview {
    /// The match if later throws go to whoever is then due.
    pub changed: Match,
    /// What that changes besides. Nothing, for most corrections.
    pub effects: Vec<Effect>,
    /// The match if later throws keep their sides, and later sets their order and line-ups. `None`
    /// where that comes to the same. It may lack a throw, which then has to be put in.
    pub keeping: Option<Match>,
}

impl Match {
    /// What an edit would do, without making it.
    ///
    /// ```
    /// use kiebitz::molkky::{Edit, Effect, Match, Place};
    ///
    /// let game = Match::from("sides: A, B\nset: A:5 B:5 A:7 B:8");
    /// let preview = game.preview(&Edit::RemoveMark { at: Place { line: 2, index: 1 } })?;
    /// assert_eq!(preview.effects, [Effect::OtherSides { throws: 2 }]);
    /// assert_eq!(preview.changed.marks(2), ["A:5", "B:7", "A:8"]);
    /// assert_eq!(preview.keeping.unwrap().marks(2), ["A:5", "A:7", "B:8"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`apply`](Self::apply).
    pub fn preview(&self, edit: &Edit) -> Result<Preview, Faults<MatchCause>> {
        let edited = self.edited(edit)?;
        let pairs = self.line_pairs(edit, &edited);
        let as_written = Self { log: edited.log };
        if matches!(edit, Edit::Rename { .. } | Edit::Comment { .. }) {
            return Ok(Preview { changed: as_written, effects: Vec::new(), keeping: None });
        }
        let before = Verdict::of(self);
        let mut named = self.clone();
        named.name_sides(..);
        named.apply(edit)?;
        let mut keeping = as_written.unless_it_needs(named);
        // The set that an order or a line-up is for is named by the correction, and so is not spared.
        let own_lines =
            if self.is_about_announcement(edit) { self.through_next_set(&pairs) } else { 0 };
        keeping.give_out_all(&before, &pairs[..own_lines]);

        let mut changed = keeping.clone();
        changed.give_out_all(&before, &pairs);
        let effects = effects(&before, &Verdict::of(&changed), &pairs);

        for pair in pairs[own_lines..].iter().filter(|pair| pair.first_marks.is_none()) {
            keeping.announce_as_in(self, &before, pair.old);
        }
        let keeping = Some(keeping).filter(|keeping| !effects.is_empty() && *keeping != changed);
        Ok(Preview { changed, effects, keeping })
    }

    fn line_pairs(&self, edit: &Edit, edited: &Edited) -> Vec<LinePair> {
        let within = |at: Place, removed: usize, added: usize| {
            let first_marks = Some((at.index + removed, at.index + added));
            Some(LinePair { old: at.line, new: at.line, first_marks })
        };
        let own_line = match *edit {
            Edit::InsertMark { at, .. } => within(at, 0, 1),
            Edit::ReplaceMark { at, .. } => within(at, 1, 1),
            Edit::RemoveMark { at } => within(at, 1, 0),
            Edit::RemoveMarks { from } => within(from, self.tokens(from.line).len(), 0),
            Edit::Reassign { from } => within(from, 0, 0),
            _ => None,
        };
        let later = edited.later_lines(&self.log);
        let later = later.map(|(old, new)| LinePair { old, new, first_marks: None });
        own_line.into_iter().chain(later).collect()
    }

    fn is_about_announcement(&self, edit: &Edit) -> bool {
        match *edit {
            Edit::Announce { .. } => true,
            Edit::Lines(LineEdit::Remove { at } | LineEdit::Replace { at, .. }) => {
                self.is_announcement(at)
            }
            _ => false,
        }
    }

    fn is_set(&self, line: usize) -> bool {
        self.log.line(line).and_then(key_of) == Some(Key::Set)
    }

    /// Of sets and Mölkkouts, each of which can turn the order.
    fn part_count(&self) -> usize {
        self.lines().filter_map(throws_of).count()
    }

    /// How many of these lines it takes to get past the first set.
    fn through_next_set(&self, pairs: &[LinePair]) -> usize {
        pairs.iter().position(|pair| self.is_set(pair.old)).map_or(pairs.len(), |at| at + 1)
    }

    /// Hands on those throws of these lines that counted before, and whose side is no longer due.
    fn give_out_all(&mut self, before: &Verdict, pairs: &[LinePair]) {
        let moved = pairs.iter().flat_map(|pair| before.moved(pair));
        let mut counted = HashSet::<Place>::from_iter(moved.map(|(_, place)| place));
        while let Some(from) = self.first_not_due().filter(|at| counted.remove(at)) {
            self.give_out(from);
        }
    }

    fn first_not_due(&self) -> Option<Place> {
        let faults = self.referee().1?;
        let is_not_due = matches!(faults.first()?.cause(), MatchCause::NotDue { .. });
        self.place_of(faults.first()?).filter(|_| is_not_due)
    }

    /// Has the set or Mölkkout on a line of `old` begin here as it did there. The lines from it on
    /// are the same in both.
    fn announce_as_in(&mut self, old: &Self, verdict: &Verdict, old_line: usize) {
        if !verdict.state.turns_by_line().any(|(line, _)| line == old_line) {
            return;
        }
        let line_in = |game: &Self| Some(game.log.len() - (old.log.len() - old_line));
        let wanted = old.announced(Some(old_line));
        let order = self.order_for(old, &wanted, line_in(self)).filter(|_| old.is_set(old_line));
        for line in [order, self.lineups_for(&wanted, line_in(self))].into_iter().flatten() {
            // An announcement that cannot stand, as for a side that has gone, spares nothing.
            self.apply(&Edit::Announce { before: line_in(self), line }).ok();
        }
    }

    /// The line that it takes for a set to have the order that it had in `old`.
    fn order_for(&self, old: &Self, wanted: &[Team], set: Option<usize>) -> Option<Line> {
        let names = |teams: &[Team]| Vec::from_iter(teams.iter().map(|team| team.name.clone()));
        let (sides, present) = (names(wanted), names(&self.announced(set)));
        let may_differ = if self.is_reached(set) {
            sides != present
        } else {
            self.header().rules.starts.goes_by_scores() || self.part_count() != old.part_count()
        };
        let are_the_same_sides =
            sides.len() == present.len() && sides.iter().all(|side| present.contains(side));
        (may_differ && are_the_same_sides).then_some(Line::Order { sides })
    }

    /// The line that it takes for a set to have these line-ups.
    fn lineups_for(&self, wanted: &[Team], set: Option<usize>) -> Option<Line> {
        let present = self.announced(set);
        let teams = Vec::from_iter(wanted.iter().filter(|it| !it.throwers.is_empty()).cloned());
        let differs = teams.iter().any(|team| !present.contains(team));
        (differs && self.is_reached(set)).then_some(Line::Lineup { teams })
    }

    /// Whether all before a set stands and is finished, so that it is known how the set begins.
    fn is_reached(&self, set: Option<usize>) -> bool {
        let referee = self.refereed_before(set);
        !referee.is_halted && referee.series.is_in_pause()
    }
}
