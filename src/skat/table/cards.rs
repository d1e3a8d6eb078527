//! A set of cards in one machine word.

use std::ops;

use super::{Card, Rank, Suit};

/// A set of cards: a hand, a trick, the skat. `|`, `&`, `-` and `!` work as on sets.
///
/// ```
/// use kiebitz::skat::{Cards, Rank};
///
/// let hand: Cards = "UA OB DL KH".parse()?;
/// assert_eq!(hand.points(), 20);
/// assert_eq!((hand & Cards::of_rank(Rank::Jack)).len(), 1);
/// assert_eq!((!hand).points(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "Array<string>"))]
pub struct Cards(pub(in crate::skat) u32);

impl Cards {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// The whole pack.
    pub const ALL: Self = Self(u32::MAX);

    /// The eight cards with this printed suit.
    pub const fn of_suit(suit: Suit) -> Self {
        Self(0xff << (8 * suit as u32))
    }

    /// The four cards of this rank.
    pub const fn of_rank(rank: Rank) -> Self {
        Self(0x0101_0101 << rank as u32)
    }

    /// The sum of the card points (Augen).
    #[inline]
    pub fn points(self) -> u8 {
        /// The points of every subset of a suit.
        const BY_SUIT: [u8; 256] = {
            let mut table = [0; 256];
            let mut set = 1usize;
            while set < 256 {
                let first = Rank::ALL[set.trailing_zeros() as usize];
                table[set] = table[set & (set - 1)] + first.points();
                set += 1;
            }
            table
        };
        self.0.to_le_bytes().into_iter().map(|suit| BY_SUIT[usize::from(suit)]).sum()
    }

    /// How many cards there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no card.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `card` is in the set.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// Adds a card, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        *self |= card;
        is_new
    }

    /// Every set of two of the cards.
    pub(in crate::skat) fn pairs(self) -> impl Iterator<Item = Self> {
        let with_later = move |(index, card)| {
            self.iter().skip(index + 1).map(move |later| Self::from(card) | later)
        };
        self.iter().enumerate().flat_map(with_later)
    }

    /// The cards in the order in which they sort.
    pub fn iter(self) -> CardsIter {
        CardsIter(self)
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

macro_rules! set_operators {
    ($($op:ident::$method:ident, $assign_op:ident::$assign:ident, $bits:expr;)*) => {$(
        impl<T: Into<Cards>> ops::$op<T> for Cards {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let combine: fn(u32, u32) -> u32 = $bits;
                Self(combine(self.0, other.into().0))
            }
        }

        impl<T: Into<Cards>> ops::$assign_op<T> for Cards {
            fn $assign(&mut self, other: T) {
                *self = ops::$op::$method(*self, other);
            }
        }
    )*};
}

set_operators! {
    BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b;
    BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b;
    Sub::sub, SubAssign::sub_assign, |a, b| a & !b;
}

impl ops::Not for Cards {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card)
    }
}

impl IntoIterator for Cards {
    type Item = Card;
    type IntoIter = CardsIter;

    fn into_iter(self) -> CardsIter {
        self.iter()
    }
}

/// The cards of a set, in the order in which they sort.
#[derive(Clone, Debug)]
pub struct CardsIter(Cards);

impl Iterator for CardsIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let Cards(bits) = self.0;
        self.0 = Cards(bits & bits.checked_sub(1)?);
        Some(Card::from_index(bits.trailing_zeros()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CardsIter {}
