//! What words mean, in all the languages that are read.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::phrase;

/// Part of one language's table: each meaning with its spellings, separated by commas. `#` stands
/// for a number.
pub(crate) type Terms<T> = &'static [(T, &'static str)];

/// The spellings of a table in their order, each with its meaning.
pub(crate) fn spellings<T: Copy>(terms: Terms<T>) -> impl Iterator<Item = (&'static str, T)> {
    terms.iter().flat_map(|&(meaning, words)| words.split(", ").map(move |word| (word, meaning)))
}

/// The same part of every language's table.
pub(crate) struct Glossary<T> {
    spellings: Vec<(&'static str, T)>,
    /// Every cell of a sheet is looked up here. The keys are ours, so the hash needs no secret.
    meanings: HashMap<String, T, FixedState>,
}

impl<T: Copy + PartialEq> Glossary<T> {
    pub fn new(languages: impl IntoIterator<Item = Terms<T>>) -> Self
    where
        T: 'static,
    {
        let spellings = Vec::from_iter(languages.into_iter().flat_map(spellings));
        let mut meanings = HashMap::default();
        for &(word, meaning) in &spellings {
            let known = *meanings.entry(phrase(word)).or_insert(meaning);
            debug_assert!(known == meaning, "`{word}` has two meanings");
        }
        Self { spellings, meanings }
    }

    /// The meaning of a folded word or phrase.
    pub fn get(&self, folded: &str) -> Option<T> {
        self.meanings.get(folded).copied()
    }

    /// The meaning of a folded phrase that has a number in it, as `cap 250` has, and that number.
    pub fn with_number(&self, folded: &str) -> Option<(T, u32)> {
        let mut words = Vec::from_iter(folded.split(' '));
        let (at, number) =
            words.iter().enumerate().find_map(|(at, word)| Some((at, word.parse().ok()?)))?;
        words[at] = "#";
        Some((self.get(&words.join(" "))?, number))
    }

    /// Every spelling, with its meaning.
    pub fn spellings(&self) -> impl Iterator<Item = (&'static str, T)> + Clone {
        self.spellings.iter().copied()
    }

    /// Every spelling.
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.spellings.iter().map(|&(word, _)| word)
    }

    /// The spellings of one meaning.
    pub fn words_for(&self, wanted: T) -> impl Iterator<Item = &'static str> + Clone {
        self.spellings().filter(move |&(_, meaning)| meaning == wanted).map(|(word, _)| word)
    }
}
