//! Mölkky, by the international rules.
//!
//! ```
//! use kiebitz::molkky::{Numbers, Score};
//!
//! // Pin 5, a miss, pin 12, then two pins.
//! assert_eq!(Score::read("5 x 12 7+9", Numbers::Guess)?.score.points(), 19);
//! // The same as pin masks.
//! assert_eq!(Score::read("[256, 0, 64, 3072]", Numbers::Guess)?.score.points(), 19);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pin;
mod run;
mod run_lines;
mod score;
mod throw;

pub use pin::{Pin, Pins};
pub use run::{Numbers, Reading, Step};
pub use run_lines::RunLines;
pub use score::Score;
pub use throw::{Throw, ThrowCause};
