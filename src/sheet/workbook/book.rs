//! The sheets of a workbook while it is read, within limits that hold for all of them together.

use std::mem::take;
use std::ops::Range;

use super::value::Value;
use crate::sheet::cells::{Area, Kind, MOST_CELLS, MOST_COLUMNS, MOST_TEXT_BYTES, check_place};
use crate::sheet::{Sheet, SheetError};

/// As how many cells a sheet counts, so that empty ones have a limit too.
const CELLS_FOR_A_SHEET: usize = 1000;
/// A merge takes the memory of two cells.
const CELLS_FOR_A_MERGE: usize = 2;

/// Takes the cells and merges of one sheet after the other, each sheet's in any order.
#[derive(Default)]
pub struct Book {
    sheets: Vec<Sheet>,
    used: Usage,
    text: String,
    cells: Vec<Placed>,
    merges: Vec<Area>,
}

#[derive(Clone)]
struct Placed {
    row: u32,
    column: u16,
    kind: Kind,
    text: Range<u32>,
}

impl Placed {
    fn place(&self) -> (u32, u32) {
        (self.row, self.column.into())
    }
}

#[derive(Default)]
struct Usage {
    cells: usize,
    bytes: usize,
}

impl Usage {
    fn add(&mut self, cells: usize, bytes: usize) -> Result<(), SheetError> {
        self.cells += cells;
        self.bytes += bytes;
        if self.cells > MOST_CELLS || self.bytes > MOST_TEXT_BYTES {
            return Err(SheetError::SheetTooLarge);
        }
        Ok(())
    }
}

impl Book {
    /// Rows count from 1, and columns from 0.
    pub fn put(&mut self, row: u32, column: u32, value: &Value) -> Result<(), SheetError> {
        if value.is_empty() {
            return Ok(());
        }
        check_place(row as usize, column as usize)?;
        self.used.add(1, value.text.len())?;
        let start = self.text.len() as u32;
        self.text += &value.text;
        let text = start..self.text.len() as u32;
        self.cells.push(Placed { row, column: column as u16, kind: value.kind, text });
        Ok(())
    }

    pub fn merge(&mut self, area: Area) -> Result<(), SheetError> {
        self.used.add(CELLS_FOR_A_MERGE, 0)?;
        let right = area.right.min(MOST_COLUMNS as u32 - 1);
        if area.top <= area.bottom && area.left <= right {
            self.merges.push(Area { right, ..area });
        }
        Ok(())
    }

    /// Makes a sheet of all that came since the last one.
    pub fn end_sheet(&mut self, name: &str) -> Result<(), SheetError> {
        self.used.add(CELLS_FOR_A_SHEET, name.len())?;
        let mut sheet = Sheet::named(name);
        self.sort();
        let written = self.cells.len();
        for merge in take(&mut self.merges) {
            if self.spread(merge, written)? && merge.right > merge.left {
                sheet.merges.push(merge);
            }
        }
        sheet.merges.sort_unstable_by_key(|merge| (merge.left, merge.top));
        self.cells.retain(|cell| !cell.text.is_empty());
        self.sort();

        let text = take(&mut self.text);
        let mut cells = take(&mut self.cells);
        cells.shrink_to_fit();
        sheet.cells.reserve_exact(cells.len());
        for cell in cells {
            let text = &text[cell.text.start as usize..cell.text.end as usize];
            sheet.put(cell.row as usize, cell.column.into(), text, cell.kind)?;
        }
        self.sheets.push(sheet);
        Ok(())
    }

    pub fn into_sheets(self) -> Vec<Sheet> {
        self.sheets
    }

    /// Of two cells in one place, the first stays.
    fn sort(&mut self) {
        self.cells.sort_unstable_by_key(|cell| (cell.place(), cell.text.start));
        self.cells.dedup_by_key(|cell| cell.place());
    }

    /// Repeats a merged cell in each of its rows, and empties the cells that it hides. The first
    /// `written` cells are the file's own, and sorted. False if the merged cell is empty.
    fn spread(&mut self, merge: Area, written: usize) -> Result<bool, SheetError> {
        let corner = (merge.top, merge.left);
        let Ok(index) = self.cells[..written].binary_search_by_key(&corner, Placed::place) else {
            return Ok(false);
        };
        let shown = self.cells[index].clone();
        for row in merge.top..=merge.bottom {
            let own = &mut self.cells[..written];
            let first = own.partition_point(|cell| cell.place() < (row, merge.left));
            let last = own.partition_point(|cell| cell.place() <= (row, merge.right));
            own[first..last].iter_mut().for_each(|hidden| hidden.text = 0..0);
            check_place(row as usize, merge.left as usize)?;
            // Hidden cells count again, or merges that overlap could take any time.
            self.used.add(1 + last - first, shown.text.len())?;
            self.cells.push(Placed { row, ..shown.clone() });
        }
        Ok(true)
    }
}
