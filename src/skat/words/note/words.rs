//! Reads the words of a note into its parts.

use std::ops::Range;

use super::NoteCause;
use super::draft::Part;
use crate::skat::words::language::{NOTE, NoteWord, SUITS};
use crate::skat::words::notation::CardReader;
use crate::skat::words::spelling;
use crate::skat::{Card, Doubles, GameType, Margin};
use crate::text::{Findings, Syntax, Word, Words, nearest};

static SYNTAX: Syntax = Syntax::new(",;.:=()", "");

pub(in crate::skat) fn game_named(folded: &str) -> Option<GameType> {
    match NOTE.get(folded) {
        Some(NoteWord::Grand) => Some(GameType::Grand),
        Some(NoteWord::Null) => Some(GameType::Null),
        Some(_) => None,
        None => spelling::suit_named(folded).map(GameType::from),
    }
}

pub(in crate::skat) fn names_a_game(text: &str) -> bool {
    SYNTAX.words(text).any(|word| game_named(&word.folded(text)).is_some())
}

/// Sets the double that the word names, and says whether it names a new one.
pub(in crate::skat) fn add_double(doubles: &mut Doubles, folded: &str) -> bool {
    let double = match NOTE.get(folded) {
        Some(NoteWord::Kontra) => &mut doubles.kontra,
        Some(NoteWord::Re) => &mut doubles.re,
        Some(NoteWord::Bock) => &mut doubles.bock,
        _ => return false,
    };
    !std::mem::replace(double, true)
}

/// The parts that the words in `field` say, each with its place.
pub(in crate::skat) fn read_parts(
    field: Range<usize>,
    found: &mut Findings<NoteCause>,
) -> Vec<(Part, Range<usize>)> {
    let text = found.text;
    let mut reader = Reader { text, words: SYNTAX.words_in(text, field), parts: Vec::new() };
    while let Some(first) = reader.words.next().filter(|_| !found.is_full()) {
        match reader.read_part(first, found) {
            Ok(()) => {}
            Err(NoteCause::UnknownWord) => {
                let known = NOTE.words().chain(SUITS.words());
                found.add_with(first, NoteCause::UnknownWord, |typed| nearest(typed, known));
                // The number after a misspelt word is not a second fault.
                reader.words.next_if(|word| word.number().is_some());
            }
            Err(cause) => found.add(first, cause),
        }
    }
    reader.parts
}

struct Reader<'a> {
    text: &'a str,
    words: Words<'a>,
    parts: Vec<(Part, Range<usize>)>,
}

