//! The English and German words of a note.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use super::{Draft, NoteCause, Part};
use crate::skat::table::value::Doubles;
use crate::skat::words::notation::CardReader;
use crate::skat::words::spelling;
use crate::skat::{Card, GameType, Margin, Suit};
use crate::text::{Findings, Syntax, Word, Words, fold, nearest};

static SYNTAX: Syntax = Syntax::new(",;.:=()", "");

/// A word that says one thing, alone or with what follows it.
#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Says(Part),
    Announced,
    With,
    Without,
    Bid,
    Points,
    Tricks,
    As,
    /// Says nothing that the lack of other words would not.
    Plain,
}

const KEYWORDS: [(&[&str], Keyword); 19] = [
    (&["grand"], Keyword::Says(Part::Game(GameType::Grand))),
    (&["null"], Keyword::Says(Part::Game(GameType::Null))),
    (&["hand"], Keyword::Says(Part::Hand)),
    (&["ouvert", "offen", "open"], Keyword::Says(Part::Ouvert)),
    (&["schneider"], Keyword::Says(Part::Margin(Margin::Schneider))),
    (&["schwarz"], Keyword::Says(Part::Margin(Margin::Schwarz))),
    (&["won", "gewonnen"], Keyword::Says(Part::Won(true))),
    (&["lost", "verloren"], Keyword::Says(Part::Won(false))),
    (&["kontra", "contra"], Keyword::Says(Part::Kontra)),
    (&["re"], Keyword::Says(Part::Re)),
    (&["bock"], Keyword::Says(Part::Bock)),
    (&["announced", "angesagt", "ang"], Keyword::Announced),
    (&["with", "mit", "cards", "karten"], Keyword::With),
    (&["without", "ohne"], Keyword::Without),
    (&["bid", "gereizt"], Keyword::Bid),
    (&["points", "augen"], Keyword::Points),
    (&["tricks", "trick", "stiche", "stich"], Keyword::Tricks),
    (&["as", "als"], Keyword::As),
    (&["simple", "einfach"], Keyword::Plain),
];

fn keyword(folded: &str) -> Option<Keyword> {
    static ALL: LazyLock<HashMap<String, Keyword>> = LazyLock::new(|| {
        let suits = Suit::ALL.map(|suit| {
            (spelling::SUIT_WORDS[suit as usize], Keyword::Says(Part::Game(suit.into())))
        });
        let lists = KEYWORDS.into_iter().chain(suits);
        lists
            .flat_map(|(words, keyword)| words.iter().map(move |word| (fold(word).into(), keyword)))
            .collect()
    });
    ALL.get(folded)
        .copied()
        .or_else(|| Some(Keyword::Says(Part::Game(spelling::suit_named(folded)?.into()))))
}

pub(in crate::skat) fn game_named(folded: &str) -> Option<GameType> {
    if let Keyword::Says(Part::Game(game)) = keyword(folded)? { Some(game) } else { None }
}

pub(in crate::skat) fn names_a_game(text: &str) -> bool {
    SYNTAX.words(text).any(|word| game_named(&word.folded(text)).is_some())
}

pub(in crate::skat) fn starts_with_tops(text: &str) -> bool {
    let first = SYNTAX.words(text).next().and_then(|word| keyword(&word.folded(text)));
    matches!(first, Some(Keyword::With | Keyword::Without))
}

/// Sets the double that the word names, and says whether it names a new one.
pub(in crate::skat) fn add_double(doubles: &mut Doubles, folded: &str) -> bool {
    let double = match keyword(folded) {
        Some(Keyword::Says(Part::Kontra)) => &mut doubles.kontra,
        Some(Keyword::Says(Part::Re)) => &mut doubles.re,
        Some(Keyword::Says(Part::Bock)) => &mut doubles.bock,
        _ => return false,
    };
    !std::mem::replace(double, true)
}

/// Adds what the words in `field` say to `draft`.
pub(super) fn read_into(draft: &mut Draft, field: Range<usize>, found: &mut Findings<NoteCause>) {
    let mut words = SYNTAX.words_in(found.text, field);
    while let Some(first) = words.next().filter(|_| !found.is_full()) {
        match read_part(first, &mut words, draft, found) {
            Ok(Some((part, last))) => draft.add(part, first.start..last.end, found),
            Ok(None) => {}
            Err(cause) => {
                draft.is_garbled = true;
                found.add_with(first, cause, |typed| {
                    let keywords = KEYWORDS.iter().flat_map(|entry| entry.0);
                    let suits = spelling::SUIT_WORDS.iter().flat_map(|words| words.iter());
                    nearest(typed, keywords.chain(suits))
                        .filter(|_| cause == NoteCause::UnknownWord)
                });
                // The number after a misspelt word is not a second fault.
                words.next_if(|word| word.number().is_some() && cause == NoteCause::UnknownWord);
            }
        }
    }
}

