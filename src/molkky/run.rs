//! Reads one player's run of throws: a score sheet, pin masks, or rows of pins.

use std::ops::Range;

use super::{Pins, Score, Throw, ThrowCause};
use crate::text::{Brackets, Faults, Findings, Syntax, Word, key};

static SYNTAX: Syntax = Syntax::new(",;", "[]").with_slash_comments();

/// What the numbers in a run of throws stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbers {
    /// Pin masks in brackets, points without.
    #[default]
    Guess,
    /// Pin masks, as in [`Pins::from_mask`].
    Masks,
    /// Points, as on a score sheet.
    Points,
}

/// The result of reading a run of throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The score after the last throw.
    pub score: Score,
    /// The numbers were guessed to be masks, but all could be points, with another result.
    pub could_be_points: bool,
}

/// One throw of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// What the throw was worth.
    pub points: u8,
    /// The pins that fell, where the text says so.
    pub pins: Option<Pins>,
    /// The score before the throw.
    pub before: Score,
    /// The score after the throw.
    pub score: Score,
}

impl Score {
    /// Scores one player's throws. Misses never put the player out here.
    ///
    /// The text is a score sheet (`5 x 12 7+9`), a list of [pin masks](Pins::from_mask)
    /// (`[256, 2304]`), or rows of twelve 0s and 1s in the order of the masks' bits (`[[0, 1, …]]`).
    ///
    /// # Errors
    /// A word that is no throw, no throw at all, or a throw after exactly 50.
    #[inline]
    pub fn read(text: &str, numbers: Numbers) -> Result<Reading, Faults<ThrowCause>> {
        let (score, could_be_points) = read(text, numbers, |_| {})?;
        let differs = || Self::read(text, Numbers::Points).map(|other| other.score) != Ok(score);
        Ok(Reading { score, could_be_points: could_be_points && differs() })
    }

    /// Reads as [`read`](Self::read) does, and gives every step of the sum.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn steps(text: &str, numbers: Numbers) -> Result<Vec<Step>, Faults<ThrowCause>> {
        let mut steps = Vec::new();
        read(text, numbers, |step| steps.push(step)).map(|_| steps)
    }
}

/// The score, and whether guessed masks were all small enough to be points.
#[inline]
fn read(
    text: &str,
    numbers: Numbers,
    take: impl FnMut(Step),
) -> Result<(Score, bool), Faults<ThrowCause>> {
    let mut run = Run { found: Findings::new(text), score: Score::ZERO, take };
    let mut brackets = Brackets::<2>::new();
    let mut row = Row::default();
    let mut throws = 0;
    let mut rows = 0;
    let mut largest_guess = 0;
    let mut words = SYNTAX.words(text);
    while let Some(word) = words.next() {
        let depth = brackets.depth();
        let is_bracket = word.is_bracket();
        if is_bracket && brackets.take(word, &words, &mut run.found).is_break() {
            break;
        }
        match depth {
            2 if !is_bracket => row.add(word, &mut run.found),
            2 => {
                if throws > 0 && rows == 0 {
                    run.found.add(row.start..word.end, ThrowCause::MixedList);
                }
                run.add(row.start..word.end, row.pins().map(fell));
                rows += 1;
            }
            _ if is_bracket => row = Row { start: word.start, ..Row::default() },
            _ if rows > 0 => run.found.add(word, ThrowCause::MixedList),
            _ => {
                let is_guess = numbers == Numbers::Guess && depth == 1;
                if is_guess || numbers == Numbers::Masks {
                    let pins = mask(word);
                    let guessed = pins.ok().filter(|_| is_guess).unwrap_or_default();
                    largest_guess = largest_guess.max(guessed.mask());
                    run.add(word.span(), pins.map(fell));
                } else {
                    run.add(word.span(), noted(word, text));
                }
                throws += 1;
            }
        }
    }
    let Run { mut found, score, .. } = run;
    brackets.finish(&mut found);
    if throws + rows == 0 && found.is_clean() {
        found.add(0..text.len(), ThrowCause::NoThrows);
    }
    if throws == 12 && numbers == Numbers::Guess && is_flat_row(text) {
        found = Findings::new(text);
        found.add(0..text.len(), ThrowCause::FlatRow);
    }
    found.finish(Some((score, (1..=12).contains(&largest_guess))))
}

/// A throw, and its pins where they are known.
type Thrown = (Throw, Option<Pins>);

#[inline]
fn fell(pins: Pins) -> Thrown {
    (pins.into(), Some(pins))
}

#[inline]
fn mask(word: Word) -> Result<Pins, ThrowCause> {
    let mask = word.number().and_then(|number| u16::try_from(number).ok());
    mask.and_then(Pins::from_mask).ok_or(ThrowCause::UnknownMask)
}

#[inline]
fn noted(word: Word, text: &str) -> Result<Thrown, ThrowCause> {
    Throw::from_word(word, text).map(|throw| (throw, throw.several()))
}

struct Run<'a, F> {
    found: Findings<'a, ThrowCause>,
    score: Score,
    take: F,
}

impl<F: FnMut(Step)> Run<'_, F> {
    #[inline(always)]
    fn add(&mut self, span: Range<usize>, thrown: Result<Thrown, ThrowCause>) {
        let (throw, pins) = match thrown {
            Ok(thrown) => thrown,
            Err(cause) => return self.found.add(span, cause),
        };
        match self.score.after(throw) {
            Some(score) => {
                (self.take)(Step { points: throw.points(), pins, before: self.score, score });
                self.score = score;
            }
            // After a throw that could not be read, the score is not known.
            None if self.found.is_clean() => self.found.add(span, ThrowCause::ThrowAfterFifty),
            None => {}
        }
    }
}

/// A row of twelve pin states, as far as it has been read.
#[derive(Default)]
struct Row {
    start: usize,
    mask: u16,
    entries: usize,
}

impl Row {
    #[inline]
    fn add(&mut self, word: Word, found: &mut Findings<ThrowCause>) {
        let is_down = pin_state(word).unwrap_or_else(|| {
            found.add(word, ThrowCause::UnknownPinState);
            false
        });
        self.mask = self.mask << 1 | u16::from(is_down);
        self.entries += 1;
    }

    fn pins(&self) -> Result<Pins, ThrowCause> {
        let pins = Pins::from_mask(self.mask).filter(|_| self.entries == 12);
        pins.ok_or(ThrowCause::WrongRowLength { entries: self.entries })
    }
}

#[inline]
fn pin_state(word: Word) -> Option<bool> {
    let is_down = word.key == const { key("1") } || word.key == const { key("true") };
    let is_up = word.key == const { key("0") } || word.key == const { key("false") };
    (is_down || is_up).then_some(is_down)
}

fn is_flat_row(text: &str) -> bool {
    let mut words = SYNTAX.words(text);
    words.next().is_some_and(|word| word.mark() == Some(b'['))
        && words.take(12).all(|word| pin_state(word).is_some())
}
