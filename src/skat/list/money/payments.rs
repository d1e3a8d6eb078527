//! The fewest payments that settle an evening.

use super::amount::Money;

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

/// The search for groups takes time in 2 to the power of the players.
const MOST_SEARCHED: usize = 14;

/// The fewest payments that settle balances that sum to zero. A group that sums to zero settles in
/// one payment less than it has members, so the task is to find the most such groups.
pub(in crate::skat::list) fn payments(balances: &[Money]) -> Vec<Payment> {
    let mut open: Vec<_> =
        balances.iter().map(|money| money.0).enumerate().filter(|open| open.1 != 0).collect();
    if open.len() <= MOST_SEARCHED {
        open = in_groups(&open);
    }
    let mut payments = Vec::new();
    let mut sum = 0;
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
    let mut set = most_groups.len() - 1;
    let mut order = Vec::new();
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

    proptest! {
        #[test]
        fn balances_settle_in_the_fewest_payments(mut cents in prop::collection::vec(-9..9i64, 2..7)) {
            cents.push(-cents.iter().sum::<i64>());
            let mut shares = Vec::from_iter(cents.iter().map(|&cents| Money(cents)));
            let payments = payments(&shares);
            prop_assert_eq!(payments.len(), fewest_by_trial(&cents));
            for payment in payments {
                shares[payment.from].0 += payment.amount.0;
                shares[payment.to].0 -= payment.amount.0;
            }
            prop_assert!(shares.iter().all(|share| share.0 == 0));
        }
    }
}
