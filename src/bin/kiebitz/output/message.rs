//! An error or a warning, for a person and as JSON.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use kiebitz::text::{Cause, Fault};
use serde::Serialize;

/// How many characters on either side of the offending word go to the renderer, which trims them
/// further. It would take seconds over a hundred faults in a line of a million.
const CONTEXT: usize = 2000;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Message {
    code: &'static str,
    message: String,
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'static str>,
    #[serde(skip)]
    excerpt: Option<(String, Range<usize>)>,
    #[serde(skip)]
    is_warning: bool,
}

/// The flag that gets round a fault. The library knows no flags.
fn help(code: &str) -> Option<&'static str> {
    Some(match code {
        "ambiguous-card" => "settle it with --notation german or --notation iss",
        "too-many-points" => "if these numbers are pin masks, pass --masks",
        "flat-row" => "if they really are twelve masks, pass --masks",
        "unknown-mask" => {
            "a score sheet in brackets takes --points, and a row of pins takes two brackets"
        }
        "players-guessed" | "missing-players" => "--players A,B,C names them in seat order",
        "discard-missing" => "pass them with --discard, or add `hand` to --game",
        "open-cards-missing" => "pass them with --open",
        _ => return None,
    })
}

impl Message {
    pub fn error(code: &'static str, text: impl Into<String>) -> Self {
        Self { code, message: printable(&text.into()), help: help(code), ..Self::default() }
    }

    pub fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub fn is_error(&self) -> bool {
        !self.is_warning
    }

    pub fn at(self, file: &str, line: usize) -> Self {
        Self { file: Some(printable(file)), line: Some(line), ..self }
    }

    /// The message for a fault in `line`, the text of the line that it names.
    pub fn of<C: Cause>(fault: &Fault<C>, line: &str) -> Self {
        Self { excerpt: excerpt(line, fault.span()), ..Self::of_cell(fault) }
    }

    /// The message for a fault that has no line of text to show.
    pub fn of_cell<C: Cause>(fault: &Fault<C>) -> Self {
        let word = Some(fault.word()).filter(|word| !word.is_empty());
        let text = match word {
            Some(word) => format!("`{word}`: {}", fault.cause()),
            None => fault.cause().to_string(),
        };
        Self {
            word: word.map(str::to_owned),
            suggestion: fault.suggestion().map(str::to_owned),
            ..Self::error(fault.cause().code(), text)
        }
    }

    /// The messages for the faults in `text`, which starts on `first_line` of `file`.
    pub fn all_of<C: Cause>(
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

/// Keeps text from elsewhere from steering the terminal.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| {
            if c == '\t' {
                ' '
            } else if steers(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

/// The part of `line` around `span`, and the span within it.
fn excerpt(line: &str, span: Range<usize>) -> Option<(String, Range<usize>)> {
    let (before, word, after) =
        (line.get(..span.start)?, line.get(span.clone())?, line.get(span.end..)?);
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
        let mut group = Group::with_title(level.primary_title(&self.message));
        let mut suggestion = self.suggestion.as_ref().map(|word| format!("did you mean `{word}`?"));
        if let (Some(file), Some(line)) = (&self.file, self.line) {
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
