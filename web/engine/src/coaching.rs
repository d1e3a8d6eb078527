//! One Skat player's cards: their points, advice on them, and a hint for the next.

use std::ops::ControlFlow;

use kiebitz::skat::coach::{Advice, Coach, Hand, Hint, View};
use kiebitz::skat::{Bid, Cards, Notation, Seat};
use serde::Deserialize;
use ts_rs::TS;

use crate::boundary::{Named, Progress};
use crate::problem::{Checked, Problem, problems};

/// The app cancels by ending the worker, so this coach's work is never cancelled from within.
pub const GOES_ON: &str = "the progress callback never breaks";

pub fn coach(progress: Progress<'_>) -> Coach<'_> {
    Coach::new().on_progress(move |done| {
        progress(done);
        ControlFlow::Continue(())
    })
}

/// The app writes cards in ISS notation.
pub fn read_cards(text: &str) -> Checked<Cards> {
    Ok(Cards::read(&format!("[{text}]"), Some(Notation::Iss))?)
}

pub fn count_cards(cards: String) -> Checked<u8> {
    Ok(read_cards(&cards)?.points())
}

/// Nothing, unless there are ten or twelve cards.
pub fn advise(
    progress: Progress,
    cards: String,
    seat: Named<Seat>,
    bid: Option<u16>,
) -> Checked<Option<Advice>> {
    let bid = bid.and_then(Bid::new).unwrap_or(Bid::LOWEST);
    let hand = Hand::new(read_cards(&cards)?, seat.0);
    Ok(hand.map(|hand| coach(progress).advise(hand.at_bid(bid)).expect(GOES_ON)))
}

/// What a seat has seen.
#[derive(Deserialize, TS)]
pub struct Seen {
    contract: String,
    declarer: Named<Seat>,
    own: String,
    played: String,
    /// The declarer's discard, or his open cards.
    shown: String,
}

impl Seen {
    fn view(&self) -> Checked<View> {
        let Self { contract, declarer: Named(declarer), own, played, shown } = self;
        let text = format!("{contract} | {declarer} | {own} | {played} | {shown}");
        Ok(View::read(&text, Some(Notation::Iss))?)
    }
}

pub fn check_view(view: Seen) -> Vec<Problem> {
    problems(view.view())
}

pub fn hint(progress: Progress, view: Seen) -> Checked<Hint> {
    Ok(coach(progress).hint(&view.view()?).expect(GOES_ON))
}
