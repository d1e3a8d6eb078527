use std::io::Write;

use crate::kiebitz;

const GAMES: &str = include_str!("../../docs/samples/games.sgf");

fn packed(text: &[u8]) -> [Vec<u8>; 3] {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut bzip2 = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    gzip.write_all(text).and(bzip2.write_all(text)).unwrap();
    [gzip.finish().unwrap(), bzip2.finish().unwrap(), zstd::encode_all(text, 1).unwrap()]
}

#[test]
fn archives_of_several_frames_read_as_the_plain_file() {
    let plain = kiebitz("skat replay --json -", GAMES.repeat(2));
    assert_eq!((plain.status, plain.json().len()), (0, 2 * GAMES.lines().count()));
    for archive in packed(GAMES.as_bytes()) {
        assert_eq!(kiebitz("skat replay --json -", archive.repeat(2)).out, plain.out);
    }
}

#[test]
fn a_cut_off_archive_is_an_error_after_its_good_games() {
    for archive in packed(GAMES.as_bytes()) {
        let run = kiebitz("skat replay --summary --json -", [&archive, &archive[..40]].concat());
        assert_eq!((run.status, &run.json()[0]["games"]), (1, &GAMES.lines().count().into()));
        assert!(run.err.contains("cut off") || run.err.contains("incomplete"), "{}", run.err);
    }
}

#[test]
fn a_bad_record_or_file_does_not_stop_the_rest() {
    let run = kiebitz("skat replay --summary --json no-such-file -", format!("(;GM[Sk\n{GAMES}"));
    let summary = &run.json()[0];
    assert_eq!((run.status, &summary["games"]), (1, &GAMES.lines().count().into()));
    assert_eq!(summary["faults"], serde_json::json!({ "cut-off": 1, "unreadable-file": 1 }));
}

#[test]
fn an_archive_that_swells_into_nothing_is_given_up() {
    let bomb = zstd::encode_all(&b"x\n".repeat(1 << 20)[..], 1).unwrap();
    let run = kiebitz("skat replay --summary --json -", bomb);
    assert_eq!(
        run.json()[0]["faults"],
        serde_json::json!({ "barren-archive": 1, "not-a-record": 10_000 })
    );
}

#[test]
fn what_follows_an_archive_counts_as_for_its_own_tool() {
    let [gzip, bzip2, zstd] = packed(GAMES.as_bytes());
    let zeros = &[0; 100_000][..];
    for (archive, end, status, message) in [
        (&gzip, zeros, 0, ""),
        (&gzip, &[0], 0, ""),
        (&gzip, &[zeros, b"more"].concat(), 1, "other data follows"),
        (&bzip2, zeros, 0, ""),
        (&bzip2, b"more", 0, "passed over"),
        (&zstd, zeros, 1, "cannot be unpacked"),
    ] {
        let run = kiebitz("skat replay --summary --json -", [archive, archive, end].concat());
        assert_eq!(run.json()[0]["games"], 2 * GAMES.lines().count());
        assert_eq!((run.status, run.err.is_empty()), (status, message.is_empty()), "{}", run.err);
        assert!(run.err.contains(message), "{}", run.err);
    }
}
