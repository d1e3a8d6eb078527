//! The 63 numbers that can be bid.

use std::fmt;

use super::{GameType, contract::NULL_VALUES};

/// A value that some game can have, from 18 to 264.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Bid(u16);

impl Bid {
    /// 18.
    pub const LOWEST: Self = Self(18);
    /// 264, a grand ouvert with four.
    pub const HIGHEST: Self = Self(264);

    /// The bid of this value, if some game is worth it.
    #[inline]
    pub fn new(value: u16) -> Option<Self> {
        let is_bid = GameType::ALL.into_iter().any(|game| game.can_be_worth(value));
        is_bid.then_some(Self(value))
    }

    /// All 63 bids from the lowest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::LOWEST.0..=Self::HIGHEST.0).filter_map(Self::new)
    }

    /// The number that is called.
    pub fn value(self) -> u16 {
        self.0
    }

    /// The next higher bid.
    pub fn next(self) -> Option<Self> {
        (self.0 + 1..=Self::HIGHEST.0).find_map(Self::new)
    }
}

impl GameType {
    /// Whether some game of this kind has the value.
    #[inline]
    pub(in crate::skat) fn can_be_worth(self, value: u16) -> bool {
        if self == Self::Null {
            return NULL_VALUES.contains(&value);
        }
        // The factor is at least 2, and at most the tops, the game and six levels.
        let factors = 2..=self.trumps().len() as u16 + 7;
        value.is_multiple_of(self.base()) && factors.contains(&(value / self.base()))
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Bid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u16::deserialize(deserializer)?;
        Self::new(value)
            .ok_or_else(|| serde::de::Error::custom(format_args!("no game is worth {value}")))
    }
}
