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
        let opens = bracket.mark() == Some(b'[');
        let fault = if opens { self.open(bracket, words) } else { self.close(bracket, words) };
        let Some((culprit, cause)) = fault else { return ControlFlow::Continue(()) };
        found.add(culprit, cause);
        self.depth = 0;
        ControlFlow::Break(())
    }

    #[inline(always)]
    fn open(&mut self, bracket: Word, words: &Words) -> Option<(Word, BracketCause)> {
        if self.depth == 0 && words.any_before(bracket) {
            return Some((bracket, BracketCause::OutsideBrackets));
        }
        if self.depth == LIMIT {
            return Some((bracket, BracketCause::NestedTooDeep { limit: LIMIT }));
        }
        self.open[self.depth] = Some(bracket);
        self.depth += 1;
        None
    }

    #[inline(always)]
    fn close(&mut self, bracket: Word, words: &Words) -> Option<(Word, BracketCause)> {
        if self.depth == 0 {
            return Some((bracket, BracketCause::UnopenedBracket));
        }
        self.depth -= 1;
        if self.depth > 0 {
            return None;
        }
        words.clone().next().map(|word| (word, BracketCause::OutsideBrackets))
    }

    #[inline]
    pub fn finish<C: From<BracketCause>>(self, found: &mut Findings<C>) {
        if let Some(&Some(bracket)) = self.open[..self.depth].last() {
            found.add(bracket, BracketCause::UnclosedBracket);
        }
    }
}
