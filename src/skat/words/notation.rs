//! Reads cards in any mix of notations.

use std::cell::OnceCell;
use std::ops::{ControlFlow, Range};

use super::Notation;
use super::language::Pack;
use super::spelling::{self, LETTERS, clue};
use crate::skat::{Card, Cards, Rank, Suit};
use crate::text::{BracketCause, Brackets, Faults, Findings, Syntax, Word, Words};

/// Why a text is not a set of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum CardCause {
    #[error("not a card of the Skat pack")]
    UnknownCard,
    #[error("half a card; it takes a suit and a rank, as in `Herz 10`")]
    HalfACard,
    #[error("the {} of {} appears twice", card.rank(), card.suit())]
    CardTwice { card: Card },
    #[error("the Daus of acorns or the ace of diamonds? The other cards mix both notations")]
    AmbiguousCard,
    #[error("the Dame or the Daus of hearts? The other cards do not say; write out the rank")]
    AmbiguousRank,
    #[error("there is no card; an empty hand is written `[]`")]
    NoCards,
    #[error("exactly one card is wanted")]
    NotOneCard,
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Bracket(#[from] BracketCause),
}

static SYNTAX: Syntax = Syntax::new(",.-;'\"", "[]");
static WHOLE_CASE: Syntax = Syntax::new(",.-;'\"[]|:", "");

/// Reads cards as [`Cards::read`] does, and keeps their order.
///
/// # Errors
/// As for [`Cards::read`].
pub fn read_cards(text: &str, notation: Option<Notation>) -> Result<Vec<Card>, Faults<CardCause>> {
    let mut cards = Vec::new();
    read_all(text, notation, |card| cards.push(card)).map(|_| cards)
}

#[inline]
pub(in crate::skat) fn read_set(
    text: &str,
    notation: Option<Notation>,
) -> Result<Cards, Faults<CardCause>> {
    // Most cases need no look ahead: read as the German pack, and again if the clues object.
    let mut reader = CardReader::with_clues(text, None, clue::ONLY_GERMAN);
    let mut found = Findings::<CardCause>::new(text);
    let cards = reader.read(0..text.len(), &mut found, |_, _| {});
    let met = reader.met;
    let is_settled =
        met & clue::TWO_READINGS == 0 || (notation.is_none() && met & clue::ONLY_ISS == 0);
    if found.is_clean() && is_settled && !cards.is_empty() {
        Ok(cards)
    } else {
        read_all(text, notation, |_| {})
    }
}

#[inline(never)]
fn read_all(
    text: &str,
    notation: Option<Notation>,
    mut take: impl FnMut(Card),
) -> Result<Cards, Faults<CardCause>> {
    let mut found = Findings::new(text);
    let cards =
        CardReader::new(text, notation).read(0..text.len(), &mut found, |card, _| take(card));
    if SYNTAX.words(text).next().is_none() {
        found.add_missing(CardCause::NoCards);
    }
    found.finish(Some(cards))
}

pub(in crate::skat) fn read_one(text: &str) -> Result<Card, Faults<CardCause>> {
    let mut found = Findings::new(text);
    let cards = read_cards(text, None)?;
    if cards.len() != 1 {
        found.add(0..text.len(), CardCause::NotOneCard);
    }
    found.finish(cards.first().copied())
}

/// Reads the cards of one case, field by field, and refuses any that it has met before.
#[derive(Clone)]
pub(in crate::skat) struct CardReader<'a> {
    case: &'a str,
    notation: Option<Notation>,
    /// What decides how `Herz D` is read. Hardly any case needs it.
    pack: OnceCell<Option<Pack>>,
    /// What decides how `DA` is read.
    clues: u8,
    /// The clues of the cards read so far.
    met: u8,
    seen: Cards,
}

impl<'a> CardReader<'a> {
    pub fn new(case: &'a str, notation: Option<Notation>) -> Self {
        let clues = WHOLE_CASE.words(case).filter_map(|word| LETTERS.get(word));
        let clues = match notation {
            Some(Notation::German) => clue::ONLY_GERMAN,
            Some(Notation::Iss) => clue::ONLY_ISS,
            _ => clues.fold(clue::NONE, |all, (_, clue)| all | clue) & !clue::TWO_READINGS,
        };
        Self::with_clues(case, notation, clues)
    }

    #[inline]
    fn with_clues(case: &'a str, notation: Option<Notation>, clues: u8) -> Self {
        Self { case, notation, pack: OnceCell::new(), clues, met: clue::NONE, seen: Cards::EMPTY }
    }

