//! Stakes, fees, and the fewest payments that settle an evening.

use std::fmt;

/// An amount in hundredths of whatever currency the table plays for. It prints as `12.85`, and
/// serializes as a whole number of cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Money(pub(super) i64);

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

/// One player hands money to another. Both are indexes of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Payment {
    pub from: usize,
    pub to: usize,
    pub amount: Money,
}

/// Amounts are exact in these parts of a cent.
const PARTS: i64 = 10_000;

/// Reads `0.05`, `0,05 €`, `2 cents`, `1/4 cent` or `¼ ct`, folded, into parts of a cent.
fn amount(text: &str) -> Option<i64> {
    let text = text.trim_start_matches(['€', '$', '£', ' ']).replace(',', ".").replace('⁄', "/");
    let text = ["per point", "a point", "pro punkt"]
        .iter()
        .fold(&*text, |text, tail| text.trim_end_matches(tail));
    let (number, unit) = text.split_at(
        text.find(|c: char| !c.is_ascii_digit() && !"./".contains(c)).unwrap_or(text.len()),
    );
    let unit = match unit.trim() {
        "" | "€" | "$" | "£" | "eur" | "euro" | "euros" => 100 * PARTS,
        "c" | "ct" | "cent" | "cents" | "¢" => PARTS,
        _ => return None,
    };
    let (numerator, denominator): (u32, u32) =
        match (number.split_once('/'), number.split_once('.')) {
            (Some((above, below)), _) => {
                (above.parse().ok()?, below.parse().ok().filter(|&below| below > 0)?)
            }
            (_, Some((whole, decimals))) => (
                [whole, decimals].concat().parse().ok()?,
                10u32.checked_pow(decimals.len() as u32)?,
            ),
            _ => (number.parse().ok()?, 1),
        };
    let (parts, denominator) = (i64::from(numerator) * unit, i64::from(denominator));
    (parts % denominator == 0 && parts / denominator <= 1000 * 100 * PARTS)
        .then(|| parts / denominator)
}

/// What one point is worth.
#[derive(Clone, Copy)]
pub(super) struct Stake(i64);

impl Stake {
    pub fn read(text: &str) -> Option<Self> {
        amount(text).map(Self)
    }

    /// What each player gets for `points` that sum to zero. All amounts are rounded down to a cent,
    /// and the cents that are then missing go to the largest remainders, so the sum stays zero.
    pub fn shares(self, points: &[i64]) -> Vec<Money> {
        let exact: Vec<_> =
            points.iter().map(|&points| i128::from(points) * i128::from(self.0)).collect();
        let mut shares: Vec<_> =
            exact.iter().map(|exact| Money(exact.div_euclid(PARTS.into()) as i64)).collect();
        let missing = -shares.iter().map(|share| share.0).sum::<i64>();
        let mut by_remainder: Vec<_> = (0..points.len()).collect();
        by_remainder
            .sort_by_key(|&player| std::cmp::Reverse(exact[player].rem_euclid(PARTS.into())));
        by_remainder.into_iter().take(missing as usize).for_each(|player| shares[player].0 += 1);
        shares
    }
}

/// What a lost game costs, into the kitty.
#[derive(Clone, Copy)]
pub(super) struct Fee {
    first: i64,
    later: i64,
    first_games: u32,
}

impl Fee {
    pub fn read(text: &str) -> Option<Self> {
        let cents = |text: &str| {
            amount(text.trim()).filter(|parts| parts % PARTS == 0).map(|parts| parts / PARTS)
        };
        let Some((first, rest)) = text.split_once(", ") else {
            return cents(text).map(|fee| Self { first: fee, later: fee, first_games: 0 });
        };
        let (later, games) = rest.split_once(" after ").or(rest.split_once(" nach "))?;
        Some(Self { first: cents(first)?, later: cents(later)?, first_games: games.parse().ok()? })
    }

    pub fn for_lost_games(self, lost: u32) -> Money {
        let cheap = lost.min(self.first_games);
        Money(self.first * i64::from(cheap) + self.later * i64::from(lost - cheap))
    }
}

