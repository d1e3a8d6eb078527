//! A sheet with a row for each game, turned into the lines of a list.

use super::cells::{is_no, status, words};
use super::columns::{Column, Columns};
use super::header::players_line;
use super::line;
use super::{List, ListCause, ramsch};
use crate::log::Names;
use crate::sheet::{Imported, MOST_TITLE_ROWS, Row, Sheet, whole_number};
use crate::skat::Note;
use crate::skat::words::language::{KEYS, Key};
use crate::text::{Fault, Faults, Field, Findings, fold, nearest, phrase};

const FOOT: [&str; 8] =
    ["total", "totals", "sum", "summe", "gesamt", "gesamtsumme", "endstand", "ergebnis"];

impl List {
    /// Whether the sheet has the headings of a list.
    pub fn fits_sheet(sheet: &Sheet) -> bool {
        sheet.rows().take(MOST_TITLE_ROWS).any(|row| Columns::of(row).is_some())
    }

    /// How well the sheet fits, if it does. Of a workbook, the sheets that fit best are read.
    #[cfg(all(feature = "csv", feature = "decode", feature = "xlsx"))]
    pub(crate) fn sheet_fit(sheet: &Sheet) -> Option<u8> {
        Self::fits_sheet(sheet).then_some(1)
    }

    /// Turns a sheet with a row for each game into a list. Rows above the headings may be header
    /// lines. `players` names the seats; if it is empty and the sheet does not, they are guessed.
    ///
    /// # Errors
    /// There are no headings, or a cell does not fit its column. Whether the games are possible is
    /// for [`score`](Self::score) to say.
    pub fn from_sheet(
        sheet: &Sheet,
        players: &[String],
    ) -> Result<Imported<Self, ListCause>, Faults<ListCause>> {
        let columns = sheet.rows().take(MOST_TITLE_ROWS).find_map(Columns::of);
        let columns = columns.ok_or_else(|| Fault::new("", 1, 0..0, ListCause::MissingHeadings))?;
        let heading_row = columns.headings.number;
        let mut import = Import {
            columns,
            found: Findings::default(),
            declarers: Names::default(),
            has_ramsch: false,
            has_whole_games: false,
        };
        import.columns.check(&mut import.found);
        let below = sheet.rows().filter(|row| row.number > heading_row);
        let mut games: Vec<_> = below.filter_map(|row| import.line(row)).collect();
        put_in_order(&mut games);

        let above = sheet.rows().take_while(|row| row.number < heading_row);
        let mut headers: Vec<_> =
            above.filter_map(|row| Some((row.number, header_line(row)?))).collect();
        let has = |headers: &[(usize, String)], key| {
            headers.iter().any(|(_, line)| line::key_of(line) == Some(key))
        };
        let titles = sheet.rows().take_while(|row| row.number < heading_row);
        let mut warnings = Vec::from_iter(titles.filter_map(mistyped_header));
        if !import.columns.has_outcome() && !games.is_empty() && !import.has_whole_games {
            warnings.push(Fault::new("", heading_row, 0..0, ListCause::NoOutcomeColumn));
        }
        if !players.is_empty() {
            headers.retain(|(_, line)| line::key_of(line) != Some(Key::Players));
            headers.push((heading_row, players_line(players)));
        } else if !has(&headers, Key::Players) {
            headers.push((heading_row, players_line(import.declarers.iter())));
            warnings.push(Fault::new("", heading_row, 0..0, ListCause::PlayersGuessed));
        }
        if import.has_ramsch && !has(&headers, Key::Ramsch) {
            headers.push((heading_row, "ramsch: schieben".into()));
        }
        let lines = headers
            .iter()
            .map(|(row, line)| (*row, line))
            .chain(games.iter().map(|game| (game.row, &game.text)));
        let (rows, value) = (
            lines.clone().map(|line| line.0).collect(),
            lines.map(|line| line.1.as_str()).collect(),
        );
        warnings.extend(differing_scores(&value, headers.len(), &games));
        import.found.finish(Some(Imported { value, rows, warnings }))
    }
}

/// A header line that an export has put above the headings, or that its commas have split.
fn header_line(row: Row) -> Option<String> {
    let mut cells = row.cells().map(|(_, cell)| cell);
    let first = cells.next().filter(|first| line::key_of(first).is_some_and(Key::is_header))?;
    // The comma of `Einsatz: 0,05` is a decimal one.
    let is_money = matches!(line::key_of(first), Some(Key::Stake | Key::Fee));
    let is_digit = |c: char| c.is_ascii_digit();
    if is_money && first.ends_with(is_digit) && row.cell(1).starts_with(is_digit) {
        let parts = row.cells().map(|(_, cell)| cell);
        return Some(parts.fold(String::new(), |line, part| match &*line {
            "" => part.into(),
            _ if line.rsplit(' ').next().is_some_and(|last| last.chars().all(is_digit)) => {
                format!("{line},{part}")
            }
            _ => format!("{line}, {part}"),
        }));
    }
    let is_split = first.ends_with(':')
        || matches!(line::key_of(first), Some(Key::Players | Key::Bock | Key::Ramsch | Key::Fee))
            && row.cells().map(|(at, _)| at).eq(0..row.cells().count())
            && !first.contains(',');
    let rest = crate::text::joined(cells.filter(|_| is_split), ", ");
    let joint = if first.ends_with(':') { " " } else { ", " };
    Some([first, if rest.is_empty() { "" } else { joint }, &rest].concat())
}

