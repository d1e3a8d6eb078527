//! `kiebitz skat value`.

use kiebitz::skat::NoteCause;
use kiebitz::skat::report::ValueReport;
use kiebitz::text::Faults;

use crate::line_command::{LineCommand, LineFlags, Style};
use crate::output::{Console, Done, Out};

/// What a game is worth in the list
#[derive(clap::Args)]
#[command(after_help = "The parts, in any order, in English or German:
  game         clubs, spades, hearts, diamonds, grand, null (Kreuz, Pik, Herz, Karo)
  declaration  hand, ouvert, schneider announced, schwarz announced (angesagt)
  tops         with N, without N (mit, ohne), or `with` and the declarer's twelve cards
  bid          bid N (gereizt)
  outcome      points N, tricks N (Augen, Stiche), or won, lost, schneider, schwarz
  house rules  kontra, re, bock

Examples:
  kiebitz skat value hearts hand with 1 bid 36 points 75
  kiebitz skat value --explain Grand Hand ohne 2 Schneider
  kiebitz skat value null bid 24 as clubs with 1")]
pub struct Args {
    /// The game in words
    #[arg(value_name = "WORD", allow_negative_numbers = true)]
    case: Vec<String>,

    #[command(flatten)]
    flags: LineFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        self.flags.run(Valuer, &self.case, console)
    }
}

struct Valuer;

impl LineCommand for Valuer {
    type Cause = NoteCause;

    fn answer(&mut self, case: &str, style: Style, out: &mut Out) -> Result<(), Faults<NoteCause>> {
        let report = ValueReport::of(case.parse()?);
        match style {
            Style::Bare => out.number(report.score),
            Style::Explained => {
                out.line(report.note);
                out.line(report.explained().explanation.unwrap_or_default());
            }
            Style::Json { explain: false } => out.json(&report),
            Style::Json { explain: true } => out.json(&report.explained()),
        }
        Ok(())
    }
}
