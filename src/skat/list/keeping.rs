//! Makes an edit that leaves all later deals as they were, by writing down what it would shift.

use super::edit::{place_of, reaches_a_deal};
use super::effect::{Change, Comparison, Effect};
use super::reader::{Event, Statement};
use super::referee::Referee;
use super::verdict::Verdict;
use super::{Edit, Line, List, ListCause};
use crate::log::{Edited, Log, with_content};
use crate::skat::words::language::Key;
use crate::text::{Faults, Findings};

impl List {
    /// The list with an edit made, in which every later deal and the one that is due next have the
    /// dealer, the seats, the round and the entry that they have now, and no new warning. To that end
    /// it gains `dealer:` and `still due:` lines, and a Ramsch may gain its `value`.
    ///
    /// `None` if that cannot be, as where a newcomer has played whose arrival is removed, or if it
    /// would only take the edit back, as for an edit of a `dealer:` line.
    ///
    /// ```
    /// use kiebitz::skat::list::{Edit, List};
    ///
    /// let list = List::from("players: A, B, C\nbock: on\nB: grand hand with 1\nC: null");
    /// let kept = list.keeping_later_deals(&Edit::Remove { at: 3 })?.unwrap();
    /// assert!(kept.lines().skip(2).eq(["dealer: B", "still due: bock 3", "C: null"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`apply`](Self::apply).
    pub fn keeping_later_deals(&self, edit: &Edit) -> Result<Option<Self>, Faults<ListCause>> {
        let (mut edited, after) = self.edited(edit)?;
        let before = self.verdict();
        let keeps_next = reaches_a_deal(edit, &before);
        let unaided = Comparison { before: &before, after: &after };
        if check(unaided, edited.later_lines(&self.log), keeps_next).is_ok() {
            return Ok(Some(Self { log: edited.log }));
        } else if only_steers(edit, &before, &edited, &after) {
            return Ok(None);
        }
        let attempt = |edited: &Edited| {
            let (log, moved) = Keeper::run(&self.log, edited, keeps_next);
            let comparison = Comparison { before: &before, after: &Verdict::of(&log) };
            check(comparison, moved, keeps_next).map(|()| Self { log })
        };
        // Only with dealers and rounds in place does it show which Ramsch other rules score anew.
        let kept = attempt(&edited).or_else(|changes| {
            self.write_ramsch_entries(&mut edited, &changes, &before);
            attempt(&edited)
        });
        Ok(kept.ok())
    }

    /// Gives each changed Ramsch the entry that it has now, which no house rule touches.
    fn write_ramsch_entries(&self, edited: &mut Edited, changes: &[Change], before: &Verdict) {
        for (old, new) in edited.later_lines(&self.log) {
            let is_changed = changes.binary_search_by_key(&old, |change| change.line).is_ok();
            let Some(line) = is_changed.then(|| self.ramsch_with_entry(old, before)).flatten()
            else {
                continue;
            };
            let text = with_content(edited.log.line(new).unwrap_or_default(), &line.to_string());
            edited.log.overwrite(new, &text);
        }
    }

    fn ramsch_with_entry(&self, line: usize, before: &Verdict) -> Option<Line> {
        let entry = before.entry(line).filter(|entry| !entry.players.is_empty())?;
        let Line::Ramsch { players: named, mut ramsch } = self.line(line)? else { return None };
        // Such an entry goes to all who are named, so only the losers stay.
        let players = Vec::from_iter(entry.players.iter().map(|&player| before.name(player)));
        let counted = named.iter().zip(ramsch.points);
        let of_losers = counted.filter(|(name, _)| players.iter().any(|it| it.is_same_as(name)));
        ramsch.points = of_losers.map(|(_, points)| points).collect();
        ramsch.entry = Some(entry.score);
        Some(Line::Ramsch { players, ramsch })
    }
}

/// That the later lines are as they were, or else how they differ.
fn check(
    comparison: Comparison,
    later_lines: impl IntoIterator<Item = (usize, usize)>,
    keeps_next: bool,
) -> Result<(), Vec<Change>> {
    let mut changes = comparison.changes(later_lines);
    changes.retain(|change| change.effect != Effect::Mended);
    let is_kept = changes.is_empty() && (!keeps_next || comparison.next_deal().is_empty());
    if is_kept { Ok(()) } else { Err(changes) }
}

