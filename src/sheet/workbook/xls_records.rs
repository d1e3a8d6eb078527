//! A look at the records of an xls workbook before calamine reads them.
//!
//! It holds all sheets at once, copies a shared text into each cell, and spells out each formula, so
//! a small file could take any amount of memory. It also panics on a few kinds of damaged record.
//! The section numbers are those of MS-XLS.

use std::collections::HashSet;
use std::ops::Range;

use crate::sheet::error::damaged;
use crate::sheet::{SheetError, WorkbookReason};

/// Each takes some 100 bytes while it is read.
pub const MOST_CELLS: usize = 2_000_000;
/// Each takes up to three bytes, in several copies.
const MOST_CHARACTERS: usize = 16 << 20;
/// The largest file fills 4,000. The time to read them grows with the square of their number.
const MOST_TEXT_RECORDS: usize = 20_000;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const DEFINED_NAME: u16 = 0x0018;
const PASSWORD: u16 = 0x002f;
const CONTINUE: u16 = 0x003c;
const SHEET: u16 = 0x0085;
const NUMBERS: u16 = 0x00bd;
const MERGES: u16 = 0x00e5;
const SHARED_TEXTS: u16 = 0x00fc;
const SHARED_TEXT_CELL: u16 = 0x00fd;
const BEGIN: u16 = 0x0809;
/// Numbers, labels, truth values and errors, and the text that a formula gave.
const OTHER_CELLS: [u16; 6] = [0x00d6, 0x0203, 0x0204, 0x0205, 0x0207, 0x027e];

struct Record {
    kind: u16,
    start: usize,
    data: Range<usize>,
}

impl Record {
    fn at(stream: &[u8], start: usize) -> Option<Self> {
        let length = number::<2>(stream, start + 2)?;
        let data = start + 4..start + 4 + length;
        let kind = number::<2>(stream, start)? as u16;
        (data.end <= stream.len()).then_some(Self { kind, start, data })
    }
}

/// The records from the one at `start` on.
fn records(stream: &[u8], start: usize) -> impl Iterator<Item = Record> {
    std::iter::successors(Record::at(stream, start), |last| Record::at(stream, last.data.end))
}

/// The number that `BYTES` bytes make, lowest first.
fn number<const BYTES: usize>(bytes: &[u8], at: usize) -> Option<usize> {
    let digits = bytes.get(at..at + BYTES)?;
    Some(digits.iter().rev().fold(0, |number, &digit| number << 8 | usize::from(digit)))
}

/// Refuses a workbook that is locked or damaged, or that is too large once its texts are copied.
pub fn check(stream: &[u8]) -> Result<(), SheetError> {
    let mut text_lengths = Vec::new();
    let mut cells = 0;
    let mut characters = 0;
    for record in records(stream, 0) {
        let data = &stream[record.data.clone()];
        match record.kind {
            PASSWORD => return Err(WorkbookReason::Locked.unreadable()),
            SHARED_TEXTS if !text_lengths.is_empty() => return Err(damaged("two tables of texts")),
            SHARED_TEXTS => {
                let lengths = SharedTexts::at(stream, &record).lengths();
                text_lengths = lengths.ok_or_else(|| damaged("a text is cut off"))?;
            }
            MERGES if !has_all_merges(data) => return Err(damaged("a merge is cut off")),
            SHARED_TEXT_CELL => {
                cells += 1;
                let text = number::<4>(data, 6).and_then(|index| text_lengths.get(index));
                characters += usize::from(*text.ok_or_else(|| damaged("a text is missing"))?);
            }
            NUMBERS => cells += run_length(data).ok_or_else(|| damaged("a row has no end"))?,
            // A formula is kept beside its result.
            FORMULA => cells += 2,
            kind if OTHER_CELLS.contains(&kind) => cells += 1,
            _ => {}
        }
        if cells.max(text_lengths.len()) > MOST_CELLS || characters > MOST_CHARACTERS {
            return Err(SheetError::SheetTooLarge);
        }
    }
    check_sheets(stream)
}

/// How many cells a run of numbers has (2.4.175).
fn run_length(data: &[u8]) -> Option<usize> {
    const COLUMNS: usize = 256;
    let first = number::<2>(data, 2)?;
    let last = number::<2>(data, data.len() - 2)?;
    (first <= last && last < COLUMNS).then(|| last - first + 1)
}

