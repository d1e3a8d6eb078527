//! What a language has words for.

use crate::text::Terms;

pub(super) struct Language {
    pub keys: Terms<Key>,
    pub settings: Terms<Setting>,
    pub calls: Terms<Call>,
}

/// The words before a line's colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::molkky) enum Key {
    Version,
    Title,
    Sides,
    Format,
    Starts,
    Rounds,
    Target,
    FallBack,
    Misses,
    LastMiss,
    Places,
    MolkkoutThrows,
    Equalling,
    Set,
    Molkkout,
    Lineup,
    Order,
}

impl Key {
    pub fn is_header(self) -> bool {
        !matches!(self, Self::Set | Self::Molkkout | Self::Lineup | Self::Order)
    }
}

/// What a header is set to.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::molkky) enum Setting {
    On,
    Off,
    /// A number, perhaps with a word such as `to`.
    Number,
    // Formats
    OneSet,
    FirstTo,
    BestOf,
    ByTotal,
    ByWins,
    // Who starts
    Rotate,
    Reverse,
    Same,
    LowestFirst,
    DeciderByTotal,
    // Going over, and missing
    Stay,
    Bounce,
    Halve,
    Out,
}

/// What the scorer writes in place of points.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::molkky) enum Call {
    Miss,
    FootFault,
    WrongThrower,
    DroppedStick,
    Absent,
    Slow,
    OutOfTurn,
    Time,
}
