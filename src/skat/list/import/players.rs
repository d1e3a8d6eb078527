//! A sheet with a column for each player, whose cells are entries or running totals.

use super::cells::{RowReader, Written};
use super::draft::{Draft, Noted, Said, name_in};
use super::layout::Layout;
use super::recount::{self, Booking};
use super::role::Cells;
use super::rows::{self, Rows};
use super::{deal, games, ramsch};
use crate::log::Names;
use crate::sheet::{Row, whole_number};
use crate::skat::list::line::is_passed;
use crate::skat::list::{Line, ListCause, Ramsch, Takes};
use crate::skat::{Bid, GameType};
use crate::text::{Findings, Name};

/// Tries both readings on the whole sheet, unless the user has settled it.
pub(super) fn read<'a>(
    layout: &Layout<'a>,
    rows: &Rows<'a>,
    seats: &Names,
) -> (Draft<'a>, Option<Cells>) {
    let attempt = |cells| Attempt::of(cells, layout, rows, seats);
    if let Some(cells) = layout.columns.given_cells {
        return (attempt(cells).into_draft(), Some(cells));
    }
    let mut attempts = Vec::from([Cells::Entries, Cells::Running].map(attempt));
    let objections = attempts.iter().filter_map(Attempt::first_objection);
    let furthest_objection = objections.max_by_key(|(row, _)| row.number);
    prefer(&mut attempts, Attempt::changes_one_at_a_time);
    let fits = prefer(&mut attempts, Attempt::agrees)
        || prefer(&mut attempts, Attempt::is_possible)
        || are_settled_by_values(&attempts);
    if !fits {
        return refusal(attempts.remove(0), furthest_objection, ListCause::NeitherEntriesNorTotals);
    }
    if let [one, other] = &attempts[..]
        && let Some(row) = one.first_row_unlike(other)
    {
        let mut changes = one.changes.iter().chain(&other.changes).copied();
        let place = changes.find(|(changed, _)| changed.number == row);
        return refusal(attempts.remove(0), place, ListCause::EntriesOrTotals);
    }
    // Where both give the same games, the one with fewer slips is what the scorer meant.
    let chosen = attempts.into_iter().min_by_key(|attempt| attempt.slips).expect("one is left");
    let cells = chosen.cells;
    (chosen.into_draft(), Some(cells))
}

/// Keeps the attempts that are good, if any is. True if so.
fn prefer<T>(attempts: &mut Vec<T>, is_good: fn(&T) -> bool) -> bool {
    let has_good = attempts.iter().any(is_good);
    if has_good {
        attempts.retain(is_good);
    }
    has_good
}

/// Where each row has its game or its value, the players' cells only say whose it is.
fn are_settled_by_values(attempts: &[Attempt]) -> bool {
    let [one, other] = attempts else { return false };
    one.changes_one_at_a_time() && one.has_own_values && one.draft.lines == other.draft.lines
}

/// A bad cell is the likelier reason that nothing fits, and so is the only fault that is told.
fn refusal<'a>(
    attempt: Attempt<'a, '_>,
    place: Option<(Row<'a>, usize)>,
    cause: ListCause,
) -> (Draft<'a>, Option<Cells>) {
    let mut draft = attempt.draft;
    if let Some((row, column)) = place.filter(|_| !attempt.has_bad_numbers) {
        draft.bad_cells = Findings::default();
        draft.impossible = Findings::default();
        draft.bad_cells.add_cell(row, column, cause);
    }
    draft.lines.clear();
    (draft, None)
}