/// The search for groups takes time in 2 to the power of the players.
const MOST_SEARCHED: usize = 14;

/// The fewest payments that settle balances that sum to zero. A group that sums to zero settles in
/// one payment less than it has members, so the task is to find the most such groups.
pub(super) fn payments(balances: &[Money]) -> Vec<Payment> {
    let mut open: Vec<_> =
        balances.iter().map(|money| money.0).enumerate().filter(|open| open.1 != 0).collect();
    if open.len() <= MOST_SEARCHED {
        open = in_groups(&open);
    }
    let (mut payments, mut sum) = (Vec::new(), 0);
    for group in open.split_inclusive_mut(|&(_, balance)| {
        sum += balance;
        sum == 0
    }) {
        while let (Some(debtor), Some(creditor)) = (extreme(group, -1), extreme(group, 1)) {
            let amount = group[creditor].1.min(-group[debtor].1);
            payments.push(Payment {
                from: group[debtor].0,
                to: group[creditor].0,
                amount: Money(amount),
            });
            group[debtor].1 += amount;
            group[creditor].1 -= amount;
        }
    }
    payments.sort_by_key(|payment| (payment.from, payment.to));
    payments
}

fn extreme(group: &[(usize, i64)], sign: i64) -> Option<usize> {
    (0..group.len()).filter(|&at| group[at].1.signum() == sign).max_by_key(|&at| group[at].1.abs())
}

/// The balances in an order whose running sum is zero as often as can be.
fn in_groups(open: &[(usize, i64)]) -> Vec<(usize, i64)> {
    let members = |set: usize| (0..open.len()).filter(move |member| set >> member & 1 == 1);
    let mut most_groups = vec![0u8; 1 << open.len()];
    for set in 1..most_groups.len() {
        let is_settled = members(set).map(|member| open[member].1).sum::<i64>() == 0;
        let smaller = members(set).map(|member| most_groups[set ^ 1 << member]);
        most_groups[set] = smaller.max().unwrap_or(0) + u8::from(is_settled);
    }
    let (mut set, mut order) = (most_groups.len() - 1, Vec::new());
    while let Some(last) = members(set).max_by_key(|member| most_groups[set ^ 1 << member]) {
        order.push(open[last]);
        set ^= 1 << last;
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Settles the first open balance against each other one in turn.
    fn fewest_by_trial(balances: &[i64]) -> usize {
        let [first, rest @ ..] = balances else { return 0 };
        let tries = (0..rest.len()).filter(|&at| rest[at] * first < 0).map(|at| {
            let mut rest = rest.to_vec();
            rest[at] += first;
            1 + fewest_by_trial(&rest)
        });
        tries.min().unwrap_or_else(|| fewest_by_trial(rest))
    }

    #[test]
    fn amounts_are_read_exactly_or_not_at_all() {
        for text in ["0.0025", "0,25 cent", "1/4 ct", "1⁄4c", "€ 0.0025 per point"] {
            assert_eq!(amount(text), Some(2500), "{text}");
        }
        assert!(
            ["1/3 cent", "1/0", "-1", "1.2.3", "", "5 apples", "99999"]
                .iter()
                .all(|text| amount(text).is_none())
        );
    }

    proptest! {
        #[test]
        fn shares_sum_to_zero_and_settle_in_the_fewest_payments(mut points in prop::collection::vec(-9..9i64, 2..7), stake in 1..20_000i64) {
            points.push(-points.iter().sum::<i64>());
            let mut shares = Stake(stake).shares(&points);
            prop_assert!(shares.iter().zip(&points).all(|(share, points)| (share.0 * PARTS - points * stake).abs() < PARTS));
            let payments = payments(&shares);
            prop_assert_eq!(payments.len(), fewest_by_trial(&Vec::from_iter(shares.iter().map(|share| share.0))));
            for payment in payments {
                shares[payment.from].0 += payment.amount.0;
                shares[payment.to].0 -= payment.amount.0;
            }
            prop_assert!(shares.iter().all(|share| share.0 == 0));
        }
    }
}
