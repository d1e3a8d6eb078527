//! What one seat knows.

use crate::skat::table::{Onlooker, Recollection};
use crate::skat::{
    Bid, Calls, Card, Cards, Contract, IllegalMove, Position, Seat, Setup, SetupCause, Side,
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
pub struct View(pub(super) Recollection);

impl View {
    /// What the seat to move knows at the end of `setup`, if the declarer has declared `contract`.
    /// That adds hand, ouvert and the announcement; the game is the setup's.
    /// In an ending, all that was taken before it counts as seen.
    pub fn of(setup: &Setup, contract: Contract) -> Self {
        let contract = contract.in_game(setup.start().game());
        Self::after(setup.start(), setup.played(), contract, Calls::default())
    }

    pub(super) fn after(
        start: &Position,
        played: &[Card],
        contract: Contract,
        calls: Calls,
    ) -> Self {
        let position = played.iter().fold(*start, |position, &card| position.after(card));
        let hands = Seat::ALL.map(|seat| position.hand(seat));
        // In an ending, any two of the declarer's cards can stand for the skat.
        let skat: Cards = start.taken(Side::Declarer).iter().take(2).collect();
        let table = Onlooker {
            trick: start.trick(),
            tricks: [start.taken(Side::Declarer) - skat, start.taken(Side::Defenders)],
            lengths: Seat::ALL.map(|seat| start.hand(seat).len() as u8),
            ..Onlooker::new(contract, start.declarer(), calls)
        };
        let mut seen = Recollection::of(table, played.to_vec(), position.to_move(), hands, skat);
        if start.trick_number() > 1 {
            seen.now.skat = skat;
        }
        Self(seen)
    }

    /// The same with the auction: from forehand on, the highest number that each seat has called or
    /// held, or `None` if it has passed at once.
    ///
    /// # Errors
    /// The declarer's number is not the highest, or is more than his null is worth.
    pub fn with_bids(mut self, bids: [Option<Bid>; 3]) -> Result<Self, SetupCause> {
        let calls = calls(bids, self.0.start.contract, self.0.start.declarer)?;
        (self.0.start.calls, self.0.now.table.calls) = (calls, calls);
        Ok(self)
    }

    /// The seat whose view it is, and whose turn.
    pub fn seat(&self) -> Seat {
        self.0.now.seat
    }

    /// The side that the seat plays for.
    pub fn side(&self) -> Side {
        self.0.now.side()
    }

    /// The cards that the seat may play.
    pub fn legal_cards(&self) -> Cards {
        self.0.now.legal_cards()
    }

    pub(in crate::skat) fn knows_auction(&self) -> bool {
        self.0.start.calls.bid().is_some()
    }
}

pub(in crate::skat) fn calls(
    bids: [Option<Bid>; 3],
    contract: Contract,
    declarer: Seat,
) -> Result<Calls, SetupCause> {
    let calls = Calls::ending_with(bids, declarer).ok_or(SetupCause::Outbid { seat: declarer })?;
    match calls.bid().filter(|&bid| contract.is_null_below(bid)) {
        Some(bid) => Err(IllegalMove::NullBelowBid { contract, bid }.into()),
        None => Ok(calls),
    }
}
