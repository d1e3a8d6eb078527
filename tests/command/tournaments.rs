//! A day at the desk, with real files.

use std::fs;
use std::path::Path;

use crate::{Run, command, kiebitz, run};

fn in_folder(folder: &Path, arguments: &str) -> Run {
    run(command(arguments).current_dir(folder), "")
}

#[test]
fn a_skat_day_goes_from_a_sheet_of_names_to_a_workbook() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let desk = |flags: &str| in_folder(folder.path(), &format!("skat tournament day.txt {flags}"));
    let stored = || fs::read_to_string(path("day.txt")).unwrap();
    fs::write(path("names.csv"), b"Name;Verein\nJ\xf6rg;Pik\n=Ben;Pik\nCleo;\n").unwrap();
    assert_eq!(desk("--entrants names.csv").status, 0);
    assert_eq!(desk("--rename cleo Zoe --seating").status, 1);
    assert_eq!(desk("--rename cleo Clea").status, 0);

    let before = stored();
    let draw = desk("--draw");
    assert!(draw.out.starts_with("\nseries: 1\ntable 1: ") && draw.err.contains("could not keep"));
    assert_eq!(stored(), before);
    assert_eq!(desk("--draw --json").json()[0]["text"], draw.out);
    fs::write(path("day.txt"), before + &draw.out).unwrap();

    fs::write(path("list.txt"), "players: clea, Jörg, =Ben\nJörg: 48").unwrap();
    assert!(desk("--take list.txt").err.contains("and the list has 1"));
    let taken = stored();
    assert!(desk("--take list.txt").err.contains("already entered"));
    fs::write(path("list.txt"), "players: clea, Jörg, =Ben\nJörg: 24").unwrap();
    assert_eq!((desk("--take list.txt").status, stored()), (1, taken));
    assert_eq!(desk("--take list.txt --correct --json").json()[0]["players"][0]["total"], 74);

    assert!(desk("--csv").out.contains("\n2,'=Ben,Pik,,0,0,0,0"));
    assert_eq!(desk("--output day.xlsx").status, 0);
    let again = in_folder(folder.path(), "skat tournament next.txt --entrants day.xlsx --json");
    assert_eq!(again.json()[0]["players"][1]["name"], "=Ben", "{}", again.err);
}

#[test]
fn a_refused_edit_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (day, text) = (folder.path().join("day.txt"), "sides: A, B, C\r\npool: A, B, C\r\n");
    fs::write(&day, text).unwrap();
    fs::write(folder.path().join("match.txt"), "sides: A, B\nset: 12 12").unwrap();
    for (flags, cause) in [
        ("--rename A b", "appears twice"),
        ("--rename A Z --take match.txt", "has no match"),
        ("--take match.txt", "not finished"),
    ] {
        let refused = in_folder(folder.path(), &format!("molkky tournament day.txt {flags}"));
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
        assert_eq!(fs::read_to_string(&day).unwrap(), text);
    }
}

#[test]
fn a_faulty_file_prints_and_draws_nothing() {
    for (game, text) in
        [("skat", "players: A, B, C\nA: total 1"), ("molkky", "sides: A, B\nleave: A")]
    {
        for flags in ["", "--draw", "--csv"] {
            let refused = kiebitz(&format!("{game} tournament - {flags}"), text);
            assert_eq!((refused.status, &*refused.out), (1, ""));
            assert!(refused.err.contains("<stdin>:2"), "{}", refused.err);
        }
    }
}

#[test]
fn a_season_refuses_a_copy_and_warns_of_an_open_table() {
    let folder = tempfile::tempdir().unwrap();
    let text = include_str!("../data/skat-tournament-v1.txt");
    fs::write(folder.path().join("a.txt"), text).unwrap();
    fs::write(folder.path().join("b.txt"), text.replace('\n', "\r\n")).unwrap();
    let copied = in_folder(folder.path(), "skat season a.txt b.txt");
    assert!(copied.status == 1 && copied.err.contains("a.txt and b.txt"), "{}", copied.err);
    let list = kiebitz::skat::tournament::Tournament::from(text).list_for(1, 1, "Table 1").unwrap();
    fs::write(folder.path().join("table.txt"), list.to_string()).unwrap();
    assert!(
        in_folder(folder.path(), "skat season table.txt a.txt").err.contains("of a table of a.txt")
    );
    let alone = in_folder(folder.path(), "skat season a.txt --json");
    assert!(alone.err.contains("series 2: the tables 1, 2 are left out"), "{}", alone.err);
    assert_eq!(alone.json()[0]["players"][0]["totals"], serde_json::json!([950, null]));
}

#[test]
fn a_season_warns_of_two_states_of_one_tournament() {
    let folder = tempfile::tempdir().unwrap();
    let play = "players: A, B, C\nseries: 1\ntable: A, B, C\nA: total 1\nB: total 2\nC: total";
    let warns = |date: &str, other_date: &str, other_total: &str| {
        fs::write(folder.path().join("a.txt"), format!("{date}\n{play} 3")).unwrap();
        fs::write(folder.path().join("b.txt"), format!("{other_date}\n{play} {other_total}"))
            .unwrap();
        let season = in_folder(folder.path(), "skat season a.txt b.txt");
        assert_eq!(season.status, 0, "{}", season.err);
        season.err.contains("a.txt and b.txt look like one evening")
    };
    let (march, april) = ("date: 2026-03-14", "date: 2026-04-11");
    assert!(warns(march, march, "30"));
    assert!(warns("", "", "3\nseries: 2\ntable: B, C, A"));
    assert!(!warns(march, april, "3"));
    assert!(!warns("", "", "30"));
}

#[test]
fn a_season_warns_of_a_list_beside_its_export() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one.txt"), "players: A, B, C\nA: null  # close").unwrap();
    fs::write(folder.path().join("two.txt"), "players: A, B, C\nB: null").unwrap();
    assert_eq!(in_folder(folder.path(), "skat list one.txt --output one.xlsx").status, 0);
    let season = in_folder(folder.path(), "skat season one.txt two.txt one.xlsx");
    assert_eq!((season.status, season.err.matches("look like one evening").count()), (0, 1));
}
