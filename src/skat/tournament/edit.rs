//! What the desk does to a tournament.

use super::day::{Day, Series};
use super::line::before_colon;
use super::reader::Statement;
use super::referee::{Referee, Verdict};
use super::table::Table;
use super::{Header, Line, Summary, Tournament, TournamentCause};
use crate::log::{Changes, Edited, Log, list_lines, with_name};
use crate::text::{Entrant, EntryCause, Fault, Faults, Findings, LineEdit, Name, quoted};

/// One change to a tournament. Series and tables count from 1. All other lines stay as they were
/// written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "edit", rename_all = "kebab-case"))]
#[cfg_attr(feature = "serde", serde(expecting = "`edit` is unknown, or a field is missing or bad"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "SkatTournamentEdit"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Edit {
    /// Adds those who are new, as [`Header::enter`] does. After the first draw they join.
    Enter { entrants: Vec<Entrant> },
    /// Adds the [draw](Tournament::draw) of the next series.
    Draw,
    /// Removes the last series, with its results.
    Undraw,
    /// Enters or corrects these players' results in a series. `None` removes one.
    Results { series: usize, results: Vec<(Name, Option<Summary>)> },
    /// Two players exchange their seats in a series. One of them may have none.
    Swap { series: usize, players: [Name; 2] },
    /// A player takes a further seat at a table, and joins if he is not present there.
    Seat { series: usize, table: usize, player: Name },
    /// A player gives up his seat in a series, and any result of it.
    Unseat { series: usize, player: Name },
    /// Writes `to` wherever the player `from` is named.
    Rename { from: Name, to: Name },
    /// A change to one line, or to the header.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Lines(LineEdit<Line, Header>),
}

impl From<LineEdit<Line, Header>> for Edit {
    fn from(edit: LineEdit<Line, Header>) -> Self {
        Self::Lines(edit)
    }
}

type Checked<T> = Result<T, Faults<TournamentCause>>;

impl Tournament {
    /// Makes one change.
    ///
    /// # Errors
    /// The change would give a sound tournament a fault, or has one in its own lines. The tournament
    /// is then as it was.
    pub fn apply(&mut self, edit: &Edit) -> Checked<()> {
        let before = Referee::verdict_on(&self.log);
        let edited = self.edited(edit, &before)?;
        match Referee::verdict_on(&edited.log).faults {
            Some(faults) if before.faults.is_none() => return Err(faults),
            Some(faults) => edited.check(&faults)?,
            None => {}
        }
        self.log = edited.log;
        Ok(())
    }

    fn edited(&self, edit: &Edit, before: &Verdict) -> Checked<Edited> {
        let mut desk = Desk { day: &before.day, log: &self.log, changes: Changes::default() };
        let done = match edit {
            Edit::Lines(edit) => {
                return edit.apply_to(&self.log, |it| self.with_header(it, before));
            }
            Edit::Enter { entrants } => return Ok(self.with_entrants(entrants, before)),
            Edit::Draw => {
                let draw = self.draw()?;
                desk.changes.insert_all_after(self.log.len(), draw.text.lines());
                Ok(())
            }
            Edit::Undraw => desk.undraw(),
            Edit::Results { series, results } => desk.results(*series, results),
            Edit::Swap { series, players } => desk.swap(*series, players),
            Edit::Seat { series, table, player } => desk.seat(*series, *table, player),
            Edit::Unseat { series, player } => desk.unseat(*series, player),
            Edit::Rename { from, to } => desk.rename(from, to),
        };
        done.map_err(|cause| Fault::of_line(self.log.len().max(1), cause))?;
        Ok(desk.changes.apply_to(&self.log))
    }

    fn with_header(&self, new: &Header, before: &Verdict) -> Edited {
        let old = before.day.whole_header();
        let new = if before.day.series.is_empty() { new } else { &new.with_lot_of(&old) };
        self.log.with_headers(&before.headers, &old.lines(), &new.lines())
    }

    fn with_entrants(&self, entrants: &[Entrant], before: &Verdict) -> Edited {
        let mut header = before.day.whole_header();
        let from_the_start = header.players.len();
        header.enter(entrants);
        let mut newcomers = header.players.split_off(from_the_start);
        newcomers.retain(|name| before.day.names.find(name).is_none());
        if before.day.series.is_empty() {
            header.players.append(&mut newcomers);
        }
        let mut edited = self.with_header(&header, before);
        for line in list_lines("join", newcomers.iter().map(|name| quoted(name).into())) {
            edited.log.push(&line);
            edited.written.push(edited.log.len());
        }
        edited
    }
}

/// Turns an edit into changes of lines.
struct Desk<'a> {
    day: &'a Day,
    log: &'a Log,
    changes: Changes,
}

type Done = Result<(), TournamentCause>;

