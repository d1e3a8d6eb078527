//! Reads runes as people and programs write them.

use std::{str::FromStr, sync::LazyLock};

use super::rune::Columns;
use super::{Class, Element, Form, Formula, Incantation, Power, Row, Rune, RuneCause};
use crate::text::{Brackets, Faults, Findings, Lexicon, Syntax, Word, fold, key, nearest};

static SYNTAX: Syntax = Syntax::new(",-;()", "[]'\"");
static RUNES: LazyLock<Lexicon<Rune, 256>> =
    LazyLock::new(|| Lexicon::new(Rune::all().map(|rune| (fold(rune.name()).into(), rune))));
/// What programs write for a row that is not used.
const UNUSED: [u64; 4] = [key("null"), key("none"), key("false"), key("0")];

impl FromStr for Incantation {
    type Err = Faults<RuneCause>;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text, Row::Power, Self::read_off)
    }
}

impl FromStr for Formula {
    type Err = Faults<RuneCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text, Row::Element, Self::read_off)
    }
}

impl FromStr for Rune {
    type Err = Faults<RuneCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_one(text, None)
    }
}

macro_rules! read_by_row {
    ($($row:ident),*) => {$(
        impl FromStr for $row {
            type Err = Faults<RuneCause>;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                read_one(text, Some(Row::$row)).map(Self::beside)
            }
        }
    )*};
}

read_by_row!(Power, Element, Form, Class);
crate::text::deserialize_from_text!(Incantation, Formula, Rune);

/// Reads runes from the row `first` on, and hands them to `build` by row.
#[inline(always)]
fn read<T>(
    text: &str,
    first: Row,
    build: impl Fn(Columns) -> Option<T>,
) -> Result<T, Faults<RuneCause>> {
    let runes = &*RUNES;
    let mut words = SYNTAX.words(text);
    let mut columns = Columns::NONE;
    let mut due = first as usize;
    // Runes in order need none of the bookkeeping for quotes, brackets and faults.
    let from = loop {
        let Some(word) = words.next() else {
            match build(columns) {
                Some(value) => return Ok(value),
                None => break text.len(),
            }
        };
        match runes.get(word) {
            Some(rune) if rune.row() as usize == due => {
                columns = columns.with(rune);
                due += 1;
            }
            _ => break word.start,
        }
    };
    read_on(text, from, columns, due, build)
}

/// Goes on at the byte `from` with whatever else a text can hold.
#[inline(never)]
fn read_on<T>(
    text: &str,
    from: usize,
    mut columns: Columns,
    mut due: usize,
    build: impl Fn(Columns) -> Option<T>,
) -> Result<T, Faults<RuneCause>> {
    let runes = &*RUNES;
    let mut found = Findings::new(text);
    let mut brackets = Brackets::<1>::new();
    let mut unused_row = false;
    let mut open_quote = None;
    let mut words = SYNTAX.words(text);
    words.skip_to(from);
    while let Some(word) = words.next() {
        if let Some(rune) = runes.get(word) {
            let row = rune.row() as usize;
            if row == due && !unused_row {
                columns = columns.with(rune);
                due += 1;
            } else {
                found.add(word, RuneCause::misplaced(rune, due));
                // After a skipped row, the runes that follow this one in order are not at fault.
                due = due.max(row + 1);
            }
        } else if is_quote(word) {
            unused_row |= open_quote == Some(word.start);
            open_quote = open_quote.xor(Some(word.end));
        } else if UNUSED.contains(&word.key) {
            unused_row = true;
        } else if !word.is_bracket() {
            unknown(word, Row::ALL.get(due).copied(), &mut found);
            due += 1;
        } else if brackets.take(word, &words, &mut found).is_break() {
            break;
        }
    }
    brackets.finish(&mut found);
    let value = build(columns);
    if value.is_none() && found.is_clean() {
        found.add_missing(RuneCause::MissingRune { due: Row::ALL[due] });
    }
    found.finish(value)
}

#[inline]
fn is_quote(word: Word) -> bool {
    matches!(word.mark(), Some(b'\'' | b'"'))
}

#[cold]
fn unknown(word: Word, due: Option<Row>, found: &mut Findings<RuneCause>) {
    found.add_with(word, RuneCause::UnknownRune, |typed| {
        due.and_then(|row| nearest(typed, row.runes().map(Rune::name)))
            .or_else(|| nearest(typed, Rune::all().map(Rune::name)))
    });
}

/// Reads a single rune, of the row `due` if one is given.
fn read_one(text: &str, due: Option<Row>) -> Result<Rune, Faults<RuneCause>> {
    let mut found = Findings::new(text);
    let mut words = SYNTAX.words(text);
    let first = words.next();
    let rune = first.and_then(|word| RUNES.get(word));
    match (first, rune, due) {
        (None, ..) => found.add_missing(RuneCause::UnknownRune),
        (Some(word), None, _) => unknown(word, due, &mut found),
        (Some(word), Some(rune), Some(due)) if rune.row() != due => {
            found.add(word, RuneCause::WrongRow { due, found: rune.row() });
        }
        _ => words.for_each(|word| found.add(word, RuneCause::TooManyRunes)),
    }
    found.finish(rune)
}

/// The power that `text` starts with, if it does, and where the rest begins.
pub(super) fn split_power(text: &str) -> (Option<Power>, usize) {
    let mut words = SYNTAX.words(text).filter(|&word| !word.is_bracket() && !is_quote(word));
    let first = words.next();
    let end = text.trim_end().len();
    match first.and_then(|word| RUNES.get(word)).filter(|rune| rune.row() == Row::Power) {
        Some(rune) => (Some(Power::beside(rune)), words.next().map_or(end, |word| word.start)),
        None => (None, first.map_or(end, |word| word.start)),
    }
}

/// Whether any word of `text` is a rune.
pub(super) fn has_rune(text: &str) -> bool {
    SYNTAX.words(text).any(|word| RUNES.get(word).is_some())
}
