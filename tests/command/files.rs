//! Files that are written, and files that are named twice.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use kiebitz::text::Sheet;

use crate::{Run, command, run};

const LIST: &str = "players: A, B, C\nB: null\n";

fn kiebitz_in(folder: impl AsRef<Path>, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(command(arguments).current_dir(folder), input)
}

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn workbook(sheets: [&str; 2]) -> Vec<u8> {
    Sheet::to_xlsx(&sheets.map(|csv| Sheet::from_csv(csv).unwrap())).unwrap()
}

#[test]
fn two_matches_are_both_exported_or_neither() {
    let folder = tempfile::tempdir().unwrap();
    let two = workbook(["Red,Blue\n5,7", "Green,Gold\n1,2"]);
    for flags in ["--csv", "-o a.csv", "-o a.txt --force"] {
        let run = kiebitz_in(&folder, &format!("molkky match - {flags}"), &two);
        assert!(run.status == 1 && run.err.contains("2 matches"), "{flags}: {}", run.err);
        assert_eq!(run.out, "");
    }
    let one_bad = workbook(["Red,Blue\n5,7", "Green,Gold\n1,2\n3,99"]);
    assert!(kiebitz_in(&folder, "molkky match - -o a.xlsx", one_bad).err.contains("not written"));
    assert_eq!(names_in(&folder), [""; 0]);

    let printed = kiebitz_in(&folder, "molkky match - --json -o a.json", &two);
    assert_eq!(printed.json().len(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.json")).unwrap(), printed.out);
    assert_eq!(kiebitz_in(&folder, "molkky match - -o a.xlsx", &two).status, 0);
    let sides = |run: Run| Vec::from_iter(run.json().iter().map(|it| it["sides"].clone()));
    assert_eq!(sides(kiebitz_in(&folder, "molkky match a.xlsx --json", "")), sides(printed));
}

#[test]
fn force_does_not_replace_a_read_only_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o444)).unwrap();
    symlink("a.txt", folder.path().join("link.txt")).unwrap();
    for name in ["a.txt", "link.txt"] {
        let run = kiebitz_in(&folder, &format!("skat list - --force -o {name}"), LIST);
        assert!(run.status == 1 && run.err.contains("read-only"), "{}", run.err);
    }
    assert_eq!((fs::read(path).unwrap(), names_in(&folder).len()), (b"old".into(), 2));
}

/// Exports a large list, and sends the signal once its folder has a file in it. `handling` is a flag
/// of `env`. Gives what is in that folder afterwards.
fn export_with_signal(signal: i32, handling: &str) -> (ExitStatus, Vec<String>) {
    let list = tempfile::NamedTempFile::new().unwrap();
    let comments = format!("# {}\n", "x".repeat(1_000_000)).repeat(30);
    fs::write(&list, format!("{LIST}{comments}")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut export = Command::new("env");
    export.args([handling, env!("CARGO_BIN_EXE_kiebitz"), "skat", "list", "-o", "a.txt"]);
    let mut child =
        export.arg(list.path()).current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    while names_in(&folder).is_empty() {
        assert!(child.try_wait().unwrap().is_none() || !names_in(&folder).is_empty());
    }
    if child.try_wait().unwrap().is_none() {
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
    (child.wait().unwrap(), names_in(&folder))
}

#[test]
fn a_signal_during_an_export_leaves_nothing_behind() {
    const HANGUP: i32 = 1;
    const INTERRUPT: i32 = 2;
    const TERMINATE: i32 = 15;
    for signal in [HANGUP, INTERRUPT, TERMINATE] {
        // The signal may come too late, when the file is whole.
        let mut attempts = (0..50).map(|_| export_with_signal(signal, "--default-signal"));
        let (status, left) = attempts.find(|(_, left)| left != &["a.txt"]).expect("one is in time");
        assert_eq!((status.signal(), left), (Some(signal), vec![]));
    }
    let (status, left) = export_with_signal(HANGUP, "--ignore-signal=HUP");
    assert_eq!((status.code(), left), (Some(0), vec!["a.txt".to_owned()]));
}

#[test]
fn a_file_that_is_named_twice_counts_once() {
    for (job, text, count) in [
        ("skat list", LIST, "lists"),
        ("molkky stats", "sides: A\nset: 12 12 12 12 2\n", "matches"),
        ("skat replay --summary", include_str!("../../docs/samples/games.sgf"), "games"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("a"), text).and(fs::write(path("copy"), text)).unwrap();
        symlink("a", path("soft")).and(fs::hard_link(path("a"), path("hard"))).unwrap();
        let counted = |files: &str| {
            let run = kiebitz_in(&folder, &format!("{job} --json {files}"), "");
            assert_eq!(run.status, 0, "{}", run.err);
            (run.json()[0][count].as_u64().unwrap(), run.err.matches("named twice").count())
        };
        let (of_two, warnings) = counted("a copy");
        assert_eq!(warnings, 0);
        assert_eq!(counted("a a"), (of_two / 2, 1), "{job}");
        assert_eq!(counted("a ./a copy soft hard"), (of_two, 3), "{job}");
    }
}
