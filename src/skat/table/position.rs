//! The play of the cards.

use super::{Card, Cards, GameType, IllegalMove, Seat, Trick};

/// The declarer, or the two defenders together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[allow(missing_docs)]
pub enum Side {
    Declarer,
    Defenders,
}

impl Side {
    /// The opponents.
    pub fn other(self) -> Self {
        match self {
            Self::Declarer => Self::Defenders,
            Self::Defenders => Self::Declarer,
        }
    }
}

/// The state of the play with all cards open: the hands, the trick on the table and what each side
/// has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: GameType,
    declarer: Seat,
    hands: [Cards; 3],
    trick: Trick,
    /// By side. The skat is the declarer's.
    taken: [Cards; 2],
}

impl Position {
    /// The position before a lead. The declarer has the cards `taken`: the skat and any tricks. The
    /// cards that appear nowhere are the defenders' tricks.
    ///
    /// `None` unless the hands are of one length, no card appears twice, and `taken` is two cards
    /// and whole tricks.
    pub fn new(
        game: GameType,
        declarer: Seat,
        hands: [Cards; 3],
        taken: Cards,
        leader: Seat,
    ) -> Option<Self> {
        let rest = !(hands[0] | hands[1] | hands[2] | taken);
        let fits = hands.iter().all(|hand| hand.len() == hands[0].len())
            && taken.len() % 3 == 2
            && 3 * hands[0].len() + taken.len() + rest.len() == 32;
        fits.then_some(Self {
            game,
            declarer,
            hands,
            trick: Trick::new(game, leader),
            taken: [taken, rest],
        })
    }

    /// The suit, grand or null.
    pub fn game(&self) -> GameType {
        self.game
    }

    /// The seat that plays alone.
    pub fn declarer(&self) -> Seat {
        self.declarer
    }

    /// The side that `seat` plays for.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.declarer { Side::Declarer } else { Side::Defenders }
    }

    /// The cards that `seat` still holds.
    pub fn hand(&self, seat: Seat) -> Cards {
        self.hands[seat as usize]
    }

    /// The open trick, which may be empty.
    pub fn trick(&self) -> Trick {
        self.trick
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Seat {
        self.trick.to_move()
    }

    /// The cards that a side has taken. The declarer's include the skat.
    pub fn taken(&self, side: Side) -> Cards {
        self.taken[side as usize]
    }

    /// The card points that a side has so far.
    pub fn points(&self, side: Side) -> u8 {
        self.taken(side).points()
    }

    /// The tricks that a side has so far. The skat is not one.
    pub fn tricks(&self, side: Side) -> u8 {
        (self.taken(side).len() / 3) as u8
    }

    /// The number of the open trick, from 1.
    pub(in crate::skat) fn trick_number(&self) -> usize {
        1 + usize::from(self.tricks(Side::Declarer) + self.tricks(Side::Defenders))
    }

    /// Whether every card has been played, or a null game is lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.hand(self.to_move()).is_empty()
            || (self.game == GameType::Null && self.tricks(Side::Declarer) > 0)
    }

    /// The cards that the seat to move may play.
    #[inline]
    pub fn legal_cards(&self) -> Cards {
        let hand = if self.is_over() { Cards::EMPTY } else { self.hand(self.to_move()) };
        self.game.legal_cards(hand, self.trick.led())
    }

    /// Plays a card for the seat to move, and gives the trick with that card in it.
    ///
    /// # Errors
    /// The play is over, or the card is not held or does not follow suit. Nothing changes then.
    #[inline]
    pub fn play(&mut self, card: Card) -> Result<Trick, IllegalMove> {
        if self.legal_cards().contains(card) {
            Ok(self.play_legal(card))
        } else {
            Err(if self.is_over() { IllegalMove::GameOver } else { self.objection(card) })
        }
    }

    /// The same, but a null that is lost may be played to its last card.
    pub(in crate::skat) fn play_on(&mut self, card: Card) -> Result<Trick, IllegalMove> {
        let hand = self.hand(self.to_move());
        if self.game.legal_cards(hand, self.trick.led()).contains(card) {
            Ok(self.play_legal(card))
        } else {
            Err(if hand.is_empty() { IllegalMove::GameOver } else { self.objection(card) })
        }
    }

    /// The position before the lead to the open trick.
    pub(in crate::skat) fn before_trick(mut self) -> Self {
        self.trick.plays().for_each(|(seat, card)| self.hands[seat as usize] |= card);
        Self { trick: Trick::new(self.game, self.trick.leader()), ..self }
    }

    /// The position after a card that is known to be legal.
    pub(in crate::skat) fn after(mut self, card: Card) -> Self {
        self.play_legal(card);
        self
    }

    /// Plays a card that is known to be legal.
    #[inline]
    pub(in crate::skat) fn play_legal(&mut self, card: Card) -> Trick {
        self.hands[self.to_move() as usize] -= card;
        let trick = self.trick.with(card);
        self.trick = trick;
        if let Some(winner) = trick.winner() {
            self.taken[self.side(winner) as usize] |= trick.cards();
            self.trick = Trick::new(self.game, winner);
        }
        trick
    }

    #[cold]
    fn objection(&self, card: Card) -> IllegalMove {
        let seat = self.to_move();
        match self.trick.led() {
            Some(led) if self.hand(seat).contains(card) => {
                IllegalMove::must_follow(self.game, seat, card, led)
            }
            _ => IllegalMove::CardNotHeld { seat, card },
        }
    }

    /// The declarer's card points and tricks if all that is still open goes to `side`.
    pub(in crate::skat) fn count_with_rest_to(&self, side: Side) -> (u8, u8) {
        let cards = match side {
            Side::Declarer => !self.taken(Side::Defenders),
            Side::Defenders => self.taken(Side::Declarer),
        };
        (cards.points(), (cards.len() / 3) as u8)
    }
}
