//! The `--threads` flag.

use std::num::NonZero;

#[derive(Clone, Copy, clap::Args)]
pub struct ThreadsFlag {
    /// How many threads to use; the answers do not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), display_order = 750)]
    threads: Option<u16>,
}

impl ThreadsFlag {
    pub fn count(self) -> usize {
        let all_cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(all_cores, usize::from)
    }
}
