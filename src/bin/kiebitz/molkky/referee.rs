//! `kiebitz molkky match`.

use std::path::PathBuf;

use kiebitz::molkky::{Mark, MatchState, SetSide, SetState, SideState, Turn};
use kiebitz::text::{Sheet, SheetError};
use serde::Serialize;

use super::matches::{Refereed, RuleFlag};
use crate::output::{Console, Done, Export, Message, Out, SaveFlags, Table, printable};

/// Referee a match: the score sheet, who throws next, and who has won
#[derive(clap::Args)]
#[command(after_help = "A match in the text form:
  sides: Red (P, Q), Blue (R, S, T)
  format: first to 2                     # or: 2 sets by total, 2 sets by wins
  set: 12 5 x 7+9 F 3                    # the throws in playing order

Marks: points, x (miss), pins (7+9), F (foot fault), W (wrong thrower), D (dropped stick),
A (absent), S (slow), Blue:O (out of turn), T (time is called).

Examples:
  kiebitz molkky match final.txt
  kiebitz molkky match --rule 'format: 2 sets by total' sheet.xlsx
  kiebitz molkky match final.txt --output final.csv")]
pub struct Args {
    /// A match as text, or a score sheet as CSV or xlsx; - is standard input
    file: PathBuf,

    /// Show the side, the thrower and the effect of each throw
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    rule: RuleFlag,

    #[command(flatten)]
    save: SaveFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        for found in self.rule.read(&self.file, console)? {
            let report = Report { found, explain: self.explain };
            let Refereed { state, errors, .. } = &report.found;
            if errors.is_empty() {
                self.save.deliver(&report, console)?;
            } else if state.sets.is_empty() {
                console.refuse(errors)?;
            } else {
                // The good part is shown, but never saved as if it were the match.
                if console.json {
                    report.json(&mut console.out)
                } else {
                    report.print(&mut console.out)
                }
                console.tell(errors)?;
                console.tell(self.save.not_written().as_slice())?;
            }
        }
        Ok(())
    }
}

struct Report {
    found: Refereed,
    explain: bool,
}

pub fn who(state: &MatchState, side: usize, thrower: Option<usize>) -> String {
    let side = &state.sides[side];
    thrower
        .map_or(side.name.clone(), |thrower| format!("{} ({})", side.name, side.throwers[thrower]))
}

fn paper(set: &SetState, state: &MatchState) -> Table {
    let mut table = Table::new(&format!(">{}", ">>".repeat(set.order.len())));
    let across = |first: &str, cell: &dyn Fn(usize) -> [String; 2]| {
        Vec::from_iter(
            [first.to_owned()].into_iter().chain(set.order.iter().flat_map(|&side| cell(side))),
        )
    };
    table.row(across("round", &|side| [format!("  {}", state.sides[side].name), String::new()]));
    table.rule();
    for round in set.turns.chunk_by(|a, b| a.round == b.round) {
        let mut by_side = vec![Vec::new(); set.sides.len()];
        round.iter().for_each(|turn| by_side[turn.side].push(turn));
        table.row(across(&round[0].round.to_string(), &|side| {
            let turns = by_side[side].iter();
            let marks = turns.clone().map(|turn| {
                if turn.index.is_some() { turn.mark.to_string() } else { "(x)".into() }
            });
            let total = turns
                .map(
                    |turn| {
                        if turn.after.out { "out".into() } else { turn.after.points.to_string() }
                    },
                )
                .next_back();
            [Vec::from_iter(marks).join(" "), total.unwrap_or_default()]
        }));
    }
    table.rule();
    table.row(across("score", &|side| [String::new(), set.sides[side].score.to_string()]));
    if set.finished && set.order.len() > 2 {
        table.row(across("place", &|side| [String::new(), set.sides[side].place.to_string()]));
    }
    table
}

fn effect(turn: &Turn) -> String {
    let (before, after) = (turn.before.points, turn.after.points);
    let what = match turn.mark {
        _ if turn.index.is_none() => "turn forfeited",
        Mark::FootFault => "foot fault",
        Mark::WrongThrower => "wrong thrower",
        Mark::DroppedStick => "dropped stick",
        Mark::Absent => "absent",
        Mark::Slow if turn.counts => "too slow again",
        Mark::Slow => "warned for slow play",
        Mark::OutOfTurn => "out of turn, so the next turn is forfeited",
        Mark::Time => "time is called",
        _ if turn.mark.points() == 0 => "miss",
        _ if after == before + u16::from(turn.mark.points()) => {
            return format!("{before} + {} = {after}", turn.mark.points());
        }
        _ => return format!("{before} + {} is over the target: {after}", turn.mark.points()),
    };
    let drop =
        if after < before { format!("; from {before} back to {after}") } else { String::new() };
    let streak = match (turn.after.out, turn.counts) {
        (true, _) => "; out, and scored 0".into(),
        (_, true) => format!("; misses in a row: {}", turn.after.misses),
        _ => String::new(),
    };
    format!("{what}{drop}{streak}")
}

