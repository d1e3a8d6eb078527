//! A declared game: the play, and the ways in which it can end early.

use super::{
    Bid, Card, Cards, Contract, GameType, IllegalMove, Margin, Outcome, Position, Seat, Side,
    Trick, Value, outcome::TO_SCHNEIDER,
};

/// A game from its declaration on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    contract: Contract,
    bid: Bid,
    start: Position,
    position: Position,
    tricks: Vec<Trick>,
    /// The sides that have shown their cards, and so claimed the rest.
    claims: [bool; 2],
    early_outcome: Option<Outcome>,
}

impl Play {
    pub(in crate::skat) fn new(contract: Contract, bid: Bid, start: Position) -> Self {
        let tricks = Vec::with_capacity(10);
        Self {
            contract,
            bid,
            start,
            position: start,
            tricks,
            claims: [false; 2],
            early_outcome: None,
        }
    }

    /// What was declared.
    pub fn contract(&self) -> Contract {
        self.contract
    }

    pub(in crate::skat) fn bid(&self) -> Bid {
        self.bid
    }

    /// The seat that plays alone.
    pub fn declarer(&self) -> Seat {
        self.start.declarer()
    }

    /// The position before the first card. The declarer has taken the skat or the discard.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The complete tricks, and the open one if it has a card.
    pub fn tricks(&self) -> impl Iterator<Item = Trick> + Clone {
        let open = Some(self.position.trick()).filter(|trick| !trick.is_empty());
        self.tricks.iter().copied().chain(open)
    }

    /// The cards played so far, in order.
    pub fn cards(&self) -> impl Iterator<Item = Card> + Clone {
        self.tricks().flat_map(Trick::plays).map(|(_, card)| card)
    }

    /// Whether the game has been played out or ended early.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.early_outcome.is_some() || self.position.is_over()
    }

    /// The value, once the game is over.
    pub fn value(&self) -> Option<Value> {
        let outcome = || self.early_outcome.unwrap_or(self.outcome_with_rest_to(Side::Defenders));
        self.is_over().then(|| self.value_for(outcome()))
    }

    pub(in crate::skat) fn value_for(&self, outcome: Outcome) -> Value {
        let twelve: Cards = self.start.hand(self.declarer()) | self.start.taken(Side::Declarer);
        Value::of(self.contract, twelve, self.bid, outcome)
    }

    /// The least margin that wins the game, given the announcements and the bid. `None` if the
    /// game is overbid beyond rescue.
    pub fn needed(&self) -> Option<Margin> {
        let wins = |&margin: &Margin| self.value_for(Outcome::Declarer(margin)).is_won();
        [Margin::Plain, Margin::Schneider, Margin::Schwarz].into_iter().find(wins)
    }

    /// The outcome if everything that is still open goes the way of `side`.
    pub(in crate::skat) fn outcome_with_rest_to(&self, side: Side) -> Outcome {
        if self.contract.game() == GameType::Null {
            let is_lost = side == Side::Defenders && !self.position.is_over();
            return Outcome::of_null(self.position.tricks(Side::Declarer) + u8::from(is_lost));
        }
        let (points, tricks) = self.position.count_with_rest_to(side);
        Outcome::from_count(points, tricks)
    }

    #[inline]
    pub(in crate::skat) fn play(&mut self, card: Card) -> Result<(), IllegalMove> {
        let trick = self.position.play(card)?;
        if let Some(winner) = trick.winner() {
            self.tricks.push(trick);
            let side = self.position.side(winner);
            if self.claims[side.other() as usize] && self.contract.game() != GameType::Null {
                self.throw_in(side.other());
            }
        }
        Ok(())
    }

    /// The declarer may give up alone while holding nine or ten cards. A defender's concession binds
    /// both. Either is scored like a foul.
    pub(in crate::skat) fn concede(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        if seat == self.declarer() && self.position.hand(seat).len() < 9 {
            return Err(IllegalMove::ConcessionNeedsConsent);
        }
        self.foul(self.position.side(seat));
        Ok(())
    }

    /// A game that was decided stands, at the level of the winner's points so far. Otherwise the
    /// guilty side loses a plain game, and a wronged declarer gets the level that he needs.
    pub(in crate::skat) fn foul(&mut self, guilty: Side) {
        let wins = |outcome| self.value_for(outcome).is_won();
        let (worst, best) =
            (self.outcome_with_rest_to(Side::Defenders), self.outcome_with_rest_to(Side::Declarer));
        let is_schneider = self.contract.game() != GameType::Null
            && self.position.points(Side::Defenders) >= TO_SCHNEIDER;
        let lost = Outcome::Defenders(if is_schneider { Margin::Schneider } else { Margin::Plain });
        let needed = self
            .needed()
            .filter(|&margin| guilty == Side::Defenders && best.makes(margin))
            .map(Outcome::Declarer);
        self.early_outcome = Some(if wins(worst) { worst } else { needed.unwrap_or(lost) });
    }

    pub(in crate::skat) fn claim(&mut self, side: Side) {
        self.claims[side as usize] = true;
    }

    pub(in crate::skat) fn throw_in(&mut self, side: Side) {
        self.early_outcome = Some(self.outcome_with_rest_to(side.other()));
    }
}
