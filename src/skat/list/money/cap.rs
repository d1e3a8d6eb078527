//! The most that an evening can cost.

use std::{fmt, str::FromStr};

use super::amount::{Fraction, Money, rounded};
use crate::text::{EntryCause, phrase};

/// The most that one player pays in stakes for a list. Fees are apart from it. It prints as `5.00`,
/// and serializes as a whole number of cents.
///
/// ```
/// use kiebitz::skat::list::MoneyCap;
///
/// assert_eq!("5,00 €".parse(), Ok(MoneyCap::new(500)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
pub struct MoneyCap(u32);

const BAD_CAP: EntryCause = EntryCause::BadSetting { example: "money cap: 5.00" };

impl MoneyCap {
    /// A cap of so many cents.
    pub fn new(cents: u32) -> Self {
        Self(cents)
    }

    /// The most that is paid.
    pub fn amount(self) -> Money {
        Money(self.0.into())
    }

    /// What is left of `shares` that sum to zero. The winners divide what the losers pay, in
    /// proportion to their shares. Only their amounts are rounded, so no loser passes the cap.
    pub(in crate::skat::list) fn limit(self, shares: &[Money]) -> Vec<Money> {
        let cap = i128::from(self.0);
        let shares = Vec::from_iter(shares.iter().map(|share| i128::from(share.0)));
        let won: i128 = shares.iter().filter(|&&share| share > 0).sum();
        if won == 0 {
            return vec![Money(0); shares.len()];
        }
        let paid: i128 = shares.iter().map(|share| (-share).clamp(0, cap)).sum();
        let exact = |&share: &i128| if share > 0 { share * paid } else { share.max(-cap) * won };
        rounded(&Vec::from_iter(shares.iter().map(exact)), won)
    }
}

impl fmt::Display for MoneyCap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.amount().fmt(f)
    }
}

impl FromStr for MoneyCap {
    type Err = EntryCause;

    fn from_str(text: &str) -> Result<Self, EntryCause> {
        Fraction::read(&phrase(text)).and_then(Fraction::whole_cents).map(Self).ok_or(BAD_CAP)
    }
}
