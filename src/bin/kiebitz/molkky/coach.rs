//! `kiebitz molkky coach`.

use std::path::PathBuf;

use kiebitz::molkky::coach::{Coach, Lie, Preset, Skill, Stand};
use kiebitz::molkky::report::{Basis, ChartReport, CoachReport};
use kiebitz::molkky::{MatchState, Pin, Stats};

use super::{matches::MatchFlags, paper::who};
use crate::line_command::flag;
use crate::output::{Console, Done, Message, Stop, Table, decimal, printable};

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
    rule: MatchFlags,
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

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let (mut state, mut matches) = (None, 0);
        let mut history = Stats::default();
        let mut errors = self.rule.read_all(self.file.as_slice(), console, |it| {
            state = Some(it);
            matches += 1;
        })?;
        errors.extend(self.rule.read_all(&self.history, console, |it| history.add(&it))?);
        if !errors.is_empty() {
            return console.refuse(&errors);
        }
        if matches > 1 {
            let text = format!("the file has {matches} matches, and this is the last");
            console.tell(&[Message::error("several-matches", text).into_warning()])?;
        }
        let likeness = self.like.as_ref().map(|name| Likeness::of(name, &history)).transpose()?;
        let skill = likeness.as_ref().map_or(self.skill, |likeness| likeness.preset.into());
        let coach = Coach::new(self.skills(skill, state.as_ref()));
        let add_likeness = |basis: &mut Basis| {
            basis.assumptions.splice(1..1, likeness.iter().map(|it| printable(&it.to_string())));
        };
        if let Some(state) = state.as_ref().filter(|_| self.chart) {
            let mut chart = ChartReport::of(&coach, state, 0).expect("a sound match has a side");
            add_likeness(&mut chart.basis);
            show_chart(&chart, state, console);
        } else {
            let mut report = self.advise(&coach, state.as_ref())?;
            report.skill = skill;
            add_likeness(&mut report.basis);
            self.show_aims(&report, state.as_ref(), console);
        }
        Ok(())
    }

    /// The skills of a match's first side and of its others, with `skill` for whom --like names.
    fn skills(&self, skill: Skill, state: Option<&MatchState>) -> [Skill; 2] {
        let other = self.against_skill.unwrap_or(skill);
        let named_side =
            state.zip(self.like.as_ref()).and_then(|(state, name)| state.side_of(name));
        if named_side.is_some_and(|side| side > 0) { [other, skill] } else { [skill, other] }
    }

    fn advise(&self, coach: &Coach, state: Option<&MatchState>) -> Result<CoachReport, Stop> {
        let lies = self.lies()?;
        let Some(state) = state else {
            let stand = |score, misses| Stand::new(score, misses).expect("the flags have ranges");
            let own = stand(self.score, self.misses);
            let other = stand(self.against, self.against_misses);
            return Ok(CoachReport::of(coach, own, other, &lies));
        };
        let no_throw = "no throw of a set is due in this match; --chart shows how it went";
        CoachReport::in_match(coach, state, &lies)
            .ok_or_else(|| Message::error("no-throw-due", no_throw).into())
    }

    fn lies(&self) -> Result<[Lie; 12], Stop> {
        let mut lies = [Lie::Usual; 12];
        let flags = [(&self.free, Lie::Free), (&self.far, Lie::Far), (&self.covered, Lie::Covered)];
        for (pins, lie) in flags {
            for pin in pins {
                let before = std::mem::replace(&mut lies[usize::from(pin.number()) - 1], lie);
                if before != Lie::Usual && before != lie {
                    let text = format!("pin {pin} can be only one of free, far and covered");
                    return Err(Message::error("pin-twice", text).into());
                }
            }
        }
        Ok(lies)
    }

    fn show_aims(&self, report: &CoachReport, state: Option<&MatchState>, console: &mut Console) {
        if console.json {
            return console.out.json(report);
        }
        let mut table = Table::new("<>><");
        table.row(["aim", "win chance", "miss", ""]);
        for aim in report.aims.iter().take(if self.explain { usize::MAX } else { SHOWN_AIMS }) {
            let win = format!("{}%", decimal(100.0 * aim.win_chance, 1));
            let miss = format!("{}%", decimal(100.0 * aim.miss_chance, 0));
            table.add(&[&aim.aim, &win, &miss, &aim.why]);
        }
        let thrower = state.and_then(|state| state.next.map(|up| who(state, up.side, up.thrower)));
        let opening = thrower.map_or("Aim".into(), |name| printable(&format!("{name}: aim")));
        let aim = report.best.aim;
        let why = &report.best.why;
        let notes = report.basis.assumptions.join("\n");
        console.out.line(format_args!("{opening} at {aim}: {why}.\n\n{table}\n\n{notes}"));
    }
}

/// The preset that fits someone's recorded throws.
#[derive(derive_more::Display)]
#[display("Over {throws} throws, {name} plays most like the preset {preset}.")]
struct Likeness<'a> {
    name: &'a str,
    throws: u64,
    preset: Preset,
}

impl<'a> Likeness<'a> {
    fn of(name: &'a str, history: &Stats) -> Result<Self, Stop> {
        let Some(throwing) = history.person(name).or_else(|| history.find(name)) else {
            let text = format!("`{name}` is no side or thrower in these matches");
            return Err(Message::error("unknown-side", text).into());
        };
        let throws = throwing.throws;
        let Some(preset) = throwing.preset() else {
            let text = format!("a suggestion takes 30 throws, and {name} has {throws}");
            return Err(Message::error("too-few-throws", text).into());
        };
        Ok(Self { name, throws, preset })
    }
}

fn show_chart(chart: &ChartReport, state: &MatchState, console: &mut Console) {
    if console.json {
        return console.out.json(chart);
    }
    let mut table = Table::new("><>>><");
    table.row(["set", "side", "throw", "score", &format!("{} wins", chart.side)]);
    for (number, (set, throws)) in (1..).zip(state.sets.iter().zip(&chart.sets)) {
        for (turn, throw) in set.turns.iter().zip(throws) {
            let side = who(state, turn.side, turn.thrower);
            let percent = format!("{}%", decimal(100.0 * throw.win_chance, 0));
            let bar = "#".repeat((20.0 * throw.win_chance).round() as usize);
            table.add(&[&number, &side, &turn.mark, &turn.after.score, &percent, &bar]);
        }
    }
    console.out.line(format_args!("{table}\n\n{}", chart.basis.assumptions.join("\n")));
}
