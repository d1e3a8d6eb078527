//! The ordering weights, as `examples/fit_ordering.rs` writes them: a signed byte each.

use super::ordering::STRIDE;

pub static WEIGHTS: &[u8; 9 * STRIDE] = include_bytes!("weights.bin");
