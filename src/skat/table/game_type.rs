//! What is trumps, which card follows which, and which one takes a trick.

use super::{Card, Cards, Rank, Suit};

/// The game that is played: a suit, grand or null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum GameType {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
    Grand,
    Null,
}

const JACKS: Cards = Cards::of_rank(Rank::Jack);

impl GameType {
    /// All six. `game as usize` is the index.
    pub const ALL: [Self; 6] =
        [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds, Self::Grand, Self::Null];

    /// The trump suit of a suit game.
    pub fn suit(self) -> Option<Suit> {
        Suit::ALL.get(self as usize).copied()
    }

    /// The base value: 9 to 12 for a suit, 24 for grand, and 23 for the plain null.
    pub const fn base(self) -> u16 {
        [12, 11, 10, 9, 24, 23][self as usize]
    }

    /// The jacks and the trump suit, the jacks alone, or nothing.
    #[inline]
    pub fn trumps(self) -> Cards {
        match (self, self.suit()) {
            (Self::Null, _) => Cards::EMPTY,
            (_, None) => JACKS,
            (_, Some(suit)) => JACKS | Cards::of_suit(suit),
        }
    }

    /// The trumps from the highest down.
    pub fn trumps_in_order(self) -> impl Iterator<Item = Card> + Clone {
        (self.trumps() & JACKS).iter().chain(self.trumps() - JACKS)
    }

    /// The cards that follow suit when `led` is led. A jack is a trump, except in null.
    #[inline]
    pub fn followers(self, led: Card) -> Cards {
        let trumps = self.trumps();
        if trumps.contains(led) { trumps } else { Cards::of_suit(led.suit()) - trumps }
    }

    /// The cards of `hand` that may be played to a trick that `led` has opened.
    #[inline]
    pub fn legal_cards(self, hand: Cards, led: Option<Card>) -> Cards {
        let following = led.map_or(hand, |led| hand & self.followers(led));
        if following.is_empty() { hand } else { following }
    }

    /// Whether `card` takes a trick over from `best`, the highest card in it so far.
    #[inline]
    pub fn beats(self, card: Card, best: Card) -> bool {
        if self.followers(best).contains(card) {
            self.height(card) > self.height(best)
        } else {
            self.trumps().contains(card)
        }
    }

    /// Orders the cards that follow one another, from 0 for a seven up.
    #[inline]
    pub(in crate::skat) const fn height(self, card: Card) -> u8 {
        match (self, card.rank()) {
            // Null runs A K Q J 10 9 8 7.
            (Self::Null, rank) => [7, 3, 6, 5, 4, 2, 1, 0][rank as usize],
            (_, Rank::Jack) => 10 - card.suit() as u8,
            (_, rank) => [6, 5, 4, 3, 0, 2, 1, 0][rank as usize],
        }
    }

    /// The cards as a player holds them: trumps, then suit by suit, each from the highest down.
    pub fn sorted(self, cards: Cards) -> Vec<Card> {
        let mut cards = Vec::from_iter(cards);
        cards.sort_by_key(|&card| {
            let suit = (!self.trumps().contains(card)).then_some(card.suit());
            (suit, std::cmp::Reverse(self.height(card)))
        });
        cards
    }
}

impl GameType {
    /// The cards that follow `card` and beat it.
    #[inline]
    pub(in crate::skat) fn above(self, card: Card) -> Cards {
        /// For trump games and for null: by card, all that are higher, of whatever suit.
        const HIGHER: [[Cards; 32]; 2] = [GameType::Grand.higher(), GameType::Null.higher()];
        HIGHER[usize::from(self == Self::Null)][card.index()] & self.followers(card)
    }

    const fn higher(self) -> [Cards; 32] {
        let mut higher = [Cards::EMPTY; 32];
        let mut pair = 0;
        while pair < 32 * 32 {
            let (card, other) = (Card::from_index(pair / 32), Card::from_index(pair % 32));
            if self.height(other) > self.height(card) {
                higher[card.index()].0 |= 1 << other.index();
            }
            pair += 1;
        }
        higher
    }
}

impl From<Suit> for GameType {
    fn from(suit: Suit) -> Self {
        Self::ALL[suit as usize]
    }
}
