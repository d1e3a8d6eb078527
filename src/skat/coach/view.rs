//! What one seat knows.

use crate::skat::{
    Card, Cards, Contract, Deal, GameType, Goal, Position, Seat, Setup, Side, Trick,
};

/// The play as the seat to move sees it. There is no way to put a hidden card into it.
///
/// Its text is `contract | declarer | own cards | cards played`, and a fifth field for what else the
/// seat has seen: the declarer's discard if it is the declarer's turn, or else his open cards in an
/// ouvert. Cards that have been played may be left in a hand or out of it. [`View::new`] takes the
/// same five as values.
///
/// ```
/// use kiebitz::skat::{Seat, coach::View};
///
/// let view: View = "grand | fore | SJ CA CT C7 SK S9 H8 H7 DQ D9 | CJ".parse()?;
/// assert_eq!(view.seat(), Seat::Middle);
/// assert_eq!(view.legal_cards().to_string(), "J♠");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) game: GameType,
    pub(super) goal: Goal,
    pub(super) declarer: Seat,
    pub(super) trick: Trick,
    /// By side. The skat is among the declarer's only if the seat has seen it.
    pub(super) taken: [Cards; 2],
    /// By seat: the cards that it is known to hold, how many it holds, and what it has shown to lack.
    pub(super) held: [Cards; 3],
    pub(super) lengths: [usize; 3],
    pub(super) lacks: [Cards; 3],
}

impl View {
    /// What the seat to move knows at the end of `setup`, if the declarer has declared `contract`.
    /// That adds hand, ouvert and the announcement; the game is the setup's.
    /// In an ending, all that was taken before it counts as seen.
    pub fn of(setup: &Setup, contract: Contract) -> Self {
        Self::after(setup.start(), setup.played(), contract, Goal::of(contract.announced()))
    }

    pub(super) fn after(start: &Position, played: &[Card], contract: Contract, goal: Goal) -> Self {
        let position = played.iter().fold(*start, |position, &card| position.after(card));
        let seat = position.to_move();
        let declarer = start.declarer();
        let length = start.hand(seat).len();
        let has_seen_skat = (seat == declarer && !contract.is_hand()) || length < Deal::HAND_SIZE;
        let skat = if has_seen_skat { start.taken(Side::Declarer) } else { Cards::EMPTY };
        let is_seen = |other| other == seat || (other == declarer && contract.is_ouvert());
        let seen_hand = |other| if is_seen(other) { position.hand(other) } else { Cards::EMPTY };
        let mut view = Self {
            game: start.game(),
            goal,
            declarer,
            trick: Trick::new(start.game(), start.to_move()),
            taken: [skat, start.taken(Side::Defenders)],
            held: Seat::ALL.map(seen_hand),
            lengths: [length; 3],
            lacks: [Cards::EMPTY; 3],
        };
        for &card in played {
            view.watch(card);
        }
        view
    }

    /// A game before its first card, with no card seen yet.
    pub(super) fn before_play(contract: Contract, declarer: Seat) -> Self {
        Self {
            game: contract.game(),
            goal: Goal::of(contract.announced()),
            declarer,
            trick: Trick::new(contract.game(), Seat::Fore),
            taken: [Cards::EMPTY; 2],
            held: [Cards::EMPTY; 3],
            lengths: [Deal::HAND_SIZE; 3],
            lacks: [Cards::EMPTY; 3],
        }
    }

    /// Sees the seat to move play `card`.
    pub(super) fn watch(&mut self, card: Card) {
        let seat = self.seat() as usize;
        let due = self.game.followers(self.trick.led().unwrap_or(card));
        if !due.contains(card) {
            self.lacks[seat] |= due;
        }
        self.lengths[seat] -= 1;
        self.trick = self.trick.with(card);
        if let Some(winner) = self.trick.winner() {
            self.taken[self.side_of(winner) as usize] |= self.trick.cards();
            self.trick = Trick::new(self.game, winner);
        }
    }

    /// The seat whose view it is, and whose turn.
    pub fn seat(&self) -> Seat {
        self.trick.to_move()
    }

    /// The side that the seat plays for.
    pub fn side(&self) -> Side {
        self.side_of(self.seat())
    }

    fn side_of(&self, seat: Seat) -> Side {
        if seat == self.declarer { Side::Declarer } else { Side::Defenders }
    }

    /// The cards that the seat may play.
    pub fn legal_cards(&self) -> Cards {
        let hand = if self.is_over() { Cards::EMPTY } else { self.held[self.seat() as usize] };
        self.game.legal_cards(hand, self.trick.led())
    }

    pub(super) fn cards_left(&self) -> usize {
        self.lengths[self.seat() as usize]
    }

    pub(super) fn declarers_pile(&self) -> Cards {
        self.taken[Side::Declarer as usize]
    }

    pub(super) fn is_over(&self) -> bool {
        self.cards_left() == 0 || (self.game == GameType::Null && self.declarers_pile().len() > 2)
    }

    pub(super) fn unseen(&self) -> Cards {
        !self.held.iter().chain(&self.taken).fold(self.trick.cards(), |seen, &cards| seen | cards)
    }
}
