//! A score sheet, turned into a match.
//!
//! First its layout is decided: the headings, and a role for each column and row. Then its throws go
//! to the referee in the order in which they were made, and its totals are held against the score.

mod by_round;
mod by_side;
mod by_throw;
mod cell;
mod find;
mod heading;
mod layout;
mod lineups;
mod numbering;
mod round_columns;
mod scorer;
mod two_rows;

use layout::{Kind, Layout, line_in};
use scorer::Scorer;

use super::reader::key_of;
use super::referee::Referee;
use super::{Match, MatchCause, MatchState};
use crate::log::Names;
use crate::molkky::language::Key;
use crate::sheet::NO_ROW;
use crate::text::{Fault, Faults, Imported, RefereedSheet, Sheet, SheetOptions};

impl Match {
    /// Whether the sheet has headings with rows of throws below them, and is not the text form.
    pub fn fits_sheet(sheet: &Sheet) -> bool {
        Self::sheet_fit(sheet).is_some()
    }

    /// The higher, the more the sheet says. Beside a better one in a workbook, it is likely a summary.
    pub(crate) fn sheet_fit(sheet: &Sheet) -> Option<u8> {
        let mut first_cells = sheet.top_rows().filter_map(|row| row.cells().next());
        if first_cells.any(|(_, cell)| key_of(cell) == Some(Key::Set)) {
            return None;
        }
        let options = SheetOptions::default();
        let sides = stated_sides(sheet, &options);
        let layout = find::layout(sheet, &options, &sides)?;
        // Below `sides:`, a single column is a text whose `set:` was forgotten.
        if sides.len() > 0 && layout.headings.first.cells().count() == 1 {
            return None;
        }
        Some(if layout.is_standings() { 1 } else { 2 })
    }

    /// Each role that a user can give a column, under the name that a reading has for it.
    pub(crate) fn column_roles() -> Vec<&'static str> {
        vec!["throws", "points", "side", "thrower", "set", "round", "total", "remark", "not-read"]
    }

    /// Turns a score sheet into a match, up to its first fault, and referees it. Rows above the
    /// headings may be header lines. Without a `format:`, the sets on the sheet are all there are, and
    /// count by wins.
    ///
    /// ```
    /// # #[cfg(feature = "csv")] {
    /// use kiebitz::{molkky::Match, text::Sheet};
    ///
    /// let sheet = Sheet::from_csv("Team,1,2,Total\nRed,10,12,22\nBlue,8,x,8\n").unwrap();
    /// let read = Match::referee_sheet(&sheet, &Default::default());
    /// assert_eq!((read.faults, read.result.sets[0].sides[0].score), (None, 22));
    /// assert_eq!(read.imported.reading.unwrap().layout, "row-for-each-side");
    /// # }
    /// ```
    pub fn referee_sheet(
        sheet: &Sheet,
        options: &SheetOptions,
    ) -> RefereedSheet<Self, MatchState, MatchCause> {
        let unknown_roles = heading::unknown_roles(options);
        if !unknown_roles.is_empty() {
            return refusal(unknown_roles);
        }
        let Some(layout) = find::layout(sheet, options, &stated_sides(sheet, options)) else {
            return refusal(vec![Fault::of_line(1, MatchCause::MissingHeadings)]);
        };
        if let Some(fault) = layout.doubt() {
            return refusal(vec![fault]);
        }
        let mut warnings = options.unknown_columns(&layout.headings);
        let headers = headers(&layout, options, &mut warnings);
        let mut scorer = Scorer::new(&layout, &headers);
        scorer.warnings.extend(warnings);
        match layout.kind {
            Kind::RowForEachRound => by_round::read(&layout, &mut scorer),
            Kind::RowForEachSide => by_side::read(&layout, &mut scorer),
            Kind::RowForEachThrow => by_throw::read(&layout, &mut scorer),
        }
        scorer.finish()
    }

    /// The same with header lines as the only options, and without the result.
    pub fn from_sheet(
        sheet: &Sheet,
        rules: &[String],
    ) -> (Imported<Self, MatchCause>, Option<Faults<MatchCause>>) {
        let options = SheetOptions { rules: rules.to_vec(), ..SheetOptions::default() };
        let read = Self::referee_sheet(sheet, &options);
        (read.imported, read.faults)
    }
}

fn refusal(faults: Vec<Fault<MatchCause>>) -> RefereedSheet<Match, MatchState, MatchCause> {
    let result = MatchState::default();
    RefereedSheet { imported: Imported::nothing(), result, faults: Faults::of(faults) }
}

/// The sides that a `sides:` line names. Their columns are theirs, whatever the headings look like.
fn stated_sides(sheet: &Sheet, options: &SheetOptions) -> Names {
    let rules = options.rules.iter().map(String::as_str);
    let mut lines = rules.chain(sheet.top_rows().filter_map(line_in));
    let sides = lines.find(|line| key_of(line) == Some(Key::Sides));
    Referee::after(sides.map(|line| (1, line))).series.teams.names
}

/// The header lines, each with its row: the user's, the sheet's, and the sides if neither has them.
fn headers(
    layout: &Layout,
    options: &SheetOptions,
    warnings: &mut Vec<Fault<MatchCause>>,
) -> Vec<(usize, String)> {
    let mut lines = Vec::from_iter(options.rules.iter().map(|rule| (NO_ROW, rule.clone())));
    for row in layout.headings.above() {
        lines.extend(line_in(row).map(|line| (row.number, line.to_owned())));
    }
    let lacks = |lines: &[(usize, String)], key| lines.iter().all(|it| key_of(&it.1) != Some(key));
    if lacks(&lines, Key::Date) {
        lines.extend(layout.headings.date_line(warnings));
    }
    if lacks(&lines, Key::Sides) {
        lines.push((layout.headings.first.number, format!("sides: {}", layout.sides().join(", "))));
        warnings.extend(layout.lookalike());
    }
    lines
}
