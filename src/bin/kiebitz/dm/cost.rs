//! `kiebitz dm cost`.

use kiebitz::dm::{Incantation, Row, RuneCause};
use kiebitz::text::Faults;
use serde_json::{Value, json};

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
fn json(incantation: Incantation, explain: bool, out: &mut Out) {
    let mut answer = json!({ "mana": incantation.cost(), "runes": incantation });
    if explain {
        answer["steps"] = steps(incantation);
    }
    out.json(&answer);
}

pub fn steps(incantation: Incantation) -> Value {
    let power = incantation.power();
    let step = |rune: kiebitz::dm::Rune| json!({ "rune": rune, "row": rune.row(), "base": rune.base(), "mana": rune.cost(power) });
    incantation.runes().map(step).collect()
}

pub fn explained(incantation: Incantation) -> Table {
    let (mut table, power) = (Table::new("<<<>"), incantation.power());
    for rune in incantation.runes() {
        let sum = match rune.row() {
            Row::Power => format!("level {}", power.level()),
            _ => format!("({} + 1) x {} / 2, rounded down", power.level(), rune.base()),
        };
        table.add(&[&rune, &rune.row(), &sum, &rune.cost(power)]);
    }
    table.rule();
    table.add(&[&"mana", &"", &"", &incantation.cost()]);
    table
}
