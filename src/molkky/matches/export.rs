//! A match as a score sheet that reads back.

use super::reader::key_of;
use super::token::Token;
use super::{Mark, Match, MatchState, SetState};
use crate::molkky::language::Key;
use crate::sheet::Content::{self, Number, Text};
use crate::sheet::{Sheet, SheetError};
use crate::text::Field;

impl Match {
    /// The match as a sheet: its header lines, then a row for each round and a column for each side.
    ///
    /// # Errors
    /// The match is past a sheet's limits on size.
    ///
    /// # Panics
    /// It may, if `state` has been changed since the referee gave it for this match.
    pub fn to_sheet(&self, state: &MatchState) -> Result<Sheet, SheetError> {
        let (mut sheet, mut sets) = (Sheet::named("Match"), (1..).zip(&state.sets).peekable());
        let lines = (1..).zip(self.lines()).filter_map(|(number, line)| {
            Some((number, key_of(line)?, Field::of_line(line).text()))
        });
        lines
            .clone()
            .filter(|line| line.1.is_header())
            .try_for_each(|line| sheet.push_row([Text(line.2)]))?;
        sheet.push_row(
            ["set", "round"]
                .into_iter()
                .chain(state.sides.iter().map(|side| &*side.name))
                .map(Text),
        )?;
        for (number, key, line) in lines.filter(|line| !line.1.is_header()) {
            match sets.next_if(|(_, set)| set.line == number) {
                Some((count, set)) => {
                    for (round, cells) in (1..).zip(rounds(set, state)) {
                        let cells = cells.iter().map(|cell| {
                            if cell.parse::<u8>().is_ok() { Number(cell) } else { Text(cell) }
                        });
                        sheet.push_row(
                            [Content::Number(&count), Number(&round)].into_iter().chain(cells),
                        )?;
                    }
                }
                None if key == Key::Set => {}
                None => sheet.push_row([Text(line)])?,
            }
        }
        Ok(sheet)
    }
}

/// A throw out of turn stands, with its side, in the cell of the turn that it came before.
fn rounds(set: &SetState, state: &MatchState) -> Vec<Vec<String>> {
    let mut rows = vec![
        vec![String::new(); state.sides.len()];
        set.turns.last().map_or(0, |turn| turn.round as usize)
    ];
    let mut hosts =
        set.turns.iter().enumerate().filter(|(_, it)| it.mark != Mark::OutOfTurn).peekable();
    for (at, turn) in set.turns.iter().enumerate().filter(|(_, turn)| turn.index.is_some()) {
        let is_intruder = turn.mark == Mark::OutOfTurn;
        while hosts.next_if(|&(later, _)| later < at).is_some() {}
        let host = hosts.peek().map(|(_, host)| host.side);
        let column = host.or(state.next.map(|up| up.side)).unwrap_or(turn.side);
        let cell = &mut rows[turn.round as usize - 1][column];
        let token = Token::write(is_intruder.then_some(&state.sides[turn.side].name), turn.mark);
        cell.extend([if cell.is_empty() { "" } else { " " }, &token]);
    }
    rows
}
