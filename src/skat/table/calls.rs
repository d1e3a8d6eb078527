//! What the auction has told of each seat.

use super::{Bid, Seat};

/// How far each seat has gone in the auction. The default is one in which nobody has spoken, and so
/// also stands for an auction that is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calls {
    highest: [Option<Bid>; 3],
    passed_at: [Option<Bid>; 3],
}

impl Calls {
    /// The highest number that the seat has called or held.
    pub fn highest(self, seat: Seat) -> Option<Bid> {
        self.highest[seat as usize]
    }

    /// The number that the seat would not call or hold, once it has passed.
    pub fn passed_at(self, seat: Seat) -> Option<Bid> {
        self.passed_at[seat as usize]
    }

    /// The highest call so far.
    #[inline]
    pub fn bid(self) -> Option<Bid> {
        self.highest.into_iter().max().flatten()
    }

    /// A whole auction, from the highest number of each seat. `None` unless it is the declarer's.
    pub(in crate::skat) fn ending_with(highest: [Option<Bid>; 3], declarer: Seat) -> Option<Self> {
        let mut calls = Self { highest, passed_at: [None; 3] };
        calls.highest(declarer).filter(|&bid| Some(bid) == calls.bid())?;
        let [fore, middle, _] = highest;
        for seat in [declarer.after(1), declarer.after(2)] {
            // Rearhand comes in where the others have left off.
            let before = if seat == Seat::Rear { fore.max(middle) } else { None };
            let last = calls.highest(seat).or(before);
            calls = calls.with_pass(seat, last.map_or(Bid::LOWEST, |it| it.next().unwrap_or(it)));
        }
        Some(calls)
    }

    pub(in crate::skat) fn with_bid(mut self, seat: Seat, bid: Bid) -> Self {
        self.highest[seat as usize] = Some(bid);
        self
    }

    pub(in crate::skat) fn with_pass(mut self, seat: Seat, at: Bid) -> Self {
        self.passed_at[seat as usize] = Some(at);
        self
    }
}
