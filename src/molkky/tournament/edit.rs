//! What the desk does to a tournament.

use super::day::Day;
use super::effect::{Effect, ORDER_KEPT, commented_out, later_play, with_order_kept};
use super::fixture::Source;
use super::reader::Statement;
use super::referee::{Referee, Verdict};
use super::{Header, Line, Outcome, Tournament, TournamentCause};
use crate::log::{Changes, Edited, Log, with_name};
use crate::molkky::Team;
use crate::molkky::language::{DeskKey, Key};
use crate::text::{Entrant, EntryCause, Fault, Faults, Findings, LineEdit, Name, quoted};

/// One change to a tournament. All other lines stay as they were written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "edit", rename_all = "kebab-case"))]
#[cfg_attr(feature = "serde", serde(expecting = "`edit` is unknown, or a field is missing or bad"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MolkkyTournamentEdit"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Edit {
    /// Adds those who are new, as [`Header::enter`] does. If the pools are drawn, each new side goes
    /// to the smallest.
    Enter { entrants: Vec<Entrant> },
    /// Adds the [draw](Tournament::draw) of the next stage.
    Draw,
    /// Removes the last stage that was drawn.
    Undraw,
    /// Enters or corrects the result of a planned match, in the order of its sides. `None` removes it.
    Result { slot: usize, lane: usize, outcome: Option<Outcome> },
    /// Two sides exchange their places in the last stage that was drawn. One may be outside it.
    Swap { sides: [Name; 2] },
    /// A latecomer is entered, and plays in this pool, counted from 1.
    Join { side: Team, pool: usize },
    /// A side has not left after all.
    Return { side: Name },
    /// Writes `to` wherever the side `from` is named.
    Rename { from: Name, to: Name },
    /// A change to one line, or to the header.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Lines(LineEdit<Line, Header>),
}

impl Edit {
    /// Whether it goes by the pools and their plan, which a faulty day has only in part.
    fn needs_a_sound(&self, day: &Day) -> bool {
        match self {
            Self::Result { .. } | Self::Join { .. } => true,
            Self::Enter { .. } => !day.pools.is_empty(),
            _ => false,
        }
    }
}

impl From<LineEdit<Line, Header>> for Edit {
    fn from(edit: LineEdit<Line, Header>) -> Self {
        Self::Lines(edit)
    }
}

type Checked<T> = Result<T, Faults<TournamentCause>>;

impl Tournament {
    /// Makes one change, and says what else has followed from it.
    ///
    /// # Errors
    /// The change has a fault in its own lines, or would give one to the header or a draw. Results and
    /// latecomers also need a tournament without faults. It is then as it was.
    pub fn apply(&mut self, edit: &Edit) -> Checked<Vec<Effect>> {
        let before = Referee::verdict_on(&self.log);
        if edit.needs_a_sound(&before.day) {
            before.faults.clone().map_or(Ok(()), Err)?;
        }
        let mut edited = self.edited(edit, &before)?;
        let mut effects = Vec::new();
        while let Some(faults) = Referee::verdict_on(&edited.log).faults {
            edited.check(&faults)?;
            if before.faults.is_some() {
                break;
            }
            let is_of_header =
                matches!(edit, Edit::Lines(LineEdit::Header { .. }) | Edit::Enter { .. });
            let later = later_play(&edited.log, &faults).filter(|_| !is_of_header);
            let mended = match (later, edit) {
                (Some(later), _) => Some(commented_out(&edited.log, later, &mut effects)),
                (None, Edit::Result { .. }) => {
                    with_order_kept(&edited.log, &faults, &before.day, &mut effects)
                }
                (None, _) => None,
            };
            edited.log = mended.ok_or(faults)?;
        }
        self.log = edited.log;
        Ok(effects)
    }

    fn edited(&self, edit: &Edit, before: &Verdict) -> Checked<Edited> {
        let mut desk = Desk { day: &before.day, log: &self.log, changes: Changes::default() };
        let done = match edit {
            Edit::Lines(edit) => {
                return edit.apply_to(&self.log, |it| with_header(&self.log, it, before));
            }
            Edit::Enter { entrants } => {
                let mut header = before.day.header.clone();
                header.enter(entrants);
                desk.deal(&header.sides[before.day.header.sides.len()..]);
                return Ok(with_header(&desk.changes.apply_to(&self.log).log, &header, before));
            }
            Edit::Draw => {
                let draw = self.draw()?;
                desk.changes.insert_all_after(self.log.len(), draw.text.lines());
                Ok(())
            }
            Edit::Undraw => desk.undraw(),
            Edit::Result { slot, lane, outcome } => desk.result(*slot, *lane, outcome.clone()),
            Edit::Swap { sides } => desk.swap(sides),
            Edit::Join { side, pool } => desk.join(side, *pool),
            Edit::Return { side } => desk.bring_back(side),
            Edit::Rename { from, to } => desk.rename(from, to),
        };
        done.map_err(|cause| Fault::of_line(self.log.len().max(1), cause))?;
        Ok(desk.changes.apply_to(&self.log))
    }
}

/// A plain `format:` stands for that of the pools and of the knockout, until one of them changes.
fn with_header(log: &Log, header: &Header, before: &Verdict) -> Edited {
    const PLAIN: DeskKey = DeskKey::OfMatch(Key::Format);
    let is_drawn = !before.day.pools.is_empty() || before.day.bracket.is_some();
    let header = if is_drawn { &header.with_lot_of(&before.day.header) } else { header };
    let formats = |it: &Header| (it.pool_format, it.knockout_format);
    let (mut old, mut new) = (before.day.header.lines(), header.lines());
    if formats(header) != formats(&before.day.header) {
        old.push((PLAIN, String::new()));
    } else if before.headers.has(&PLAIN) {
        let stays = |key: &DeskKey| {
            before.headers.has(key) || !matches!(key, DeskKey::PoolFormat | DeskKey::KnockoutFormat)
        };
        new.retain(|(key, _)| stays(key));
    }
    log.with_headers(&before.headers, &old, &new)
}

