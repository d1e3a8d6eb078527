//! Mölkky matches.

use std::cell::RefCell;

use kiebitz::molkky::coach::{AimAdvice, Assumption, Coach, Lie, Preset};
use kiebitz::molkky::{Mark, Match, MatchState, Pins, Standing, Stats, Throwing};
use kiebitz::text::quoted;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::boundary::{Named, Progress};
use crate::problem::{Checked, Problem};

#[derive(Deserialize, TS)]
pub struct Team {
    name: String,
    throwers: Vec<String>,
}

/// Where a mark stands: its line from 1, and which of that line's marks it is, from 0.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub struct Place {
    line: usize,
    index: usize,
}

#[derive(Serialize, TS)]
pub struct MatchView {
    state: MatchState,
    target: u16,
    problems: Vec<Problem>,
    /// The first mark that cannot stand.
    stray: Option<Place>,
    can_undo: bool,
}

fn names<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    Vec::from_iter(names.into_iter().map(|name| quoted(name.as_ref()).into_owned())).join(", ")
}

impl Team {
    fn text(&self) -> String {
        match self.throwers.is_empty() {
            true => quoted(&self.name).into_owned(),
            false => format!("{} ({})", quoted(&self.name), names(&self.throwers)),
        }
    }
}

fn sound(game: Match) -> Checked<String> {
    game.score()?;
    Ok(game.to_string())
}

fn with_line(text: &str, line: &str) -> Checked<String> {
    sound(Match::from(text).lines().chain([line]).collect())
}

pub fn new_match(sides: Vec<Team>, headers: Vec<String>) -> Checked<String> {
    let sides = format!("sides: {}", Vec::from_iter(sides.iter().map(Team::text)).join(", "));
    sound(Match::from_iter([&sides].into_iter().chain(&headers).map(String::as_str)).with_version())
}

pub fn referee_match(text: String) -> MatchView {
    let mut game = Match::from(&*text);
    let (state, faults) = game.referee();
    let faults = faults.as_deref().unwrap_or_default();
    let stray = faults.first().and_then(|fault| {
        let start = game.lines().nth(fault.line() - 1)?.as_ptr().addr() + fault.span().start;
        let holds =
            |mark: &&str| (0..mark.len()).contains(&start.wrapping_sub(mark.as_ptr().addr()));
        Some(Place { line: fault.line(), index: game.marks(fault.line()).iter().position(holds)? })
    });
    let (target, problems) = (state.rules.target(), Problem::all(faults));
    MatchView { state, target, problems, stray, can_undo: game.undo() }
}

pub fn add_mark(text: String, mark: String, side: Option<usize>) -> Checked<String> {
    let (mut game, mark) = (Match::from(&*text), mark.parse()?);
    match side {
        Some(side) => game.throw_for(side, mark)?,
        None => game.throw(mark)?,
    }
    Ok(game.to_string())
}

/// An edit is never refused for what it does to later throws. The referee flags those.
pub fn edit_mark(text: String, at: Place, mark: Option<String>) -> Checked<String> {
    let mut game = Match::from(&*text);
    game.edit(at.line, at.index, mark.map(|mark| mark.parse()).transpose()?);
    Ok(game.to_string())
}

pub fn insert_mark(text: String, at: Place, mark: String) -> Checked<String> {
    let mut game = Match::from(&*text);
    game.insert(at.line, at.index, mark.parse()?);
    Ok(game.to_string())
}

pub fn reassign_marks(text: String, from: Place) -> String {
    let mut game = Match::from(&*text);
    game.reassign(from.line, from.index);
    game.to_string()
}

pub fn undo_mark(text: String) -> String {
    let mut game = Match::from(&*text);
    game.undo();
    game.to_string()
}

pub fn start_molkkout(text: String) -> Checked<String> {
    with_line(&text, "molkkout:")
}

pub fn change_lineup(text: String, side: Team) -> Checked<String> {
    with_line(&text, &format!("lineup: {}", side.text()))
}

