//! How each card is spelt in each notation.

use std::sync::LazyLock;

use super::language::{self, INITIALS, PACKS, PARTICLES, Pack, Particle, RANKS, RankWord, SUITS};
use crate::skat::{Card, Cards, Rank, Suit};
use crate::text::{Lexicon, Word, nearest};

/// A way to write cards. All of them are always read; a notation chooses how cards are printed and
/// how `DA` and `Herz D`, the spellings with two readings, are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The German pack, rank then suit: `UA 0L DH 7B`. `DA` is the Daus of acorns.
    German,
    /// The International Skat Server's, suit then rank: `CJ ST HA D7`. `DA` is the ace of diamonds.
    Iss,
    /// Rank then suit: `JC 10S AH 7D`.
    English,
    /// Rank then suit symbol: `J♣ 10♠ A♥ 7♦`.
    Symbols,
    /// `Kreuz-Bube Pik-Zehn Herz-Ass Karo-Sieben`.
    Words,
}

const GERMAN_SUITS: [&str; 4] = ["A", "L", "H", "B"];
const GERMAN_RANKS: [&str; 8] = ["D", "0", "K", "O", "U", "9", "8", "7"];
const ISS_SUITS: [&str; 4] = ["C", "S", "H", "D"];
const ISS_RANKS: [&str; 8] = ["A", "T", "K", "Q", "J", "9", "8", "7"];
const ENGLISH_RANKS: [&str; 8] = ["A", "10", "K", "Q", "J", "9", "8", "7"];
const SYMBOLS: [[&str; 4]; 2] = [["♣", "♠", "♥", "♦"], ["♧", "♤", "♡", "♢"]];

impl Notation {
    /// The card as this notation writes it.
    ///
    /// ```
    /// use kiebitz::skat::{Card, Notation, Rank, Suit};
    ///
    /// let card = Card::new(Suit::Clubs, Rank::Jack);
    /// assert_eq!(Notation::German.name(card), "UA");
    /// assert_eq!(Notation::Words.name(card), "Kreuz-Bube");
    /// ```
    pub fn name(self, card: Card) -> String {
        let (suit, rank) = (card.suit() as usize, card.rank() as usize);
        match self {
            Self::German => [GERMAN_RANKS[rank], GERMAN_SUITS[suit]].concat(),
            Self::Iss => [ISS_SUITS[suit], ISS_RANKS[rank]].concat(),
            Self::English => [ENGLISH_RANKS[rank], ISS_SUITS[suit]].concat(),
            Self::Symbols => [ENGLISH_RANKS[rank], SYMBOLS[0][suit]].concat(),
            Self::Words => language::in_german(card).join("-"),
        }
    }

    /// The cards as this notation writes them, with spaces between.
    pub fn names(self, cards: impl IntoIterator<Item = Card>) -> String {
        cards.into_iter().map(|card| self.name(card)).collect::<Vec<_>>().join(" ")
    }
}

/// A card in strict ISS notation, as records have it.
#[inline]
pub(in crate::skat) fn iss_card(word: &[u8]) -> Option<Card> {
    const fn places(letters: &[&str]) -> [u8; 256] {
        let mut places = [u8::MAX; 256];
        let mut i = 0;
        while i < letters.len() {
            places[letters[i].as_bytes()[0] as usize] = i as u8;
            i += 1;
        }
        places
    }
    static PLACES: [[u8; 256]; 2] = [places(&ISS_SUITS), places(&ISS_RANKS)];
    let &[suit, rank] = word else { return None };
    let (suit, rank) = (PLACES[0][usize::from(suit)], PLACES[1][usize::from(rank)]);
    Some(Card::new(*Suit::ALL.get(usize::from(suit))?, *Rank::ALL.get(usize::from(rank))?))
}

/// What the spellings of a case say about its notation, as bits.
pub(in crate::skat) mod clue {
    pub const NONE: u8 = 0;
    pub const ONLY_GERMAN: u8 = 1;
    pub const ONLY_ISS: u8 = 2;
    pub const TWO_READINGS: u8 = 4;
}

/// Every spelling in two or three letters, with its card and clue. `DA` is the Daus of acorns.
pub(in crate::skat) static LETTERS: LazyLock<Lexicon<(Card, u8), 4096>> = LazyLock::new(|| {
    let mut spellings = Vec::new();
    for card in Cards::ALL {
        let german_suit = GERMAN_SUITS[card.suit() as usize];
        let suit = card.suit() as usize;
        let rank = card.rank() as usize;
        let mut add = |a: &str, b: &str, clue| {
            spellings.push(([a, b].concat().to_ascii_lowercase(), (card, clue)));
        };
        for rank in
            [GERMAN_RANKS[rank]].into_iter().chain((card.rank() == Rank::Ten).then_some("10"))
        {
            let also_english = card.suit() == Suit::Hearts && ENGLISH_RANKS.contains(&rank);
            match (rank, german_suit) {
                ("D", "A") => add(rank, german_suit, clue::TWO_READINGS),
                _ if also_english => {}
                _ => add(rank, german_suit, clue::ONLY_GERMAN),
            }
        }
        for rank in [ISS_RANKS[rank]].into_iter().chain((card.rank() == Rank::Ten).then_some("10"))
        {
            add(rank, ISS_SUITS[suit], clue::NONE);
            if (ISS_SUITS[suit], rank) != ("D", "A") {
                add(ISS_SUITS[suit], rank, clue::ONLY_ISS);
            }
        }
    }
    Lexicon::new(spellings)
});

