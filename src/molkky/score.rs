//! One player's way to exactly 50.

use std::fmt;

use super::Throw;

/// A player's score, from 0 to 50.
///
/// ```
/// use kiebitz::molkky::{Score, Throw};
///
/// let twelve = Throw::scoring(12).unwrap();
/// let score = [twelve; 5].into_iter().try_fold(Score::ZERO, Score::after).unwrap();
/// assert_eq!(score.points(), 25); // 60 is over 50
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Score(u8);

pub(super) const TARGET: u8 = 50;
pub(super) const FALL_BACK: u8 = 25;

/// What going over the target leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Overshoot {
    /// This score.
    To(u16),
    /// The score stays as it was.
    Stay,
    /// Back from the target by as much as it went over.
    Bounce,
    /// Half of the sum.
    Halve,
}

impl Overshoot {
    /// The score after a throw.
    #[inline]
    pub(super) fn landing(self, score: u16, points: u8, target: u16) -> u16 {
        let sum = score + u16::from(points);
        let over = match self {
            Self::To(fall_back) => fall_back,
            Self::Stay => score,
            Self::Bounce => (2 * target).saturating_sub(sum),
            Self::Halve => sum / 2,
        };
        if sum > target { over } else { sum }
    }
}

impl Score {
    /// The score before the first throw.
    pub const ZERO: Self = Self(0);

    /// The score of this many points, if it is at most 50.
    pub fn new(points: u8) -> Option<Self> {
        (points <= TARGET).then_some(Self(points))
    }

    /// The score as a number.
    pub fn points(self) -> u8 {
        self.0
    }

    /// Whether it is exactly 50.
    pub fn has_won(self) -> bool {
        self.0 == TARGET
    }

    /// The score after one more throw: over 50 falls to 25. `None` once the player has won.
    #[inline]
    pub fn after(self, throw: Throw) -> Option<Self> {
        let landing =
            Overshoot::To(FALL_BACK.into()).landing(self.0.into(), throw.points(), TARGET.into());
        (!self.has_won()).then_some(Self(landing as u8))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Score {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let points = u8::deserialize(deserializer)?;
        let too_high = || serde::de::Error::custom(format_args!("{points} is over {TARGET}"));
        Self::new(points).ok_or_else(too_high)
    }
}
