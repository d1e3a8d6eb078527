//! Takes a sheet's throws to the referee, writes down what stands, and checks the sheet's totals.

use super::cell::{throws_in, tokens};
use super::layout::{Kind, Layout, RowRole, side_called};
use super::lineups::{Thrown, lineup};
use super::numbering::Numbering;
use crate::log::Names;
use crate::molkky::language::Key;
use crate::molkky::matches::referee::Referee;
use crate::molkky::matches::token::Token;
use crate::molkky::{Mark, Match, MatchCause, MatchState};
use crate::sheet::words::is_blank;
use crate::sheet::{Flaw, NO_ROW, Row, whole_number};
use crate::text::{
    Fault, Faults, Findings, Imported, RefereedSheet, SheetCause, fold, joined, quoted,
};

/// While the number of sets is unknown.
const ENDLESS: &str = "format: 1000000 sets by wins";

pub(super) struct Scorer<'a, 'l> {
    layout: &'l Layout<'a>,
    referee: Referee<'a>,
    pub warnings: Findings<'a, MatchCause>,
    /// The match in the text form, each line with its row.
    lines: Vec<(usize, String)>,
    /// Where a `format:` belongs, if the headers have none.
    format_at: Option<usize>,
    numbering: Numbering,
    /// For each side, what the set that is on has shown.
    sides: Vec<SideInSet<'a>>,
    total_rows: Vec<usize>,
}

#[derive(Clone, Default)]
struct SideInSet<'a> {
    /// Its place in the throwing order.
    turn: usize,
    throws: Vec<Thrown<'a>>,
    /// After its last throw. Another side's throw may have changed it since.
    points: u16,
    /// One slip makes all later totals differ.
    has_differed: bool,
}

impl<'a, 'l> Scorer<'a, 'l> {
    pub fn new(layout: &'l Layout<'a>, headers: &'a [(usize, String)]) -> Self {
        let mut referee = Referee::after(headers.iter().map(|(row, line)| (*row, line.as_str())));
        let format_at = (!referee.headers.has(&Key::Format)).then_some(headers.len());
        if format_at.is_some() {
            referee.read(ENDLESS, layout.headings.first.number);
        }
        Self {
            layout,
            sides: vec![SideInSet::default(); referee.series.teams.names.len()],
            referee,
            warnings: Findings::default(),
            lines: headers.to_vec(),
            format_at,
            numbering: Numbering::default(),
            total_rows: Vec::new(),
        }
    }

    pub fn sides(&self) -> &Names {
        &self.referee.series.teams.names
    }

    pub fn turn_of(&self, side: usize) -> usize {
        self.sides[side].turn
    }

    /// The side called `name`, which stands in this cell or reaches over it.
    pub fn side_in(&mut self, row: Row<'a>, column: usize, name: &str) -> Option<usize> {
        if let Some(flaw) = row.flaw(column).filter(|&flaw| flaw != Flaw::Date) {
            self.refuse(row, column, SheetCause::from(flaw));
            return None;
        }
        let side = side_called(name, self.sides());
        if side.is_none() && !self.referee.is_halted {
            self.refuse(row, column, MatchCause::UnknownSide);
        }
        side
    }

    fn refuse(&mut self, row: Row<'a>, column: usize, cause: impl Into<MatchCause>) {
        self.referee.found.add_cell(row, column, cause);
        self.referee.is_halted = true;
    }