/// The part that starts with `first`, and its last word.
fn read_part(
    first: Word,
    rest: &mut Words,
    draft: &mut Draft,
    found: &mut Findings<NoteCause>,
) -> Result<Option<(Part, Word)>, NoteCause> {
    let text = found.text;
    let keyword_of = |word: Word| keyword(&word.folded(text));
    let mut number = |part: fn(u32) -> Part| {
        let word = rest.next_if(|word| word.number().is_some());
        word.and_then(|word| Some((part(word.number()?), word))).ok_or(NoteCause::MissingNumber)
    };
    Ok(Some(match (first.number().map_or_else(|| keyword_of(first), |_| None), first.number()) {
        (Some(Keyword::Says(Part::Margin(margin))), _) => {
            match rest.next_if(|word| keyword_of(word) == Some(Keyword::Announced)) {
                Some(last) => (Part::Announced(margin), last),
                None => (Part::Margin(margin), first),
            }
        }
        (Some(Keyword::Says(part)), _) => (part, first),
        (Some(Keyword::Plain), _) => return Ok(None),
        (Some(Keyword::Announced), _) => return Err(NoteCause::NothingAnnounced),
        (Some(Keyword::With), _) => number(|count| Part::Tops(count.into()))
            .or_else(|cause| read_cards(rest, found).ok_or(cause))?,
        (Some(Keyword::Without), _) => number(|count| Part::Tops(-i64::from(count)))?,
        (Some(Keyword::Bid), _) => number(Part::Bid)?,
        (Some(Keyword::Points), _) => number(Part::Points)?,
        (Some(Keyword::Tricks), _) => number(Part::Tricks)?,
        (Some(Keyword::As), _) => {
            let game = rest
                .next()
                .and_then(|word| Some((Part::As(game_named(&word.folded(text))?), word)));
            game.ok_or(NoteCause::MisplacedAs)?
        }
        // People also say `75 Augen`.
        (None, Some(count)) => {
            // If numbers and units take turns up to a last unit, each number comes first.
            let is_unit = |word| {
                matches!(keyword_of(word), Some(Keyword::Bid | Keyword::Points | Keyword::Tricks))
            };
            let turns = rest.clone().take(6).enumerate().take_while(|&(at, word)| {
                if at % 2 == 0 { is_unit(word) } else { word.number().is_some() }
            });
            let unit = rest.clone().next().filter(|_| turns.count() % 2 == 1);
            let part = match unit.and_then(keyword_of) {
                Some(Keyword::Bid) => Part::Bid(count),
                Some(Keyword::Points) => Part::Points(count),
                Some(Keyword::Tricks) => Part::Tricks(count),
                _ => return Err(NoteCause::StrayNumber),
            };
            (part, rest.next().unwrap_or(first))
        }
        (None, None) => {
            // German joins words: `Grand-Hand`, `Nullouvert`.
            let folded = first.folded(text);
            let halves = folded.char_indices().take(12).map(|(at, _)| folded.split_at(at));
            let mut games = halves.filter_map(|(game, rest)| {
                Some((game_named(game)?, keyword(rest.trim_start_matches('-'))?))
            });
            let Some((game, Keyword::Says(part @ (Part::Hand | Part::Ouvert)))) = games.next()
            else {
                return Err(NoteCause::UnknownWord);
            };
            draft.add(Part::Game(game), first.span(), found);
            (part, first)
        }
    }))
}

/// Reads the declarer's cards, up to the next keyword that does not start a card.
fn read_cards(rest: &mut Words, found: &mut Findings<NoteCause>) -> Option<(Part, Word)> {
    let (text, first, mut last) = (found.text, rest.clone().next()?, None);
    while let Some(word) = rest.clone().next() {
        let end = match spelling::card_in_words(text, word, rest.clone().skip(1)) {
            Some((_, end)) => end,
            None if keyword(&word.folded(text)).is_some() => break,
            None => word,
        };
        rest.skip_to(end.end);
        last = Some(end);
    }
    // A word or two are a misspelt number, not a hand.
    let field = Some(first.start..last?.end).filter(|field| {
        field.len() > 12 || text[field.clone()].parse::<Card>().is_ok() || first.end < field.end
    })?;
    let mut in_cards = Findings::<NoteCause>::new(text);
    let cards = CardReader::new(&text[field.clone()], None).read(field, &mut in_cards, |_, _| {});
    let part = Part::Cards(in_cards.is_clean().then_some(cards));
    found.absorb(in_cards);
    Some((part, last?))
}
