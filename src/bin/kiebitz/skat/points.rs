//! `kiebitz skat points`.

use kiebitz::skat::report::PointsReport;
use kiebitz::skat::{CardCause, Cards, read_cards};
use kiebitz::text::Faults;

use super::notation::NotationFlag;
use crate::line_command::{LineCommand, LineFlags, Style};
use crate::output::{Console, Done, Out, Table};

/// The card points (Augen) of a hand
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz skat points UA OB DL KH
  kiebitz skat points --explain CJ ST HA D7
  kiebitz skat points Kreuz-Bube, Herz 10, J♠")]
pub struct Args {
    /// Cards in the German pack (UA 0L), ISS (CJ ST), English (JC 10S, J♣) or words (Kreuz-Bube)
    #[arg(value_name = "CARD")]
    case: Vec<String>,

    #[command(flatten)]
    notation: NotationFlag,

    #[command(flatten)]
    flags: LineFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        self.flags.run(Points(self.notation), &self.case, console)
    }
}

struct Points(NotationFlag);

impl LineCommand for Points {
    type Cause = CardCause;

    #[inline]
    fn answer(&mut self, case: &str, style: Style, out: &mut Out) -> Result<(), Faults<CardCause>> {
        let notation = self.0.given();
        let report = || read_cards(case, notation).map(PointsReport::of);
        match style {
            // A stream of bare answers allocates nothing.
            Style::Bare => out.number(Cards::read(case, notation)?.points()),
            Style::Explained => out.line(self.table(report()?.explained())),
            Style::Json { explain: false } => out.json(&report()?),
            Style::Json { explain: true } => out.json(&report()?.explained()),
        }
        Ok(())
    }
}

impl Points {
    fn table(&self, report: PointsReport) -> Table {
        let mut table = Table::new("<<>");
        for step in report.steps.iter().flatten() {
            let name = format!("{} of {}", step.card.rank(), step.card.suit());
            table.add(&[&self.0.name(step.card), &name, &step.points]);
        }
        table.rule();
        table.add(&[&"", &"card points", &report.points]);
        table
    }
}
