//! The 32 cards.

/// A suit. In the German pack, clubs are acorns, spades leaves and diamonds bells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Spades,
    Hearts,
    Diamonds,
}

impl Suit {
    /// The suits from the most valuable down.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];
}

/// A rank. In the German pack, the ace is the Daus, the queen the Ober and the jack the Unter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Rank {
    Ace,
    Ten,
    King,
    Queen,
    Jack,
    Nine,
    Eight,
    Seven,
}

impl Rank {
    /// The ranks from the most card points down.
    pub const ALL: [Self; 8] = {
        use Rank::*;
        [Ace, Ten, King, Queen, Jack, Nine, Eight, Seven]
    };

    /// The card points (Augen) of a card of this rank.
    pub const fn points(self) -> u8 {
        [11, 10, 4, 3, 2, 0, 0, 0][self as usize]
    }
}

/// One of the 32 cards.
///
/// It prints as `J♣`, which has only one reading, and serializes in ISS notation, as `CJ`. Cards
/// sort as [`Suit::ALL`], then as [`Rank::ALL`]; which one takes a trick depends on the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Card(u8);

impl Card {
    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Self {
        Self(suit as u8 * 8 + rank as u8)
    }

    pub(in crate::skat) const fn from_index(index: u32) -> Self {
        Self(index as u8 % 32)
    }

    /// A number below 32, in the order in which cards sort.
    pub(in crate::skat) const fn index(self) -> usize {
        self.0 as usize % 32
    }

    /// The printed suit, which for a jack is not the suit that it follows.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 8]
    }

    /// The rank.
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() % 8]
    }

    /// The card points (Augen).
    pub const fn points(self) -> u8 {
        self.rank().points()
    }
}
