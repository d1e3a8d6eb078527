//! What a player has noted so far, gaps and mistakes too.

use super::seen::Seen;
use super::view::View;
use crate::skat::{Bid, Card, Cards, Contract, Seat, Trick};

/// A [`Seen`] in the making: it names its seat, and its play may have gaps.
/// [`SeenReport`](crate::skat::report::SeenReport) says what is missing or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct SeenDraft {
    /// What was declared.
    pub contract: Contract,
    /// The seat that plays alone.
    pub declarer: Seat,
    /// The seat that asks, once it is known.
    pub seat: Option<Seat>,
    /// Its cards. Those that it has played may be left in or out.
    pub own: Cards,
    /// The cards played, in order from the first trick. `None` keeps the place of one that is missing.
    pub played: Vec<Option<Card>>,
    /// The discard if the seat is the declarer's, or else his open cards in an ouvert.
    pub shown: Cards,
    /// The auction, if it is known, as [`View::with_bids`] takes it.
    pub bids: Option<[Option<Bid>; 3]>,
}

impl SeenDraft {
    /// With no seat and no card.
    pub fn new(contract: Contract, declarer: Seat) -> Self {
        let none = Cards::EMPTY;
        Self {
            contract,
            declarer,
            seat: None,
            own: none,
            played: Vec::new(),
            shown: none,
            bids: None,
        }
    }

    /// The seat's view, if nothing is missing or wrong and it is the seat's turn.
    pub fn view(&self) -> Option<View> {
        let view =
            View::new(&self.without_gaps()?).ok().filter(|it| Some(it.seat()) == self.seat)?;
        match self.bids {
            Some(bids) => view.with_bids(bids).ok(),
            None => Some(view),
        }
    }

    pub(in crate::skat) fn without_gaps(&self) -> Option<Seen> {
        let &Self { contract, declarer, own, shown, .. } = self;
        let played = self.played.iter().copied().collect::<Option<_>>()?;
        Some(Seen { contract, declarer, own, played, shown })
    }

    /// The tricks up to the first gap or the next card. The last is open, and may be empty.
    pub(in crate::skat) fn tricks(&self) -> Vec<Trick> {
        let game = self.contract.game();
        let mut tricks = Vec::new();
        let mut open = Trick::new(game, Seat::Fore);
        for card in self.played.iter().map_while(|&card| card) {
            open = open.with(card);
            if let Some(winner) = open.winner() {
                tricks.push(open);
                open = Trick::new(game, winner);
            }
        }
        tricks.push(open);
        tricks
    }
}
