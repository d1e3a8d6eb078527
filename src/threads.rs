//! Work on several threads, with the results in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Does each job on one of the `workers`, and hands the results to `take` in the jobs' order while
/// the work goes on. Rayon has no such streaming, and no state that outlives a call.
///
/// The first worker and `take` run on the caller's thread, so a lone worker needs no other.
///
/// # Errors
/// The first error of `take`, which stops the work.
///
/// # Panics
/// If there is no worker.
pub fn in_order<W: Send, J: Sync, R: Send, E>(
    workers: &mut [W],
    jobs: &[J],
    work: impl Fn(&mut W, &J) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let (own, others) = workers.split_first_mut().expect("there is a worker");
    if others.is_empty() || jobs.len() < 2 {
        return jobs.iter().try_for_each(|job| take(work(own, job)));
    }
    let claimed = AtomicUsize::new(0);
    let do_next_job = |worker: &mut W| {
        let at = claimed.fetch_add(1, Ordering::Relaxed);
        jobs.get(at).map(|job| (at, work(worker, job)))
    };
    std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for worker in others.iter_mut().take(jobs.len() - 1) {
            let sender = sender.clone();
            // Once `take` has failed, nobody listens, and the workers stop.
            let work_on = move || {
                std::iter::from_fn(|| do_next_job(worker))
                    .try_for_each(|done| sender.send(done).ok())
            };
            // If the system has no more threads, those that run do all the jobs.
            if std::thread::Builder::new().spawn_scoped(scope, work_on).is_err() {
                break;
            }
        }
        drop(sender);
        let mut finished = BTreeMap::new();
        let mut due = 0;
        while let Some(done) = do_next_job(own).or_else(|| receiver.recv().ok()) {
            finished.extend(receiver.try_iter().chain([done]));
            while let Some(result) = finished.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn each_job_is_done_once_and_results_keep_its_order() {
        let jobs = Vec::from_iter(0..50);
        for threads in [1, 2, 7, 60] {
            let mut jobs_done = vec![0; threads];
            let mut results = Vec::new();
            let work = |done: &mut usize, &job: &u64| {
                std::thread::sleep(Duration::from_micros(job * 37 % 11 * 100));
                *done += 1;
                job
            };
            let take = |result| -> Result<(), ()> {
                results.push(result);
                Ok(())
            };
            assert_eq!(in_order(&mut jobs_done, &jobs, work, take), Ok(()));
            assert_eq!(results, jobs);
            assert_eq!(jobs_done.iter().sum::<usize>(), jobs.len());
        }
    }

    #[test]
    fn an_error_stops_the_work() {
        let jobs = Vec::from_iter(0..10_000);
        let mut jobs_done = [0; 3];
        let work = |done: &mut usize, &job: &u32| {
            std::thread::sleep(Duration::from_millis(1));
            *done += 1;
            job
        };
        let take = |job| if job < 5 { Ok(()) } else { Err(job) };
        assert_eq!(in_order(&mut jobs_done, &jobs, work, take), Err(5));
        assert!(jobs_done.iter().sum::<usize>() < jobs.len());
    }
}
