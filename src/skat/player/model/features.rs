//! What a network is told: for each question, which of its answers holds.

use crate::skat::{Bid, Cards, GameType, Rank, Suit};

const MOST_PRESENT: usize = 48;

/// An answer, and how many there are. The last one also stands for all above it.
pub(in crate::skat) type Answer = (usize, usize);

pub(in crate::skat) fn yes_or_no(is_so: bool) -> Answer {
    (is_so.into(), 2)
}

/// The features that are present, by number. Questions are numbered as they are asked, so a
/// description has to ask the same ones each time.
#[derive(Clone, Copy)]
pub struct Features {
    present: [u16; MOST_PRESENT],
    count: usize,
    width: usize,
}

impl Features {
    pub(in crate::skat) const NONE: Self = Self { present: [0; MOST_PRESENT], count: 0, width: 0 };

    /// For more questions to the same network.
    pub(in crate::skat) fn following(&self) -> Self {
        Self { width: self.width, ..Self::NONE }
    }

    /// The numbers of those that are present. One may be so several times.
    pub fn present(&self) -> &[u16] {
        &self.present[..self.count]
    }

    /// How many features there are.
    #[cfg(feature = "__training")]
    pub fn width(&self) -> usize {
        self.width
    }

    /// One feature for each way to answer all these questions together.
    #[inline]
    pub(in crate::skat) fn ask<const N: usize>(&mut self, answers: [Answer; N]) {
        let (answer, count) = jointly(answers);
        self.present[self.count] = (self.width + answer) as u16;
        self.count += 1;
        self.width += count;
    }

    /// Numbers the questions in any case, and keeps their answers only if they apply.
    #[inline]
    pub(in crate::skat) fn only_if(&mut self, applies: bool, ask: impl FnOnce(&mut Self)) {
        let count = self.count;
        ask(self);
        if !applies {
            self.count = count;
        }
    }

    /// Asks the same questions of each suit but trumps, whose cards `ask` gets. They share their
    /// weights, as one plain suit is like another.
    #[inline]
    pub(in crate::skat) fn of_plain_suits(
        &mut self,
        game: GameType,
        ask: impl Fn(&mut Self, Cards),
    ) {
        let start = self.width;
        for suit in Suit::ALL.into_iter().filter(|&suit| Some(suit) != game.suit()) {
            self.width = start;
            ask(self, Cards::of_suit(suit) - game.trumps());
        }
    }
}

#[inline]
pub(in crate::skat) fn jointly<const N: usize>(answers: [Answer; N]) -> Answer {
    let join = |(joint, ways), (answer, count): Answer| {
        (joint * count + answer.min(count - 1), ways * count)
    };
    answers.into_iter().fold((0, 1), join)
}

pub(in crate::skat) fn has(cards: Cards, rank: Rank) -> Answer {
    yes_or_no(!(cards & Cards::of_rank(rank)).is_empty())
}

/// Which of the four jacks are among the cards.
pub(in crate::skat) fn jacks(cards: Cards) -> Answer {
    jointly(Suit::ALL.map(|suit| has(cards & Cards::of_suit(suit), Rank::Jack)))
}

/// In which of the ranges that end at these limits a number lies, or that it is above them.
pub(in crate::skat) fn range<const N: usize>(number: i32, limits: [i32; N]) -> Answer {
    (limits.into_iter().filter(|&limit| number > limit).count(), N + 1)
}

/// The low bids each tell of a suit, and higher ones mostly of jacks.
pub(in crate::skat) fn call(bid: Option<Bid>) -> Answer {
    range(bid.map_or(0, |bid| bid.value().into()), [0, 18, 20, 22, 23, 24, 27, 30, 33, 36, 46])
}

/// What a call says of trumps: nothing, that it could be for this game, or that it is for another.
pub(in crate::skat) fn call_for(game: GameType, bid: Option<Bid>) -> Answer {
    (bid.map_or(0, |bid| if game.can_be_worth(bid.value()) { 1 } else { 2 }), 3)
}
