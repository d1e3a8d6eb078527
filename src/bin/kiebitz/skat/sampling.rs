//! The flags and the wording that the coaching commands share.

use std::ops::ControlFlow;

use kiebitz::skat::coach::{Cancelled, Coach};

use super::threads::ThreadsFlag;
use crate::output::{Console, Message, Stop};

#[derive(clap::Args)]
pub struct SamplingFlags {
    /// The budget: how many deals to sample [default: as many as take a second or two]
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
    pub fn coach(&self, console: &mut Console) -> Coach<'static> {
        let bar = console.start_progress(Some(1000), "{percent}%");
        let show = move |done: f64| {
            bar.set_position((done * 1000.0) as u64);
            ControlFlow::Continue(())
        };
        let coach = Coach::new().threads(self.threads.count()).seed(self.seed).on_progress(show);
        match self.samples {
            Some(samples) => coach.samples(samples as usize),
            None => coach,
        }
    }
}

impl From<Cancelled> for Stop {
    fn from(cancelled: Cancelled) -> Self {
        Message::error("cancelled", cancelled.to_string()).into()
    }
}

pub fn percent(chance: f64, margin: f64) -> String {
    format!("{:.0}% ± {:2.0}", 100.0 * chance, 100.0 * margin)
}
