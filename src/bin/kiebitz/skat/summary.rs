//! The totals of an archive, as a table.

use kiebitz::skat::report::ArchiveReport;

use crate::output::Table;

pub fn table(report: &ArchiveReport) -> Table {
    let mut table = Table::new("<>>>");
    table.row(["", "games", "won", "win rate"]);
    for game in &report.by_game {
        table.add(&[&game.game, &game.played, &game.won, &percent(game.win_rate)]);
    }
    table.rule();
    table.add(&[&"declared", &report.declared, &report.won, &percent(report.win_rate())]);
    table.add(&[&"  overbid", &report.overbid]);
    table.add(&[&"passed in", &report.passed]);
    table.add(&[&"penalty", &report.penalties]);
    table.add(&[&"all good records", &report.games]);
    table.add(&[&"faults", &report.bad]);
    for (code, count) in &report.faults {
        table.add(&[&format!("  {code}"), count]);
    }
    table
}

fn percent(rate: Option<f64>) -> String {
    rate.map_or("-".into(), |rate| format!("{:.1}%", 100.0 * rate))
}