    /// Does what a row's role asks in every layout, and gives that role.
    pub fn enter(&mut self, row: Row<'a>) -> RowRole<'a> {
        let role = self.layout.role_of(row);
        match role {
            RowRole::Line(line) => {
                self.close_set();
                self.write(row, line);
                self.numbering.end_set();
            }
            RowRole::NewSet { .. } => self.numbering.end_set(),
            RowRole::Totals => self.note_totals(row),
            RowRole::Play => self.numbering.notice(row, self.layout),
        }
        role
    }

    pub fn note_totals(&mut self, row: Row) {
        self.total_rows.push(row.number);
        self.numbering.is_after_totals = true;
    }

    pub fn has_lost_count(&self, row: Row) -> bool {
        self.numbering.has_lost_count(row, self.layout)
    }

    pub fn changes_set(&mut self) -> bool {
        self.numbering.take_end()
    }

    pub fn is_new_set(&mut self, row: Row<'a>) -> bool {
        for &column in self.layout.sets.iter().chain(&self.layout.rounds) {
            if let Some(flaw) = row.flaw(column) {
                self.refuse(row, column, SheetCause::from(flaw));
            }
        }
        self.numbering.is_new_set(row, self.layout, self.referee.series.is_in_pause())
    }

    fn write(&mut self, row: Row, line: &'a str) {
        self.referee.read(line, row.number);
        self.lines.extend((!self.referee.is_halted).then(|| (row.number, line.to_owned())));
    }

    /// The sides of `first` throw first, whatever the rules say.
    pub fn start_set(&mut self, row: Row, first: &[usize]) {
        self.close_set();
        let series = &mut self.referee.series;
        if !series.order.starts_with(first) && series.is_in_pause() && !self.referee.is_halted {
            series.order.retain(|side| !first.contains(side));
            series.order.splice(..0, first.iter().copied());
            let names = series.order.iter().map(|&side| quoted(series.teams.names.get(side)));
            self.lines.push((row.number, format!("order: {}", joined(names, ", "))));
        }
        self.write(row, "set:");
        for (turn, &side) in self.referee.series.order.iter().enumerate() {
            self.sides[side] = SideInSet { turn, ..SideInSet::default() };
        }
    }

    /// Only now is it known in which order the throwers took their turns. The line-up goes before the set.
    fn close_set(&mut self) {
        if self.sides.iter().flat_map(|side| &side.throws).all(|throw| throw.thrower.is_none()) {
            return;
        }
        let mut changes = Vec::new();
        for (side, team) in self.sides.iter_mut().zip(self.referee.series.teams.present()) {
            let before = team.throwers;
            match lineup(&std::mem::take(&mut side.throws), &before) {
                Ok(lineup) if lineup == before => {}
                Ok(lineup) => {
                    let throwers = joined(lineup.iter().map(|name| quoted(name)), ", ");
                    changes.push(format!("{} ({throwers})", quoted(&team.name)));
                }
                // Beside a column of sides, the players' order is not refereed.
                Err(_) if self.layout.kind == Kind::RowForEachThrow && before.is_empty() => {}
                Err(throw) => {
                    self.warnings.add_cell(throw.row, throw.column, MatchCause::ThrowerNotDue)
                }
            }
        }
        let line = format!("lineup: {}", changes.join(", "));
        if !changes.is_empty() && self.referee.takes_lineup(&line) {
            let at = self.lines.len() - 1;
            self.lines.insert(at, (self.lines[at].0, line));
        }
    }

    pub fn throw(&mut self, row: Row<'a>, column: usize, side: usize, thrower: Option<&'a str>) {
        if let Some(flaw) = row.flaw(column) {
            return self.refuse(row, column, SheetCause::from(flaw));
        }
        let (throws, total) = throws_in(row.cell(column));
        // A dash is a miss, but people also strike out the cells of a side that does not throw.
        let set = self.referee.series.last_set();
        if set.is_some_and(|set| set.finished || set.sides[side].out) && fold(throws) == "-" {
            return;
        }
        self.referee.found.turn_to_cell(throws, row.number, column);
        for token in tokens(throws) {
            let Some((named, mark)) = self.referee.token(token, Some(side), 0) else { continue };
            let name = named.map(|side| self.referee.series.teams.names.get(side));
            if let Some((_, line)) = self.lines.last_mut() {
                line.extend([" ", &Token::write(name, mark)]);
            }
            if !matches!(mark, Mark::Time | Mark::Slow | Mark::OutOfTurn) {
                self.sides[side].throws.push(Thrown { thrower, row, column });
            }
        }
        self.sides[side].points =
            self.referee.series.last_set().map_or(0, |set| set.sides[side].points);
        total.inspect(|&written| self.compare(row, column, side, written, false));
    }

    pub fn compare_running(&mut self, row: Row<'a>, column: usize, side: usize) {
        self.written_total(row, column).inspect(|&it| self.compare(row, column, side, it, false));
    }

    /// A sum is that of the set, or of the match so far.
    pub fn compare_sum(&mut self, row: Row<'a>, column: usize, side: usize) {
        self.written_total(row, column).inspect(|&it| self.compare(row, column, side, it, true));
    }

    fn written_total(&mut self, row: Row<'a>, column: usize) -> Option<i64> {
        if let Some(flaw) = row.flaw(column) {
            self.warnings.add_cell(row, column, SheetCause::from(flaw));
        }
        Some(row.cell(column)).filter(|cell| !is_blank(cell)).and_then(whole_number)
    }

    fn compare(&mut self, row: Row<'a>, column: usize, side: usize, written: i64, is_sum: bool) {
        let Some(set) = self.referee.series.last_set() else { return };
        let agrees =
            if is_sum { self.is_sum_of(side, written) } else { self.is_score_of(side, written) };
        if !agrees && !self.referee.is_halted && !self.sides[side].has_differed {
            let score = set.sides[side].score;
            self.warnings.add_cell(row, column, MatchCause::TotalDiffers { score });
            self.sides[side].has_differed = true;
        }
    }

    /// A side that is out is credited with 0 and the last one with 50, but people write the points too.
    fn is_score_of(&self, side: usize, written: i64) -> bool {
        let Some(set) = self.referee.series.last_set() else { return false };
        let scores = [set.sides[side].score, set.sides[side].points, self.sides[side].points];
        scores.map(i64::from).contains(&written)
    }

    pub fn is_sum_of(&self, side: usize, written: i64) -> bool {
        let series = &self.referee.series;
        let open_set = series.last_set().filter(|set| !set.finished);
        let so_far =
            series.state.sides[side].total + open_set.map_or(0, |set| set.sides[side].score.into());
        self.is_score_of(side, written) || u64::try_from(written) == Ok(so_far)
    }

    pub fn finish(mut self) -> RefereedSheet<Match, MatchState, MatchCause> {
        self.close_set();
        let layout = self.layout;
        let (state, faults) = self.referee.finish();
        let filled = layout.filled();
        let mut warnings = layout.warnings(&filled);
        warnings.extend(self.warnings.into_vec());
        let sets = state.sets.len();
        if let Some(at) = self.format_at.filter(|_| sets > 1) {
            self.lines.insert(at, (NO_ROW, format!("format: {sets} sets by wins")));
            let row = layout.headings.first.number;
            warnings.push(Fault::of_line(row, MatchCause::FormatGuessed { sets }));
        }
        let (rows, lines): (Vec<_>, Vec<_>) = self.lines.into_iter().unzip();
        let value: Match = lines.iter().map(String::as_str).collect();
        // The format and the line-ups were not known while the referee ran along.
        let (result, late_faults) = value.referee();
        let in_rows = |faults: Faults<MatchCause>| {
            let in_row = |fault: &Fault<MatchCause>| {
                fault.clone().in_row(rows.get(fault.line() - 1).copied().unwrap_or(NO_ROW))
            };
            Faults::of(faults.iter().map(in_row).collect())
        };
        let faults = faults.or_else(|| late_faults.and_then(in_rows));
        let mut reading = layout.reading(&filled);
        reading.total_rows = self.total_rows;
        let imported = Imported { value, rows, warnings, reading: Some(reading) };
        RefereedSheet { imported, result, faults }
    }
}