/// A row above the headings that is nearly a header, and would otherwise pass for a title.
fn mistyped_header(row: Row) -> Option<Fault<ListCause>> {
    let (_, first) = row.cells().next()?;
    let (key, _) = Field::of_line(first).split_once(b':')?;
    let keys = KEYS.spellings().filter(|(_, key)| key.is_header()).map(|(word, _)| word);
    let meant = nearest(key.text(), keys).filter(|_| line::key(key).is_none())?;
    Some(Fault::new(first, row.number, key.span(), ListCause::HeaderPassedOver { meant }))
}

struct Line {
    row: usize,
    number: Option<i64>,
    text: String,
    /// The score that the sheet has beside the details.
    noted: Option<i64>,
}

/// Game numbers decide the order, unless they repeat, as they do over several evenings. The two rows
/// of a tied Ramsch share a number and become one line.
fn put_in_order(lines: &mut Vec<Line>) {
    lines.dedup_by(|second, first| {
        let halves = |line: &Line| {
            Field::of_line(&line.text)
                .split_once(b':')
                .filter(|(_, game)| ramsch::is_ramsch(*game))
                .map(|(name, game)| (name.text().to_owned(), game.text().to_owned()))
        };
        let pair = (first.number.is_some() && first.number == second.number)
            .then(|| halves(first).zip(halves(second)));
        let tie = pair.flatten().filter(|(a, b)| a.1 == b.1);
        tie.map(|(a, b)| first.text = format!("{}, {}: {}", a.0, b.0, a.1)).is_some()
    });
    let mut numbers: Vec<_> = lines.iter().map(|line| line.number).collect();
    numbers.sort();
    if numbers.first().is_some_and(Option::is_some)
        && numbers.windows(2).all(|pair| pair[0] != pair[1])
    {
        lines.sort_by_key(|line| line.number);
    }
}

/// Some sheets note the game's value, and some its entry; either will do.
fn differing_scores(list: &List, headers: usize, lines: &[Line]) -> Vec<Fault<ListCause>> {
    if lines.iter().all(|line| line.noted.is_none()) {
        return Vec::new();
    }
    let games = list.referee().0.games;
    let faults = games.iter().filter_map(|entry| {
        let line = lines.get(entry.line.checked_sub(headers + 1)?)?;
        let right = [
            entry.score,
            entry.score.abs(),
            entry.note.map_or(entry.score, |note| note.value().game_value().into()),
        ];
        let noted = line.noted.filter(|&noted| !right.map(i64::from).contains(&noted))?;
        Some(Fault::new("", line.row, 0..0, ListCause::ScoreDiffers { noted, score: entry.score }))
    });
    faults.take(100).collect()
}

struct Import<'a> {
    columns: Columns<'a>,
    found: Findings<'a, ListCause>,
    declarers: Names,
    has_ramsch: bool,
    /// Whether any game is more than its name, so that its cell may tell the outcome.
    has_whole_games: bool,
}

impl<'a> Import<'a> {
    fn line(&mut self, row: Row<'a>) -> Option<Line> {
        let [number, declarer, game, score] =
            [Column::Number, Column::Declarer, Column::Game, Column::Score]
                .map(|column| self.columns.cell(row, column));
        let (number, noted) = (
            whole_number(number.trim_end_matches('.')),
            whole_number(score).filter(|_| !game.is_empty()),
        );
        let line = |text: String| Some(Line { row: row.number, number, text, noted });
        let is_foot = game.is_empty()
            && row
                .cells()
                .next()
                .is_some_and(|(_, cell)| FOOT.contains(&phrase(cell).trim_end_matches(':')));
        let repeats_headings = self
            .columns
            .known
            .iter()
            .all(|&(_, at)| row.cell(at) == self.columns.headings.cell(at));
        if is_foot || repeats_headings {
            return None;
        } else if line::is_passed(game) || (game.is_empty() && line::is_passed(declarer)) {
            return line("passed".into());
        } else if declarer.is_empty() && game.contains(':') {
            return line(game.into());
        }
        let mut details = self.details(row);
        // Some sheets mark a lost game by its minus alone.
        let is_silent_loss = noted.is_some_and(|score| score < 0)
            && self.outcome(row).is_none()
            && details
                .parse()
                .is_ok_and(|note: Note| note.points().is_none() && note.value().score() > 0);
        if is_silent_loss {
            details += " lost";
        }
        if declarer.is_empty() {
            // A row that has only its number is ruled in advance; one with only a sum is the foot.
            let is_blank =
                |&(column, at): &(Column, usize)| column == Column::Number || is_no(row.cell(at));
            let is_no_game = self.columns.known.iter().all(is_blank)
                || (game.is_empty()
                    && number.is_none()
                    && self.columns.place(Column::Game).is_some());
            if !is_no_game {
                let first = row.cells().next().map_or(0, |(at, _)| at);
                self.found.add_cell(
                    row,
                    self.columns.place(Column::Game).filter(|_| !game.is_empty()).unwrap_or(first),
                    ListCause::MissingDeclarer,
                );
            }
            return None;
        }
        if self.declarers.len() <= 5 {
            self.declarers.include(declarer);
        }
        line(format!("{}:{details}", List::quoted(declarer)))
    }