pub(in crate::skat) fn suit_named(folded: &str) -> Option<Suit> {
    let by_symbol = || {
        let index = SYMBOLS.as_flattened().iter().position(|&symbol| symbol == folded)?;
        Some(Suit::ALL[index % 4])
    };
    SUITS.get(folded).or_else(by_symbol)
}

fn rank_named(folded: &str) -> Option<RankWord> {
    let by_letter = || {
        let index = ISS_RANKS.iter().position(|letter| letter.eq_ignore_ascii_case(folded))?;
        Some(Rank::ALL[index])
    };
    RANKS.get(folded).or_else(by_letter).map(RankWord::Is).or_else(|| INITIALS.get(folded))
}

/// A card as words or symbols name it.
#[derive(Clone, Copy)]
pub(in crate::skat) struct NamedCard {
    suit: Suit,
    rank: RankWord,
    /// The one pack that calls the suit so. Both have `Herz`.
    pub pack_of_suit: Option<Pack>,
    pub pack_of_rank: Option<Pack>,
}

impl NamedCard {
    /// `pack` is asked only where the card itself does not tell a Dame from a Daus.
    pub fn card(self, pack: impl FnOnce() -> Option<Pack>) -> Option<Card> {
        let rank = match self.rank {
            RankWord::Is(rank) => rank,
            RankWord::QueenOrDaus => match self.pack_of_suit.or_else(pack)? {
                Pack::French => Rank::Queen,
                Pack::German => Rank::Ace,
            },
        };
        Some(Card::new(self.suit, rank))
    }
}

/// The card that a suit and a rank name, in either order.
fn card_named(first: &str, second: &str) -> Option<NamedCard> {
    let card = |suit, rank| {
        let is_symbol = || SYMBOLS.as_flattened().contains(&suit);
        Some(NamedCard {
            suit: suit_named(suit)?,
            rank: rank_named(rank)?,
            pack_of_suit: PACKS.get(suit).or(is_symbol().then_some(Pack::French)),
            pack_of_rank: PACKS.get(rank),
        })
    };
    card(first, second).or_else(|| card(second, first))
}

/// The one pack that has this spelling of [`LETTERS`].
pub(in crate::skat) fn pack_of_letters(card: Card, clue: u8) -> Option<Pack> {
    let is_english = card.suit() != Suit::Hearts || matches!(card.rank(), Rank::Queen | Rank::Jack);
    match clue {
        clue::ONLY_GERMAN => Some(Pack::German),
        clue::ONLY_ISS => Some(Pack::French),
        clue::NONE if is_english => Some(Pack::French),
        _ => None,
    }
}

/// Whether the word is a suit or a rank on its own.
pub(in crate::skat) fn is_half_a_card(folded: &str) -> bool {
    suit_named(folded).is_some() || rank_named(folded).is_some()
}

/// Reads a card in words or symbols that starts with `first`: `J♣`, `Herzdame`, `Herz 10`,
/// `jack of clubs`. Gives the card and its last word.
pub(in crate::skat) fn card_in_words(
    text: &str,
    first: Word,
    mut rest: impl Iterator<Item = Word>,
) -> Option<(NamedCard, Word)> {
    let folded = Some(first).filter(|word| word.span().len() < 64)?.folded(text);
    if !is_half_a_card(&folded) {
        let mut halves = folded.char_indices().map(|(at, _)| folded.split_at(at));
        return halves.find_map(|(a, b)| card_named(a, b)).map(|card| (card, first));
    }
    let mut second = rest.next()?;
    if PARTICLES.get(&second.folded(text)) == Some(Particle::Of) {
        second = rest.next()?;
    }
    card_named(&folded, &second.folded(text)).map(|card| (card, second))
}

/// The spelling that `typed` is most likely a slip for.
pub(in crate::skat) fn nearest_spelling(typed: &str, notation: Notation) -> Option<String> {
    // German players write B for Bube.
    let as_jack = typed
        .strip_prefix(['B', 'b'])
        .filter(|suit| suit.len() == 1)
        .map(|suit| format!("U{suit}"));
    if let Some(jack) = as_jack.filter(|jack| jack.parse::<Card>().is_ok()) {
        return Some(jack.to_uppercase());
    }
    if typed.chars().count() <= 3 {
        let in_letters = nearest(typed, Cards::ALL.iter().map(|card| notation.name(card)));
        if in_letters.is_some() {
            return in_letters;
        }
    }
    let halves = SUITS.words().chain(RANKS.words());
    let wholes = Cards::ALL.iter().map(|card| Notation::Words.name(card));
    nearest(typed, halves.map(|word| word.to_string()).chain(wholes))
}
