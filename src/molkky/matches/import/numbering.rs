//! Tells from a sheet's numbers of sets and rounds where a set ends.

use super::layout::{Kind, Layout};
use crate::sheet::Row;
use crate::sheet::words::{bare, is_blank};

#[derive(Default)]
pub(super) struct Numbering {
    /// What each column of sets last said.
    sets: Vec<String>,
    /// The same for the last row of throws and each column of rounds.
    rounds: Vec<Option<i64>>,
    is_in_set: bool,
    pub is_after_totals: bool,
}

impl Numbering {
    pub fn end_set(&mut self) {
        self.is_in_set = false;
    }

    /// Whether the set has ended since this was last asked.
    pub fn take_end(&mut self) -> bool {
        !std::mem::replace(&mut self.is_in_set, true)
    }

    /// A set's number may stand only in its first row, or in a row of its own.
    pub fn notice(&mut self, row: Row, layout: &Layout) {
        self.sets.resize(layout.sets.len(), String::new());
        for (last, &column) in self.sets.iter_mut().zip(&layout.sets) {
            let cell = row.cell(column);
            if !is_blank(cell) && bare(cell) != *last {
                *last = bare(cell);
                self.is_in_set = false;
            }
        }
    }

    /// Whether the row has no round's number, though the one before had.
    pub fn has_lost_count(&self, row: Row, layout: &Layout) -> bool {
        self.rounds.iter().any(Option::is_some) && layout.round_in(row).iter().all(Option::is_none)
    }

    /// For a row of throws. `is_over` is what the referee says of the last set.
    pub fn is_new_set(&mut self, row: Row, layout: &Layout, is_over: bool) -> bool {
        let rounds = layout.round_in(row);
        let pairs = rounds.iter().zip(&self.rounds).filter_map(|(&now, &last)| now.zip(last));
        let steps = Vec::from_iter(pairs.map(|(now, last)| now - last));
        let has_sets = self.sets.iter().any(|set| !set.is_empty());
        let starts_again = match steps[..] {
            // Where nothing numbers the sets or rounds, the next set starts when this one is over.
            [] if layout.kind == Kind::RowForEachThrow => is_over && !has_sets,
            [] => (is_over && !has_sets) || self.is_after_totals,
            [step] if layout.kind == Kind::RowForEachRound => step <= 0,
            [step] => step < 0,
            // One may count the turns within the other.
            _ => is_over && steps.iter().any(|&step| step < 0),
        };
        let is_after_final_totals = std::mem::take(&mut self.is_after_totals) && is_over;
        if rounds.iter().any(Option::is_some) {
            self.rounds = rounds;
        }
        self.take_end() || starts_again || is_after_final_totals
    }
}
