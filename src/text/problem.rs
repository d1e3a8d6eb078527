//! A fault as both faces report it.

use super::{Cause, Fault};

/// Something that is wrong, in the one shape that JSON and the app get.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Problem<C> {
    /// The cause's stable [name](Cause::code).
    pub code: &'static str,
    /// The offending cell and word, and the cause, in English.
    pub message: String,
    /// The line or row, from 1, if it is about a text.
    pub line: Option<usize>,
    /// The address of the offending cell, if it is about a sheet.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub cell: Option<String>,
    /// The offending word as it was typed.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub word: Option<String>,
    /// What to write in its place, if something comes close.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub suggestion: Option<String>,
    /// The cause alone, in English.
    pub reason: String,
    /// The cause as data, to be worded in any language.
    pub cause: C,
}

impl<C: Cause> Problem<C> {
    /// A problem that has no place.
    pub fn new(cause: C) -> Self {
        let reason = cause.to_string();
        Self {
            code: cause.code(),
            message: reason.clone(),
            line: None,
            cell: None,
            word: None,
            suggestion: None,
            reason,
            cause,
        }
    }
}

impl<C> Problem<C> {
    /// The same with its cause in another type, so that problems of several kinds fit one list.
    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Problem<D> {
        let Self { code, message, line, cell, word, suggestion, reason, cause } = self;
        Problem { code, message, line, cell, word, suggestion, reason, cause: convert(cause) }
    }
}

impl<C: Cause + Clone> From<&Fault<C>> for Problem<C> {
    fn from(fault: &Fault<C>) -> Self {
        let mut problem = Self::new(fault.cause().clone());
        problem.line = Some(fault.line());
        problem.suggestion = fault.suggestion().map(str::to_owned);
        if !fault.word().is_empty() {
            problem.message = format!("`{}`: {}", fault.word(), problem.reason);
            problem.word = Some(fault.word().to_owned());
        }
        problem.cell = fault.cell();
        if let Some(cell) = &problem.cell {
            problem.message = format!("cell {cell}: {}", problem.message);
        }
        problem
    }
}
