//! Mölkky matches.

use std::cell::RefCell;

use kiebitz::molkky::coach::{Coach, Lie, Preset};
use kiebitz::molkky::report::{ChartReport, CoachReport, EditableMatch, StatsReport};
use kiebitz::molkky::{Edit, Header, Mark, Match, Pin, Pins, Stats, Throw};

use crate::boundary::Progress;
use crate::documents::{of_today, today};
use crate::problem::Checked;

pub fn new_match(mut header: Header) -> Checked<Match> {
    header.date = header.date.or_else(today);
    Ok(Match::from_header(&header)?)
}

pub fn referee_match(game: Match) -> EditableMatch {
    EditableMatch::of(&game)
}

pub fn edit_match(mut game: Match, edit: Edit) -> Checked<Match> {
    game.apply(&edit)?;
    Ok(game)
}

pub fn undo_mark(mut game: Match) -> Match {
    game.undo();
    game
}

pub fn rematch(game: Match) -> Match {
    of_today(game.rematch())
}

/// A miss, and then the marks for 1 to 12 points.
pub fn point_marks() -> Vec<Mark> {
    (0..).map_while(Throw::scoring).map(Mark::from).collect()
}

/// With its points.
pub fn mark_for_pins(fallen: Vec<Pin>) -> (Mark, u8) {
    let mark = Mark::from(Throw::from(Pins::from_iter(fallen)));
    (mark, mark.points())
}

pub fn formation() -> [Vec<Pin>; 4] {
    Pin::formation()
}

/// Matches that have a fault are left out.
pub fn statistics(matches: Vec<Match>) -> StatsReport {
    let mut stats = Stats::default();
    matches.iter().filter_map(|game| game.score().ok()).for_each(|state| stats.add(&state));
    StatsReport::of(&stats)
}

thread_local! {
    /// Solving the duel takes far longer than asking it, and the skills seldom change.
    static COACH: RefCell<Option<([Preset; 2], Coach)>> = const { RefCell::new(None) };
}

pub fn coach_match(
    _: Progress,
    game: Match,
    skills: [Preset; 2],
    covered: Vec<Pin>,
    charted: usize,
) -> (Option<CoachReport>, Option<ChartReport>) {
    let (state, _) = game.referee();
    let mut lies = [Lie::Usual; 12];
    covered.iter().for_each(|pin| lies[usize::from(pin.number()) - 1] = Lie::Covered);
    COACH.with_borrow_mut(|known| {
        known.take_if(|(solved_for, _)| *solved_for != skills);
        let (_, coach) = known.get_or_insert_with(|| (skills, Coach::new(skills.map(Into::into))));
        (CoachReport::in_match(coach, &state, &lies), ChartReport::of(coach, &state, charted))
    })
}
