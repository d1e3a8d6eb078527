//! Puts a sheet's lines under their header, has them refereed, and gathers what is wrong.

use std::collections::HashSet;

use super::cells::RowReader;
use super::draft::{Draft, Noted, Said};
use super::layout::{Kind, Layout};
use super::recount::{self, Refereed};
use super::role::{Cells, Given};
use super::rows::Rows;
use super::{games, players, titles, totals};
use crate::log::{Log, Names};
use crate::sheet::NO_ROW;
use crate::skat::list::header::players_line;
use crate::skat::list::table::SIZES;
use crate::skat::list::{Entry, EntryKind, Line, List, ListCause, RamschRules, Scores, line};
use crate::skat::words::language::{Heading, Key};
use crate::text::{Fault, Findings, Imported, Name, Sheet, SheetCause, SheetOptions};

pub(super) struct Import<'a> {
    pub imported: Imported<List, ListCause>,
    pub scores: Scores,
    /// What keeps the sheet from being a list.
    pub bad_cells: Findings<'a, ListCause>,
    /// What keeps that list from being scored.
    pub impossible: Vec<Fault<ListCause>>,
}

impl<'a> Import<'a> {
    pub fn of(sheet: &'a Sheet, players: &[String], options: &SheetOptions) -> Self {
        let unknown_roles = options.unknown_roles(|it| Given::named(it).is_some(), &Given::names());
        if !unknown_roles.is_empty() {
            return Self::refused(unknown_roles);
        }
        if let Err(faults) = List::check_rules(&options.rules) {
            return Self::refused(faults.iter().map(|it| it.clone().in_row(NO_ROW)).collect());
        }
        let seats = known_seats(sheet, players, options);
        let Some(layout) = Layout::of(sheet, options, &seats) else {
            return Self::refused(vec![Fault::of_line(1, ListCause::MissingHeadings)]);
        };
        let rows = Rows::of(&layout, &seats);
        let (draft, cells) = match layout.kind {
            Kind::Games => (games::read(&layout, &rows.deals), None),
            Kind::Players => players::read(&layout, &rows, &seats),
            Kind::Totals => (totals::read(&layout, &rows.deals), None),
        };
        let mut import = Self::assembled(&layout, draft, players, options);
        let mut reading = layout.reading(cells);
        reading.total_rows = rows.sums.iter().map(|sum| sum.row.number).collect();
        import.imported.reading = Some(reading);
        import.warn_of_rows(&rows);
        if import.bad_cells.is_clean() && import.impossible.is_empty() {
            import.compare_totals(&layout, &rows, cells);
        }
        import.imported.warnings.sort_by_key(Fault::line);
        import
    }

    fn refused(faults: Vec<Fault<ListCause>>) -> Self {
        let mut bad_cells = Findings::default();
        bad_cells.extend(faults);
        Self {
            imported: Imported::nothing(),
            scores: Scores::default(),
            bad_cells,
            impossible: Vec::new(),
        }
    }

    fn assembled(
        layout: &Layout<'a>,
        draft: Draft<'a>,
        players: &[String],
        options: &SheetOptions,
    ) -> Self {
        let mut warnings =
            Vec::from_iter(layout.headings().above().filter_map(titles::mistyped_header));
        warnings.extend(options.unknown_columns(layout.headings()));
        warnings.extend(layout.warnings());
        warnings.extend(lacks_outcomes(layout, &draft.lines));
        let headers = headers(layout, &draft, players, options, &mut warnings);
        let Draft { lines, mut bad_cells, impossible, .. } = draft;
        bad_cells.extend(layout.faults());

        let mut log = Log::from_iter(headers.iter().map(|(_, line)| line));
        let mut rows = Vec::from_iter(headers.iter().map(|&(row, _)| row));
        for Noted { row, line } in lines {
            match line {
                Said::Line(line) => log.push_printed(line),
                Said::Text(text) => log.push(&text),
            }
            rows.push(row);
        }
        let list = List { log };
        let (scores, faults) = list.referee();
        let mut impossible = impossible.into_vec();
        // With cells missing, the referee's faults would mostly be echoes.
        if let Some(faults) = faults.filter(|_| bad_cells.is_clean()) {
            let placed = HashSet::<usize>::from_iter(impossible.iter().map(Fault::line));
            let others = faults.iter().filter(|fault| !placed.contains(&rows[fault.line() - 1]));
            impossible.extend(others.map(|fault| in_sheet(fault, &rows, headers.len(), layout)));
        }
        let imported = Imported { value: list, rows, warnings, reading: None };
        Self { imported, scores, bad_cells, impossible }
    }

