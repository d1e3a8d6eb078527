//! What the scorer writes down.

use std::{fmt, str::FromStr};

use super::MatchCause;
use crate::molkky::Throw;
use crate::molkky::language::{CALLS, Call};
use crate::text::{self, Fault, Faults};

/// One entry on a score sheet. It serializes as it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Mark {
    /// A fair throw, which may be a miss.
    Throw(Throw),
    /// `F`: a miss, and a side on 37 or more drops to 25.
    FootFault,
    /// `W`: the same, and the rotation moves on as if the right member had thrown.
    WrongThrower,
    /// `D`: a plain miss.
    DroppedStick,
    /// `A`: the thrower is absent, which is a plain miss.
    Absent,
    /// `S`: too slow. A thrower's first in a match is a warning, and the throw follows. Any later one
    /// is a plain miss.
    Slow,
    /// `O`: a side throws out of turn. The throw is void, the 37 rule applies, and the side's next
    /// turn is forfeited as a miss.
    OutOfTurn,
    /// `T`: the scorer calls time, and the set ends with its current round.
    Time,
}

const CALLED: [(Mark, Call); 7] = [
    (Mark::FootFault, Call::FootFault),
    (Mark::WrongThrower, Call::WrongThrower),
    (Mark::DroppedStick, Call::DroppedStick),
    (Mark::Absent, Call::Absent),
    (Mark::Slow, Call::Slow),
    (Mark::OutOfTurn, Call::OutOfTurn),
    (Mark::Time, Call::Time),
];

impl Mark {
    /// What it scores.
    pub fn points(self) -> u8 {
        if let Self::Throw(throw) = self { throw.points() } else { 0 }
    }

    pub(super) fn read(word: &str) -> Result<Self, MatchCause> {
        let word = text::fold(word);
        let call = CALLS.get(&word);
        match CALLED.iter().find(|&&(_, known)| Some(known) == call) {
            Some(&(mark, _)) => Ok(mark),
            None => Ok(Self::Throw(Throw::from_folded(&word)?)),
        }
    }
}

impl From<Throw> for Mark {
    fn from(throw: Throw) -> Self {
        Self::Throw(throw)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Throw(throw) = self {
            return throw.fmt(f);
        }
        let call = CALLED.iter().find(|(mark, _)| mark == self).map(|&(_, call)| call);
        f.pad(call.and_then(|call| CALLS.words_for(call).next()).unwrap_or_default())
    }
}

impl FromStr for Mark {
    type Err = Faults<MatchCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text.trim()).map_err(|cause| Fault::new(text, 1, 0..text.len(), cause).into())
    }
}

text::serialize_as_text!(Mark);
text::deserialize_from_text!(Mark);