/// Whether the lines that an edit removes and writes do nothing but say who deals or what is due.
fn only_steers(edit: &Edit, before: &Verdict, edited: &Edited, after: &Verdict) -> bool {
    let steers = |verdict: &Verdict, line: usize| {
        let event = verdict.events.get(&line);
        matches!(event, Some(Line::Dealer { .. } | Line::Round { .. } | Line::StillDue { .. }))
    };
    let removed = match edit {
        Edit::Header { .. } => return false,
        Edit::Insert { .. } => None,
        _ => place_of(edit),
    };
    removed.is_none_or(|line| steers(before, line))
        && edited.written.iter().all(|&line| steers(after, line))
}

/// Copies an edited list while one referee follows it and another the old list. Wherever the two
/// would differ on a deal, it first writes down what the old one has.
#[derive(Default)]
struct Keeper<'a> {
    old: Referee<'a>,
    new: Referee<'a>,
    lines: Vec<String>,
    /// The `dealer:` and `still due:` lines that nothing has followed yet, by their index. A new one
    /// takes the place of its like, so that they do not pile up.
    idle: Vec<(Key, usize)>,
}

impl<'a> Keeper<'a> {
    /// The new log, and each later line's number in the old one and in it.
    fn run(old: &'a Log, edited: &'a Edited, keeps_next: bool) -> (Log, Vec<(usize, usize)>) {
        let mut old_lines = old.numbered();
        let mut new_lines = edited.log.numbered();
        let earlier = old_lines.by_ref().take(old.len() - edited.later);
        let mut keeper = Self { old: Referee::after(earlier), ..Self::default() };
        for (number, text) in new_lines.by_ref().take(edited.log.len() - edited.later) {
            keeper.copy(text);
            if edited.written.contains(&number) {
                keeper.idle.clear();
            }
        }
        let mut moved = Vec::new();
        for ((number, old_text), (_, text)) in old_lines.zip(new_lines) {
            keeper.prepare_for(old_text);
            keeper.old.read(old_text, number);
            keeper.copy(text);
            moved.push((number, keeper.lines.len()));
        }
        if keeps_next {
            keeper.keep_dealer();
            keeper.keep_rounds();
        }
        (keeper.lines.into_iter().collect(), moved)
    }

    fn copy(&mut self, text: &'a str) {
        let index = self.lines.len();
        self.lines.push(text.to_owned());
        match self.new.read(text, index + 1) {
            Some(Statement::Event { key: key @ (Key::Dealer | Key::StillDue), .. }) => {
                self.idle.push((key, index));
            }
            Some(_) => self.idle.clear(),
            None => {}
        }
    }

    fn prepare_for(&mut self, text: &str) {
        let found = &mut Findings::new(text);
        match Statement::read(text, self.old.context(), found) {
            Some(Statement::Deal { .. } | Statement::Passed { .. }) => {
                self.keep_dealer();
                self.keep_rounds();
            }
            // A newcomer who names no neighbour sits down beside the dealer.
            Some(Statement::Event { key, value }) => {
                if let Some(Event::Join { after: None, .. }) = Event::read(key, value, found) {
                    self.keep_dealer();
                }
            }
            _ => {}
        }
    }

    fn keep_dealer(&mut self) {
        let Some(player) = self.old.seats.seated().next() else { return };
        let place = self.new.seats.seated().position(|seated| seated.is_same_as(&player));
        if let Some(place @ 1..) = place {
            self.new.seats.table.give_the_deal(place);
            self.write(Key::Dealer, &Line::Dealer { player });
        }
    }

    fn keep_rounds(&mut self) {
        if self.new.queue != self.old.queue {
            self.new.queue = self.old.queue.clone();
            self.write(Key::StillDue, &Line::StillDue { games: self.old.queue.games() });
        }
    }

    fn write(&mut self, key: Key, line: &Line) {
        match self.idle.iter().rfind(|(idle, _)| *idle == key) {
            Some(&(_, at)) => self.lines[at] = with_content(&self.lines[at], &line.to_string()),
            None => self.lines.push(line.to_string()),
        }
    }
}