impl<'a> Desk<'a> {
    fn series(&self, number: usize) -> Result<&'a Series, TournamentCause> {
        Ok(self.day.series(number).ok_or(EntryCause::NoSuchEntry)?)
    }

    fn player(&self, name: &Name) -> Result<usize, TournamentCause> {
        self.day.names.find(name).ok_or(TournamentCause::NotEntered)
    }

    /// A player's table with its number, and the line of his result.
    fn chair(&self, series: &'a Series, name: &Name) -> Result<Place<'a>, TournamentCause> {
        let player = self.player(name)?;
        let found = (1..).zip(&series.tables).find_map(|(number, table)| {
            let chair = table.chairs.iter().find(|chair| chair.player == player)?;
            Some(Place { number, table, player, result: chair.entered.map(|it| it.line) })
        });
        found.ok_or(TournamentCause::NotSeated { player: name.clone() })
    }

    fn write_table(&mut self, number: usize, table: &Table, players: Vec<Name>) {
        self.changes.replace(table.line, Line::Table { number: Some(number), players });
    }

    fn undraw(&mut self) -> Done {
        let series = self.series(self.day.series.len())?;
        let is_gap = |line: usize| self.log.line(line).is_some_and(str::is_empty);
        let own =
            std::iter::once(series.line).chain(Some(series.line - 1).filter(|&it| is_gap(it)));
        own.for_each(|line| self.changes.remove(line));
        for table in &series.tables {
            self.changes.remove(table.line);
            table.results().for_each(|(_, entered)| self.changes.remove(entered.line));
        }
        Ok(())
    }

    fn results(&mut self, series: usize, results: &[(Name, Option<Summary>)]) -> Done {
        let series = self.series(series)?;
        let end = series.last_line();
        for (name, summary) in results {
            let Place { player, result, .. } = self.chair(series, name)?;
            let player = self.day.names.name(player);
            match (result, summary.map(|summary| Line::Result { player, summary })) {
                (Some(at), Some(line)) => self.changes.replace(at, line),
                (Some(at), None) => self.changes.remove(at),
                (None, Some(line)) => self.changes.insert_after(end, line),
                (None, None) => {}
            }
        }
        Ok(())
    }

    fn swap(&mut self, series: usize, [one, other]: &[Name; 2]) -> Done {
        let series = self.series(series)?;
        let pair = [self.player(one)?, self.player(other)?];
        self.chair(series, other).or(self.chair(series, one))?;
        let swapped =
            |player| pair.iter().position(|&it| it == player).map_or(player, |at| pair[1 - at]);
        for (number, table) in (1..).zip(&series.tables) {
            if table.players().any(|player| pair.contains(&player)) {
                self.write_table(number, table, self.day.names.of(table.players().map(swapped)));
            }
        }
        Ok(())
    }

    fn seat(&mut self, series: usize, number: usize, player: &Name) -> Done {
        let table = self.day.table(series, number).ok_or(EntryCause::NoSuchEntry)?;
        let above: Log = self.log.lines().take(table.line - 1).collect();
        let then = Referee::verdict_on(&above).day;
        let known = self.day.names.find(player);
        let name = known.map_or(player.clone(), |known| self.day.names.name(known));
        if !then.names.find(player).is_some_and(|player| then.is_present[player]) {
            self.changes.insert_after(table.line - 1, Line::Join { players: vec![name.clone()] });
            self.drop_later_join(player, table.line);
        }
        self.write_table(number, table, [self.day.names.of(table.players()), vec![name]].concat());
        Ok(())
    }

    /// Takes a player out of the first `join:` below a line that names him.
    fn drop_later_join(&mut self, player: &Name, line: usize) {
        for (at, text) in self.log.numbered().skip(line) {
            let Ok(Line::Join { mut players }) = text.parse() else { continue };
            let Some(index) = players.iter().position(|it| it.is_same_as(player)) else { continue };
            players.remove(index);
            return match players.is_empty() {
                true => self.changes.remove(at),
                false => self.changes.replace(at, Line::Join { players }),
            };
        }
    }

    fn unseat(&mut self, series: usize, name: &Name) -> Done {
        let Place { number, table, player, result } = self.chair(self.series(series)?, name)?;
        let others = table.players().filter(|&other| other != player);
        self.write_table(number, table, self.day.names.of(others));
        result.into_iter().for_each(|line| self.changes.remove(line));
        Ok(())
    }

    fn rename(&mut self, from: &Name, to: &Name) -> Done {
        let player = self.player(from)?;
        if self.day.names.find(to).is_some_and(|other| other != player) {
            return Err(EntryCause::NameTwice.into());
        }
        for (number, text) in self.log.numbered() {
            let Some(statement) = Statement::read(text, &mut Findings::new(text)) else { continue };
            let is_result = matches!(statement, Statement::Result { .. });
            let written = if is_result { before_colon(to) } else { quoted(to) };
            self.changes.overwrite(
                number,
                text,
                with_name(text, statement.players(), from, &written),
            );
        }
        Ok(())
    }
}

struct Place<'a> {
    number: usize,
    table: &'a Table,
    player: usize,
    /// Its line.
    result: Option<usize>,
}