/// The same sides and rules, and the side that started goes last.
pub fn rematch(text: String) -> String {
    let mut game = Match::from(&*text);
    let (state, _) = game.referee();
    while game.undo() {}
    if let Some([first, rest @ ..]) = state.sets.first().map(|set| &set.order[..]) {
        let order = rest.iter().chain([first]).map(|&side| &state.sides[side].name);
        game.push(&format!("order: {}", names(order)));
    }
    game.to_string()
}

pub fn points_of(mark: String) -> Checked<u8> {
    Ok(mark.parse::<Mark>()?.points())
}

/// The rows of pins from the back to the front, which is the order of a mask's bits.
pub fn formation() -> Vec<Vec<u8>> {
    let pin = |bit: u16| Pins::from_mask(1 << bit).map(Pins::points);
    let mut pins = (0..12).rev().filter_map(pin);
    [3, 4, 3, 2].map(|length| pins.by_ref().take(length).collect()).into()
}

#[derive(Serialize, TS)]
pub struct Statistics {
    standings: Vec<Standing>,
    sides: Vec<Rates>,
    throwers: Vec<Rates>,
    /// The matches that have a fault.
    left_out: usize,
}

#[derive(Serialize, TS)]
pub struct Rates {
    counts: Throwing,
    points_a_throw: Option<f64>,
    misses: Option<f64>,
    hits_in_danger: Option<f64>,
    finishes: Option<f64>,
}

pub fn statistics(matches: Vec<String>) -> Statistics {
    let (mut stats, mut left_out) = (Stats::default(), 0);
    for text in matches {
        match Match::from(&*text).score() {
            Ok(state) => stats.add(&state),
            Err(_) => left_out += 1,
        }
    }
    let rates = |counts: &Throwing| Rates {
        counts: counts.clone(),
        points_a_throw: counts.points_a_throw(),
        misses: counts.miss_rate(),
        hits_in_danger: counts.hit_rate_in_danger(),
        finishes: counts.finishing_rate(),
    };
    let [sides, throwers] =
        [stats.sides(), stats.throwers()].map(|all| all.iter().map(rates).collect());
    Statistics { standings: stats.standings(), sides, throwers, left_out }
}

#[derive(Serialize, TS)]
pub struct Coaching {
    /// The best first. Empty if no throw of a set is due.
    aims: Vec<AimAdvice>,
    /// The chance of the side `charted` after each turn of the set, unless a Mölkkout has followed.
    chart: Vec<f64>,
    charted: usize,
    assumptions: Vec<Assumption>,
}

thread_local! {
    /// Solving the duel takes far longer than asking it, and the skills seldom change.
    static COACH: RefCell<Option<([Preset; 2], Coach)>> = const { RefCell::new(None) };
}

pub fn coach_match(
    _: Progress,
    text: String,
    skills: [Named<Preset>; 2],
    covered: Vec<u8>,
) -> Coaching {
    let ((state, _), skills) = (Match::from(&*text).referee(), skills.map(|skill| skill.0));
    let is_covered = |index: usize| covered.iter().any(|&pin| usize::from(pin) == index + 1);
    let lies =
        std::array::from_fn(|index| if is_covered(index) { Lie::Covered } else { Lie::Usual });
    COACH.with_borrow_mut(|known| {
        known.take_if(|(solved_for, _)| *solved_for != skills);
        let (_, coach) = known.get_or_insert_with(|| (skills, Coach::new(skills.map(Into::into))));
        let aims = state.outlook().map(|it| coach.aims(it.coach_side, it.own, it.other, &lies));
        let set =
            state.sets.last().filter(|set| state.molkkouts.iter().all(|it| it.line < set.line));
        // With two sides, one line tells both.
        let in_view = state.next.map(|up| up.side).or(state.winner);
        let charted = in_view.filter(|_| state.sides.len() > 2).unwrap_or(0);
        Coaching {
            charted,
            aims: aims.unwrap_or_default(),
            chart: set.map(|set| coach.chart(&state, set, charted)).unwrap_or_default(),
            assumptions: state.assumptions(),
        }
    })
}
