//! Reviews of games, hints for the next card, and advice on the bid and the discard.
//!
//! Chances come from dealing the unseen cards at random and solving each deal with open cards. That
//! errs in known ways. Everybody plays as if they saw all cards, so a guess always seems to come off
//! and a trap never does; and all layouts that fit count alike, whatever the bidding has revealed.
//! Real defenders lose more by their blindness than a declarer does, so his chances are mostly too
//! low in advice. In hints for a defender they are far too low, since most random hands would never
//! have been declared.
//!
//! ```
//! use kiebitz::skat::coach::{Coach, Hand};
//! use kiebitz::skat::{GameType, Seat};
//!
//! let hand = Hand::new("CJ SJ HJ DJ CA CT SA ST HA HT".parse()?, Seat::Fore).unwrap();
//! let advice = Coach::new().samples(200).advise(hand)?;
//! assert_eq!(advice.games[0].contract.game(), GameType::Grand);
//! assert_eq!(advice.games[0].win_chance.value, 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod estimate;
mod game_to_review;
mod hint;
mod layouts;
mod race;
mod review;
mod view;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use advice::{Advice, Hand, Prospect};
pub use estimate::Estimate;
pub use game_to_review::{GameToReview, ReviewCause};
pub use hint::{CardHint, Hint};
pub use review::{Blame, Hindsight, Review, ReviewedCard};
pub use view::View;

use super::Solver;

/// The progress callback has asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

type Progress<'a> = Box<dyn FnMut(f64) -> ControlFlow<()> + 'a>;

/// Does the coaching. A seed and a number of samples give the same result on any number of threads.
pub struct Coach<'a> {
    solvers: Vec<Solver>,
    seed: u64,
    samples: Option<usize>,
    progress: Progress<'a>,
}

impl Default for Coach<'_> {
    fn default() -> Self {
        Self::new()
    }
}

/// The part of the whole work, from 0 to 1, that a batch of jobs makes up.
type Share = std::ops::Range<f64>;

impl<'a> Coach<'a> {
    /// A coach with one thread, seed 0 and the default budgets.
    pub fn new() -> Self {
        Self {
            solvers: vec![Solver::new()],
            seed: 0,
            samples: None,
            progress: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Uses so many threads, the caller's among them.
    pub fn threads(mut self, threads: usize) -> Self {
        self.solvers.resize_with(threads.max(1), Solver::new);
        self
    }

    /// Draws other samples.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the budget: the deals that are sampled for a hint or for each judgement in a review, or
    /// for all the candidates of an advice together.
    pub fn samples(self, samples: usize) -> Self {
        Self { samples: Some(samples.max(1)), ..self }
    }

    /// Calls `progress` on the caller's thread with the share of the work that is done. It cancels
    /// the work by returning `Break`.
    pub fn on_progress(self, progress: impl FnMut(f64) -> ControlFlow<()> + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// Does the jobs 0 to `count` on all threads, and gives the results in that order.
    fn run<R: Send>(
        &mut self,
        count: usize,
        share: Share,
        job: impl Fn(&mut Solver, usize) -> R + Sync,
    ) -> Result<Vec<R>, Cancelled> {
        let (next, job) = (&AtomicUsize::new(0), &job);
        let claims = || {
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&at| at < count)
        };
        let (own, others) =
            self.solvers.split_first_mut().expect("there is a solver for each thread");
        let mut results = std::thread::scope(|scope| {
            let help =
                |solver| {
                    scope.spawn(move || {
                        Vec::from_iter(claims().scan(solver, |solver: &mut &mut Solver, at| {
                            Some((at, job(solver, at)))
                        }))
                    })
                };
            let (helpers, mut results) =
                (Vec::from_iter(others.iter_mut().take(count / 2).map(help)), Vec::new());
            for at in claims() {
                results.push((at, job(own, at)));
                let done = share.start + (share.end - share.start) * (at + 1) as f64 / count as f64;
                if (self.progress)(done).is_break() {
                    next.store(count, Ordering::Relaxed);
                    return Err(Cancelled);
                }
            }
            results.extend(
                helpers.into_iter().flat_map(|helper| helper.join().expect("no job panics")),
            );
            Ok(results)
        })?;
        results.sort_by_key(|&(at, _)| at);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

/// The coach's solvers have no budget, and it asks nothing of null but whether it is won.
fn solved<T>(answer: Result<T, super::Unsolved>) -> T {
    answer.expect("the question has an answer")
}
