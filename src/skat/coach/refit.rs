//! Fits the cards that were noted to a deal that has been corrected.

use crate::skat::{Card, Cards, Position, Seat, Setup, Trick};

/// How many ways to go on are followed from one card to the next.
const WAYS: usize = 100;

/// `corrected`, played on so that as many of the `noted` cards as the search can keep stay with
/// their trick and seat. Where a noted card cannot be played, the seat plays another of its cards.
pub(in crate::skat) fn refit(noted: &Setup, corrected: &Setup) -> Setup {
    let notes = Notes::of(noted, corrected.start());
    let start = Way::before_play(*corrected.start(), &notes);
    let certain = corrected.played().iter().fold(start, |way, &card| way.after(card, &notes));
    let mut open = vec![certain];
    let mut ended = Vec::new();
    while !open.is_empty() {
        let mut longer = Vec::new();
        for way in open {
            match way.choices(&notes) {
                Cards::EMPTY => ended.push(way.ended(&notes)),
                cards => longer.extend(cards.iter().map(|card| way.after(card, &notes))),
            }
        }
        longer.sort_by_key(Way::cost);
        longer.truncate(WAYS);
        open = longer;
    }
    // Of equal ways, the longest.
    let best = ended.into_iter().rev().min_by_key(Way::cost).expect("every way ends");
    corrected.clone().with_played(&best.played).expect("a way has only legal cards")
}

/// What was noted before the correction.
struct Notes {
    tricks: Vec<Trick>,
    played: Cards,
    /// The cards that the correction has put somewhere else.
    handed_over: Cards,
}

impl Notes {
    fn of(noted: &Setup, start: &Position) -> Self {
        let lost = |seat| noted.start().hand(seat) - start.hand(seat);
        let gained = |seat| start.hand(seat) - noted.start().hand(seat);
        Self {
            tricks: noted.tricks(),
            played: noted.played().iter().copied().collect(),
            handed_over: Seat::ALL.into_iter().flat_map(|seat| lost(seat) | gained(seat)).collect(),
        }
    }
}

/// One way in which the play may have gone.
#[derive(Clone)]
struct Way {
    position: Position,
    played: Vec<Card>,
    /// The noted cards that are sure to lose their place.
    displaced: Cards,
    /// How many of its cards neither the notes nor the correction speak of.
    guesses: usize,
}

impl Way {
    fn before_play(position: Position, notes: &Notes) -> Self {
        let displaced = notes.played & notes.handed_over;
        Self { position, played: Vec::new(), displaced, guesses: 0 }
    }

    fn cost(&self) -> (usize, usize) {
        (self.displaced.len(), self.guesses)
    }

    /// What was noted for the seat to move.
    fn due(&self, notes: &Notes) -> Option<Card> {
        notes.tricks.get(self.played.len() / 3)?.card_of(self.position.to_move())
    }

    /// The play goes no further than the notes.
    fn choices(&self, notes: &Notes) -> Cards {
        self.due(notes).map_or(Cards::EMPTY, |_| self.position.legal_cards())
    }

    fn after(&self, card: Card, notes: &Notes) -> Self {
        let mut way = self.clone();
        let due = self.due(notes);
        if due != Some(card) {
            way.displaced |= Cards::from_iter(due) | (notes.played & card);
            way.guesses += usize::from(!(notes.played | notes.handed_over).contains(card));
        }
        way.position.play_legal(card);
        way.played.push(card);
        way
    }

    /// The noted cards that have not come up are lost.
    fn ended(mut self, notes: &Notes) -> Self {
        self.displaced |= notes.played - Cards::from_iter(self.played.iter().copied());
        self
    }
}