    fn warn_of_rows(&mut self, rows: &Rows<'a>) {
        let mut found = Findings::default();
        for &row in &rows.passed_over {
            found.add_cell(
                row,
                row.cells().next().map_or(0, |(at, _)| at),
                SheetCause::RowPassedOver,
            );
        }
        self.imported.warnings.extend(found.into_vec());
    }

    fn compare_totals(&mut self, layout: &Layout<'a>, rows: &Rows<'a>, cells: Option<Cells>) {
        let Imported { rows: line_rows, warnings, .. } = &mut self.imported;
        if layout.kind == Kind::Totals {
            return warnings.extend(totals::compare(layout, rows, &self.scores));
        }
        let refereed = Refereed { scores: &self.scores, rows: line_rows, cells };
        let names = Vec::from_iter(self.scores.players.iter().map(|it| Name::known(&it.name)));
        let comparison =
            recount::compare(layout, rows, &names, &refereed.bookings(), Some(refereed));
        warnings.extend(differing_entries(layout, rows, refereed));
        warnings.extend(comparison.warnings);
        self.bad_cells.extend(comparison.faults);
    }
}

/// The players that the user or a header line names.
fn known_seats(sheet: &Sheet, players: &[String], options: &SheetOptions) -> Names {
    if !players.is_empty() {
        return players.iter().collect();
    }
    let lines =
        options.rules.iter().cloned().chain(sheet.top_rows().filter_map(titles::header_line));
    let stated =
        List { log: lines.filter(|it| line::key_of(it) == Some(Key::Players)).take(1).collect() };
    stated.header().players.iter().map(|name| &**name).collect()
}

/// Each header line with its row: the user's, the sheet's, and what the sheet implies beyond those.
fn headers(
    layout: &Layout,
    draft: &Draft,
    players: &[String],
    options: &SheetOptions,
    warnings: &mut Vec<Fault<ListCause>>,
) -> Vec<(usize, String)> {
    let heading_row = layout.headings().first.number;
    let mut headers = Vec::from_iter(options.rules.iter().map(|rule| (NO_ROW, rule.clone())));
    let above = layout.headings().above();
    headers.extend(above.filter_map(|row| Some((row.number, titles::header_line(row)?))));
    let has = |headers: &[(usize, String)], key| {
        headers.iter().any(|it| line::key_of(&it.1) == Some(key))
    };
    if !has(&headers, Key::Date) {
        headers.extend(layout.headings().date_line(warnings));
    }
    if !players.is_empty() {
        headers.retain(|(row, it)| *row == NO_ROW || line::key_of(it) != Some(Key::Players));
        headers.push((heading_row, players_line(players)));
    } else if !has(&headers, Key::Players) {
        let (seats, is_guess) = implied_seats(layout, &draft.players);
        headers.push((heading_row, players_line(seats.iter())));
        warnings.extend(is_guess.then(|| Fault::of_line(heading_row, ListCause::PlayersGuessed)));
        let declarers = layout.place(Heading::Declarer).filter(|_| is_guess);
        let seats = Names::from_iter(&seats);
        warnings.extend(declarers.and_then(|column| layout.headings().lookalike(column, &seats)));
    }
    let is_ramsch = |noted: &Noted| matches!(noted.line, Said::Line(Line::Ramsch { .. }));
    if draft.lines.iter().any(is_ramsch) && !has(&headers, Key::Ramsch) {
        let rules = RamschRules { schieben: true, ..RamschRules::default() };
        headers.push((heading_row, format!("ramsch: {rules}")));
    }
    headers
}

