//! The result of a game on the server.

use crate::skat::{Seat, Value};

/// How a game on the server ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All three passed.
    PassedIn,
    /// This seat left or ran out of time before a game was declared.
    Penalty(Seat),
    /// A game was declared, and won or lost.
    Played(Scored),
}

/// The result of a declared game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// The seat that played alone.
    pub declarer: Seat,
    /// The value, and with it the score.
    pub value: Value,
    /// The declarer's card points with the skat, in null too.
    pub points: u8,
    /// The declarer's tricks.
    pub tricks: u8,
}
