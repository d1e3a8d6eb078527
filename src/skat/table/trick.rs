//! One trick, open or complete.

use super::{Card, Cards, GameType, Seat};

/// Up to three cards, from the leader on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trick {
    game: GameType,
    leader: Seat,
    cards: [Option<Card>; 3],
}

impl Trick {
    pub(in crate::skat) fn new(game: GameType, leader: Seat) -> Self {
        Self { game, leader, cards: [None; 3] }
    }

    /// The trick with one more card. It must not be complete.
    #[inline]
    pub(in crate::skat) fn with(mut self, card: Card) -> Self {
        self.cards[self.len()] = Some(card);
        self
    }

    /// Who leads, or has led.
    pub fn leader(self) -> Seat {
        self.leader
    }

    /// The first card.
    pub fn led(self) -> Option<Card> {
        self.cards[0]
    }

    /// How many cards have been played to it.
    #[inline]
    pub fn len(self) -> usize {
        self.cards.iter().flatten().count()
    }

    /// Whether nothing has been led yet.
    pub fn is_empty(self) -> bool {
        self.led().is_none()
    }

    /// The cards in playing order, each with its seat.
    #[inline]
    pub fn plays(self) -> impl Iterator<Item = (Seat, Card)> + Clone {
        (0..3).map_while(move |turn| Some((self.leader.after(turn), self.cards[turn]?)))
    }

    /// The card that `seat` has played to it.
    pub(in crate::skat) fn card_of(self, seat: Seat) -> Option<Card> {
        self.plays().find(|&(player, _)| player == seat).map(|(_, card)| card)
    }

    /// The cards as a set.
    #[inline]
    pub fn cards(self) -> Cards {
        self.cards.into_iter().flatten().collect()
    }

    /// The seat and card that take the trick as it stands.
    #[inline]
    pub fn best(self) -> Option<(Seat, Card)> {
        self.plays().reduce(|best, next| if self.game.beats(next.1, best.1) { next } else { best })
    }

    /// Who has taken the trick, once it is complete.
    #[inline]
    pub fn winner(self) -> Option<Seat> {
        self.cards[2].and_then(|_| self.best()).map(|(seat, _)| seat)
    }

    #[inline]
    pub(in crate::skat) fn to_move(self) -> Seat {
        self.leader.after(self.len())
    }
}
