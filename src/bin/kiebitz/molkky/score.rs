//! `kiebitz molkky score`.

use kiebitz::molkky::report::ScoreReport;
use kiebitz::molkky::{Numbers, RunLines, Score, ThrowCause};
use kiebitz::text::Faults;

use crate::input::{Lines, MOST_LINE_BYTES};
use crate::line_command::{LineCommand, LineFlags, Style};
use crate::output::{Console, Done, Message, Out, Stop, Table};

/// One player's score after a run of throws
///
/// One pin scores its number, several their count, and a score over 50 falls to 25. Misses never
/// put the player out here.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz molkky score 5 x 12 7+9
  kiebitz molkky score --explain '[256, 2304, 127]'
  kiebitz molkky score '[[0,0,0,1,0,0,0,0,0,0,0,0]]'")]
pub struct Args {
    /// Points (0 to 12), x for a miss, or the pins that fell (7+9). In brackets: pin masks or rows
    /// of 0 and 1, both for the pins 7 9 8 5 11 12 6 3 10 4 1 2
    #[arg(value_name = "THROW", allow_negative_numbers = true)]
    case: Vec<String>,

    /// Read numbers as pin masks, without brackets too
    #[arg(long)]
    masks: bool,

    /// Read numbers as points, in brackets too
    #[arg(long, conflicts_with = "masks")]
    points: bool,

    #[command(flatten)]
    flags: LineFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let numbers = if self.masks {
            Numbers::Masks
        } else if self.points {
            Numbers::Points
        } else {
            Numbers::Guess
        };
        self.flags.run(Scorer { numbers, in_doubt: false, has_warned: false }, &self.case, console)
    }
}

struct Scorer {
    numbers: Numbers,
    in_doubt: bool,
    has_warned: bool,
}

impl Scorer {
    fn explained(&self, case: &str) -> Result<ScoreReport, Faults<ThrowCause>> {
        Score::steps(case, self.numbers).map(ScoreReport::explained)
    }
}

impl LineCommand for Scorer {
    type Cause = ThrowCause;

    #[inline]
    fn answer(
        &mut self,
        case: &str,
        style: Style,
        out: &mut Out,
    ) -> Result<(), Faults<ThrowCause>> {
        let reading = Score::read(case, self.numbers)?;
        self.in_doubt = reading.could_be_points;
        match style {
            Style::Bare => out.number(reading.score.points()),
            Style::Explained => out.line(table(&self.explained(case)?)),
            Style::Json { explain: true } => out.json(&self.explained(case)?),
            Style::Json { explain: false } => out.json(&ScoreReport::new(reading.score)),
        }
        Ok(())
    }

    #[inline]
    fn warning(&mut self) -> Option<Message> {
        (self.in_doubt && !std::mem::replace(&mut self.has_warned, true)).then(|| {
            let text =
                "numbers in brackets are read as pin masks; if they are points, pass --points";
            Message::error("could-be-points", text).into_warning()
        })
    }

    #[inline]
    fn is_blank(line: &str) -> bool {
        RunLines::is_blank(line)
    }

    fn gather(first: &str, rest: &mut Lines) -> Result<Option<String>, Stop> {
        let mut run = RunLines::default();
        let mut whole = first.to_owned();
        run.push(first);
        while run.is_open() && whole.len() <= MOST_LINE_BYTES {
            match rest.next()? {
                Some((_, Ok(line))) if run.goes_on_with(line) => {
                    run.push(line);
                    whole.extend(["\n", line]);
                }
                Some(_) => {
                    rest.unread();
                    break;
                }
                None => break,
            }
        }
        Ok((whole.len() > first.len()).then_some(whole))
    }
}

fn table(report: &ScoreReport) -> Table {
    let mut table = Table::new("><>><");
    table.row(["throw", "fell", "points", "score"]);
    for (index, step) in report.steps.iter().flatten().enumerate() {
        let fell = match step.pins {
            _ if step.points == 0 => "nothing".to_owned(),
            Some(pins) if pins.len() == 1 => format!("pin {pins}"),
            Some(pins) => format!("pins {pins}"),
            None => "as noted".to_owned(),
        };
        let sum = step.before.points() + step.points;
        let remark = match step.score {
            score if score.has_won() => "exactly 50 wins".to_owned(),
            score if score.points() != sum => format!("{sum} is over 50"),
            _ => String::new(),
        };
        table.add(&[&(index + 1), &fell, &step.points, &step.score, &remark]);
    }
    table.rule();
    table.add(&[&"score", &"", &"", &report.score]);
    table
}
