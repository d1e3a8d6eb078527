//! The exact solution of the duel.

use super::skill::Odds;
use super::{Aim, Lie, Skill};
use crate::molkky::matches::MISS_LIMIT;
use crate::molkky::score::{FALL_BACK, Overshoot, TARGET};

const SCORES: usize = TARGET as usize;
const MISSES: usize = MISS_LIMIT as usize;
const PRECISION: f64 = 1e-11;
/// Sides that hardly ever miss or finish would take longer; the last digits are then a little off.
const MOST_SWEEPS: usize = 2000;

/// A side in a set that is still open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stand {
    score: u8,
    misses: u8,
}

impl Stand {
    /// `None` unless the score is below 50 and the misses in a row are below 3.
    pub fn new(score: u8, misses: u8) -> Option<Self> {
        (score < TARGET && misses < MISS_LIMIT).then_some(Self { score, misses })
    }
}

/// One aim and what it promises.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AimAdvice {
    /// The aim.
    pub aim: Aim,
    /// The chance to win the set if both sides play best after it.
    pub win_chance: f64,
    /// The chance that the throw fells nothing.
    pub miss_chance: f64,
    /// Why, in a line.
    pub reason: Reason,
}

/// What speaks for an aim, or against it. `Display` words it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "reason", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each wording documents its reason")]
pub enum Reason {
    #[display("{} wins", with_article(*points))]
    Wins { points: u8 },
    #[display("{} leaves {needed}", with_article(*points))]
    Leaves { points: u8, needed: u8 },
    #[display("a group is seldom missed, and {} leaves {needed}", with_article(*points))]
    StaysIn { points: u8, needed: u8 },
    #[display("{} goes over, back to {FALL_BACK}", with_article(*points))]
    GoesOver { points: u8 },
}

fn with_article(points: u8) -> String {
    format!("{} {points}", if matches!(points, 8 | 11) { "an" } else { "a" })
}

/// By the thrower's score and the other's, then the thrower's misses and the other's.
type Chances = [[[[f64; MISSES]; MISSES]; SCORES]; SCORES];

/// The solved duel of side 0 and side 1.
#[derive(Clone)]
pub struct Coach {
    skills: [Skill; 2],
    /// For each side, its chances when it is to throw.
    chances: Vec<Box<Chances>>,
}

impl std::fmt::Debug for Coach {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Coach").field("skills", &self.skills).finish_non_exhaustive()
    }
}

fn landing(score: usize, points: u8) -> usize {
    Overshoot::To(FALL_BACK.into()).landing(score as u16, points, TARGET.into()).into()
}

impl Coach {
    /// Solves the duel for sides of these skills. It takes some milliseconds.
    pub fn new(skills: [Skill; 2]) -> Self {
        let chances = vec![Box::new([[[[0.5; MISSES]; MISSES]; SCORES]; SCORES]); 2];
        let mut coach = Self { skills, chances };
        let odds =
            skills.map(|skill| Vec::from_iter(Aim::all().map(|aim| skill.odds(aim, Lie::Usual))));
        // Play only goes round in circles from the fall-back score up, so that corner is settled first.
        for lowest in [FALL_BACK.into(), 0] {
            let _ = (0..MOST_SWEEPS).find(|_| coach.sweep(lowest, &odds) < PRECISION);
        }
        coach
    }

    pub(in crate::molkky) fn skills(&self) -> [Skill; 2] {
        self.skills
    }

