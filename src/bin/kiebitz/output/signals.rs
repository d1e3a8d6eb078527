//! Signals that would end the process, held back until it has tidied up.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const ENDING: [c_int; 5] =
    [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT, consts::SIGXFSZ];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// When this is dropped, a signal that came meanwhile ends the process as it would have.
#[derive(Default)]
pub struct HeldSignals {
    /// The number of that signal, or 0.
    caught: Arc<AtomicUsize>,
    is_over: Arc<AtomicBool>,
}

impl HeldSignals {
    /// Once in a run, since a handler cannot be taken back.
    pub fn hold() -> io::Result<Self> {
        let held = Self::default();
        let ignored = ignored_signals().unwrap_or(0);
        for signal in ENDING.into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0) {
            flag::register_usize(signal, held.caught.clone(), signal as usize)?;
            flag::register_conditional_default(signal, held.is_over.clone())?;
        }
        Ok(held)
    }

    /// Fails once a signal has come.
    pub fn check(&self) -> io::Result<()> {
        if self.caught.load(SeqCst) == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        self.is_over.store(true, SeqCst);
        if let signal @ 1.. = self.caught.load(SeqCst) {
            // Should this fail, the error of `check` ends the command.
            let _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}

/// A bit for each signal that has to stay ignored, as under `nohup`. Only Linux tells.
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(bits.trim(), 16).ok()
}
