//! One Skat player's cards: their points, advice on them, and a hint for the next.

use std::ops::ControlFlow;

use kiebitz::skat::coach::{Coach, Decision, Hand, Seen, View};
use kiebitz::skat::report::{AdviceReport, HintReport, PointsReport};
use kiebitz::skat::{Bid, Cards, Seat};

use crate::boundary::Progress;
use crate::problem::{Checked, Problem, problems};

/// The app cancels by ending the worker, so this coach's work is never cancelled from within.
pub const GOES_ON: &str = "the progress callback never breaks";

pub fn coach(progress: Progress<'_>) -> Coach<'_> {
    Coach::new().on_progress(move |done| {
        progress(done);
        ControlFlow::Continue(())
    })
}

pub fn count_cards(cards: Cards) -> PointsReport {
    PointsReport::of(cards)
}

pub fn decision_with(cards: Cards) -> Option<Decision> {
    Decision::with(cards)
}

/// Nothing, unless there is a decision to make with these cards.
pub fn advise(
    progress: Progress,
    cards: Cards,
    seat: Seat,
    bid: Option<Bid>,
) -> Option<AdviceReport> {
    let hand = Hand::new(cards, seat)?;
    let hand = bid.map_or(hand, |bid| hand.at_bid(bid));
    Some(AdviceReport::of(&coach(progress).advise(hand).expect(GOES_ON)))
}

pub fn check_view(seen: Seen) -> Vec<Problem> {
    problems(View::new(&seen))
}

pub fn hint(progress: Progress, seen: Seen) -> Checked<Option<HintReport>> {
    let view = View::new(&seen)?;
    Ok(HintReport::of(&view, &coach(progress).hint(&view).expect(GOES_ON)))
}
