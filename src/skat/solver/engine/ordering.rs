//! Which card to try first. This affects only the speed.
//!
//! A card's score is the sum of a few weights, each picked by a combination of facts about the card
//! and the trick. `examples/fit_ordering.rs` fits them so that the first card most often settles the
//! question at the least cost.

use super::bits::{self, above};
use super::groups::Groups;

/// Seven, eight and nine are 0; then queen or king, ten, ace and jack.
#[inline(always)]
fn kind(card: u32) -> usize {
    const KINDS: [u8; 32] = {
        let mut kinds = [4; 32];
        let mut card = 0;
        while card < 28 {
            kinds[card] = [0, 0, 0, 1, 1, 2, 3][card % 7];
            card += 1;
        }
        kinds
    };
    KINDS[card as usize % 32].into()
}

/// Picks the weights of one card, one from each block of the table.
struct Picker<F> {
    block: usize,
    take: F,
}

impl<F: FnMut(usize)> Picker<F> {
    /// Each fact is a value and how many values it can have.
    #[inline(always)]
    fn pick<const N: usize>(&mut self, facts: [(usize, usize); N]) {
        let (index, size) = facts.iter().fold((0, 1), |(index, size), &(value, values)| {
            (index * values + value, size * values)
        });
        (self.take)(self.block + index);
        self.block += size;
    }
}

#[inline(always)]
fn flag(is: bool) -> (usize, usize) {
    (is.into(), 2)
}

#[inline(always)]
fn up_to(count: u8, most: u8) -> (usize, usize) {
    (count.min(most).into(), usize::from(most) + 1)
}

/// The weights for each leader and each place in the trick start at a multiple of this.
pub const STRIDE: usize = 1024;

/// As `examples/fit_ordering.rs` writes them: a signed byte each.
pub static WEIGHTS: &[u8; 9 * STRIDE] = include_bytes!("weights.bin");

/// A player's turn, as far as the order of his cards depends on it.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub groups: &'a Groups,
    /// All the cards in the hands.
    pub cards: u32,
    /// Whether the side to move needs most of the points that are left.
    pub is_hungry: bool,
    /// After the lead: the cards that follow it, the highest card so far, and who played that.
    pub followers: u32,
    pub best: u32,
    pub owner: usize,
    pub pot: i32,
}

impl Turn<'_> {
    /// Hands the indexes of the card's weights, within their stride, to `take`.
    #[inline(always)]
    pub fn weights_of(&self, leader: usize, place: usize, card: u32, take: impl FnMut(usize)) {
        let picker = &mut Picker { block: 0, take };
        if place == 0 {
            self.lead(leader, card, picker)
        } else {
            self.follow((leader + place) % 3, place, card, picker)
        }
    }

    #[inline(always)]
    fn hand(&self, player: usize) -> u32 {
        self.cards & self.groups.hands[player % 3]
    }

    /// Whether `player` cannot, can or must beat `best`, by following; or else cannot or can ruff.
    #[inline(always)]
    fn threat(&self, player: usize, followers: u32, best: u32) -> (usize, usize) {
        let hand = self.hand(player);
        let beaters = self.groups.order.beaters(best);
        let legal = bits::legal(hand, followers);
        let can = legal & beaters != 0;
        let follows = hand & followers != 0;
        (usize::from(can) + if follows { usize::from(legal & !beaters == 0) } else { 3 }, 5)
    }

    #[inline(always)]
    fn lead(&self, me: usize, card: u32, picker: &mut Picker<impl FnMut(usize)>) {
        let order = &self.groups.order;
        let (second, third) = ((me + 1) % 3, (me + 2) % 3);
        let followers = order.followers(card);
        let is_trump = flag(order.trumps >> card & 1 == 1);
        let lengths = self.groups.around(card, self.cards).lengths;
        let trumps = self.groups.trumps_of(self.cards).lengths;
        let threats = [self.threat(second, followers, card), self.threat(third, followers, card)];
        let own = self.hand(me) & followers;
        let others = (self.hand(second) | self.hand(third)) & followers;
        let is_master = flag(others & above(card) == 0);
        let second_is_higher = flag(self.hand(second) & followers > self.hand(third) & followers);
        let is_highest = flag(own & above(card) == 0);
        picker.pick([is_trump, threats[0], threats[1], (kind(card), 5)]);
        picker.pick([
            is_trump,
            up_to(lengths[me] - 1, 2),
            up_to(lengths[second], 3),
            up_to(lengths[third], 3),
            is_master,
        ]);
        picker.pick([
            is_trump,
            up_to(trumps[me], 3),
            up_to(trumps[second], 2),
            up_to(trumps[third], 2),
            is_master,
        ]);
        picker.pick([is_trump, threats[0], threats[1], second_is_higher, flag(self.is_hungry)]);
        const TENS_AND_ACES: u32 = 0x60 | 0x60 << 7 | 0x60 << 14 | 0x60 << 21;
        let is_rich = |player| flag(self.hand(player) & followers & TENS_AND_ACES != 0);
        picker.pick([
            is_trump,
            is_rich(me),
            is_rich(second),
            is_rich(third),
            is_highest,
            flag(own > others),
            flag(order.trumps == bits::JACKS),
        ]);
    }

    #[inline(always)]
    fn follow(&self, me: usize, place: usize, card: u32, picker: &mut Picker<impl FnMut(usize)>) {
        let order = &self.groups.order;
        let group = order.followers(card);
        let beats = order.beaters(self.best) >> card & 1 == 1;
        let is_trump = order.trumps >> card & 1 == 1;
        let follows = self.followers >> card & 1 == 1;
        // Discarding, ruffing, following a plain suit, or following trumps.
        let way = (usize::from(is_trump) + 2 * usize::from(follows), 4);
        let outlook = match place {
            1 => self.threat(me + 1, self.followers, if beats { card } else { self.best }),
            _ => (usize::from(self.owner == (me + 1) % 3) + 2 * usize::from(self.pot >= 10), 4),
        };
        let lengths = self.groups.around(card, self.cards).lengths;
        let (next, last) = ((me + 1) % 3, (me + 2) % 3);
        let enemies = group & if me == 0 { self.hand(1) | self.hand(2) } else { self.hand(0) };
        let own = self.hand(me) & group;
        let is_master = flag(enemies & above(card) == 0);
        picker.pick([way, flag(beats), outlook, (kind(card), 5)]);
        picker.pick([
            flag(is_trump),
            flag(follows),
            up_to(lengths[me] - 1, 2),
            up_to(lengths[next], 2),
            up_to(lengths[last], 2),
            is_master,
            flag(own > enemies),
        ]);
        picker.pick([
            way,
            flag(beats),
            outlook,
            flag(self.is_hungry),
            flag(if place == 1 { self.pot >= 10 } else { kind(card) / 2 == 1 }),
        ]);
        let is_lowest = flag(own & !above(card) == 1 << card);
        picker.pick([
            way,
            flag(beats),
            is_lowest,
            flag(own & above(card) == 0),
            flag(enemies & !above(card) == 0),
            is_master,
        ]);
    }
}
