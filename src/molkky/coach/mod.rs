//! The chance to win a set, and the best thing to aim at.
//!
//! The model is a duel of two sides by the official rules. A side may aim at any one pin or at a
//! group of two to six, and five numbers say what comes of it. It is solved exactly. The presets for
//! those numbers are assumptions, not measurements.
//!
//! ```
//! use kiebitz::molkky::coach::{Coach, Lie, Preset, Stand};
//!
//! let coach = Coach::new([Preset::Club.into(); 2]);
//! let aims = coach.aims(0, Stand::new(49, 0).unwrap(), Stand::new(30, 0).unwrap(), &[Lie::Usual; 12]);
//! assert_eq!(aims[0].aim.to_string(), "pin 1");
//! ```

mod duel;
mod reading;
mod skill;

pub use duel::{AimAdvice, Coach, Reason, Stand};
pub use reading::{Assumption, Outlook};
pub(super) use skill::Evidence;
pub use skill::{Aim, Lie, Preset, Skill};
