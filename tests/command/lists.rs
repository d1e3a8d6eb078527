use crate::{command, kiebitz, run};

const LIST: &str = "players: =1+1, Jörg, C\nJörg: null\n=1+1: grand with 1 lost\n";

#[test]
fn exports_read_back_and_replace_a_file_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let list = |arguments: &str, input| {
        run(command(&format!("skat list {arguments}")).current_dir(&folder), input)
    };
    let players = &list("--json -", LIST).json()[0]["players"];
    assert_eq!(players[1]["name"], "Jörg");
    for file in ["a.txt", "a.csv", "a.xlsx"] {
        std::fs::write(folder.path().join(file), "old").unwrap();
        assert!(list(&format!("- -o {file}"), LIST).err.contains("--force"));
        assert_eq!(std::fs::read(folder.path().join(file)).unwrap(), b"old");
        assert_eq!(list(&format!("- -o {file} --force"), LIST).status, 0);
        assert_eq!(&list(&format!("--json {file}"), "").json()[0]["players"], players, "{file}");
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 3);
    assert!(list("--csv -", LIST).out.contains(",'=1+1,grand with 1 lost,-96,"));
    assert_eq!(
        list("--json a.txt a.csv a.xlsx", "").json()[0]["players"][0]["total"],
        3 * (23 + 50 + 40)
    );
}

#[test]
fn a_bad_line_prints_no_totals_and_keeps_its_place() {
    let run = kiebitz(
        "skat list --players A,B,C --rule scoring:plain -",
        "Spieler;Spiel\n\nA;null\nB;grnad mit 1\n",
    );
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(
        run.err.contains("<stdin>:4") && run.err.contains("did you mean `grand`"),
        "{}",
        run.err
    );
}

#[test]
fn a_far_cell_is_refused() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "a").unwrap().write(1_048_575, 25, "z").unwrap();
    let run = kiebitz("skat list --json -", workbook.save_to_buffer().unwrap());
    assert_eq!(run.json()[0]["errors"][0]["code"], "cell-too-far");
}

#[test]
fn the_money_cap_and_a_level_ramsch_are_explained_and_read_back() {
    let list = "players: A, B, C\nramsch: 40:40:40\nstake: 5 cents\nHöchstbetrag: 5,00\n\
        A, B, C: ramsch 40 40 40\nB: null lost\n";
    let out = kiebitz("skat list --explain -", list).out;
    assert!(out.contains("ramsch with all three level, and each loses: -40"), "{out}");
    let note = "Nobody pays more than 5.00 in stakes. Without the cap: A +6.80, B -13.60, C +6.80";
    assert!(out.contains(note) && out.contains("B pays C 2.50"), "{out}");

    let report = &kiebitz("skat list --json -", list).json()[0];
    let back = &kiebitz("skat list --json -", kiebitz("skat list --csv -", list).out).json()[0];
    assert_eq!(report["rules"]["money_cap_cents"], 500);
    assert_eq!((&back["players"], &back["rules"]), (&report["players"], &report["rules"]));
}
