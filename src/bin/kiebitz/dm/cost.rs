//! `kiebitz dm cost`.

use kiebitz::dm::report::CostReport;
use kiebitz::dm::{Incantation, Row, RuneCause};
use kiebitz::text::Faults;

use crate::line_command::{LineCommand, LineFlags, Style};
use crate::output::{Console, Done, Out, Table};

/// The mana that a sequence of runes costs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz dm cost Pal Vi Bro
  kiebitz dm cost --explain um-ful-ir")]
pub struct Args {
    /// Two to four runes, in the order power, element, form, class
    #[arg(value_name = "RUNE")]
    case: Vec<String>,

    #[command(flatten)]
    flags: LineFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        self.flags.run(Cost, &self.case, console)
    }
}

struct Cost;

impl LineCommand for Cost {
    type Cause = RuneCause;

    #[inline(always)]
    fn answer(&mut self, case: &str, style: Style, out: &mut Out) -> Result<(), Faults<RuneCause>> {
        let incantation: Incantation = case.parse()?;
        match style {
            Style::Bare => out.number(incantation.cost()),
            Style::Explained => out.line(explained(incantation)),
            Style::Json { explain } => json(incantation, explain, out),
        }
        Ok(())
    }
}

#[inline(never)]
fn json(runes: Incantation, explain: bool, out: &mut Out) {
    let report = CostReport::new(runes);
    out.json(&if explain { report.explained() } else { report });
}

pub fn explained(runes: Incantation) -> Table {
    let report = CostReport::new(runes).explained();
    let level = runes.power().level();
    let mut table = Table::new("<<<>");
    for step in report.steps.iter().flatten() {
        let sum = match step.row {
            Row::Power => format!("level {level}"),
            _ => format!("({level} + 1) x {} / 2, rounded down", step.base),
        };
        table.add(&[&step.rune, &step.row, &sum, &step.mana]);
    }
    table.rule();
    table.add(&[&"mana", &"", &"", &report.mana]);
    table
}
