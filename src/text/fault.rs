//! Errors as data: what is wrong, where, and what was probably meant.

use std::{error::Error, fmt, ops::Range};

/// Why a piece of text was refused. `Display` words it in English.
pub trait Cause: fmt::Display + fmt::Debug {
    /// A stable name in kebab case, such as `unknown-rune`. The wording may change; this does not.
    fn code(&self) -> &'static str;
}

impl<C: fmt::Display + fmt::Debug> Cause for C
where
    for<'a> &'a C: Into<&'static str>,
{
    fn code(&self) -> &'static str {
        self.into()
    }
}

/// One thing that is wrong with a text, with its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<C> {
    cause: C,
    line: usize,
    /// In a sheet, from 0.
    column: Option<u16>,
    span: Range<usize>,
    word: String,
    suggestion: Option<String>,
}

impl<C> Fault<C> {
    /// A fault at `span` of `text`, which starts on line `line`.
    #[cold]
    pub(crate) fn new(text: &str, line: usize, span: Range<usize>, cause: C) -> Self {
        let before = &text[..span.start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let typed = text[span.clone()].lines().next().unwrap_or_default();
        let start = span.start - line_start;
        Self {
            cause,
            line: line + before.matches('\n').count(),
            column: None,
            span: start..start + typed.len(),
            word: shortened(typed),
            suggestion: None,
        }
    }

    /// A fault of a whole line or row, with no word to blame.
    pub(crate) fn of_line(line: usize, cause: C) -> Self {
        Self::new("", line, 0..0, cause)
    }

    pub(crate) fn convert<D>(self) -> Fault<D>
    where
        C: Into<D>,
    {
        let Self { cause, line, column, span, word, suggestion } = self;
        Fault { cause: cause.into(), line, column, span, word, suggestion }
    }

    /// The same fault, placed in a row of a sheet.
    pub(crate) fn in_row(self, row: usize) -> Self {
        Self { line: row, ..self }
    }

    /// The same fault, placed in a cell.
    pub(crate) fn in_cell(self, row: usize, column: usize) -> Self {
        Self { line: row, column: column.try_into().ok(), ..self }
    }

    pub(crate) fn suggest(&mut self, suggestion: Option<impl ToString>) {
        self.suggestion = suggestion.map(|suggestion| suggestion.to_string());
    }

    /// What is wrong.
    pub fn cause(&self) -> &C {
        &self.cause
    }

    /// The line of the text, or the row of the sheet, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The address of the offending cell, such as `C7`, if it is in a sheet.
    pub fn cell(&self) -> Option<String> {
        self.column.map(|column| format!("{}{}", column_letters(column.into()), self.line))
    }

    /// The offending bytes within that line. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The offending word as it was typed, cut short if it is long.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// What to write in its place, if something comes close.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }
}

/// A spreadsheet's name for a column, counted from 0: A to Z, then AA.
pub(crate) fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Keeps a message short, and keeps control characters out of it.
fn shortened(word: &str) -> String {
    let mut chars = word.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut short: String = chars.by_ref().take(40).collect();
    short.extend(chars.next().map(|_| '…'));
    short
}

impl<C: Cause> fmt::Display for Fault<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cell() {
            Some(cell) => write!(f, "cell {cell}: ")?,
            None => write!(f, "line {}: ", self.line)?,
        }
        if !self.word.is_empty() {
            write!(f, "`{}`: ", self.word)?;
        }
        write!(f, "{}", self.cause)?;
        self.suggestion.iter().try_for_each(|word| write!(f, " (did you mean `{word}`?)"))
    }
}

impl<C: Cause> Error for Fault<C> {}

/// Everything that is wrong with a text, in reading order: at least one [`Fault`], at most 100.
///
/// ```
/// use kiebitz::{dm::Incantation, text::Cause};
///
/// let faults = "Lo Zo Kaht".parse::<Incantation>().unwrap_err();
/// assert_eq!(faults[0].cause().code(), "unknown-rune");
/// assert_eq!(faults[0].span(), 6..10);
/// assert_eq!(faults[0].suggestion(), Some("Kath"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults<C>(Vec<Fault<C>>);

/// Past this many faults the text is something else altogether, and reading it on helps nobody.
const MOST_FAULTS: usize = 100;

