//! Reads the cells of one row, and notes the bad ones by their address.

use super::layout::Layout;
use crate::sheet::words::{self, says_nothing};
use crate::sheet::{Flaw, Row, whole_number};
use crate::skat::list::{ListCause, Takes};
use crate::skat::words::language::{Heading, OUTCOMES};
use crate::text::{Findings, SheetCause, fold};

pub(super) struct RowReader<'a, 'r> {
    pub layout: &'r Layout<'a>,
    pub row: Row<'a>,
    pub found: &'r mut Findings<'a, ListCause>,
}

/// The entry that a row has, and the column that has it.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub entry: i64,
    pub column: usize,
}

impl<'a> RowReader<'a, '_> {
    pub fn cell(&self, heading: Heading) -> &'a str {
        self.layout.cell(self.row, heading)
    }

    pub fn is_marked(&self, heading: Heading) -> bool {
        self.layout.marks.is_yes(self.cell(heading))
    }

    pub fn refuse(&mut self, column: usize, cause: impl Into<ListCause>) {
        self.found.add_cell(self.row, column, cause);
    }

    pub fn refuse_for(&mut self, column: usize, takes: Takes) {
        let heading = self.layout.headings().columns[column].heading();
        self.refuse(column, ListCause::BadCell { heading, expected: takes.into() });
    }

    /// Refuses each cell that is read and may not be taken at its word. True if there is none.
    pub fn check_flaws(&mut self) -> bool {
        let mut is_sound = true;
        for &(heading, column) in &self.layout.read {
            let counts = |&flaw: &Flaw| flaw != Flaw::Date || heading.takes_a_number();
            if let Some(flaw) = self.row.flaw(column).filter(counts) {
                self.refuse(column, SheetCause::from(flaw));
                is_sound = false;
            }
        }
        is_sound
    }

    /// `None` for a cell that is blank or a dash, and for a bad one, which is refused.
    pub fn number(&mut self, column: usize, takes: Takes) -> Option<i64> {
        let cell = self.row.cell(column);
        let number = whole_number(cell).filter(|&number| number >= 0 || takes != Takes::Count);
        match self.row.flaw(column) {
            Some(flaw) => self.refuse(column, SheetCause::from(flaw)),
            None if number.is_none() && !says_nothing(cell) => self.refuse_for(column, takes),
            None => return number,
        }
        None
    }

    /// Sheets note 0 for the tops of a null, and for a bid or a count that nobody wrote down.
    pub fn count(&mut self, column: usize) -> Option<u32> {
        self.number(column, Takes::Count).filter(|&count| count > 0).map(|count| count as u32)
    }

    /// The entry, from its one column or from those for plus and minus.
    pub fn entry(&mut self) -> Option<Written> {
        let mut found = None;
        for &(heading, column) in &self.layout.read {
            if !matches!(heading, Heading::Entry | Heading::Plus | Heading::Minus) {
                continue;
            }
            let Some(number) = self.number(column, Takes::Number).filter(|&it| it != 0) else {
                continue;
            };
            let entry = if heading == Heading::Minus { -number.abs() } else { number };
            match found {
                Some(Written { entry: other, .. }) if other == entry => {}
                // Beside plus and minus, a column of values has them undoubled and without a sign.
                Some(_) if heading == Heading::Entry => {}
                Some(other) if Some(other.column) != self.layout.place(Heading::Entry) => {
                    self.refuse_for(column, Takes::HalfOfEntry);
                }
                _ => found = Some(Written { entry, column }),
            }
        }
        found
    }

    /// Whether the game was won, by each column that says so.
    pub fn outcomes(&mut self) -> Vec<(bool, usize)> {
        let mut outcomes = Vec::new();
        for &(heading, column) in &self.layout.read {
            let cell = self.row.cell(column);
            let is_won = match heading {
                Heading::Result if !words::is_blank(cell) => {
                    let is_won = self.result(cell);
                    if is_won.is_none() {
                        self.refuse_for(column, Takes::Outcome);
                    }
                    is_won
                }
                Heading::Won if words::is_blank(self.cell(Heading::Result)) => self.won_mark(cell),
                Heading::Lost if self.layout.marks.is_yes(cell) => Some(false),
                _ => None,
            };
            outcomes.extend(is_won.map(|is_won| (is_won, column)));
        }
        outcomes
    }

    fn result(&self, cell: &str) -> Option<bool> {
        OUTCOMES.get(&fold(cell)).or(self.layout.marks.sign(cell))
    }

    /// A mark is a win. No mark is a loss, unless another column is there to say that.
    fn won_mark(&self, cell: &str) -> Option<bool> {
        let has = |heading| self.layout.place(heading).is_some();
        let has_other = has(Heading::Lost) || has(Heading::Result);
        match self.result(cell).or(self.layout.marks.answer(cell)) {
            Some(true) => Some(true),
            Some(false) if says_nothing(cell) && !words::is_blank(self.cell(Heading::Lost)) => None,
            Some(false) => Some(false),
            None => (!has_other).then_some(false),
        }
    }
}
