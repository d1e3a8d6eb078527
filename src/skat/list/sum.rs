//! A player's totals for games that are not listed: `sum 512 won 10 lost 2`.

use super::ListCause;
use crate::skat::words::language::{LIST, ListWord, NOTE, NoteWord};
use crate::text::{Field, Findings};

#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub points: i32,
    pub won: u32,
    pub lost: u32,
}

/// It keeps a season's counts far from overflowing.
const MOST_GAMES: u32 = 10_000;

pub(super) fn is_sum(value: Field) -> bool {
    value.words().next().is_some_and(|word| LIST.get(&word.phrase()) == Some(ListWord::Sum))
}

impl Sum {
    pub fn read(value: Field, found: &mut Findings<ListCause>) -> Option<Self> {
        let words = Vec::from_iter(value.words().take(7).map(Field::phrase));
        let sum = Self::of_words(&words);
        if sum.is_none() {
            found.add(value, ListCause::BadSum);
        }
        sum
    }

    fn of_words(words: &[String]) -> Option<Self> {
        let [_, points, won_word, won, lost_word, lost] = words else { return None };
        let are_named =
            NOTE.get(won_word)? == NoteWord::Won && NOTE.get(lost_word)? == NoteWord::Lost;
        let sum =
            Self { points: points.parse().ok()?, won: won.parse().ok()?, lost: lost.parse().ok()? };
        are_named.then_some(sum)
    }

    /// `listed` is how many games the list has already had in sums.
    pub fn fits_after(self, listed: u32) -> bool {
        u64::from(listed) + u64::from(self.won) + u64::from(self.lost) <= MOST_GAMES.into()
    }
}
