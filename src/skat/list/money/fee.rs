//! What a lost game costs.

use std::{fmt, str::FromStr};

use super::amount::{Fraction, MOST_CENTS, Money};
use crate::skat::words::language::{PARTICLES, Particle};
use crate::text::{EntryCause, phrase};

/// What a player pays into the kitty for each lost game. It may rise after the first few.
///
/// ```
/// use kiebitz::skat::list::Fee;
///
/// let fee = Fee::new(50).unwrap().rising_to(100, 3).unwrap();
/// assert_eq!(fee.to_string(), "0.50, 1.00 after 3");
/// assert_eq!(fee.for_lost_games(4).cents(), 250);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
pub struct Fee {
    first_cents: u32,
    first_games: u32,
    later_cents: u32,
}

const BAD_FEE: EntryCause = EntryCause::BadSetting { example: "fee: 0.50 | 0.50, 1.00 after 3" };

impl Fee {
    /// The same for every lost game. `None` for more than 1,000.00.
    pub fn new(cents: u32) -> Option<Self> {
        let fee = Self { first_cents: cents, first_games: 0, later_cents: cents };
        (cents <= MOST_CENTS).then_some(fee)
    }

    /// This fee for the first `games`, and `cents` for each after them.
    pub fn rising_to(self, cents: u32, games: u32) -> Option<Self> {
        let later = Self::new(cents)?;
        if games == 0 {
            return Some(later);
        }
        Some(Self { first_cents: self.first_cents, first_games: games, ..later })
    }

    /// What a player owes for so many lost games.
    pub fn for_lost_games(self, lost: u32) -> Money {
        let first = lost.min(self.first_games);
        let owed = |cents: u32, games: u32| i64::from(cents) * i64::from(games);
        Money(owed(self.first_cents, first) + owed(self.later_cents, lost - first))
    }

    fn read(text: &str) -> Option<Self> {
        let cents = |text: &str| Fraction::read(text.trim())?.whole_cents();
        let Some((first, rest)) = text.split_once(", ") else { return Self::new(cents(text)?) };
        let (rest, games) = rest.rsplit_once(' ')?;
        let (later, particle) = rest.rsplit_once(' ')?;
        PARTICLES.get(particle).filter(|&particle| particle == Particle::After)?;
        Self::new(cents(first)?)?.rising_to(cents(later)?, games.parse().ok()?)
    }
}

impl fmt::Display for Fee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, later] = [self.first_cents, self.later_cents].map(|cents| Money(cents.into()));
        match self.first_games {
            0 => write!(f, "{later}"),
            games => write!(f, "{first}, {later} after {games}"),
        }
    }
}

impl FromStr for Fee {
    type Err = EntryCause;

    fn from_str(text: &str) -> Result<Self, EntryCause> {
        Self::read(&phrase(text)).ok_or(BAD_FEE)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fee {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        struct Unchecked {
            first_cents: u32,
            first_games: u32,
            later_cents: u32,
        }
        let fee = Unchecked::deserialize(deserializer)?;
        Self::new(fee.first_cents)
            .and_then(|first| first.rising_to(fee.later_cents, fee.first_games))
            .ok_or_else(|| serde::de::Error::custom(BAD_FEE))
    }
}
