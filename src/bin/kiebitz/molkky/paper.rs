//! A match as the paper score sheet has it.

use kiebitz::molkky::report::{MatchReport, ThrowReport};
use kiebitz::molkky::{MatchState, SetState, Turn};
use kiebitz::text::Name;

use crate::output::{Out, Table, printable};

pub fn who(state: &MatchState, side: usize, thrower: Option<usize>) -> String {
    let side = &state.sides[side];
    with_thrower(&side.name, thrower.map(|thrower| &*side.throwers[thrower]))
}

fn with_thrower(side: &str, thrower: Option<&str>) -> String {
    thrower.map_or(side.to_owned(), |thrower| format!("{side} ({thrower})"))
}

pub fn print(report: &MatchReport, state: &MatchState, out: &mut Out) {
    out.caption(report.title.as_deref(), report.date);
    for (number, (set, rounds)) in (1..).zip(report.sets.iter().zip(&state.sets)) {
        out.line(format_args!("Set {number}{}\n{}\n", won_by(&set.winner), sheet(rounds, state)));
        let equallings = equallings(rounds, state);
        if !equallings.is_empty() {
            out.line(format_args!("{}\n", equallings.join("\n")));
        }
        if let Some(throws) = &set.throws {
            out.line(format_args!("{}\n", explained(throws)));
        }
    }
    for molkkout in &report.molkkouts {
        let sums = molkkout.sides.iter().map(|side| format!("{} {}", side.name, side.score));
        let sums = printable(&Vec::from_iter(sums).join(", "));
        out.line(format_args!("Mölkkout{}: {sums}\n", won_by(&molkkout.winner)));
    }
    if report.sets.len() > 1 {
        out.line(format_args!("{}\n", standings(report)));
    }
}

fn won_by(winner: &Option<Name>) -> String {
    winner.as_ref().map_or(String::new(), |name| printable(&format!(", won by {name}")))
}

/// Two columns for each side, in throwing order: its marks and its running score.
fn sheet(set: &SetState, state: &MatchState) -> Table {
    let mut table = Table::new(&format!(">{}", ">>".repeat(set.order.len())));
    let across = |first: &str, cells: &dyn Fn(usize) -> [String; 2]| {
        let sides = set.order.iter().flat_map(|&side| cells(side));
        Vec::from_iter([first.to_owned()].into_iter().chain(sides))
    };
    table.row(across("round", &|side| [format!("  {}", state.sides[side].name), String::new()]));
    table.rule();
    for round in set.turns.chunk_by(|a, b| a.round == b.round) {
        let mut by_side = vec![Vec::new(); set.sides.len()];
        round.iter().for_each(|turn| by_side[turn.side].push(turn));
        table.row(across(&round[0].round.to_string(), &|side| marks_and_score(&by_side[side])));
    }
    table.rule();
    table.row(across("score", &|side| [String::new(), set.sides[side].score.to_string()]));
    if set.finished && set.order.len() > 2 {
        table.row(across("place", &|side| [String::new(), set.sides[side].place.to_string()]));
    }
    table
}

/// Why a running score on the sheet starts again.
fn equallings(set: &SetState, state: &MatchState) -> Vec<String> {
    let mut notes = Vec::new();
    for (at, turn) in set.turns.iter().enumerate() {
        let Turn { round, side, after, .. } = *turn;
        for other in set.equalled_by(at) {
            let [side, other] = [side, other].map(|side| printable(&state.sides[side].name));
            let points = after.points;
            notes.push(format!("Round {round}: {side} equals {points} and sends {other} to 0."));
        }
    }
    notes
}

fn marks_and_score(turns: &[&Turn]) -> [String; 2] {
    let mark = |turn: &&Turn| turn.index.map_or("(x)".into(), |_| turn.mark.to_string());
    let score = match turns.last() {
        Some(turn) if turn.after.out => "out".into(),
        Some(turn) => turn.after.points.to_string(),
        None => String::new(),
    };
    [Vec::from_iter(turns.iter().map(mark)).join(" "), score]
}

fn explained(throws: &[ThrowReport]) -> Table {
    let mut table = Table::new("><><");
    for throw in throws {
        let who = with_thrower(&throw.side, throw.thrower.as_deref());
        table.add(&[&throw.round, &who, &throw.mark, &throw.explanation]);
    }
    table
}

fn standings(report: &MatchReport) -> Table {
    let mut table = Table::new("><>>");
    table.row(["place", "side", "sets", "total"]);
    let mut sides = Vec::from_iter(&report.sides);
    sides.sort_by_key(|side| side.place);
    for side in sides {
        table.add(&[&side.place, &side.name, &side.sets_won, &side.total]);
    }
    table
}

fn listed<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    Vec::from_iter(names.into_iter().map(|name| &**name)).join(", ")
}

pub fn verdict(report: &MatchReport) -> String {
    let Some(next) = &report.next else {
        return match (&report.winner, &report.level[..]) {
            (Some(winner), _) => format!("{winner} wins the match."),
            (None, []) => "The match ends with no winner.".into(),
            (None, level) => {
                format!("The match is drawn: {}. A `molkkout:` line can settle it.", listed(level))
            }
        };
    };
    let who = with_thrower(next, report.next_thrower.as_deref());
    let needs =
        report.needs.map_or("in the Mölkkout".into(), |needs| format!("and needs {needs}"));
    let mut verdict = format!("{who} throws next {needs}.");
    let open_set = report.sets.last().filter(|set| !set.finished);
    let sides = open_set.iter().flat_map(|set| &set.sides);
    let in_danger = listed(sides.filter(|side| side.result.in_danger).map(|side| &side.name));
    if !in_danger.is_empty() {
        verdict += &format!(" On their last miss: {in_danger}.");
    }
    verdict
}
