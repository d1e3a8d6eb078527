//! The time and memory that `skat list` takes for long CSV sheets. It needs GNU time.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

const NAMES: [&str; 3] = ["Anna", "Ben", "Cleo"];
const GAMES: [(&str, i64); 5] =
    [("Karo", 9), ("Herz", 10), ("Pik", 11), ("Kreuz", 12), ("Grand", 24)];

/// The same games in two layouts, and each player's points.
struct Sheets {
    row_for_each_game: String,
    running_totals: String,
    points: [i64; 3],
}

fn sheets(games: usize) -> Result<Sheets, std::fmt::Error> {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut rows = String::from("Nr;Spieler;Grundspiel;Spitzen;Status;Reizwert;Wert\n");
    let mut running = format!("Nr;{}\n", NAMES.join(";"));
    let mut points = [0; 3];
    for number in 1..=games {
        let player = rng.usize(..NAMES.len());
        let (game, base) = GAMES[rng.usize(..GAMES.len())];
        let tops = rng.i64(1..=4);
        let (status, factor) = if rng.u8(..10) < 7 { ("G", 1) } else { ("V", -2) };
        let entry = base * (tops + 1) * factor;
        points[player] += entry;
        writeln!(rows, "{number};{};{game};{tops};{status};18;{entry}", NAMES[player])?;
        writeln!(running, "{number};{}{}", ";".repeat(player), points[player])?;
    }
    Ok(Sheets { row_for_each_game: rows, running_totals: running, points })
}

/// The seconds and the megabytes of one run, whose result is checked.
fn measure(file: &Path, points: [i64; 3]) -> (f64, f64) {
    let mut command = Command::new("time");
    command.args(["--format", "%e %M", env!("CARGO_BIN_EXE_kiebitz")]);
    command.args(["skat", "list", "--json", "--players", &NAMES.join(",")]).arg(file);
    let output = command.output().expect("GNU time is installed");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    for (player, points) in points.into_iter().enumerate() {
        assert_eq!(report["players"][player]["points"], points);
    }
    let figures = String::from_utf8(output.stderr).unwrap();
    let (seconds, kibibytes) = figures.trim().split_once(' ').unwrap();
    (seconds.parse().unwrap(), kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("list.csv");
    for games in [50_000, 200_000] {
        let Sheets { row_for_each_game, running_totals, points } = sheets(games)?;
        for (layout, csv) in
            [("a row for each game", row_for_each_game), ("running totals", running_totals)]
        {
            std::fs::write(&file, csv)?;
            let runs = (0..5).map(|_| measure(&file, points));
            let (seconds, megabytes) = runs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            println!("{games:6} games, {layout:20} {seconds:.2} s, {megabytes:.0} MB");
        }
    }
    Ok(())
}
