//! The `--threads` flag.

use std::num::NonZero;

use crate::output::{Message, Stop};

/// The stack of a further thread, and the addresses that the allocator sets aside for it.
const THREAD_BYTES: usize = 67 << 20;
/// For input and output.
const SPARE_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, clap::Args)]
pub struct ThreadsFlag {
    /// How many threads to use at most; the answers do not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), display_order = 750)]
    threads: Option<u16>,
}

/// The memory that a piece of work takes.
pub struct Need {
    pub bytes_a_thread: usize,
    pub shared_bytes: usize,
    /// The flag that lowers it.
    pub flag: &'static str,
}

impl ThreadsFlag {
    /// As many of the threads as there is memory for. To run out of it later would abort.
    pub fn count(self, need: &Need) -> Result<usize, Stop> {
        let all_cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let wanted = self.threads.map_or_else(all_cores, usize::from);
        (1..=wanted).rev().find(|&threads| is_available(need.bytes(threads))).ok_or_else(|| {
            let mebibytes = need.bytes(1) >> 20;
            let text = format!(
                "this takes {mebibytes} MiB of memory, which is more than there is; lower {}",
                need.flag
            );
            Message::error("out-of-memory", text).into()
        })
    }
}

impl Need {
    fn bytes(&self, threads: usize) -> usize {
        let further = (threads - 1).saturating_mul(self.bytes_a_thread + THREAD_BYTES);
        further.saturating_add(self.bytes_a_thread + self.shared_bytes + SPARE_BYTES)
    }
}

/// Asks for the memory and gives it back untouched.
fn is_available(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(room);
    is_granted
}
