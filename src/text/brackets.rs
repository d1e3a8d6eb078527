//! Checks the brackets around a list.

use std::ops::ControlFlow;

use super::{Findings, Word, Words};

/// What is wrong with the brackets of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum BracketCause {
    #[error("this bracket is never closed")]
    UnclosedBracket,
    #[error("this bracket was never opened")]
    UnopenedBracket,
    #[error("brackets are nested too deep; the limit here is {limit}")]
    NestedTooDeep { limit: usize },
    #[error("this stands outside the brackets; write one list a line")]
    OutsideBrackets,
}

/// Follows one list, bare or in brackets, that may be nested `LIMIT` deep.
pub(crate) struct Brackets<const LIMIT: usize> {
    open: [Option<Word>; LIMIT],
    depth: usize,
}

impl<const LIMIT: usize> Brackets<LIMIT> {
    #[inline]
    pub fn new() -> Self {
        Self { open: [None; LIMIT], depth: 0 }
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Takes the bracket that `words` has just given. After `Break` the text makes no sense.
    #[inline(always)]
    pub fn take<C>(
        &mut self,
        bracket: Word,
        words: &Words,
        found: &mut Findings<C>,
    ) -> ControlFlow<()>
    where
        C: From<BracketCause>,
    {
        let (culprit, cause) = match (bracket.mark() == Some(b'['), self.depth) {
            (true, 0) if words.any_before(bracket) => (bracket, BracketCause::OutsideBrackets),
            (true, depth) if depth == LIMIT => {
                (bracket, BracketCause::NestedTooDeep { limit: LIMIT })
            }
            (true, depth) => {
                (self.open[depth], self.depth) = (Some(bracket), depth + 1);
                return ControlFlow::Continue(());
            }
            (false, 0) => (bracket, BracketCause::UnopenedBracket),
            (false, depth) => {
                self.depth -= 1;
                match if depth == 1 { words.clone().next() } else { None } {
                    Some(word) => (word, BracketCause::OutsideBrackets),
                    None => return ControlFlow::Continue(()),
                }
            }
        };
        found.add(culprit, cause);
        self.depth = 0;
        ControlFlow::Break(())
    }

    #[inline]
    pub fn finish<C: From<BracketCause>>(self, found: &mut Findings<C>) {
        if let Some(&Some(bracket)) = self.open[..self.depth].last() {
            found.add(bracket, BracketCause::UnclosedBracket);
        }
    }
}