/// A count, and eight bytes for each merge (2.4.168).
fn has_all_merges(data: &[u8]) -> bool {
    number::<2>(data, 0).is_some_and(|count| 2 + 8 * count <= data.len())
}

/// Each sheet has to be whole, and to have records of its own (2.4.28).
fn check_sheets(stream: &[u8]) -> Result<(), SheetError> {
    let mut starts = HashSet::new();
    let mut open = Vec::new();
    for record in records(stream, 0) {
        match record.kind {
            BEGIN => open.push(record.start),
            // A chart begins and ends within its sheet.
            END => starts.extend(open.pop().filter(|_| open.is_empty())),
            _ => {}
        }
    }
    let mut sheets = records(stream, 0).filter(|record| record.kind == SHEET);
    let is_sound = sheets.all(|sheet| {
        number::<4>(&stream[sheet.data], 0).is_some_and(|start| starts.remove(&start))
    });
    if is_sound { Ok(()) } else { Err(damaged("a sheet is missing")) }
}

/// Leaves of each formula only its result (2.4.127), and nothing of the names that formulas use.
pub fn drop_formulas(stream: &mut [u8]) {
    const RESULT_BYTES: usize = 20;
    let mut next = 0;
    while let Some(Record { kind, start, data }) = Record::at(stream, next) {
        next = data.end;
        match kind {
            FORMULA => stream[data].iter_mut().skip(RESULT_BYTES).for_each(|byte| *byte = 0),
            DEFINED_NAME => stream[start..start + 2].fill(0),
            _ => {}
        }
    }
}

/// The table of texts (2.4.265), which runs on through further records.
struct SharedTexts<'a> {
    stream: &'a [u8],
    /// What is left of the current record.
    rest: Range<usize>,
    records: usize,
}

impl<'a> SharedTexts<'a> {
    fn at(stream: &'a [u8], record: &Record) -> Self {
        Self { stream, rest: record.data.clone(), records: 1 }
    }

    /// How many characters each text has, if all are whole.
    fn lengths(mut self) -> Option<Vec<u16>> {
        const COUNTS_BYTES: usize = 8;
        self.skip(COUNTS_BYTES)?;
        let mut lengths = Vec::new();
        while !self.rest.is_empty() || self.turn().is_some() {
            lengths.push(self.next_length()?);
        }
        (self.records <= MOST_TEXT_RECORDS).then_some(lengths)
    }

    /// Goes past one text (2.5.293).
    fn next_length(&mut self) -> Option<u16> {
        const HAS_PHONETICS: usize = 4;
        const HAS_STYLES: usize = 8;
        let length = self.take::<2>()?;
        let flags = self.take::<1>()?;
        let styles = if flags & HAS_STYLES == 0 { 0 } else { self.take::<2>()? };
        let phonetic_bytes = if flags & HAS_PHONETICS == 0 { 0 } else { self.take::<4>()? };
        self.skip_characters(length, flags)?;
        self.skip(4 * styles)?;
        self.skip(phonetic_bytes)?;
        Some(length as u16)
    }

    /// In each further record, flags say again how wide the characters are.
    fn skip_characters(&mut self, mut left: usize, mut flags: usize) -> Option<()> {
        const IS_WIDE: usize = 1;
        loop {
            let width = 1 + (flags & IS_WIDE);
            let here = left.min(self.rest.len() / width);
            self.rest.start += here * width;
            left -= here;
            if left == 0 {
                return Some(());
            }
            self.turn()?;
            flags = self.take::<1>()?;
        }
    }

    fn take<const BYTES: usize>(&mut self) -> Option<usize> {
        let number = number::<BYTES>(&self.stream[self.rest.clone()], 0)?;
        self.rest.start += BYTES;
        Some(number)
    }

    fn skip(&mut self, mut bytes: usize) -> Option<()> {
        while bytes > self.rest.len() {
            bytes -= self.rest.len();
            self.turn()?;
        }
        self.rest.start += bytes;
        Some(())
    }

    /// Goes on to the next record, if the table does.
    fn turn(&mut self) -> Option<()> {
        let next = Record::at(self.stream, self.rest.end).filter(|it| it.kind == CONTINUE)?;
        self.rest = next.data;
        self.records += 1;
        Some(())
    }
}
