//! Whether a side can take every trick that is left in a suit or grand game.
//!
//! Points play no part, and the first trick that the side loses ends a line, so a plain search is
//! quick enough.

use super::bits::{self, JACKS, Order, SUIT_STARTS};
use super::memo::Memo;
use super::{Budget, Node};

pub struct Schwarz {
    pub budget: Budget,
    memo: Memo,
    order: Order,
    for_declarer: bool,
}

impl Schwarz {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            budget: Budget::ENDLESS,
            memo: Memo::new(table_bytes),
            order: Order::new(JACKS),
            for_declarer: true,
        }
    }

    pub fn takes_all(&mut self, trumps: u32, node: &Node, for_declarer: bool) -> bool {
        (self.order, self.for_declarer) = (Order::new(trumps), for_declarer);
        self.search(*node)
    }

    fn is_taker(&self, player: usize) -> bool {
        (player == 0) == self.for_declarer
    }

    fn search(&mut self, node: Node) -> bool {
        self.budget.nodes += 1;
        let cards = node.cards();
        if cards == 0 || self.budget.is_spent() {
            return true;
        } else if node.trick[0].is_some() {
            return self.turn(node);
        }
        // The highest trump takes a trick for whoever holds it.
        let top = (cards & self.order.trumps).checked_ilog2();
        if top.is_some_and(|top| (node.hands[0] >> top & 1 == 1) != self.for_declarer) {
            return false;
        }
        let start = (node.leader * 4
            + usize::from(self.order.trumps == JACKS) * 2
            + usize::from(self.for_declarer)) as u64;
        let pattern = |mask: u32| u64::from(bits::pattern(cards & mask, &node.hands));
        let key = (0..4)
            .fold(start << 7 | pattern(JACKS), |key, suit| key << 12 | pattern(0x7f << (7 * suit)));
        self.memo.get(key).unwrap_or_else(|| {
            let takes_all = self.turn(node);
            if !self.budget.is_spent() {
                self.memo.set(key, takes_all);
            }
            takes_all
        })
    }

    fn turn(&mut self, node: Node) -> bool {
        let player = node.to_move();
        let live = node.trick.iter().flatten().fold(node.cards(), |live, card| live | 1 << card);
        let mut choices = bits::run_bottoms(node.legal(&self.order), live, SUIT_STARTS);
        let wants = self.is_taker(player);
        while let Some(card) = choices.checked_ilog2() {
            let (next, winner) = node.play(&self.order, card);
            if (winner.is_none_or(|winner| self.is_taker(winner)) && self.search(next)) == wants {
                return wants;
            }
            choices ^= 1 << card;
        }
        !wants
    }
}
