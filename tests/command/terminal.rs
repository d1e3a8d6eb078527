//! What reaches a terminal, which `script` provides.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::{command, run};

const STEERING: [char; 4] = ['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}'];
const TITLE: &str = "a\u{1b}]0;b\u{7}c\u{9b}2Jd\u{202e}e";
const FILE: &str = "f\u{1b}]0;g\u{7}\u{9b}\u{202e}";

/// Both outputs, with `FILE` as `$FILE`. Our own colours are off.
fn on_terminal(folder: &Path, arguments: &str) -> String {
    let mut script = Command::new("script");
    script.args(["-qc", &format!("\"$KIEBITZ\" {arguments}"), "/dev/null"]).current_dir(folder);
    script.env("KIEBITZ", env!("CARGO_BIN_EXE_kiebitz")).env("FILE", FILE);
    // A dumb terminal is not enough: where `CI` is set, it gets colours all the same.
    script.env("NO_COLOR", "1").env("TERM", "dumb").env("SHELL", "sh");
    String::from_utf8(script.stdin(Stdio::null()).output().unwrap().stdout).unwrap()
}

#[test]
fn text_that_would_steer_it_is_shown_and_files_keep_it() {
    let folder = tempfile::tempdir().unwrap();
    let name = "B\u{202e}en";
    let list = format!("title: {TITLE}\nplayers: Al, {name}, Cy\n{name}: null # {TITLE}\n");
    let game = format!("title: {TITLE}\nsides: Al, {name}\nset: 5 7\n");
    for (job, text) in [("skat list", list), ("molkky match", game)] {
        std::fs::write(folder.path().join(FILE), text).unwrap();
        for flag in ["", "--csv", "--json", "--explain"] {
            let shown = on_terminal(folder.path(), &format!("{job} \"$FILE\" {flag}"));
            assert!(shown.contains("]0;b") && !shown.contains(STEERING), "{job} {flag}: {shown:?}");
        }
        let json = on_terminal(folder.path(), &format!("{job} \"$FILE\" --json"));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["title"], TITLE);

        on_terminal(folder.path(), &format!("{job} \"$FILE\" --force -o out.csv"));
        assert!(std::fs::read_to_string(folder.path().join("out.csv")).unwrap().contains(TITLE));
        let piped = run(command(job).args([FILE, "--csv"]).current_dir(&folder), "");
        assert!(piped.out.contains(TITLE));
    }
}

#[test]
fn nor_does_the_name_of_a_file_steer_it() {
    let folder = tempfile::tempdir().unwrap();
    let games = include_str!("../../docs/samples/games.sgf");
    std::fs::write(folder.path().join(FILE), games).unwrap();
    for arguments in ["skat replay", "skat replay --json", "skat list", "skat list - --output"] {
        let shown = on_terminal(folder.path(), &format!("{arguments} \"$FILE\""));
        assert!(shown.contains("f") && !shown.contains(STEERING), "{arguments}: {shown:?}");
    }
}
