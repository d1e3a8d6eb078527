//! Money, and how people write it.

use std::{cmp::Reverse, fmt};

use crate::skat::words::language::{LIST, ListWord};

/// An amount in hundredths of whatever currency the table plays for. It prints as `12.85`, and
/// serializes as a whole number of cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Money(pub(in crate::skat::list) i64);

impl Money {
    /// The amount in cents.
    pub fn cents(self) -> i64 {
        self.0
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cents = self.0.unsigned_abs();
        f.pad_integral(self.0 >= 0, "", &format!("{}.{:02}", cents / 100, cents % 100))
    }
}

/// Whole cents for amounts in `parts` of a cent that sum to whole cents. All are rounded down, and
/// the cents that are then missing go to the largest remainders, so the sum stays.
pub(super) fn rounded(amounts: &[i128], parts: i128) -> Vec<Money> {
    let mut shares = Vec::from_iter(amounts.iter().map(|it| Money(it.div_euclid(parts) as i64)));
    let missing = amounts.iter().map(|amount| amount.rem_euclid(parts)).sum::<i128>() / parts;
    let mut by_remainder = Vec::from_iter(0..amounts.len());
    by_remainder.sort_by_key(|&player| Reverse(amounts[player].rem_euclid(parts)));
    for player in by_remainder.into_iter().take(missing as usize) {
        shares[player].0 += 1;
    }
    shares
}

/// No stake or fee is higher.
pub(super) const MOST_CENTS: u32 = 100_000;

/// An exact number of cents, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fraction {
    pub above: u64,
    pub below: u64,
}

impl Fraction {
    /// `None` for a division by zero, or by more than a billion.
    pub fn new(above: u64, below: u64) -> Option<Self> {
        let divisor = common_divisor(above, below);
        let lowest = Self { above: above.checked_div(divisor)?, below: below / divisor };
        (1..=1_000_000_000).contains(&lowest.below).then_some(lowest)
    }

    /// Reads `0.05`, `0,05 €`, `2 cents`, `1/4 cent` or `¼ ct`, folded.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(['€', '$', '£', ' ']);
        let text = text.replace(',', ".").replace('⁄', "/");
        let text = LIST.words_for(ListWord::PerPoint).fold(&*text, str::trim_end_matches);
        let is_in_number = |c: char| c.is_ascii_digit() || matches!(c, '.' | '/');
        let (number, unit) = text.split_at(text.find(|c| !is_in_number(c)).unwrap_or(text.len()));
        let cents_a_unit = match LIST.get(unit.trim()) {
            Some(ListWord::Cents) => 1,
            Some(ListWord::WholeUnits) => 100,
            _ if unit.trim().is_empty() => 100,
            _ => return None,
        };
        let (above, below) = read_number(number)?;
        Self::new(above.checked_mul(cents_a_unit)?, below)
    }

    pub fn whole_cents(self) -> Option<u32> {
        self.above.try_into().ok().filter(|_| self.below == 1)
    }
}

/// `3`, `0.25` or `1/4`, as what is above the line and what is below.
fn read_number(number: &str) -> Option<(u64, u64)> {
    if let Some((above, below)) = number.split_once('/') {
        return Some((above.parse().ok()?, below.parse().ok()?));
    }
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    Some(([whole, decimals].concat().parse().ok()?, 10u64.checked_pow(decimals.len() as u32)?))
}

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_exactly_or_not_at_all() {
        for text in ["0.0025", "0,25 cent", "1/4 ct", "1⁄4c", "€ 0.0025 per point", "2/8 cents"]
        {
            assert_eq!(Fraction::read(text), Some(Fraction { above: 1, below: 4 }), "{text}");
        }
        for text in ["1/0", "0/0", "-1", "1.2.3", "", "5 apples", "1/99999999999 cent"] {
            assert_eq!(Fraction::read(text), None, "{text}");
        }
    }
}