/// The seats, and whether they are only the order in which the players first declare.
fn implied_seats(layout: &Layout, named: &[Name]) -> (Vec<String>, bool) {
    if layout.kind != Kind::Games {
        return (named.iter().map(Name::to_string).collect(), false);
    }
    let columns = Names::from_iter(layout.columns.players().map(|(name, _)| name));
    // The official form has a column for each player, also for one who never declares.
    let is_form = layout.headings().second.is_some() && SIZES.contains(&columns.len());
    if is_form && named.iter().all(|name| columns.find(name).is_some()) {
        return (columns.iter().map(str::to_owned).collect(), false);
    }
    let declarers = Names::from_iter(named.iter().map(|name| &**name));
    (declarers.iter().map(str::to_owned).collect(), true)
}

fn lacks_outcomes(layout: &Layout, lines: &[Noted]) -> Option<Fault<ListCause>> {
    use Heading::{CardPoints, Entry, Game, Lost, Minus, Result, Won};
    let has_outcome =
        [Result, Won, Lost, CardPoints, Entry, Minus].iter().any(|&it| layout.place(it).is_some());
    // A cell that has more than the game's name may tell the outcome too.
    let has_whole_games =
        || layout.headings().body().any(|row| layout.cell(row, Game).contains(' '));
    let has_games = || lines.iter().any(|it| matches!(it.line, Said::Line(Line::Game { .. })));
    let lacks_them =
        layout.kind == Kind::Games && !has_outcome && has_games() && !has_whole_games();
    lacks_them.then(|| Fault::of_line(layout.headings().first.number, ListCause::NoOutcomeColumn))
}

/// A fault of the referee's, in its row and in the cell that is most likely to blame.
fn in_sheet(
    fault: &Fault<ListCause>,
    rows: &[usize],
    headers: usize,
    layout: &Layout,
) -> Fault<ListCause> {
    let row = rows[fault.line() - 1];
    let blamed: &[Heading] = match fault.cause() {
        _ if fault.line() <= headers => &[],
        ListCause::UnknownPlayer | ListCause::NotAtTable => &[Heading::Declarer],
        ListCause::ImpossibleRamsch | ListCause::RamschPointsMissing => {
            &[Heading::CardPoints, Heading::Game]
        }
        ListCause::PushingIsOff => &[Heading::Pushed, Heading::Game],
        ListCause::BadPlainEntry => &[Heading::Entry],
        _ => &[Heading::Game],
    };
    match blamed.iter().find_map(|&heading| layout.place(heading)) {
        Some(column) => fault.clone().in_cell(row, column),
        None => fault.clone().in_row(row),
    }
}

/// A warning for each game whose details give another entry than the sheet has.
fn differing_entries<'a>(
    layout: &Layout<'a>,
    rows: &Rows<'a>,
    refereed: Refereed,
) -> Vec<Fault<ListCause>> {
    let mut warnings = Findings::default();
    let mut ignored = Findings::default();
    let mut deals = rows.deals.iter();
    for game in &refereed.scores.games {
        let Some(&row) = deals.find(|row| row.number == refereed.rows[game.line - 1]) else {
            break;
        };
        if matches!(game.kind, EntryKind::Plain | EntryKind::Passed)
            || layout.kind == Kind::Players && game.note.is_none()
        {
            continue;
        }
        let written = RowReader { layout, row, found: &mut ignored }.entry();
        if let Some(written) = written.filter(|written| !is_noted_rightly(game, written.entry)) {
            let cause = ListCause::ScoreDiffers { noted: written.entry, score: game.score };
            warnings.add_cell(row, written.column, cause);
        }
    }
    warnings.into_vec()
}

/// Some sheets note the game's value, and some its entry; either will do.
fn is_noted_rightly(game: &Entry, noted: i64) -> bool {
    let value = game.note.map_or(game.score, |note| note.value().game_value().into());
    [game.score, game.score.abs(), value].map(i64::from).contains(&noted)
}
