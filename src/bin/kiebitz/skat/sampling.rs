//! The flags and the wording that the coaching commands share.

use std::ops::ControlFlow;

use kiebitz::skat::coach::{Cancelled, Coach};

use super::threads::{Need, ThreadsFlag};
use crate::output::{Console, Message, Stop, decimal};

/// A solver's tables, with room to spare.
const SOLVER_BYTES: usize = 2 << 20;
/// What is kept of a sampled deal: its layout, and its result for each card.
const SAMPLE_BYTES: usize = 400;

#[derive(clap::Args)]
pub struct SamplingFlags {
    /// The budget: how many deals or skats to try [default: 400 deals, and all skats]
    #[arg(short = 'n', long, value_parser = clap::value_parser!(u32).range(1..=1_000_000), display_order = 740)]
    samples: Option<u32>,

    /// The same seed gives the same samples
    #[arg(long, default_value_t = 0, display_order = 741)]
    seed: u64,

    #[command(flatten)]
    threads: ThreadsFlag,
}

impl SamplingFlags {
    /// A coach that shows its progress on a terminal.
    pub fn coach(&self, console: &mut Console) -> Result<Coach<'static>, Stop> {
        let shared_bytes = self.samples.map_or(0, |samples| samples as usize * SAMPLE_BYTES);
        let need = Need { bytes_a_thread: SOLVER_BYTES, shared_bytes, flag: "--samples" };
        let threads = self.threads.count(&need)?;
        let bar = console.start_progress(Some(1000), "{percent}%");
        let show = move |done: f64| {
            bar.set_position((done * 1000.0) as u64);
            ControlFlow::Continue(())
        };
        let coach = Coach::new().threads(threads).seed(self.seed).on_progress(show);
        Ok(match self.samples {
            Some(samples) => coach.samples(samples as usize),
            None => coach,
        })
    }
}

impl From<Cancelled> for Stop {
    fn from(cancelled: Cancelled) -> Self {
        Message::error("cancelled", cancelled.to_string()).into()
    }
}

/// Only certainty is 100.
pub fn share(chance: f64) -> String {
    let shown = decimal(100.0 * chance, 0);
    if shown == "100" && chance < 1.0 { ">99".into() } else { shown }
}

pub fn percent(chance: f64, margin: f64) -> String {
    format!("{}% ± {:2.0}", share(chance), (100.0 * margin).ceil())
}