/// Turns an edit into changes of lines.
struct Desk<'a> {
    day: &'a Day,
    log: &'a Log,
    changes: Changes,
}

type Done = Result<(), TournamentCause>;

impl<'a> Desk<'a> {
    /// The lines of the last stage that was drawn, each with its number.
    fn last_draw(&self) -> Vec<(usize, Line)> {
        let lines =
            self.log.numbered().filter_map(|(number, text)| Some((number, text.parse().ok()?)));
        let draws = lines.filter(|(_, it)| matches!(it, Line::Pool { .. } | Line::Knockout { .. }));
        let (knockout, pools): (Vec<_>, Vec<_>) =
            draws.partition(|(_, line)| matches!(line, Line::Knockout { .. }));
        if knockout.is_empty() { pools } else { knockout }
    }

    fn side(&self, name: &Name) -> Result<usize, TournamentCause> {
        self.day.names.find(name).ok_or(TournamentCause::SideNotEntered)
    }

    fn undraw(&mut self) -> Done {
        let lines = self.last_draw();
        let &(first, _) = lines.first().ok_or(EntryCause::NoSuchEntry)?;
        if self.log.line(first - 1).is_some_and(str::is_empty) {
            self.changes.remove(first - 1);
        }
        lines.into_iter().for_each(|(number, _)| self.changes.remove(number));
        // Without its bracket, such a tie is still to be settled.
        let kept_orders = self.log.numbered().filter(|(_, text)| text.ends_with(ORDER_KEPT));
        kept_orders.for_each(|(number, _)| self.changes.remove(number));
        Ok(())
    }

    fn result(&mut self, slot: usize, lane: usize, outcome: Option<Outcome>) -> Done {
        let fixture = self.day.planned_at(slot, lane).ok_or(EntryCause::NoSuchEntry)?.fixture;
        let sides = self.day.pair(fixture.known_sides().ok_or(EntryCause::NoSuchEntry)?);
        let line = outcome.map(|outcome| Line::Result { sides, outcome });
        match (fixture.played.as_ref().map(|played| played.source), line) {
            (Some(Source::Result(at)), Some(line)) => self.changes.replace(at, line),
            (Some(Source::Result(at)), None) => self.changes.remove(at),
            // It was played before the side left.
            (Some(Source::Leave(at)), Some(line)) => self.changes.insert_after(at - 1, line),
            (None, Some(line)) => self.changes.insert_after(self.log.len(), line),
            (_, None) => {}
        }
        Ok(())
    }

    fn swap(&mut self, [one, other]: &[Name; 2]) -> Done {
        let pair = self.day.pair([self.side(one)?, self.side(other)?]);
        for (number, mut line) in self.last_draw() {
            let (Line::Pool { sides, .. } | Line::Knockout { sides }) = &mut line else { continue };
            let mut is_changed = false;
            for side in sides {
                if let Some(at) = pair.iter().position(|it| it.is_same_as(side)) {
                    *side = pair[1 - at].clone();
                    is_changed = true;
                }
            }
            if is_changed {
                self.changes.replace(number, line);
            }
        }
        Ok(())
    }

    fn join(&mut self, side: &Team, number: usize) -> Done {
        let pool = number.checked_sub(1).and_then(|index| self.day.pools.get(index));
        let pool = pool.ok_or(EntryCause::NoSuchEntry)?;
        let sides =
            [self.day.names.of(pool.sides.iter().copied()), vec![side.name.clone()]].concat();
        self.changes.insert_after(self.day.pools[0].line - 1, format!("sides: {side}"));
        self.changes.replace(pool.line, Line::Pool { number: Some(number), sides });
        Ok(())
    }

    fn deal(&mut self, latecomers: &[Team]) {
        let drawn = self.day.pools.iter().map(|pool| self.day.names.of(pool.sides.iter().copied()));
        let mut pools = Vec::from_iter(drawn);
        for side in latecomers {
            let Some(index) = (0..pools.len()).min_by_key(|&it| pools[it].len()) else { return };
            pools[index].push(side.name.clone());
            let line = Line::Pool { number: Some(index + 1), sides: pools[index].clone() };
            self.changes.replace(self.day.pools[index].line, line);
        }
    }

    fn bring_back(&mut self, name: &Name) -> Done {
        let side = self.side(name)?;
        let own = self.day.leavers.iter().find(|leaver| leaver.side == side);
        let line = own.ok_or(EntryCause::NoSuchEntry)?.line;
        let others = self.day.leavers.iter().filter(|it| it.line == line && it.side != side);
        match self.day.names.of(others.map(|leaver| leaver.side)) {
            sides if sides.is_empty() => self.changes.remove(line),
            sides => self.changes.replace(line, Line::Leave { sides }),
        }
        Ok(())
    }

    fn rename(&mut self, from: &Name, to: &Name) -> Done {
        let side = self.side(from)?;
        if self.day.names.find(to).is_some_and(|other| other != side) {
            return Err(EntryCause::NameTwice.into());
        }
        for (number, text) in self.log.numbered() {
            let Some(statement) = Statement::read(text, &mut Findings::new(text)) else { continue };
            self.changes.overwrite(
                number,
                text,
                with_name(text, statement.sides(), from, &quoted(to)),
            );
        }
        Ok(())
    }
}
