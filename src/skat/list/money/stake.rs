//! What a point is worth.

use std::{fmt, str::FromStr};

use super::amount::{Fraction, MOST_CENTS, Money, rounded};
use crate::text::{EntryCause, phrase};

/// What the table plays for: so many cents for so many points, exactly.
///
/// ```
/// use kiebitz::skat::list::Stake;
///
/// assert_eq!("0,25 ct".parse().ok(), Stake::new(1, 4));
/// assert_eq!(Stake::new(1, 3).unwrap().to_string(), "1/3 cent");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
pub struct Stake {
    cents: u64,
    points: u64,
}

const BAD_STAKE: EntryCause = EntryCause::BadSetting { example: "stake: 0.25 cents | 1/3 cent" };

impl Stake {
    /// `cents` for every `points`. `None` for no points, or for more than 1,000.00 a point.
    pub fn new(cents: u64, points: u64) -> Option<Self> {
        let Fraction { above: cents, below: points } = Fraction::new(cents, points)?;
        (cents <= u64::from(MOST_CENTS) * points).then_some(Self { cents, points })
    }

    /// The cents, in lowest terms with [`points`](Self::points).
    pub fn cents(self) -> u64 {
        self.cents
    }

    /// The points that are worth those cents.
    pub fn points(self) -> u64 {
        self.points
    }

    /// What each player gets for `leads` that sum to zero.
    pub(in crate::skat::list) fn shares(self, leads: &[i64]) -> Vec<Money> {
        let exact = leads.iter().map(|&lead| i128::from(lead) * i128::from(self.cents));
        rounded(&Vec::from_iter(exact), self.points.into())
    }
}

impl fmt::Display for Stake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cents, points } = *self;
        if !10_000u64.is_multiple_of(points) {
            return write!(f, "{cents}/{points} cent");
        }
        let unit = if cents == points { "cent" } else { "cents" };
        write!(f, "{} {unit}", cents as f64 / points as f64)
    }
}

impl FromStr for Stake {
    type Err = EntryCause;

    fn from_str(text: &str) -> Result<Self, EntryCause> {
        let cents = Fraction::read(&phrase(text));
        cents.and_then(|cents| Self::new(cents.above, cents.below)).ok_or(BAD_STAKE)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Stake {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        struct Unchecked {
            cents: u64,
            points: u64,
        }
        let Unchecked { cents, points } = Unchecked::deserialize(deserializer)?;
        Self::new(cents, points).ok_or_else(|| serde::de::Error::custom(BAD_STAKE))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn shares_are_within_a_cent_and_sum_to_zero(
            mut leads in prop::collection::vec(-900..900i64, 2..7),
            cents in 1..50i64,
            points in 1..12i64,
        ) {
            leads.push(-leads.iter().sum::<i64>());
            let shares = Stake::new(cents as u64, points as u64).unwrap().shares(&leads);
            prop_assert_eq!(shares.iter().map(|share| share.0).sum::<i64>(), 0);
            for (share, lead) in shares.iter().zip(leads) {
                prop_assert!((share.0 * points - lead * cents).abs() < points);
            }
        }
    }
}
