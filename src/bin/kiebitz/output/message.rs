//! An error or a warning, for a person and as JSON.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use kiebitz::text::{Cause, Fault, Problem};
use serde::Serialize;

use super::terminal::printable;

/// How many characters on either side of the offending word go to the renderer, which trims them
/// further. It would take seconds over a hundred faults in a line of a million.
const CONTEXT: usize = 2000;

/// A cause of the library.
pub trait Reportable: Cause + Clone + Serialize {}

impl<C: Cause + Clone + Serialize> Reportable for C {}

/// The library's problem, with what only the command knows.
#[derive(Clone, Debug, Serialize)]
pub struct Message {
    #[serde(flatten)]
    problem: Problem<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'static str>,
    #[serde(skip)]
    excerpt: Option<(String, Range<usize>)>,
    #[serde(skip)]
    is_warning: bool,
}

/// A cause that is the command's own, such as a missing file.
#[derive(Clone, Debug, Serialize, derive_more::Display)]
#[display("{text}")]
struct OwnCause {
    code: &'static str,
    #[serde(skip)]
    text: String,
}

impl Cause for OwnCause {
    fn code(&self) -> &'static str {
        self.code
    }
}

/// The flag that gets round a fault. The library knows no flags.
fn help(code: &str) -> Option<&'static str> {
    Some(match code {
        "ambiguous-card" | "ambiguous-rank" => "settle it with --notation german or --notation iss",
        "too-many-points" => "if these numbers are pin masks, pass --masks",
        "flat-row" => "if they really are twelve masks, pass --masks",
        "unknown-mask" => {
            "a score sheet in brackets takes --points, and a row of pins takes two brackets"
        }
        "players-guessed" | "missing-players" => "--players A,B,C names them in seat order",
        "entries-or-totals" | "neither-entries-nor-totals" => {
            "settle it with --column NAME=entries or --column NAME=running, for any one player"
        }
        "column-passed-over" => "give it a role with --column HEADING=ROLE, such as `ignore`",
        "rounds-guessed" => "if it is a side, say --column HEADING=side",
        "missing-points" => "name the column of points with --column HEADING=points",
        "unknown-role" => "--explain shows the role of each column",
        "discard-missing" => "pass them with --discard, or add `hand` to --game",
        "open-cards-missing" => "pass them with --open",
        _ => return None,
    })
}

impl Message {
    pub fn error(code: &'static str, text: impl Into<String>) -> Self {
        Problem::new(OwnCause { code, text: text.into() }).into()
    }

    pub fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    pub fn code(&self) -> &'static str {
        self.problem.code
    }

    pub fn is_error(&self) -> bool {
        !self.is_warning
    }

    pub fn at(mut self, file: &str, line: usize) -> Self {
        self.problem.line = Some(line);
        Self { file: Some(printable(file)), ..self }
    }

    /// The message for a fault in `line`, the text of the line that it names.
    pub fn of<C: Reportable>(fault: &Fault<C>, line: &str) -> Self {
        Self { excerpt: excerpt(line, fault.span()), ..Problem::from(fault).into() }
    }

    /// The messages for the faults in `text`, which starts on `first_line` of `file`.
    pub fn all_of<C: Reportable>(
        faults: &[Fault<C>],
        text: &str,
        file: &str,
        first_line: usize,
    ) -> Vec<Self> {
        let lines: Vec<_> = text.lines().collect();
        let message = |fault: &Fault<C>| {
            let line = lines.get(fault.line() - 1).copied().unwrap_or_default();
            Self::of(fault, line).at(file, first_line + fault.line() - 1)
        };
        faults.iter().map(message).collect()
    }
}

impl<C: Serialize> From<Problem<C>> for Message {
    fn from(problem: Problem<C>) -> Self {
        let mut problem =
            problem.map(|cause| serde_json::to_value(cause).expect("causes are data"));
        problem.message = printable(&problem.message);
        Self { help: help(problem.code), problem, file: None, excerpt: None, is_warning: false }
    }
}

/// The part of `line` around `span`, and the span within it.
fn excerpt(line: &str, span: Range<usize>) -> Option<(String, Range<usize>)> {
    let before = line.get(..span.start)?;
    let word = line.get(span.clone())?;
    let after = line.get(span.end..)?;
    let start_of = |text: &str| match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    };
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("…{}", printable(&before[cut..])),
        None => printable(before),
    };
    let word = start_of(word);
    let span = before.len()..before.len() + word.len();
    Some((before + &word + &start_of(after), span))
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(&self.problem.message));
        let mut suggestion = self
            .problem
            .suggestion
            .as_ref()
            .map(|word| printable(&format!("did you mean `{word}`?")));
        if let (Some(file), Some(line)) = (&self.file, self.problem.line) {
            let is_cut = |(text, _): &(String, _)| text.starts_with('…');
            let has_true_columns = !self.excerpt.as_ref().is_none_or(is_cut);
            if !has_true_columns {
                group = group.element(Origin::path(file).line(line));
            }
            if let Some((text, span)) = &self.excerpt {
                let mark = AnnotationKind::Primary.span(span.clone()).label(suggestion.take());
                let snippet = Snippet::source(text).path(has_true_columns.then_some(file));
                group = group.element(snippet.line_start(line).annotation(mark));
            }
        }
        let helps = suggestion.into_iter().chain(self.help.map(str::to_owned));
        let group = group.elements(helps.map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::styled().term_width(100).render(&[group]))
    }
}
