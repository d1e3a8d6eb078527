//! Whether the declarer can avoid every trick.
//!
//! Here each suit has a byte, with the seven as its lowest bit and the ace as its highest.

use super::bits::{self, above};
use super::memo::Memo;
use super::{Budget, Node};

const SUIT_STARTS: u32 = 0x0101_0101;

fn suit_of(card: u32) -> u32 {
    0xff << (card & 24)
}

fn highest(cards: u32) -> u32 {
    cards.checked_ilog2().map_or(0, |card| 1 << card)
}

fn lowest(cards: u32) -> u32 {
    cards & cards.wrapping_neg()
}

/// One subset of a suit.
#[derive(Clone, Copy, Default)]
struct Suit {
    pattern: u16,
    safe: bool,
}

/// The declarer can always duck in a suit if his i-th lowest card has fewer than i others below it:
/// each round that he ducks uses up one of those, and his discards only help him.
fn safe(own: u32, others: u32) -> bool {
    (0..)
        .zip(bits::each(own))
        .all(|(lower_own, card)| (others & !above(card)).count_ones() <= lower_own)
}

pub struct Null {
    pub budget: Budget,
    memo: Memo,
    hands: [u32; 3],
    suits: Box<[[Suit; 256]; 4]>,
}

impl Null {
    pub fn new(table_bytes: usize) -> Self {
        let suits = Box::new([[Suit::default(); 256]; 4]);
        Self { budget: Budget::ENDLESS, memo: Memo::new(table_bytes), hands: [0; 3], suits }
    }

    pub fn declarer_wins(&mut self, node: &Node) -> bool {
        let cards = node.cards();
        let hands = node.hands;
        self.hands = hands;
        for (suit, table) in self.suits.iter_mut().enumerate() {
            for cards in bits::subsets(cards & 0xff << (8 * suit)) {
                let safe = safe(cards & hands[0], cards & !hands[0]);
                table[cards as usize >> (8 * suit)] =
                    Suit { pattern: bits::pattern(cards, &hands) as u16, safe };
            }
        }
        let Some(led) = node.trick[0] else { return self.before_lead(cards, node.leader) };
        let second = (node.leader + 1) % 3;
        match node.trick[1] {
            None => self.follow(cards, second, false, led, node.leader),
            Some(card) if (suit_of(led) & above(led)) >> card & 1 == 1 => {
                self.follow(cards, (second + 1) % 3, true, card, second)
            }
            Some(_) => self.follow(cards, (second + 1) % 3, true, led, node.leader),
        }
    }

    fn suit(&self, cards: u32, suit: usize) -> Suit {
        self.suits[suit % 4][cards as usize >> (8 * suit) & 0xff]
    }

    fn before_lead(&mut self, cards: u32, leader: usize) -> bool {
        self.budget.nodes += 1;
        let suits = [0, 1, 2, 3].map(|suit| self.suit(cards, suit));
        if cards == 0
            || (leader != 0 && suits.iter().all(|suit| suit.safe))
            || self.budget.is_spent()
        {
            return true;
        }
        // Suits are alike in null, so their order is no part of the key.
        let mut patterns = suits.map(|suit| u64::from(suit.pattern));
        for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (patterns[a], patterns[b]) =
                (patterns[a].min(patterns[b]), patterns[a].max(patterns[b]));
        }
        let key = patterns.iter().fold(leader as u64, |key, pattern| key << 14 | pattern);
        if let Some(wins) = self.memo.get(key) {
            return wins;
        }
        let choices = bits::run_bottoms(cards & self.hands[leader], cards, SUIT_STARTS);
        let wins = self.choose(
            leader,
            choices,
            |this, card| this.lead_score(cards, leader, card),
            |this, card| this.follow(cards ^ 1 << card, (leader + 1) % 3, false, card, leader),
        );
        if !self.budget.is_spent() {
            self.memo.set(key, wins);
        }
        wins
    }

    /// Tries the cards from the highest score down, until one gives `player` his way.
    #[inline(always)]
    fn choose(
        &mut self,
        player: usize,
        mut choices: u32,
        score: impl Fn(&Self, u32) -> i32,
        mut wins: impl FnMut(&mut Self, u32) -> bool,
    ) -> bool {
        let mut scores = [0; 32];
        if choices & (choices - 1) != 0 {
            bits::each(choices).for_each(|card| scores[card as usize] = score(self, card));
        }
        while let Some(card) = bits::each(choices).max_by_key(|&card| scores[card as usize]) {
            if wins(self, card) == (player == 0) {
                return player == 0;
            }
            choices ^= 1 << card;
        }
        player != 0
    }

    fn lead_score(&self, cards: u32, leader: usize, card: u32) -> i32 {
        let holding = |player: usize| cards & self.hands[player] & suit_of(card);
        let height = card as i32 % 8;
        let safe = self.suit(cards, card as usize / 8).safe;
        if leader == 0 {
            let must_overtake = lowest(holding(1)).max(lowest(holding(2))) > 1 << card;
            return 100 * i32::from(must_overtake) - 20 * i32::from(safe) + height;
        }
        let declarer = holding(0);
        let partner = holding(3 - leader);
        let catches = lowest(declarer) > lowest(partner).max(1 << card);
        // Let the partner throw off, but never the declarer.
        let use_of_it = match (declarer, partner) {
            (0, _) => -40,
            (_, 0) => 30,
            _ => 0,
        };
        1000 * i32::from(catches) + use_of_it + 20 * i32::from(!safe) - height
    }

    fn follow(
        &mut self,
        cards: u32,
        player: usize,
        is_last: bool,
        best: u32,
        owner: usize,
    ) -> bool {
        self.budget.nodes += 1;
        let hand = cards & self.hands[player];
        let suit = suit_of(best);
        let choices = match hand & suit {
            // A lower card in his hand is never worse for the declarer, and a card of his that ducks
            // does not change who gets the trick. So he sheds the highest card that he can.
            0 if player == 0 => {
                (0..4).fold(0, |tops, suit| tops | highest(hand & 0xff << (8 * suit)))
            }
            holding if player == 0 => {
                let cover = if is_last { 0 } else { lowest(cards & self.hands[1] & suit) };
                match highest(holding & (cover.max(1 << best) - 1)) {
                    0 => return false,
                    card => card,
                }
            }
            _ => bits::run_bottoms(bits::legal(hand, suit), cards | 1 << best, SUIT_STARTS),
        };
        let score = |this: &Self, card: u32| {
            let height = card as i32 % 8;
            let at = card as usize / 8;
            let safe = |cards| i32::from(this.suit(cards, at).safe);
            let (before, after) = (safe(cards), safe(cards ^ 1 << card));
            match player {
                0 => 40 * (1 - before) + 20 * after + height,
                _ if hand & suit == 0 => {
                    40 * (1 - after) + 30 * (after - before).min(0)
                        - 8 * (hand & suit_of(card)).count_ones() as i32
                        + height
                }
                _ if owner == 0
                    || (!is_last && cards & this.hands[0] & suit & !above(best) == 0) =>
                {
                    -height
                }
                _ => height,
            }
        };
        self.choose(player, choices, score, |this, card| {
            let (best, owner) =
                if (suit & above(best)) >> card & 1 == 1 { (card, player) } else { (best, owner) };
            if is_last {
                owner != 0 && this.before_lead(cards ^ 1 << card, owner)
            } else {
                this.follow(cards ^ 1 << card, (player + 1) % 3, true, best, owner)
            }
        })
    }
}