/// The sheet under one reading.
struct Attempt<'a, 's> {
    cells: Cells,
    draft: Draft<'a>,
    /// Each player's column, and his total so far.
    totals: Vec<(usize, i64)>,
    /// The cell of each change.
    changes: Vec<(Row<'a>, usize)>,
    bookings: Vec<Booking>,
    /// The first cell that changes a second player in its row.
    second_change: Option<(Row<'a>, usize)>,
    /// The first cell whose change no game can have.
    odd_change: Option<(Row<'a>, usize)>,
    /// Whether games, values or sums are there to hold the changes against.
    has_evidence: bool,
    /// Whether every change has a game or a value beside it.
    has_own_values: bool,
    /// How often the evidence contradicts the changes.
    slips: usize,
    has_bad_numbers: bool,
    /// The players in seat order, if that is known beside the columns.
    seats: &'s Names,
    /// How many deals have passed the deal on.
    dealt: usize,
}

impl<'a, 's> Attempt<'a, 's> {
    fn of(cells: Cells, layout: &Layout<'a>, rows: &Rows<'a>, seats: &'s Names) -> Self {
        let mut attempt = Self {
            cells,
            draft: Draft::default(),
            totals: Vec::new(),
            changes: Vec::new(),
            bookings: Vec::new(),
            second_change: None,
            odd_change: None,
            has_evidence: false,
            has_own_values: true,
            slips: 0,
            has_bad_numbers: false,
            seats,
            dealt: 0,
        };
        attempt.seat_the_players(layout, rows);
        if attempt.draft.bad_cells.is_clean() {
            rows.deals.iter().for_each(|&row| attempt.read_row(layout, row));
            let sums =
                recount::compare(layout, rows, &attempt.draft.players, &attempt.bookings, None);
            attempt.has_evidence |= sums.compared > 0;
            attempt.slips += sums.wrong;
        }
        attempt
    }

    /// Running totals go on from what is carried over at the top.
    fn seat_the_players(&mut self, layout: &Layout<'a>, rows: &Rows<'a>) {
        for (name, column) in layout.columns.players() {
            let carried = rows.carried_over().and_then(|row| whole_number(row.cell(column)));
            self.totals.push((column, carried.unwrap_or(0)));
            match name_in(name) {
                Ok(name) => self.draft.players.push(name),
                Err(cause) => {
                    self.has_bad_numbers = true;
                    self.draft.bad_cells.extend([layout.headings().fault(column, cause)]);
                }
            }
        }
    }

    fn first_objection(&self) -> Option<(Row<'a>, usize)> {
        self.second_change.into_iter().chain(self.odd_change).min_by_key(|(row, _)| row.number)
    }

    fn first_row_unlike(&self, other: &Self) -> Option<usize> {
        let mut pairs = self.draft.lines.iter().zip(&other.draft.lines);
        pairs.find(|(own, others)| own != others).map(|(own, _)| own.row)
    }

    fn changes_one_at_a_time(&self) -> bool {
        self.second_change.is_none()
    }

    fn agrees(&self) -> bool {
        self.changes_one_at_a_time() && self.has_evidence && self.slips == 0
    }

    fn is_possible(&self) -> bool {
        self.first_objection().is_none()
    }

    fn into_draft(mut self) -> Draft<'a> {
        if let Some((row, column)) = self.second_change {
            self.draft.bad_cells.add_cell(row, column, ListCause::SeveralChanges);
        }
        self.draft
    }

    fn read_row(&mut self, layout: &Layout<'a>, row: Row<'a>) {
        let faults = self.draft.bad_cells.count();
        let changes = self.changes_in(layout, row);
        let reader = &mut RowReader { layout, row, found: &mut self.draft.bad_cells };
        if !reader.check_flaws() || reader.found.count() > faults {
            self.has_bad_numbers = true;
            return;
        }
        self.changes.extend(changes.iter().map(|(_, change)| (row, change.column)));
        let is_ramsch = rows::names_a_ramsch(layout, row);
        self.bookings.extend(changes.iter().map(|&(player, change)| Booking {
            row: row.number,
            player,
            score: change.entry,
            is_ramsch,
        }));
        match changes[..] {
            [] => self.read_unchanged(layout, row, is_ramsch),
            _ if is_ramsch => self.read_ramsch(layout, row, &changes),
            [(player, change)] => self.read_game(layout, row, player, change),
            [_, (_, second), ..] => {
                self.second_change.get_or_insert((row, second.column));
            }
        }
        self.dealt += 1;
    }

    /// Each player whom the row changes, and by how much.
    fn changes_in(&mut self, layout: &Layout<'a>, row: Row<'a>) -> Vec<(usize, Written)> {
        let mut reader = RowReader { layout, row, found: &mut self.draft.bad_cells };
        let mut changes = Vec::new();
        for (player, (column, total)) in self.totals.iter_mut().enumerate() {
            let cell = row.cell(*column);
            let is_word = cell.starts_with(char::is_alphabetic)
                && (is_passed(cell) || rows::is_ramsch_word(cell));
            let number = if is_word { None } else { reader.number(*column, Takes::Number) };
            let entry = match (number, self.cells) {
                (None, _) => 0,
                (Some(entry), Cells::Entries) => entry,
                (Some(running), Cells::Running) => running - std::mem::replace(total, running),
            };
            changes.extend((entry != 0).then_some((player, Written { entry, column: *column })));
        }
        changes
    }

    fn dealer(&self) -> Name {
        match self.seats.len() {
            0 => self.draft.players[self.dealt % self.draft.players.len()].clone(),
            seats => self.seats.name(self.dealt % seats),
        }
    }

    fn note(&mut self, row: Row, line: Option<Said>) {
        self.draft.lines.extend(line.map(|line| Noted { row: row.number, line }));
    }

    fn read_unchanged(&mut self, layout: &Layout<'a>, row: Row<'a>, is_ramsch: bool) {
        let reader = &mut RowReader { layout, row, found: &mut self.draft.bad_cells };
        // A Ramsch with all three level scores nothing.
        let scores_nothing = is_ramsch || rows::says_passed(layout, row);
        let line = if scores_nothing || games::first_figure(reader).is_none() {
            games::passed(reader)
        } else {
            games::refuse_without_declarer(reader);
            None
        };
        self.slips += usize::from(line.is_none());
        self.note(row, line);
    }

    fn read_game(&mut self, layout: &Layout<'a>, row: Row<'a>, player: usize, change: Written) {
        let reader = &mut RowReader { layout, row, found: &mut self.draft.bad_cells };
        if rows::says_passed(layout, row) {
            reader.refuse(change.column, ListCause::MissingDeclarer);
            self.slips += 1;
            return;
        }
        let has_value = games::has_entry(reader);
        let declarer = self.draft.players[player].clone();
        let line = deal::read(reader, declarer, Some(change), &mut self.draft.impossible);
        let (score, is_own) = match &line {
            Some(Said::Line(Line::Game { note, .. })) => (note.value().score().into(), true),
            Some(Said::Line(Line::Plain { score, doubles, .. })) => {
                (i64::from(*score) * deal::factor(*doubles), has_value)
            }
            _ => (change.entry, false),
        };
        let game = deal::game_named_in(reader).filter(|_| !is_own);
        self.has_evidence |= is_own || game.is_some();
        self.has_own_values &= is_own;
        let is_games_entry = game.is_none_or(|game| is_entry_of(game, change.entry));
        self.slips += usize::from(score != change.entry || !is_games_entry);
        if !GameType::ALL.into_iter().any(|game| is_entry_of(game, change.entry)) {
            self.odd_change.get_or_insert((row, change.column));
        }
        self.note(row, line);
    }

    /// A line has one entry, so players who are charged differently get one each, with one dealer.
    fn read_ramsch(&mut self, layout: &Layout<'a>, row: Row<'a>, changes: &[(usize, Written)]) {
        ramsch::read(&mut RowReader { layout, row, found: &mut self.draft.bad_cells });
        self.has_own_values = false;
        let mut by_entry = changes.to_vec();
        by_entry.sort_by_key(|(_, change)| change.entry);
        for (index, group) in by_entry.chunk_by(|a, b| a.1.entry == b.1.entry).enumerate() {
            let name = |player: usize| -> Name { self.draft.players[player].clone() };
            let dealer = Line::Dealer { player: self.dealer() };
            let players = group.iter().map(|&(player, _)| name(player)).collect();
            let ramsch = Ramsch { entry: Some(group[0].1.entry as i32), ..Ramsch::default() };
            self.note(row, (index > 0).then_some(Said::Line(dealer)));
            self.note(row, Some(Said::Line(Line::Ramsch { players, ramsch })));
        }
    }
}

/// Whether a game of this kind can have the entry, doubled by Kontra, Re or Bock or not.
fn is_entry_of(game: GameType, entry: i64) -> bool {
    let doubled = if entry < 0 { [-2, -4, -8, -16] } else { [1, 2, 4, 8] };
    let values = doubled.into_iter().filter(|factor| entry % factor == 0).map(|it| entry / it);
    values.filter_map(|value| u16::try_from(value).ok()).any(|value| {
        // An overbid game is lost at the next multiple of its base.
        let is_overbid = || {
            let reaches = |bid: Bid| bid.value().next_multiple_of(game.base()) == value;
            entry < 0 && game != GameType::Null && Bid::all().any(reaches)
        };
        game.can_be_worth(value) || is_overbid()
    })
}
