//! Names in a sheet that are likely one name, spelt in two ways.

use std::collections::HashMap;

use super::words::bare;
use super::{Headings, SheetCause};
use crate::log::Names;
use crate::text::Fault;

impl Headings<'_> {
    /// A warning for the first of a column's `names` that has the same letters as an earlier one. They are
    /// not merged: `J. O.` and `Jo` may well be two people.
    pub fn lookalike<C: From<SheetCause>>(&self, column: usize, names: &Names) -> Option<Fault<C>> {
        let mut by_letters = HashMap::new();
        let (earlier, later) = names.iter().enumerate().find_map(|(index, name)| {
            // In capitals, `ß` is `SS`.
            let letters = Some(bare(name).to_uppercase()).filter(|it| !it.is_empty())?;
            Some((by_letters.insert(letters, index)?, index))
        })?;
        let row_of = |index| self.body().find(|row| names.find(row.cell(column)) == Some(index));
        let cause = SheetCause::NameLikeAnother { row: row_of(earlier)?.number };
        Some(row_of(later)?.fault(column, cause))
    }
}
