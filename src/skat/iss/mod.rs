//! Game records of the International Skat Server (ISS), one game a line.
//!
//! The server plays by the table rules of [`Game`](super::Game), but ends and scores some games in
//! its own way. Those habits live here and nowhere else.
//!
//! ```
//! use kiebitz::skat::iss::{Action, Record, Verdict};
//! use kiebitz::skat::{Deal, Move, Seat};
//!
//! let mut record = Record::new(Deal::shuffled(1));
//! for seat in [Seat::Middle, Seat::Rear, Seat::Fore] {
//!     record.apply(seat, Action::Move(Move::Pass))?;
//! }
//! let line = record.to_string();
//! assert!(line.ends_with("1 p 2 p 0 p ]R[passed] ;)"));
//! assert_eq!(Record::referee(&line)?, (record, Verdict::PassedIn));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod cause;
mod line;
mod moves;
mod properties;
mod record;
mod result;
mod seat_line;
mod server;
mod token;
mod verdict;

pub use action::Action;
pub use cause::RecordCause;
pub use record::Record;
pub use verdict::{Scored, Verdict};

pub(super) use moves::spell;
