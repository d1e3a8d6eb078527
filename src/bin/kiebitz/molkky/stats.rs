//! `kiebitz molkky stats`.

use std::path::PathBuf;

use kiebitz::molkky::Stats;
use kiebitz::molkky::report::{StatsReport, ThrowingReport};

use super::matches::MatchFlags;
use crate::output::{Console, Done, Table, WithErrors};

/// Standings and throwing figures over many matches
#[derive(clap::Args)]
#[command(after_help = "Example:
  kiebitz molkky stats season/*.txt")]
pub struct Args {
    /// Matches as text, CSV, xlsx, xls or ods; a bad one is reported and left out
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    rule: MatchFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let mut stats = Stats::default();
        let errors = self.rule.read_all(&self.files, console, |state| stats.add(&state))?;
        let report = StatsReport::of(&stats);
        if report.matches == 0 {
            return console.refuse(&errors);
        }
        console.tell(&errors)?;
        if console.json {
            console.out.json(&WithErrors { report, errors: &errors });
            return Ok(());
        }
        let mut table = Table::new("><>>>>>");
        table.row(["place", "side", "won", "drawn", "lost", "sets", "points"]);
        table.rule();
        for row in &report.standings {
            table.add(&[
                &row.place,
                &row.name,
                &row.won,
                &row.drawn,
                &row.lost,
                &format!("{}/{}", row.sets_won, row.sets_played),
                &row.points,
            ]);
        }
        let left_out = if errors.is_empty() { "" } else { " (those with faults are left out)" };
        console.out.line(format_args!(
            "Matches: {}{left_out}\n\n{table}\n\n{}",
            report.matches,
            throwing("side", &report.sides)
        ));
        // Without teams, the people are the sides.
        if !report.throwers.is_empty() {
            console.out.line(format_args!("\n{}", throwing("person", &report.people)));
        }
        Ok(())
    }
}

fn throwing(heading: &str, all: &[ThrowingReport]) -> Table {
    let mut table = Table::new("<>>>>>><");
    table.row([
        heading,
        "throws",
        "points a throw",
        "misses",
        "hits on two misses",
        "finishes",
        "overshoots",
        "plays like",
    ]);
    table.rule();
    let of = |part: u64, whole: u64| format!("{part}/{whole}");
    for rates in all {
        let one = &rates.counts;
        let mean = rates.points_a_throw.map_or("-".into(), |mean| format!("{mean:.1}"));
        let misses = rates.miss_rate.map_or("-".into(), |rate| format!("{:.0}%", 100.0 * rate));
        let saves = of(one.hits_in_danger, one.throws_in_danger);
        let finishes = of(one.finishes, one.chances_to_finish);
        let preset = rates.preset.map_or("-".into(), |preset| preset.to_string());
        table.add(&[
            &one.name,
            &one.throws,
            &mean,
            &misses,
            &saves,
            &finishes,
            &one.overshoots,
            &preset,
        ]);
    }
    table
}