fn verdict(state: &MatchState) -> String {
    let names = |sides: &mut dyn Iterator<Item = usize>| {
        Vec::from_iter(sides.map(|side| &*state.sides[side].name)).join(", ")
    };
    let Some(up) = state.next else {
        return match (state.winner, &state.level[..]) {
            (Some(winner), _) => format!("{} wins the match.", state.sides[winner].name),
            (None, []) => "The match ends with no winner.".into(),
            (None, level) => format!(
                "The match is drawn: {}. A `molkkout:` line can settle it.",
                names(&mut level.iter().copied())
            ),
        };
    };
    let needs = up.needs.map_or(" in the Mölkkout".into(), |needs| format!(" and needs {needs}"));
    let open_set = state.sets.last().filter(|set| !set.finished);
    let in_danger = names(
        &mut open_set
            .into_iter()
            .flat_map(|set| (0..set.sides.len()).filter(|&side| set.sides[side].in_danger)),
    );
    let danger = if in_danger.is_empty() {
        String::new()
    } else {
        format!(" On their last miss: {in_danger}.")
    };
    format!("{} throws next{needs}.{danger}", who(state, up.side, up.thrower))
}

#[derive(Serialize)]
struct Json<'a> {
    finished: bool,
    winner: Option<&'a str>,
    next: Option<&'a str>,
    next_thrower: Option<&'a str>,
    needs: Option<u16>,
    title: &'a Option<String>,
    sides: &'a [SideState],
    sets: Vec<SetJson<'a>>,
    molkkouts: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    errors: &'a [Message],
}

#[derive(Serialize)]
struct SetJson<'a> {
    finished: bool,
    winner: Option<&'a str>,
    sides: Vec<SideJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    throws: Option<Vec<ThrowJson<'a>>>,
}

#[derive(Serialize)]
struct ThrowJson<'a> {
    round: u32,
    side: &'a str,
    thrower: Option<&'a str>,
    mark: Mark,
    score: u16,
    explanation: String,
}

#[derive(Serialize)]
struct SideJson<'a> {
    name: &'a str,
    #[serde(flatten)]
    result: &'a SetSide,
}

impl Export for Report {
    fn text(&self) -> Option<String> {
        Some(self.found.log.with_version().to_string())
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        Ok(vec![self.found.log.to_sheet(&self.found.state)?])
    }

    fn json(&self, out: &mut Out) {
        let Refereed { state, errors, .. } = &self.found;
        let name = |side: usize| &*state.sides[side].name;
        let thrower = |side: usize, thrower: Option<usize>| {
            thrower.map(|at| &*state.sides[side].throwers[at])
        };
        let throw = |turn: &Turn| {
            let (side, thrower) = (name(turn.side), thrower(turn.side, turn.thrower));
            let (round, mark, score) = (turn.round, turn.mark, turn.after.score);
            ThrowJson { round, side, thrower, mark, score, explanation: effect(turn) }
        };
        let sets = state.sets.iter().map(|set| SetJson {
            finished: set.finished,
            winner: set.winner.map(name),
            sides: set
                .sides
                .iter()
                .enumerate()
                .map(|(side, result)| SideJson { name: name(side), result })
                .collect(),
            throws: self.explain.then(|| set.turns.iter().map(throw).collect()),
        });
        let molkkouts = state.molkkouts.iter().map(|molkkout| {
            let sides = molkkout.sums.iter().map(|&(side, score)| serde_json::json!({ "name": name(side), "score": score }));
            serde_json::json!({ "winner": molkkout.winner.map(name), "sides": Vec::from_iter(sides) })
        });
        out.json(&Json {
            finished: state.finished,
            winner: state.winner.map(name),
            next: state.next.map(|up| name(up.side)),
            next_thrower: state.next.and_then(|up| thrower(up.side, up.thrower)),
            needs: state.next.and_then(|up| up.needs),
            title: &state.title,
            sides: &state.sides,
            sets: sets.collect(),
            molkkouts: molkkouts.collect(),
            errors,
        });
    }

    fn print(&self, out: &mut Out) {
        let state = &self.found.state;
        state.title.iter().for_each(|title| out.line(format_args!("{}\n", printable(title))));
        let won_by = |winner: Option<usize>| {
            winner.map_or(String::new(), |side| {
                printable(&format!(", won by {}", state.sides[side].name))
            })
        };
        for (number, set) in (1..).zip(&state.sets) {
            let mut table = Table::new("><><");
            for turn in set.turns.iter().filter(|_| self.explain) {
                table.add(&[
                    &turn.round,
                    &who(state, turn.side, turn.thrower),
                    &turn.mark,
                    &effect(turn),
                ]);
            }
            out.line(format_args!("Set {number}{}\n{}\n", won_by(set.winner), paper(set, state)));
            if self.explain {
                out.line(format_args!("{table}\n"));
            }
        }
        for molkkout in &state.molkkouts {
            let sums = Vec::from_iter(
                molkkout
                    .sums
                    .iter()
                    .map(|&(side, sum)| format!("{} {sum}", state.sides[side].name)),
            );
            out.line(format_args!(
                "Mölkkout{}: {}\n",
                won_by(molkkout.winner),
                printable(&sums.join(", "))
            ));
        }
        if state.sets.len() > 1 {
            let mut table = Table::new("><>>");
            table.row(["place", "side", "sets", "total"]);
            let mut sides = Vec::from_iter(&state.sides);
            sides.sort_by_key(|side| side.place);
            sides.iter().for_each(|side| {
                table.add(&[&side.place, &side.name, &side.sets_won, &side.total])
            });
            out.line(format_args!("{table}\n"));
        }
        let caveat = if self.found.errors.is_empty() { "" } else { "Up to the first fault: " };
        out.line(format_args!("{caveat}{}", printable(&verdict(state))));
    }
}
