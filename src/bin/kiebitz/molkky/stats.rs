//! `kiebitz molkky stats`.

use std::path::PathBuf;

use kiebitz::molkky::{Stats, Throwing};
use serde_json::json;

use super::matches::RuleFlag;
use crate::output::{Console, Done, Table};

/// Standings and throwing figures over many matches
#[derive(clap::Args)]
#[command(after_help = "Example:
  kiebitz molkky stats season/*.txt")]
pub struct Args {
    /// Matches as text, CSV or xlsx; a bad one is reported and left out
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    rule: RuleFlag,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let (mut stats, mut matches) = (Stats::default(), 0);
        let errors = self.rule.read_all(&self.files, console, |state| {
            stats.add(&state);
            matches += 1;
        })?;
        if matches == 0 {
            return console.refuse(&errors);
        }
        console.tell(&errors)?;
        if console.json {
            let [sides, throwers] = [stats.sides(), stats.throwers()]
                .map(|all| Vec::from_iter(all.iter().map(as_json)));
            let mut answer = json!({ "matches": matches, "standings": stats.standings(), "sides": sides, "throwers": throwers });
            if !errors.is_empty() {
                answer["errors"] = json!(errors);
            }
            console.out.json(&answer);
            return Ok(());
        }
        let mut table = Table::new("><>>>>>");
        table.row(["place", "side", "won", "drawn", "lost", "sets", "points"]);
        table.rule();
        for row in stats.standings() {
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
            "Matches: {matches}{left_out}\n\n{table}\n\n{}",
            throwing("side", stats.sides())
        ));
        if !stats.throwers().is_empty() {
            console.out.line(format_args!("\n{}", throwing("thrower", stats.throwers())));
        }
        Ok(())
    }
}

fn throwing(heading: &str, all: &[Throwing]) -> Table {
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
    for one in all {
        let mean = one.points_a_throw().map_or("-".into(), |mean| format!("{mean:.1}"));
        let misses = one.miss_rate().map_or("-".into(), |rate| format!("{:.0}%", 100.0 * rate));
        let (saves, finishes) =
            (of(one.hits_in_danger, one.throws_in_danger), of(one.finishes, one.chances_to_finish));
        let preset = one.preset().map_or("-".into(), |preset| preset.to_string());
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

fn as_json(one: &Throwing) -> serde_json::Value {
    let mut fields = json!(one);
    fields["points_a_throw"] = json!(one.points_a_throw());
    fields["miss_rate"] = json!(one.miss_rate());
    fields["hit_rate_in_danger"] = json!(one.hit_rate_in_danger());
    fields["finishing_rate"] = json!(one.finishing_rate());
    fields["preset"] = json!(one.preset());
    fields
}
