//! The command's streams beside `wc -w` on the same file, as ratios in one run.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

mod cases;

/// The best of five runs, in seconds.
fn seconds(program: &str, arguments: &str, input: &Path) -> f64 {
    let once = |_| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).env("LC_ALL", "C").stdout(Stdio::null());
        let start = Instant::now();
        assert!(command.stdin(File::open(input).unwrap()).status().unwrap().success());
        start.elapsed().as_secs_f64()
    };
    (0..5).map(once).fold(f64::INFINITY, f64::min)
}

fn output(arguments: &str, input: &Path) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kiebitz"));
    command.args(arguments.split(' ')).stdin(File::open(input).unwrap());
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn compare(name: &str, arguments: &str, text: &Path, packed: &Path, lines: usize) {
    let (ours, wc) =
        (seconds(env!("CARGO_BIN_EXE_kiebitz"), arguments, packed), seconds("wc", "-w", text));
    println!(
        "{name:20} {:10.0} lines a second, {:.2} times as fast as wc -w",
        lines as f64 / ours,
        wc / ours
    );
}

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (file, packed) = (folder.path().join("plain"), folder.path().join("packed"));
    let rng = &mut fastrand::Rng::with_seed(1);
    for (command, case, _) in cases::SUMS {
        let (lines, answers): (Vec<_>, Vec<_>) = (0..100_000).map(|_| case(rng)).unzip();
        std::fs::write(&file, (lines.join("\n") + "\n").repeat(20))?;
        let printed = output(command, &file);
        assert!(printed.lines().map(|line| line.parse::<u32>().unwrap()).eq(answers.repeat(20)));
        compare(command, command, &file, &file, 2_000_000);
    }
    std::fs::write(
        &file,
        String::from_iter((0..50_000).map(|_| format!("{}\n", cases::record(rng)))),
    )?;
    compare("skat replay", "skat replay --json -", &file, &file, 50_000);
    let mut bzip2 =
        bzip2::write::BzEncoder::new(File::create(&packed)?, bzip2::Compression::best());
    std::io::copy(&mut File::open(&file)?, &mut bzip2)?;
    bzip2.finish()?;
    for input in [&file, &packed] {
        assert_eq!(output("skat replay --json -", input).matches("\"outcome\"").count(), 50_000);
    }
    compare("skat replay, bzip2", "skat replay --json -", &file, &packed, 50_000);
    Ok(())
}
