use std::io::{BufRead, BufReader, Write};

use encoding_rs::SHIFT_JIS;

use crate::{Run, command, kiebitz, run};

fn first_side(run: &Run) -> String {
    run.json()[0]["next"].as_str().unwrap().to_owned()
}

#[test]
#[cfg(target_os = "linux")]
fn the_users_language_tips_a_short_line() {
    let (sides, ..) = SHIFT_JIS.encode("sides: セット, B");
    let read_in = |locale: &str| {
        let mut command = command("molkky match --json -");
        first_side(&run(command.env_remove("LANGUAGE").env("LC_ALL", locale), &sides))
    };
    assert_eq!(read_in("ja_JP.UTF-8"), "セット");
    assert_eq!(read_in("de_DE.UTF-8"), "ƒZƒbƒg");
}

#[test]
fn a_label_settles_the_encoding() {
    let (sides, ..) = SHIFT_JIS.encode("sides: セット, B");
    assert_eq!(first_side(&kiebitz("molkky match --json --encoding sjis -", sides)), "セット");
    let unmarked = Vec::from_iter("Grün König\nUA".encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(kiebitz("--encoding UTF-16BE skat points", unmarked).out, "4\n2\n");
}

#[test]
fn an_unknown_label_is_wrong_usage() {
    let run = kiebitz("skat points --encoding klingon", "");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("klingon") && run.err.contains("unknown encoding"), "{}", run.err);
}

#[test]
fn the_shortest_line_is_answered_without_waiting_in_any_encoding() {
    for (flag, line) in [
        ("--encoding latin1", &b"5\n"[..]),
        ("--encoding utf-16le", b"5\0\n\0"),
        ("", b"\xff\xfe5\0\n\0"),
        ("", b"\xef\xbb\xbf5\r"),
    ] {
        let mut child = command(&format!("molkky score {flag}")).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(line).unwrap();
        let mut answer = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        assert_eq!(answer, "5\n");
        assert!(child.wait().unwrap().success());
    }
}