    /// The words of the text form for what the row's cells say, each after a space.
    fn details(&mut self, row: Row<'a>) -> String {
        let game = self.columns.cell(row, Column::Game);
        let is_ramsch = ramsch::is_ramsch(Field::of_line(game));
        let is_plain = game.is_empty();
        self.has_ramsch |= is_ramsch;
        self.has_whole_games |= game.contains(' ');
        let mut details = String::new();
        for &(column, at) in &self.columns.known {
            let cell = row.cell(at);
            let words = match column {
                Column::Number | Column::Declarer => continue,
                Column::Score if is_plain => self.plain_entry(row),
                Column::Score => continue,
                Column::Status if is_plain => words(column, cell).map(|_| String::new()),
                Column::Level | Column::Tops | Column::Mark("kontra" | "re" | "bock")
                    if is_plain =>
                {
                    words(column, cell)
                }
                _ if is_plain => continue,
                Column::Level if is_ramsch => Ok(ramsch::levels_in(cell)),
                Column::Status | Column::Won if is_ramsch && self.is_won_ramsch(row, column) => {
                    Err("a win in a Ramsch only with Durchmarsch")
                }
                Column::Tops
                | Column::Status
                | Column::Won
                | Column::Bid
                | Column::Mark("lost")
                    if is_ramsch =>
                {
                    continue;
                }
                Column::Won => Ok(self.won_mark(row).unwrap_or_default().into()),
                _ => words(column, cell),
            };
            match words {
                Ok(words) if words.is_empty() => {}
                Ok(words) => details.extend([" ", &words]),
                Err(expected) => {
                    let heading = self.columns.headings.cell(at).to_owned();
                    self.found.add_cell(row, at, ListCause::BadCell { heading, expected });
                }
            }
        }
        details
    }

    /// Under `won`, a mark is a win. No mark is a loss, unless another column is there to say that.
    fn won_mark(&self, row: Row<'a>) -> Option<&'static str> {
        let cell = row.cell(self.columns.place(Column::Won)?);
        let has_other = [Column::Mark("lost"), Column::Status]
            .iter()
            .any(|&other| self.columns.place(other).is_some());
        match status(cell) {
            _ if !self.columns.cell(row, Column::Status).is_empty() => None,
            Some(word) => Some(word),
            None if !is_no(cell) => Some("won"),
            None => (!has_other).then_some("lost"),
        }
    }

    /// `won` or `lost`, if a column says so.
    fn outcome(&self, row: Row<'a>) -> Option<&'static str> {
        let is_lost = !is_no(self.columns.cell(row, Column::Mark("lost")));
        status(self.columns.cell(row, Column::Status))
            .or(is_lost.then_some("lost"))
            .or(self.won_mark(row))
    }

    /// Whether `column` calls a Ramsch won, though the row has no Durchmarsch.
    fn is_won_ramsch(&self, row: Row<'a>, column: Column) -> bool {
        let has_durchmarsch = row.cells().any(|(_, cell)| fold(cell).contains("durchmarsch"))
            || !is_no(self.columns.cell(row, Column::Mark("durchmarsch")));
        !has_durchmarsch
            && !is_no(self.columns.cell(row, column))
            && self.outcome(row) == Some("won")
    }

    fn plain_entry(&self, row: Row<'a>) -> Result<String, &'static str> {
        let cell = self.columns.cell(row, Column::Score);
        match (whole_number(cell), self.outcome(row)) {
            _ if cell.is_empty() => Ok(String::new()),
            (Some(1..), Some("lost")) => Err("the entry of a lost game with its minus"),
            (Some(..=0), Some("won")) => Err("the entry of a won game without a minus"),
            (Some(score), _) => Ok(score.to_string()),
            (None, _) => Err("a whole number"),
        }
    }
}