    fn pack(&self) -> Option<Pack> {
        let by_hand = match self.notation {
            Some(Notation::German) => Some(Pack::German),
            Some(Notation::Iss) => Some(Pack::French),
            _ => None,
        };
        self.pack.get_or_init(|| pack_of(self.case)).or(by_hand)
    }

    /// Reads the cards in `field` of the case, and hands each to `take` with its place.
    #[inline(always)]
    pub fn read<C: From<CardCause> + From<BracketCause>>(
        &mut self,
        field: Range<usize>,
        found: &mut Findings<C>,
        mut take: impl FnMut(Card, Range<usize>),
    ) -> Cards {
        let letters = &*LETTERS;
        let before = self.seen;
        let mut brackets = Brackets::<1>::new();
        let mut words = SYNTAX.words_in(found.text, field);
        while let Some(word) = words.next() {
            let (card, span) = match letters.get(word) {
                Some((_, clue::TWO_READINGS)) if self.clues & clue::ONLY_ISS != 0 => {
                    if self.clues & clue::ONLY_GERMAN != 0 {
                        found.add(word, CardCause::AmbiguousCard);
                        continue;
                    }
                    (Card::new(Suit::Diamonds, Rank::Ace), word.span())
                }
                Some((card, clue)) => {
                    self.met |= clue;
                    (card, word.span())
                }
                None if word.is_bracket() => match brackets.take(word, &words, found) {
                    ControlFlow::Continue(()) => continue,
                    ControlFlow::Break(()) => break,
                },
                None => {
                    // Lending out the reader itself would keep it out of registers in this loop.
                    let lent = self.clone();
                    let (card, last) = lent.in_words(word, words.clone(), found);
                    self.pack = lent.pack;
                    words.skip_to(last.end);
                    let Some(card) = card else { continue };
                    (card, word.start..last.end)
                }
            };
            if self.seen.insert(card) {
                take(card, span);
            } else {
                found.add(span, CardCause::CardTwice { card });
            }
        }
        brackets.finish(found);
        self.seen - before
    }

    /// A card in words or symbols, and the last word that belongs to it.
    #[cold]
    fn in_words<C: From<CardCause>>(
        &self,
        word: Word,
        rest: Words,
        found: &mut Findings<C>,
    ) -> (Option<Card>, Word) {
        let text = found.text;
        if found.is_full() {
            return (None, word);
        }
        if let Some((named, last)) = spelling::card_in_words(text, word, rest.clone()) {
            let card = named.card(|| self.pack());
            if card.is_none() {
                found.add(word.start..last.end, CardCause::AmbiguousRank);
            }
            return (card, last);
        }
        let is_half = |word: Word| spelling::is_half_a_card(&word.folded(text));
        let starts_card = |word| {
            LETTERS.get(word).is_some()
                || spelling::card_in_words(text, word, rest.clone().skip(1)).is_some()
        };
        // In `Kruez Bube` and `Herz Dmae`, the half that is spelt right is not at fault.
        let partner = rest.clone().next().filter(|&next| {
            is_half(next) != is_half(word) && !starts_card(next) && !next.is_bracket()
        });
        let culprit = partner.filter(|_| is_half(word)).unwrap_or(word);
        if is_half(culprit) {
            found.add(culprit, CardCause::HalfACard);
        } else {
            let looks_iss = culprit.folded(text).starts_with(['c', 's', 'h']);
            let is_iss =
                self.clues == clue::ONLY_ISS || (self.clues != clue::ONLY_GERMAN && looks_iss);
            let notation = if is_iss { Notation::Iss } else { Notation::German };
            found.add_with(culprit, CardCause::UnknownCard, |typed| {
                spelling::nearest_spelling(typed, notation)
            });
        }
        (None, partner.unwrap_or(word))
    }
}

/// The pack that all suits of a case are of; or, where no suit tells, all ranks.
fn pack_of(case: &str) -> Option<Pack> {
    let mut by_suits = Vec::new();
    let mut by_ranks = Vec::new();
    let mut words = WHOLE_CASE.words(case);
    while let Some(word) = words.next() {
        if let Some((card, clue)) = LETTERS.get(word) {
            by_suits.extend(spelling::pack_of_letters(card, clue));
        } else if let Some((named, last)) = spelling::card_in_words(case, word, words.clone()) {
            by_suits.extend(named.pack_of_suit);
            by_ranks.extend(named.pack_of_rank);
            words.skip_to(last.end);
        }
    }
    let packs = if by_suits.is_empty() { by_ranks } else { by_suits };
    packs.first().copied().filter(|first| packs.iter().all(|pack| pack == first))
}
