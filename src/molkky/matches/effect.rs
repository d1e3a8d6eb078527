//! What a correction does to the rest of a match, as a player would sum it up.

use std::collections::HashMap;

use super::{Match, MatchCause, MatchState, Place, Turn};
use crate::text::{Fault, Name, Problem};

/// Something that a correction changes and does not name. A side's running score in the corrected set
/// is none. `set` is a set's number from 1, or `None` for a Mölkkout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "effect", rename_all = "kebab-case"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchEffect"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Effect {
    /// So many throws become another side's.
    OtherSides { throws: usize },
    /// So many become another member's of the same side.
    OtherThrowers { throws: usize },
    /// The set is no longer finished.
    Reopened { set: Option<usize> },
    /// The set ends before so many of its throws, which are kept but do not count.
    EndsEarlier { set: Option<usize>, throws: usize },
    /// The set has other scores. They are in the order of the header.
    Scores { set: Option<usize>, scores: Vec<u16> },
    /// The set has another winner, or none.
    Winner { set: Option<usize>, winner: Option<Name> },
    /// So many more throws are kept, but do not count until what is before them has been mended.
    /// `sets` are those that they stand in.
    Uncounted { throws: usize, sets: Vec<usize> },
    /// A line that holds no throw can no longer stand.
    Refused { problem: Problem<MatchCause> },
    /// The match has another winner, or none.
    MatchWinner { winner: Option<Name> },
    /// The match is no longer finished.
    MatchReopened,
}

/// A line before a correction and after it.
pub(super) struct LinePair {
    pub old: usize,
    pub new: usize,
    /// If the correction is within the line: its first mark after that, before and after.
    pub first_marks: Option<(usize, usize)>,
}

/// What the referee says of each set, Mölkkout and mark.
pub(super) struct Verdict {
    pub state: MatchState,
    parts: HashMap<usize, Part>,
    fault: Option<Fault<MatchCause>>,
}

/// A set or a Mölkkout.
struct Part {
    set: Option<usize>,
    /// One for each mark that counts.
    turns: Vec<Turn>,
    /// Each side that takes part, with its score.
    scores: Vec<(usize, u16)>,
    winner: Option<usize>,
    is_finished: bool,
}

impl Verdict {
    pub fn of(game: &Match) -> Self {
        let (state, faults) = game.referee();
        let noted =
            |turns: &[Turn]| turns.iter().filter(|it| it.index.is_some()).copied().collect();
        let mut parts = HashMap::new();
        for (number, set) in (1..).zip(&state.sets) {
            let part = Part {
                set: Some(number),
                turns: noted(&set.turns),
                scores: set.sides.iter().map(|side| side.score).enumerate().collect(),
                winner: set.winner,
                is_finished: set.finished,
            };
            parts.insert(set.line, part);
        }
        for molkkout in &state.molkkouts {
            let part = Part {
                set: None,
                turns: noted(&molkkout.turns),
                scores: molkkout.sums.clone(),
                winner: molkkout.winner,
                is_finished: molkkout.winner.is_some(),
            };
            parts.insert(molkkout.line, part);
        }
        Self { state, parts, fault: faults.and_then(|faults| faults.first().cloned()) }
    }

    /// The marks that count here and follow a correction, each with its place after that.
    pub fn moved(&self, pair: &LinePair) -> impl Iterator<Item = (&Turn, Place)> {
        let (old, new) = pair.first_marks.unwrap_or_default();
        let turns = self.parts.get(&pair.old).into_iter().flat_map(|part| &part.turns);
        let line = pair.new;
        turns.skip(old).zip((new..).map(move |index| Place { line, index }))
    }

    fn turn(&self, at: Place) -> Option<&Turn> {
        self.parts.get(&at.line)?.turns.get(at.index)
    }

    fn name(&self, side: Option<usize>) -> Option<Name> {
        side.map(|side| Name::known(&self.state.sides[side].name))
    }

    fn thrower(&self, turn: &Turn) -> Option<Name> {
        self.state.thrower_name(turn.side, turn.thrower)
    }

    /// Without the sides on 0.
    fn scores_by_name(&self, part: &Part) -> HashMap<&str, u16> {
        let scored = part.scores.iter().filter(|&&(_, score)| score > 0);
        scored.map(|&(side, score)| (&*self.state.sides[side].name, score)).collect()
    }