impl<C> std::ops::Deref for Faults<C> {
    type Target = [Fault<C>];

    fn deref(&self) -> &[Fault<C>] {
        &self.0
    }
}

impl<C> Faults<C> {
    /// `None` if there is none.
    pub(crate) fn of(faults: Vec<Fault<C>>) -> Option<Self> {
        (!faults.is_empty()).then_some(Self(faults))
    }

    pub(crate) fn convert<D: From<C>>(self) -> Faults<D> {
        Faults(self.0.into_iter().map(Fault::convert).collect())
    }
}

impl<C> From<Fault<C>> for Faults<C> {
    fn from(fault: Fault<C>) -> Self {
        Self(vec![fault])
    }
}

impl<C: Cause> fmt::Display for Faults<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.iter().map(Fault::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl<C: Cause> Error for Faults<C> {}

/// The faults that a parser has met so far in one text. It allocates only when there is one.
pub(crate) struct Findings<'a, C> {
    pub text: &'a str,
    line: usize,
    column: Option<u16>,
    faults: Vec<Fault<C>>,
}

impl<C> Default for Findings<'_, C> {
    fn default() -> Self {
        Self::new("")
    }
}

impl<'a, C> Findings<'a, C> {
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { text, line: 1, column: None, faults: Vec::new() }
    }

    /// Goes on with another line of the same document.
    pub fn turn_to(&mut self, text: &'a str, line: usize) {
        self.text = text;
        self.line = line;
        self.column = None;
    }

    /// Goes on with the text of a sheet's cell.
    pub fn turn_to_cell(&mut self, text: &'a str, row: usize, column: usize) {
        self.turn_to(text, row);
        self.column = column.try_into().ok();
    }

    /// Adds faults that have their places already.
    pub fn extend(&mut self, faults: impl IntoIterator<Item = Fault<C>>) {
        let room = MOST_FAULTS.saturating_sub(self.faults.len());
        self.faults.extend(faults.into_iter().take(room));
    }

    /// The line that is being read.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn count(&self) -> usize {
        self.faults.len()
    }

    pub fn into_vec(self) -> Vec<Fault<C>> {
        self.faults
    }

    pub fn add(&mut self, span: impl Into<Range<usize>>, cause: impl Into<C>) {
        self.add_with(span, cause, |_| None::<&str>);
    }

    /// Adds a fault and the fix that `suggest` finds for the offending word.
    #[cold]
    pub fn add_with<S: ToString>(
        &mut self,
        span: impl Into<Range<usize>>,
        cause: impl Into<C>,
        suggest: impl FnOnce(&str) -> Option<S>,
    ) {
        if !self.is_full() {
            let span = span.into();
            let mut fault = Fault::new(self.text, self.line, span.clone(), cause.into());
            fault.suggest(suggest(&self.text[span]));
            self.faults.push(self.placed(fault));
        }
    }

    /// Takes over what a parser for a part of the same text has found.
    pub fn absorb<D: Into<C>>(&mut self, part: Findings<D>) {
        for fault in part.faults {
            let moved = Fault { line: self.line + fault.line - 1, ..fault.convert() };
            self.extend([self.placed(moved)]);
        }
    }

    /// A line end within a cell starts no new row.
    fn placed(&self, fault: Fault<C>) -> Fault<C> {
        match self.column {
            Some(column) => fault.in_cell(self.line, column.into()),
            None => fault,
        }
    }

    /// Adds a fault for something that the text lacks.
    pub fn add_missing(&mut self, cause: impl Into<C>) {
        let end = self.text.trim_end().len();
        self.add(end..end, cause);
    }

    #[inline]
    pub fn is_clean(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.faults.len() >= MOST_FAULTS
    }

    /// `value` if nothing was found. A parser that has no value must have added a fault.
    #[inline]
    pub fn finish<T>(mut self, value: Option<T>) -> Result<T, Faults<C>> {
        match value {
            Some(value) if self.is_clean() => Ok(value),
            _ => {
                debug_assert!(!self.is_clean(), "no value and no fault");
                self.faults.sort_by_key(|fault| (fault.line, fault.column, fault.span.start));
                Err(Faults(self.faults))
            }
        }
    }
}
