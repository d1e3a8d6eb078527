//! `kiebitz molkky coach`.

use std::path::PathBuf;

use kiebitz::molkky::coach::{AimAdvice, Coach, Lie, Preset, Skill, Stand};
use kiebitz::molkky::{MatchState, Pin, Stats};
use serde_json::json;

use super::{matches::RuleFlag, referee::who};
use crate::line_command::flag;
use crate::output::{Console, Done, Message, Stop, Table, printable};

const CAVEAT: &str =
    "The chances are exact for the model, but its skills are assumptions, not measurements.";
const SHOWN_AIMS: usize = 5;

/// The chance to win the set, and the best thing to aim at
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("matches").args(["file", "history"]).multiple(true))]
#[command(mut_arg("rule", |rule| rule.requires("matches")))]
#[command(
    after_help = "A skill is novice, club or expert, or five numbers: hit,miss,wrong,group-miss,spread.
The three presets are assumptions, not measurements.

Examples:
  kiebitz molkky coach --score 38 --misses 1 --against 44 --skill club
  kiebitz molkky coach --score 38 --against 44 --covered 12 --far 11,10
  kiebitz molkky coach --match final.txt --chart
  kiebitz molkky coach --score 20 --against 30 --like Red --history season/*.txt"
)]
pub struct Args {
    /// The score of the side to throw
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..50))]
    score: u8,

    /// Its misses in a row
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..3))]
    misses: u8,

    /// The other side's score
    #[arg(long, value_name = "SCORE", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..50))]
    against: u8,

    /// The other side's misses in a row
    #[arg(long, value_name = "MISSES", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..3))]
    against_misses: u8,

    /// Take the position from a match
    #[arg(long = "match", value_name = "FILE", conflicts_with_all = ["score", "misses", "against", "against_misses"])]
    file: Option<PathBuf>,

    /// Give the first side's chance after each throw of that match
    #[arg(long, requires = "file")]
    chart: bool,

    /// The skill of the side to throw, or of a match's first side
    #[arg(long, default_value = "club", value_parser = skill)]
    skill: Skill,

    /// The skill of the other side [default: the same]
    #[arg(long, value_name = "SKILL", value_parser = skill)]
    against_skill: Option<Skill>,

    /// In place of --skill, take the preset that fits this side or thrower
    #[arg(long, value_name = "NAME", requires = "history", conflicts_with = "skill")]
    like: Option<String>,

    /// The recorded matches for --like
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "like")]
    history: Vec<PathBuf>,

    /// Pins with nothing near them, for this throw
    #[arg(long, value_name = "PINS", value_delimiter = ',', value_parser = flag::<Pin, _>)]
    free: Vec<Pin>,

    /// Pins that are far off
    #[arg(long, value_name = "PINS", value_delimiter = ',', value_parser = flag::<Pin, _>)]
    far: Vec<Pin>,

    /// Pins that cannot be hit alone
    #[arg(long, value_name = "PINS", value_delimiter = ',', value_parser = flag::<Pin, _>)]
    covered: Vec<Pin>,

    /// List every aim, not only the best five
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    rule: RuleFlag,
}

fn skill(text: &str) -> Result<Skill, &'static str> {
    if let Some(preset) =
        Preset::ALL.into_iter().find(|preset| text.eq_ignore_ascii_case(&preset.to_string()))
    {
        return Ok(preset.into());
    }
    let numbers =
        text.split(',').map(|number| number.trim().parse().ok()).collect::<Option<Vec<f64>>>();
    let Some(&[hit, miss, wrong, group_miss, spread]) = numbers.as_deref() else {
        return Err(
            "write novice, club or expert, or five numbers: hit,miss,wrong,group-miss,spread",
        );
    };
    Skill::new(hit, miss, wrong, group_miss, spread).ok_or("each number is from 0 to 1, hit and miss sum to at most 1, and both misses are at least 0.001")
}

/// Whether `name` is a side of the match other than the first, or throws for one.
fn is_later_side(state: &MatchState, name: &str) -> bool {
    let mut names =
        state.sides.iter().skip(1).flat_map(|side| side.throwers.iter().chain([&side.name]));
    names.any(|known| known.to_lowercase() == name.trim().to_lowercase())
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let (mut notes, mut state, mut stats) = (vec![CAVEAT.to_owned()], None, Stats::default());
        let mut errors =
            self.rule.read_all(self.file.as_slice(), console, |found| state = Some(found))?;
        errors.extend(self.rule.read_all(&self.history, console, |found| stats.add(&found))?);
        if !errors.is_empty() {
            return console.refuse(&errors);
        }
        let skill = self
            .like
            .as_ref()
            .map_or(Ok(self.skill), |name| fitting_skill(&stats, name, &mut notes))?;
        let mut skills = [skill, self.against_skill.unwrap_or(skill)];
        if state
            .as_ref()
            .zip(self.like.as_ref())
            .is_some_and(|(state, name)| is_later_side(state, name))
        {
            skills.reverse();
        }
        let coach = Coach::new(skills);
        let stand = |score, misses| Stand::new(score, misses).expect("the flags have these ranges");
        let (mut side, mut own, mut other) =
            (0, stand(self.score, self.misses), stand(self.against, self.against_misses));
        let mut thrower = None;
        if let Some(state) = &state {
            notes
                .extend(state.assumptions().iter().map(|assumption| format!("Here {assumption}.")));
            if self.chart {
                return chart(&coach, state, &notes, console);
            }
            let no_throw = || {
                Message::error(
                    "no-throw-due",
                    "no throw of a set is due in this match; --chart shows how it went",
                )
            };
            let outlook = state.outlook().ok_or_else(no_throw)?;
            (side, own, other) = (outlook.coach_side, outlook.own, outlook.other);
            thrower = state.next.map(|up| who(state, up.side, up.thrower));
        }
        let aims = coach.aims(side, own, other, &self.lies()?);
        if console.json {
            let aim = |aim: &AimAdvice| json!({ "aim": aim.aim, "win_chance": aim.win_chance, "miss_chance": aim.miss_chance, "why": aim.reason.to_string() });
            let all = Vec::from_iter(aims.iter().map(aim));
            console.out.json(&json!({ "win_chance": aims[0].win_chance, "best": all[0], "aims": all, "skill": skill, "assumptions": notes }));
            return Ok(());
        }
        let mut table = Table::new("<>><");
        table.row(["aim", "win chance", "miss", ""]);
        for aim in aims.iter().take(if self.explain { usize::MAX } else { SHOWN_AIMS }) {
            table.add(&[
                &aim.aim,
                &format!("{:.1}%", 100.0 * aim.win_chance),
                &format!("{:.0}%", 100.0 * aim.miss_chance),
                &aim.reason,
            ]);
        }
        let opening = thrower.map_or("Aim".into(), |name| printable(&format!("{name}: aim")));
        console.out.line(format_args!(
            "{opening} at {}: {}.\n\n{table}\n\n{}",
            aims[0].aim,
            aims[0].reason,
            notes.join("\n")
        ));
        Ok(())
    }

    fn lies(&self) -> Result<[Lie; 12], Stop> {
        let mut lies = [Lie::Usual; 12];
        for (pins, lie) in
            [(&self.free, Lie::Free), (&self.far, Lie::Far), (&self.covered, Lie::Covered)]
        {
            for pin in pins {
                if ![Lie::Usual, lie]
                    .contains(&std::mem::replace(&mut lies[usize::from(pin.number()) - 1], lie))
                {
                    return Err(Message::error(
                        "pin-twice",
                        format!("pin {pin} can be only one of free, far and covered"),
                    )
                    .into());
                }
            }
        }
        Ok(lies)
    }
}

fn fitting_skill(stats: &Stats, name: &str, notes: &mut Vec<String>) -> Result<Skill, Stop> {
    let throwing = stats.find(name).ok_or_else(|| {
        Message::error("unknown-side", format!("`{name}` is no side or thrower in these matches"))
    })?;
    let too_few = || {
        Message::error(
            "too-few-throws",
            format!("a suggestion takes 30 throws, and {name} has {}", throwing.throws),
        )
    };
    let preset = throwing.preset().ok_or_else(too_few)?;
    notes.push(printable(&format!(
        "Over {} throws, {name} plays most like the preset {preset}.",
        throwing.throws
    )));
    Ok(preset.into())
}

#[derive(serde::Serialize)]
struct Chart<'a> {
    side: &'a str,
    sets: Vec<Vec<ChartedThrow<'a>>>,
    assumptions: &'a [String],
}

#[derive(serde::Serialize)]
struct ChartedThrow<'a> {
    side: &'a str,
    mark: kiebitz::molkky::Mark,
    win_chance: f64,
}

fn chart(coach: &Coach, state: &MatchState, notes: &[String], console: &mut Console) -> Done {
    let (mut table, mut sets) = (Table::new("><>>><"), Vec::new());
    table.row(["set", "side", "throw", "score", &format!("{} wins", state.sides[0].name)]);
    for (number, set) in (1..).zip(&state.sets) {
        let mut throws = Vec::new();
        for (turn, chance) in set.turns.iter().zip(coach.chart(state, set, 0)) {
            let bar = "#".repeat((20.0 * chance).round() as usize);
            table.add(&[
                &number,
                &who(state, turn.side, turn.thrower),
                &turn.mark,
                &turn.after.score,
                &format!("{:.0}%", 100.0 * chance),
                &bar,
            ]);
            let side = &state.sides[turn.side].name;
            throws.push(ChartedThrow { side, mark: turn.mark, win_chance: chance });
        }
        sets.push(throws);
    }
    match console.json {
        true => console.out.json(&Chart { side: &state.sides[0].name, sets, assumptions: notes }),
        false => console.out.line(format_args!("{table}\n\n{}", notes.join("\n"))),
    }
    Ok(())
}