    fn has_surplus_in(&self, line: usize) -> bool {
        let fault = self.fault.as_ref();
        fault.is_some_and(|it| it.line() == line && *it.cause() == MatchCause::ThrowAfterEnd)
    }
}

/// The throws first, then set by set, then the match.
pub(super) fn effects(before: &Verdict, after: &Verdict, pairs: &[LinePair]) -> Vec<Effect> {
    let mut comparison = Comparison { before, after, tally: Tally::default() };
    pairs.iter().for_each(|pair| comparison.line(pair));
    comparison.sum_up()
}

struct Comparison<'a> {
    before: &'a Verdict,
    after: &'a Verdict,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    other_sides: usize,
    other_throwers: usize,
    of_sets: Vec<Effect>,
    surplus: usize,
    uncounted: usize,
    uncounted_sets: Vec<usize>,
}

impl Comparison<'_> {
    fn line(&mut self, pair: &LinePair) {
        let Some(old) = self.before.parts.get(&pair.old) else { return };
        let lost = self.marks(pair);
        if lost > 0 && self.after.has_surplus_in(pair.new) {
            self.tally.surplus = lost;
            self.tally.of_sets.push(Effect::EndsEarlier { set: old.set, throws: lost });
        } else if lost > 0 {
            self.tally.uncounted += lost;
            self.tally.uncounted_sets.extend(old.set);
        }
        let Some(new) = self.after.parts.get(&pair.new) else { return };
        if lost == 0 && pair.first_marks.is_none() && self.has_other_scores(old, new) {
            let scores = new.scores.iter().map(|&(_, score)| score).collect();
            self.tally.of_sets.push(Effect::Scores { set: old.set, scores });
        }
        let winner = self.after.name(new.winner);
        let was_decided = old.is_finished || lost > 0;
        if old.is_finished && !new.is_finished {
            self.tally.of_sets.push(Effect::Reopened { set: old.set });
        } else if was_decided && winner != self.before.name(old.winner) {
            self.tally.of_sets.push(Effect::Winner { set: old.set, winner });
        }
    }

    /// A side that has only just joined, or has left, changes no score by that alone.
    fn has_other_scores(&self, old: &Part, new: &Part) -> bool {
        self.before.scores_by_name(old) != self.after.scores_by_name(new)
    }

    /// Counts the marks that become another's, and says how many no longer count.
    fn marks(&mut self, pair: &LinePair) -> usize {
        let (before, after) = (self.before, self.after);
        let mut lost = 0;
        for (old, place) in before.moved(pair) {
            let Some(new) = after.turn(place) else {
                lost += 1;
                continue;
            };
            if before.name(Some(old.side)) != after.name(Some(new.side)) {
                self.tally.other_sides += 1;
            } else if before.thrower(old) != after.thrower(new) {
                self.tally.other_throwers += 1;
            }
        }
        lost
    }

    fn sum_up(self) -> Vec<Effect> {
        let (refusal, outcome) = (self.refusal(), self.outcome());
        let Tally { other_sides, other_throwers, of_sets, uncounted, uncounted_sets, .. } =
            self.tally;
        let mut effects = Vec::new();
        if other_sides > 0 {
            effects.push(Effect::OtherSides { throws: other_sides });
        }
        if other_throwers > 0 {
            effects.push(Effect::OtherThrowers { throws: other_throwers });
        }
        effects.extend(of_sets);
        if uncounted > 0 {
            effects.push(Effect::Uncounted { throws: uncounted, sets: uncounted_sets });
        }
        effects.extend(refusal.into_iter().chain(outcome));
        effects
    }

    /// A new fault that no lost throw has told of.
    fn refusal(&self) -> Option<Effect> {
        let is_told = self.before.fault.is_some() || self.tally.surplus + self.tally.uncounted > 0;
        let fault = self.after.fault.as_ref().filter(|_| !is_told)?;
        Some(Effect::Refused { problem: fault.into() })
    }

    fn outcome(&self) -> Option<Effect> {
        let (old, new) = (&self.before.state, &self.after.state);
        let winner = self.after.name(new.winner);
        if !old.finished {
            None
        } else if !new.finished {
            Some(Effect::MatchReopened)
        } else {
            (winner != self.before.name(old.winner)).then_some(Effect::MatchWinner { winner })
        }
    }
}
