//! `kiebitz molkky match`.

use std::path::PathBuf;

use kiebitz::molkky::report::MatchReport;
use kiebitz::text::{Sheet, SheetError};

use super::matches::{Refereed, RuleFlag};
use super::paper;
use crate::output::{Console, Done, Export, Out, SaveFlags, WithErrors, printable};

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

impl Export for Report {
    fn text(&self) -> Option<String> {
        Some(self.found.log.with_version().to_string())
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        Ok(vec![self.found.log.to_sheet(&self.found.state)?])
    }

    fn json(&self, out: &mut Out) {
        out.json(&WithErrors { report: self.report(), errors: &self.found.errors });
    }

    fn print(&self, out: &mut Out) {
        let state = &self.found.state;
        let report = self.report();
        paper::print(&report, state, out);
        let caveat = if self.found.errors.is_empty() { "" } else { "Up to the first fault: " };
        out.line(format_args!("{caveat}{}", printable(&paper::verdict(&report))));
    }
}

impl Report {
    fn report(&self) -> MatchReport {
        let report = if self.explain { MatchReport::explained } else { MatchReport::of };
        report(&self.found.state)
    }
}
