//! What can be known of each suit and of the trumps, worked out once a deal for all their subsets.

use super::bits::{self, JACKS, Order};
use super::bounds::{self, Cash};

/// One subset of a plain suit or of the trumps.
#[derive(Clone, Copy, Default)]
pub struct Group {
    /// Its share of the table key.
    pub pattern: u32,
    /// By player.
    pub lengths: [u8; 3],
    pub points: u8,
    pub cash: Cash,
}

impl Group {
    fn new(cards: u32, hands: &[u32; 3], pattern: u32, cash: impl Fn([u32; 3]) -> Cash) -> Self {
        let holdings = hands.map(|hand| hand & cards);
        let lengths = holdings.map(|holding| holding.count_ones() as u8);
        Self { pattern, lengths, points: bits::points(cards) as u8, cash: cash(holdings) }
    }
}

pub struct Groups {
    pub order: Order,
    /// By player, all the cards that the tables are good for.
    pub hands: [u32; 3],
    /// In a suit game the fourth suit is among the trumps, and has only its empty subset here.
    suits: [[Group; 128]; 4],
    /// By the top eleven bits.
    trumps: [Group; 2048],
    knows_trumps: [bool; 2048],
}

impl Groups {
    pub fn new() -> Box<Self> {
        let group = Group::default();
        Box::new(Self {
            order: Order::new(JACKS),
            hands: [0; 3],
            suits: [[group; 128]; 4],
            trumps: [group; 2048],
            knows_trumps: [false; 2048],
        })
    }

    /// Makes the tables good for these hands, unless they are already. Says whether they changed.
    pub fn prepare(&mut self, trumps: u32, hands: [u32; 3]) -> bool {
        if trumps == self.order.trumps
            && (0..3).all(|player| hands[player] & !self.hands[player] == 0)
        {
            return false;
        }
        (self.order, self.hands) = (Order::new(trumps), hands);
        let all = hands[0] | hands[1] | hands[2];
        for (suit, table) in self.suits.iter_mut().enumerate() {
            for cards in bits::subsets(all & !trumps & 0x7f << (7 * suit)) {
                table[cards as usize >> (7 * suit)] =
                    Group::new(cards, &hands, bits::pattern(cards, &hands), bounds::cash_in_suit);
            }
        }
        self.knows_trumps.fill(false);
        true
    }

    /// Has to come before a look at the trumps of `cards`. A search meets only a few of their subsets.
    #[inline(always)]
    pub fn prepare_trumps(&mut self, cards: u32) {
        let cards = cards & self.order.trumps;
        if !self.knows_trumps[cards as usize >> 21] {
            self.add_trumps(cards);
        }
    }

    #[cold]
    fn add_trumps(&mut self, cards: u32) {
        let pattern = bits::pattern(cards & JACKS, &self.hands) << 12
            | bits::pattern(cards & !JACKS, &self.hands);
        self.trumps[cards as usize >> 21] =
            Group::new(cards, &self.hands, pattern, bounds::cash_in_trumps);
        self.knows_trumps[cards as usize >> 21] = true;
    }

    /// The four suits, and last the trumps.
    #[inline(always)]
    pub fn of(&self, cards: u32) -> [&Group; 5] {
        let plain = (cards & !self.order.trumps) as usize;
        let suit = |suit: usize| &self.suits[suit][plain >> (7 * suit) & 0x7f];
        [suit(0), suit(1), suit(2), suit(3), self.trumps_of(cards)]
    }

    #[inline(always)]
    pub fn trumps_of(&self, cards: u32) -> &Group {
        &self.trumps[(cards & self.order.trumps) as usize >> 21]
    }

    /// The group that `card` belongs to.
    #[inline(always)]
    pub fn around(&self, card: u32, cards: u32) -> &Group {
        let suit = (card as usize / 7).min(3);
        let plain = &self.suits[suit][cards as usize >> (7 * suit) & 0x7f];
        if self.order.trumps >> card & 1 == 1 { self.trumps_of(cards) } else { plain }
    }

    /// Equal for positions that differ only in the points of their cards. It has 58 bits.
    #[inline(always)]
    pub fn key(&self, groups: &[&Group; 5], leader: usize) -> u64 {
        let [a, b, c, d, trumps] = groups.map(|group| u64::from(group.pattern));
        let is_grand = u64::from(self.order.trumps == JACKS);
        a | b << 12 | c << 24 | (d | trumps) << 36 | (leader as u64) << 55 | is_grand << 57
    }
}
