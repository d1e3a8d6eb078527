//! Looks short words up with one multiplication and no search.

use super::words::{Word, key};

/// A perfect hash table over words of up to eight bytes. `SLOTS` is a power of two near half the
/// square of their number; then about one multiplier in three is free of collisions.
pub(crate) struct Lexicon<T, const SLOTS: usize> {
    multiplier: u64,
    /// For each hash, an index into `entries`. Unused hashes point at a word that has another.
    slots: [u8; SLOTS],
    entries: [(u64, T); 256],
}

impl<T: Copy, const SLOTS: usize> Lexicon<T, SLOTS> {
    /// Takes 1 to 256 distinct words, already folded.
    pub fn new(words: impl IntoIterator<Item = (String, T)>) -> Self {
        let words: Vec<_> = words.into_iter().map(|(word, value)| (key(&word), value)).collect();
        let entries = std::array::from_fn(|index| words[index.min(words.len() - 1)]);
        let mut lexicon = Self { multiplier: 0x9e37_79b9_7f4a_7c15, slots: [0; SLOTS], entries };
        while !words.iter().all(|&(key, _)| lexicon.find(key).is_some()) {
            lexicon.multiplier = lexicon.multiplier.wrapping_mul(0x5851_f42d_4c95_7f2d);
            for (index, &(key, _)) in words.iter().enumerate() {
                lexicon.slots[lexicon.slot(key)] = index as u8;
            }
        }
        lexicon
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> (64 - SLOTS.ilog2())) as usize
    }

    #[inline]
    fn find(&self, key: u64) -> Option<T> {
        let (found, value) = self.entries[usize::from(self.slots[self.slot(key)])];
        (found == key).then_some(value)
    }

    #[inline]
    pub fn get(&self, word: Word) -> Option<T> {
        self.find(word.key)
    }
}
