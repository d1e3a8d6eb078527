//! The English and German words of a note.

use std::ops::Range;

use super::{Draft, NoteCause, Part};
use crate::skat::notation::CardReader;
use crate::skat::{GameType, Margin, spelling};
use crate::text::{Findings, Syntax, Word, Words, nearest};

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
    let listed = KEYWORDS.iter().find(|(words, _)| words.contains(&folded)).map(|entry| entry.1);
    listed.or_else(|| Some(Keyword::Says(Part::Game(spelling::suit_named(folded)?.into()))))
}

pub(in crate::skat) fn game_named(folded: &str) -> Option<GameType> {
    if let Keyword::Says(Part::Game(game)) = keyword(folded)? { Some(game) } else { None }
}

/// Adds what the words in `field` say to `draft`.
pub(in crate::skat) fn read_into<C: From<NoteCause>>(
    draft: &mut Draft,
    field: Range<usize>,
    found: &mut Findings<C>,
) {
    let mut words = SYNTAX.words_in(found.text, field);
    while let Some(first) = words.next().filter(|_| !found.is_full()) {
        match read_part(first, &mut words, found) {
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
fn read_part<C: From<NoteCause>>(
    first: Word,
    rest: &mut Words,
    found: &mut Findings<C>,
) -> Result<Option<(Part, Word)>, NoteCause> {
    let text = found.text;
    let keyword_of = |word: Word| keyword(&word.folded(text));
    let mut number = |part: fn(u32) -> Part| {
        let word = rest.next_if(|word| word.number().is_some());
        word.and_then(|word| Some((part(word.number()?), word))).ok_or(NoteCause::MissingNumber)
    };
    Ok(Some(match (keyword_of(first), first.number()) {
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
            let mut ahead = rest.clone();
            let unit =
                ahead.next().filter(|_| ahead.next().is_none_or(|word| word.number().is_none()));
            let part = match unit.and_then(keyword_of) {
                Some(Keyword::Bid) => Part::Bid(count),
                Some(Keyword::Points) => Part::Points(count),
                Some(Keyword::Tricks) => Part::Tricks(count),
                _ => return Err(NoteCause::StrayNumber),
            };
            (part, rest.next().unwrap_or(first))
        }
        (None, None) => return Err(NoteCause::UnknownWord),
    }))
}

/// Reads the declarer's cards, up to the next keyword that does not start a card.
fn read_cards<C: From<NoteCause>>(
    rest: &mut Words,
    found: &mut Findings<C>,
) -> Option<(Part, Word)> {
    let (text, first, mut last) = (found.text, rest.clone().next()?, None);
    while let Some(word) = rest.clone().next() {
        let end = match spelling::card_in_words(text, word, rest.clone().skip(1)) {
            Some((_, end)) => end,
            None if keyword(&word.folded(text)).is_some() => break,
            None => word,
        };
        rest.skip_past(end);
        last = Some(end);
    }
    let field = first.start..last?.end;
    let mut in_cards = Findings::<NoteCause>::new(text);
    let cards = CardReader::new(&text[field.clone()], None).read(field, &mut in_cards, |_, _| {});
    let part = Part::Cards(in_cards.is_clean().then_some(cards));
    found.absorb(in_cards);
    Some((part, last?))
}
