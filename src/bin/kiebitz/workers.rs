//! Work on several threads, with the results in order.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

#[derive(Clone, Copy, clap::Args)]
pub struct ThreadsFlag {
    /// How many threads to use; the answers do not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), display_order = 750)]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn count(self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, NonZero::get),
            usize::from,
        )
    }
}

/// Does each job on one of the `workers`, and hands the results to `take` in the jobs' order, each
/// as soon as those before it are done. Rayon has no such streaming, and no state that outlives a call.
pub fn in_order<W: Send, J: Sync, R: Send, E>(
    workers: &mut [W],
    jobs: &[J],
    work: impl Fn(&mut W, &J) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    if workers.len() == 1 || jobs.len() == 1 {
        return jobs.iter().try_for_each(|job| take(work(&mut workers[0], job)));
    }
    let (next, work) = (&AtomicUsize::new(0), &work);
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for worker in workers.iter_mut().take(jobs.len()) {
            let sender = sender.clone();
            let claim = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            // Once `take` has failed, nobody listens, and the workers stop.
            scope.spawn(move || {
                claim
                    .take_while(|&at| at < jobs.len())
                    .try_for_each(|at| sender.send((at, work(worker, &jobs[at]))).ok())
            });
        }
        drop(sender);
        let (mut early, mut due) = (std::collections::BTreeMap::new(), 0);
        for (at, result) in results {
            early.insert(at, result);
            while let Some(result) = early.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
