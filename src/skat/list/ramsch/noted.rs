//! A Ramsch as it is noted.

use std::fmt;

use crate::skat::Doubles;
use crate::skat::list::ListCause;
use crate::skat::words::language::{LIST, ListWord, NOTE, NoteWord};
use crate::skat::words::note;
use crate::text::{Field, Findings, Syntax, Word, nearest};

/// What is noted of a Ramsch after the names: `ramsch 0 60 60 jungfrau pushed 2`. Whether it can have
/// happened depends on the house rules, and is for the list to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Ramsch {
    /// The card points of the named players in their order. Losers who tie may share one number.
    pub points: Vec<u32>,
    /// Someone took no trick.
    pub jungfrau: bool,
    /// The named player took every trick.
    pub durchmarsch: bool,
    /// How often the skat was pushed on.
    pub pushes: u32,
    /// Kontra, Re and Bock.
    pub doubles: Doubles,
    /// Each named player's entry, copied from paper. It is final, whatever else is noted.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub entry: Option<i32>,
}

/// Each of the three may push once.
pub(super) const MOST_PUSHES: u32 = 3;

static SYNTAX: Syntax = Syntax::new(",;:", "");

fn starts_a_ramsch(word: ListWord) -> bool {
    matches!(word, ListWord::Ramsch | ListWord::Schieberamsch | ListWord::Durchmarsch)
}

pub(in crate::skat::list) fn is_ramsch(value: Field) -> bool {
    let first = SYNTAX.words(value.text()).next();
    first.and_then(|word| LIST.get(&word.folded(value.text()))).is_some_and(starts_a_ramsch)
}

/// The place in `line` that says the skat was pushed.
pub(in crate::skat::list) fn word_for_pushed(line: &str, value: Field) -> Option<Word> {
    let is_pushed = |word: &Word| LIST.get(&word.folded(line)) == Some(ListWord::Pushed);
    SYNTAX.words_in(line, value.span()).find(is_pushed)
}

impl Ramsch {
    pub(in crate::skat::list) fn read(
        value: Field,
        found: &mut Findings<ListCause>,
    ) -> Option<Self> {
        let mut ramsch = Self::default();
        let faults = found.count();
        let line = found.text;
        let mut words = SYNTAX.words_in(line, value.span());
        while let Some(word) = words.next() {
            if let Some(points) = word.number() {
                ramsch.points.push(points);
                continue;
            }
            let folded = word.folded(line);
            match LIST.get(&folded) {
                Some(ListWord::Ramsch | ListWord::Schieberamsch) => {}
                Some(ListWord::Durchmarsch) => ramsch.durchmarsch = true,
                Some(ListWord::Jungfrau) => ramsch.jungfrau = true,
                Some(ListWord::Pushed) => {
                    let times = words.next_if(|it| it.number().is_some_and(|n| n <= MOST_PUSHES));
                    ramsch.pushes += times.and_then(Word::number).unwrap_or(1);
                }
                Some(ListWord::Value) if ramsch.entry.is_none() => {
                    ramsch.entry = words.next().and_then(|it| it.folded(line).parse().ok());
                    if ramsch.entry.is_none() {
                        found.add(word, ListCause::BadPlainEntry);
                    }
                }
                _ if NOTE.get(&folded) == Some(NoteWord::Points) => {}
                _ if note::add_double(&mut ramsch.doubles, &folded) => {}
                _ => found.add_with(word, ListCause::UnknownRamschWord, nearest_word),
            }
        }
        (found.count() == faults).then_some(ramsch)
    }
}

fn nearest_word(typed: &str) -> Option<&'static str> {
    let is_of_ramsch =
        |word| starts_a_ramsch(word) || matches!(word, ListWord::Jungfrau | ListWord::Pushed);
    let known = LIST.spellings().filter(|&(_, word)| is_of_ramsch(word)).map(|(word, _)| word);
    nearest(typed, known.chain(NOTE.words_for(NoteWord::Points)))
}

impl fmt::Display for Ramsch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec!["ramsch".to_owned()];
        words.extend(self.points.iter().map(u32::to_string));
        words.extend(self.durchmarsch.then(|| "durchmarsch".to_owned()));
        words.extend(self.jungfrau.then(|| "jungfrau".to_owned()));
        // A higher number would be read as card points. This is refused as it should be.
        match self.pushes {
            0 => {}
            times @ ..=MOST_PUSHES => words.push(format!("pushed {times}")),
            _ => words.push(format!("pushed {MOST_PUSHES} pushed")),
        }
        words.extend(note::doubles_in_words(self.doubles).map(String::from));
        words.extend(self.entry.map(|entry| format!("value {entry}")));
        f.write_str(&words.join(" "))
    }
}
