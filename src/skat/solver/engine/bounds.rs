//! Points that a side is sure of, without a search.

use super::bits::{self, above};

/// What a leader gets by playing the winners of one group from the top.
#[derive(Clone, Copy, Default)]
pub struct Cash([[Take; 4]; 3]);

#[derive(Clone, Copy, Default)]
struct Take {
    points: u8,
    tricks: u8,
}

// In a plain suit, the index beside the leader says which of the next two players can still ruff.
// In trumps it picks one of these.
const DRAWN: usize = 0;
const RUFFERS_LEFT: usize = 1;
const SURE: usize = 2;

/// The points of the `count` cheapest or dearest cards of a holding in one group.
#[inline]
fn points_of_some(cards: u32, count: u32, dearest: bool) -> i32 {
    if dearest {
        return bits::points(cards)
            - points_of_some(cards, cards.count_ones().saturating_sub(count), false);
    }
    const BLANKS: u32 = 7 | 7 << 7 | 7 << 14 | 7 << 21;
    let by_points = [cards & BLANKS, cards & bits::JACKS, cards & !BLANKS & !bits::JACKS];
    by_points.into_iter().flat_map(bits::each).take(count as usize).map(bits::points_of).sum()
}

fn higher_than(own: u32, others: u32) -> u32 {
    others.checked_ilog2().map_or(own, |top| own & above(top))
}

/// The leader's cards that win one after the other: those above all others, and all of them if that
/// many rounds exhaust the other two.
fn winners(holdings: [u32; 3], leader: usize) -> u32 {
    let own = holdings[leader];
    let second = holdings[(leader + 1) % 3];
    let third = holdings[(leader + 2) % 3];
    let top = higher_than(own, second | third);
    if top.count_ones() >= second.count_ones().max(third.count_ones()) { own } else { top }
}

/// In so many rounds of a group, an opponent must give at least his cheapest cards in it, and a
/// partner can give his dearest. Whatever they throw off earlier falls to the leader too.
fn rounds(holdings: [u32; 3], leader: usize, winners: u32, tricks: u32) -> Take {
    let follows =
        |player: usize| points_of_some(holdings[player], tricks, player != 0 && leader != 0);
    let points = points_of_some(winners, tricks, true)
        + follows((leader + 1) % 3)
        + follows((leader + 2) % 3);
    Take { points: points as u8, tricks: tricks as u8 }
}

pub fn cash_in_suit(holdings: [u32; 3]) -> Cash {
    Cash(std::array::from_fn(|leader| {
        let winners = winners(holdings, leader);
        if winners == 0 {
            return Default::default();
        }
        std::array::from_fn(|ruffers| {
            // A player who still has a trump must be able to follow.
            let lengths = (0..2)
                .filter(|at| ruffers >> at & 1 == 1)
                .map(|at| holdings[(leader + 1 + at) % 3].count_ones());
            rounds(holdings, leader, winners, lengths.fold(winners.count_ones(), u32::min))
        })
    }))
}

pub fn cash_in_trumps(holdings: [u32; 3]) -> Cash {
    // A trump above all the other side's ends in a trick of its own side, whoever leads.
    let sure = [
        higher_than(holdings[0], holdings[1] | holdings[2]),
        higher_than(holdings[1] | holdings[2], holdings[0]),
    ];
    Cash(std::array::from_fn(|leader| {
        let winners = winners(holdings, leader);
        let mut takes = [Take::default(); 4];
        let has_more = |at: usize| {
            u8::from(holdings[(leader + 1 + at) % 3].count_ones() > winners.count_ones())
        };
        if winners != 0 {
            takes[DRAWN] = rounds(holdings, leader, winners, winners.count_ones());
        }
        takes[RUFFERS_LEFT].tricks = has_more(0) | has_more(1) << 1;
        takes[SURE].points = bits::points(sure[leader.min(1)]) as u8;
        takes
    }))
}

/// The least and the most that the declarer can still take, at the start of a trick. `groups` are the
/// four suits, and last the trumps.
#[inline(always)]
pub fn sure_points<const LEADER: usize>(groups: [&Cash; 5], total: i32, tricks: u32) -> (i32, i32) {
    let trumps = &groups[4].0;
    let ruffers = usize::from(trumps[LEADER][RUFFERS_LEFT].tricks) % 4;
    // The leader draws trumps with his top ones, then cashes each suit.
    let Take { points: mut cashed, tricks: mut cashed_tricks } = trumps[LEADER][DRAWN];
    for suit in &groups[..4] {
        cashed += suit.0[LEADER][ruffers].points;
        cashed_tricks += suit.0[LEADER][ruffers].tricks;
    }
    let cashed = if u32::from(cashed_tricks) == tricks { total } else { cashed.into() };
    let [declarer, defenders] = [0, 1].map(|side| i32::from(trumps[side][SURE].points));
    if LEADER == 0 {
        (cashed, total - defenders)
    } else {
        (declarer, total - defenders.max(cashed))
    }
}
