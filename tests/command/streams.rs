use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{command, kiebitz, run};

#[test]
fn a_bad_line_keeps_its_place() {
    let run = kiebitz("dm cost", "Lo Ful\n\n # note\nLo Fool\nUm Ful");
    assert_eq!((run.status, &*run.out), (1, "6\nerror\n9\n"));
    assert!(
        run.err.contains("<stdin>:4:4") && run.err.contains("^^^^ did you mean `Ful`?"),
        "{}",
        run.err
    );
}

#[test]
fn json_has_one_object_a_case() {
    let lines = kiebitz("skat points --json --explain", "UA\n7A 7A\n").json();
    assert_eq!(
        lines[0],
        json!({"points": 2, "cards": ["CJ"], "steps": [{"card": "CJ", "points": 2}]})
    );
    let error = &lines[1]["errors"][0];
    assert_eq!((&error["code"], &error["line"]), (&json!("card-twice"), &json!(2)));
}

#[test]
fn brackets_span_lines_but_never_swallow_a_file() {
    let run =
        kiebitz("molkky score", "[\n64, // twelve\n\n128\n]\n[64, 0\n[64]\n[1,\n9999]\n[[[\n5");
    assert_eq!(run.out, "23\nerror\n12\nerror\nerror\n5\n");
    assert!(run.err.contains("<stdin>:6:1") && run.err.contains("<stdin>:9:1"), "{}", run.err);
}

#[test]
fn the_doubt_about_masks_is_voiced_once() {
    let run = kiebitz("molkky score", "[5]\n[7]\n");
    assert_eq!((run.status, run.err.matches("--points").count()), (0, 1));
}

#[test]
fn an_overlong_line_costs_only_itself() {
    for length in [(1 << 20) + 1, 5 << 20] {
        let run = kiebitz("dm cost", format!("Lo Ful\n{}\r\nUm Ful", "x".repeat(length)));
        assert_eq!(run.out, "6\nerror\n9\n");
        assert!(run.err.contains("1 MiB") && run.err.len() < 200);
    }
    assert_eq!(kiebitz("dm cost", format!("Lo Ful{}", " ".repeat((1 << 20) - 6))).out, "6\n");
}

#[test]
fn binary_files_are_refused() {
    let run = kiebitz("dm cost", b"Lo Ful\n\0\x01");
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(run.err.contains("binary"));
}

#[test]
fn input_cannot_steer_the_terminal() {
    let err = run(command("dm cost").env("CLICOLOR_FORCE", "1"), "Lo \x1b]0;x\x07").err;
    assert!(err.contains("0;x") && !err.contains("\x1b]"), "{err}");
}

#[test]
fn colour_is_for_terminals() {
    let coloured = |variables: &[(&str, &str)]| {
        run(command("dm cost Lo").env_remove("NO_COLOR").envs(variables.iter().copied()), "")
            .err
            .contains('\x1b')
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let mut child = command("molkky score").spawn().unwrap();
    let (mut stdin, mut answer) = (child.stdin.take().unwrap(), String::new());
    stdin.write_all(b"5\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    while stdin.write_all(b"5\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((&*answer, output.status.code(), output.stderr.len()), ("5\n", Some(0), 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in ["dm cost Lo Ful", "--help", "man"] {
        let run = run(command(arguments).stdout(std::fs::File::create("/dev/full").unwrap()), "");
        assert!(run.status == 1 && run.err.contains("cannot write"), "{arguments}");
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    assert_eq!(kiebitz("dm cost Lo Ful --file x", "").status, 2);
    assert_eq!(kiebitz("molkky score --masks --points 1", "").status, 2);
}
