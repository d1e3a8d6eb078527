//! `kiebitz molkky match`.

use std::path::PathBuf;

use kiebitz::molkky::report::MatchReport;
use kiebitz::text::{Sheet, SheetError};

use super::matches::{MatchFlags, Refereed};
use super::paper;
use crate::output::{Console, Done, Export, Out, Readings, SaveFlags, WithErrors, printable};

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
  kiebitz molkky match --explain --column Lane=ignore sheet.csv
  kiebitz molkky match final.txt --output final.csv")]
pub struct Args {
    /// A match as text, or a score sheet as CSV, xlsx, xls or ods; - is standard input
    file: PathBuf,

    /// Show the side, the thrower and the effect of each throw, and how a sheet was read
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    rule: MatchFlags,

    #[command(flatten)]
    save: SaveFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let found = self.rule.read(&self.file, console)?;
        self.save.check_room_for(found.len())?;
        let report = |mut found: Refereed| {
            if !self.explain {
                found.readings = Readings::default();
            }
            Report { found, explain: self.explain }
        };
        let reports = Reports(found.into_iter().map(report).collect());
        let is_whole = reports.0.iter().all(|report| report.found.errors.is_empty());
        if is_whole {
            self.save.write(&reports)?;
        }
        for report in &reports.0 {
            self.show(report, console)?;
        }
        let shows_some = reports.0.iter().any(|report| !report.found.state.sets.is_empty());
        if !is_whole && shows_some {
            console.tell(self.save.not_written().as_slice())?;
        }
        Ok(())
    }

    fn show(&self, report: &Report, console: &mut Console) -> Done {
        let Refereed { state, errors, readings, .. } = &report.found;
        if errors.is_empty() {
            return self.save.show(report, console);
        } else if state.sets.is_empty() {
            return readings.refuse(errors, console);
        }
        // The good part is shown, but never as CSV that could be taken for the match.
        if console.json {
            report.json(&mut console.out);
        } else {
            report.print(&mut console.out);
        }
        console.tell(errors)
    }
}

/// The matches of one file.
struct Reports(Vec<Report>);

impl Export for Reports {
    fn text(&self) -> Option<String> {
        if let [only] = &self.0[..] { only.text() } else { None }
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        if let [only] = &self.0[..] {
            return only.sheets();
        }
        let numbered = |(number, report): (usize, &Report)| {
            Ok(report.sheet()?.with_name(&format!("Match {number}")))
        };
        (1..).zip(&self.0).map(numbered).collect()
    }

    fn json(&self, out: &mut Out) {
        self.0.iter().for_each(|report| report.json(out));
    }

    fn print(&self, out: &mut Out) {
        self.0.iter().for_each(|report| report.print(out));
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
        Ok(vec![self.sheet()?])
    }

    fn json(&self, out: &mut Out) {
        let Refereed { errors, readings, .. } = &self.found;
        out.json(&readings.beside(WithErrors { report: self.report(), errors }));
    }

    fn print(&self, out: &mut Out) {
        let state = &self.found.state;
        let report = self.report();
        self.found.readings.print(out);
        paper::print(&report, state, out);
        let caveat = if self.found.errors.is_empty() { "" } else { "Up to the first fault: " };
        out.line(format_args!("{caveat}{}", printable(&paper::verdict(&report))));
    }
}

impl Report {
    fn sheet(&self) -> Result<Sheet, SheetError> {
        self.found.log.to_sheet(&self.found.state)
    }

    fn report(&self) -> MatchReport {
        let report = if self.explain { MatchReport::explained } else { MatchReport::of };
        report(&self.found.state)
    }
}