    /// Improves every chance in an order in which most of what it depends on is already new.
    fn sweep(&mut self, lowest: usize, odds: &[Vec<Odds>; 2]) -> f64 {
        let mut change = 0.0f64;
        for (first, second) in (lowest..SCORES)
            .rev()
            .flat_map(|first| (lowest..SCORES).rev().map(move |second| (first, second)))
        {
            let scores = [first, second];
            // A hit clears the misses, so what the hits are worth does not depend on the thrower's.
            // All pins are missed alike and all groups too, so only the best of each kind matters.
            let best_hits = [0, 1].map(|side| {
                let after = self.after_hits(side, scores[side], scores[1 - side]);
                let worth = |odds: &Odds| {
                    (1..13).fold([0.0; MISSES], |sum, points| {
                        std::array::from_fn(|at| sum[at] + odds[points] * after[points][at])
                    })
                };
                let best = |aims: &[Odds]| {
                    aims.iter().map(worth).fold([0.0; MISSES], |best: [f64; MISSES], next| {
                        std::array::from_fn(
                            |at| if next[at] > best[at] { next[at] } else { best[at] },
                        )
                    })
                };
                [
                    (best(&odds[side][..12]), odds[side][0][0]),
                    (best(&odds[side][12..]), odds[side][12][0]),
                ]
            });
            for misses in (0..MISSES * MISSES).rev().map(|both| [both / MISSES, both % MISSES]) {
                for (side, other) in [(0, 1), (1, 0)] {
                    let after_miss = self.after_miss(
                        side,
                        scores[side],
                        misses[side],
                        scores[other],
                        misses[other],
                    );
                    let [pin, group] =
                        best_hits[side].map(|(hits, miss)| hits[misses[other]] + miss * after_miss);
                    let chance = &mut self.chances[side][scores[side]][scores[other]][misses[side]]
                        [misses[other]];
                    change = change.max((pin.max(group) - *chance).abs());
                    *chance = pin.max(group);
                }
            }
        }
        change
    }

    /// The thrower's chance after 1 to 12 points, by the other side's misses.
    #[inline]
    fn after_hits(&self, side: usize, score: usize, other_score: usize) -> [[f64; MISSES]; 13] {
        std::array::from_fn(|points| {
            match self.chances[1 - side][other_score].get(landing(score, points as u8)) {
                Some(others) => others.map(|by_own_misses| 1.0 - by_own_misses[0]),
                None => [1.0; MISSES],
            }
        })
    }

    #[inline]
    fn after_miss(
        &self,
        side: usize,
        score: usize,
        misses: usize,
        other_score: usize,
        other_misses: usize,
    ) -> f64 {
        self.chances[1 - side][other_score][score][other_misses]
            .get(misses + 1)
            .map_or(0.0, |chance| 1.0 - chance)
    }

    /// The chance that `side`, 0 or 1, wins if it is to throw and both play best.
    pub fn win_chance(&self, side: usize, own: Stand, other: Stand) -> f64 {
        self.chances[side % 2][usize::from(own.score)][usize::from(other.score)]
            [usize::from(own.misses)][usize::from(other.misses)]
    }

    /// The aims of `side` for the throw at hand, the best first. `lies` is by pin, from 1 up.
    pub fn aims(&self, side: usize, own: Stand, other: Stand, lies: &[Lie; 12]) -> Vec<AimAdvice> {
        let side = side % 2;
        let [score, misses, other_score, other_misses] =
            [own.score, own.misses, other.score, other.misses].map(usize::from);
        let mut after =
            self.after_hits(side, score, other_score).map(|by_misses| by_misses[other_misses]);
        after[0] = self.after_miss(side, score, misses, other_score, other_misses);
        let advise = |aim: Aim| {
            let points = aim.points();
            let is_group = matches!(aim, Aim::Group(_));
            let lie = if is_group { Lie::Usual } else { lies[usize::from(points) - 1] };
            let odds = self.skills[side].odds(aim, lie);
            let reason = match (TARGET - own.score).checked_sub(points) {
                None => Reason::GoesOver { points },
                Some(0) => Reason::Wins { points },
                Some(needed) if is_group && misses + 1 == MISSES => {
                    Reason::StaysIn { points, needed }
                }
                Some(needed) => Reason::Leaves { points, needed },
            };
            let win_chance = odds.iter().zip(after).map(|(odds, chance)| odds * chance).sum();
            (lie != Lie::Covered).then_some(AimAdvice {
                aim,
                win_chance,
                miss_chance: odds[0],
                reason,
            })
        };
        let mut aims = Vec::from_iter(Aim::all().filter_map(advise));
        aims.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));
        aims
    }
}