impl Reader<'_> {
    fn meaning(&self, word: Word) -> Option<NoteWord> {
        NOTE.get(&word.folded(self.text))
    }

    fn add(&mut self, part: Part, first: Word, last: Word) {
        self.parts.push((part, first.start..last.end));
    }

    /// Reads the part that starts with `first`.
    fn read_part(&mut self, first: Word, found: &mut Findings<NoteCause>) -> Result<(), NoteCause> {
        if let Some(number) = first.number() {
            return self.read_number_and_unit(number, first);
        }
        let folded = first.folded(self.text);
        let Some(meaning) = NOTE.get(&folded) else { return self.read_game(&folded, first) };
        let (part, last) = match meaning {
            NoteWord::Grand | NoteWord::Null => return self.read_game(&folded, first),
            NoteWord::Simple => return Ok(()),
            NoteWord::Announced => return Err(NoteCause::NothingAnnounced),
            NoteWord::With if !self.is_number_next() => return self.read_cards(first, found),
            NoteWord::Hand => (Part::Hand, first),
            NoteWord::Ouvert => (Part::Ouvert, first),
            NoteWord::Won => (Part::Won(true), first),
            NoteWord::Lost => (Part::Won(false), first),
            NoteWord::Kontra => (Part::Kontra, first),
            NoteWord::Re => (Part::Re, first),
            NoteWord::Bock => (Part::Bock, first),
            NoteWord::Schneider => self.margin(Margin::Schneider, first),
            NoteWord::Schwarz => self.margin(Margin::Schwarz, first),
            NoteWord::With => self.number(|count| Part::Tops(count as i32))?,
            NoteWord::Without => self.number(|count| Part::Tops(-(count as i32)))?,
            NoteWord::Bid => self.number(Part::Bid)?,
            NoteWord::Points => self.number(Part::Points)?,
            NoteWord::Tricks => self.number(Part::Tricks)?,
            NoteWord::As => self.other_game().ok_or(NoteCause::MisplacedAs)?,
        };
        self.add(part, first, last);
        Ok(())
    }

    fn is_number_next(&self) -> bool {
        self.words.clone().next().is_some_and(|word| word.number().is_some())
    }

    fn number(&mut self, part: fn(u32) -> Part) -> Result<(Part, Word), NoteCause> {
        let word = self.words.next_if(|word| word.number().is_some());
        word.and_then(|word| Some((part(word.number()?), word))).ok_or(NoteCause::MissingNumber)
    }

    fn margin(&mut self, margin: Margin, first: Word) -> (Part, Word) {
        let text = self.text;
        match self.words.next_if(|word| NOTE.get(&word.folded(text)) == Some(NoteWord::Announced)) {
            Some(last) => (Part::Announced(margin), last),
            None => (Part::Margin(margin), first),
        }
    }

    fn other_game(&mut self) -> Option<(Part, Word)> {
        let word = self.words.next()?;
        Some((Part::As(game_named(&word.folded(self.text))?), word))
    }

    /// A game alone, or joined to another word as German does it: `Grand-Hand`, `Nullouvert`.
    fn read_game(&mut self, folded: &str, word: Word) -> Result<(), NoteCause> {
        if let Some(game) = game_named(folded) {
            self.add(Part::Game(game), word, word);
            return Ok(());
        }
        for (at, _) in folded.char_indices().take(12) {
            let Some(game) = game_named(&folded[..at]) else { continue };
            let declared = match NOTE.get(folded[at..].trim_start_matches('-')) {
                Some(NoteWord::Hand) => Part::Hand,
                Some(NoteWord::Ouvert) => Part::Ouvert,
                _ => continue,
            };
            self.add(Part::Game(game), word, word);
            self.add(declared, word, word);
            return Ok(());
        }
        Err(NoteCause::UnknownWord)
    }

    fn unit(&self, word: Word) -> Option<fn(u32) -> Part> {
        match self.meaning(word)? {
            NoteWord::Bid => Some(Part::Bid),
            NoteWord::Points => Some(Part::Points),
            NoteWord::Tricks => Some(Part::Tricks),
            _ => None,
        }
    }

    /// People also say `75 Augen`. If numbers and units take turns up to a last unit, each number
    /// comes first.
    fn read_number_and_unit(&mut self, number: u32, first: Word) -> Result<(), NoteCause> {
        let takes_its_turn = |&(at, word): &(usize, Word)| {
            if at % 2 == 0 { self.unit(word).is_some() } else { word.number().is_some() }
        };
        let turns = self.words.clone().take(6).enumerate().take_while(takes_its_turn).count();
        let last = self.words.next_if(|_| turns % 2 == 1).ok_or(NoteCause::StrayNumber)?;
        let unit = self.unit(last).ok_or(NoteCause::StrayNumber)?;
        self.add(unit(number), first, last);
        Ok(())
    }

    /// Reads the declarer's cards after `with`.
    fn read_cards(&mut self, with: Word, found: &mut Findings<NoteCause>) -> Result<(), NoteCause> {
        let first = self.words.clone().next().ok_or(NoteCause::MissingNumber)?;
        let last = self.skip_cards().ok_or(NoteCause::MissingNumber)?;
        let field = first.start..last.end;
        let written = &self.text[field.clone()];
        // One short word is a misspelt number, not a hand.
        if first.end == last.end && written.len() <= 12 && written.parse::<Card>().is_err() {
            return Err(NoteCause::MissingNumber);
        }
        let faults = found.count();
        let cards = CardReader::new(written, None).read(field, found, |_, _| {});
        if found.count() == faults {
            self.add(Part::Cards(cards), with, last);
        }
        Ok(())
    }

    /// Goes up to the next known word that does not start a card, and gives the word before it.
    fn skip_cards(&mut self) -> Option<Word> {
        let mut last = None;
        while let Some(word) = self.words.clone().next() {
            let folded = word.folded(self.text);
            let is_known = NOTE.get(&folded).is_some() || game_named(&folded).is_some();
            let end = match spelling::card_in_words(self.text, word, self.words.clone().skip(1)) {
                Some((_, end)) => end,
                None if is_known => break,
                None => word,
            };
            self.words.skip_to(end.end);
            last = Some(end);
        }
        last
    }
}
