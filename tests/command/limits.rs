//! Hostile sizes, with memory and processor time capped by the system.

use std::io::{Cursor, Write};
use std::process::{Command, Stdio};

use crate::workbooks::{ods, ods_cell, ods_row, record, xls, zipped};
use crate::{Run, run};

const LINES: [&str; 5] = ["skat points", "skat value", "skat solve", "molkky score", "dm cost"];
const RECORDS: [&str; 2] = ["skat replay -", "skat review -"];
const DOCUMENTS: [&str; 3] = ["skat list -", "molkky match -", "molkky stats -"];

/// `feed` is the start of a pipeline, or empty.
fn capped(feed: &str, arguments: &str, input: &[u8]) -> Run {
    let script = format!("ulimit -v 524288 && ulimit -t 10 && {feed} \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_kiebitz")]);
    run(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input)
}

#[track_caller]
fn all_refuse(commands: &[&str], feed: &str, input: &[u8], causes: &[&str]) {
    for command in commands {
        let Run { status, err, .. } = capped(feed, command, input);
        let start = String::from_iter(err.chars().take(500));
        assert!(
            status == 1 && causes.iter().any(|it| err.contains(it)),
            "{command}: {status} {start}"
        );
        assert!(err.len() < 4 << 20, "{command} floods the terminal");
    }
}

fn workbook(cells: &[(u32, u16)]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for &(row, column) in cells {
        sheet.write(row, column, "x").unwrap();
    }
    book.save_to_buffer().unwrap()
}

#[test]
fn an_endless_line() {
    let commands = [&LINES[..], &RECORDS, &DOCUMENTS].concat();
    all_refuse(&commands, "tr '\\0' a </dev/zero |", b"", &["MiB"]);
}

#[test]
fn deep_brackets() {
    let commands = ["skat points", "molkky score", "dm cost"];
    all_refuse(&commands, "", &[b'['; 500_000], &["nested too deep"]);
    let nested = format!("sides: A {}", "(".repeat(500_000));
    all_refuse(&["molkky match -"], "", nested.as_bytes(), &["parentheses"]);
}

#[test]
fn a_binary_file() {
    let commands = [&LINES[..], &RECORDS, &DOCUMENTS].concat();
    let mut bytes = vec![0; 1 << 20];
    fastrand::Rng::with_seed(1).fill(&mut bytes);
    all_refuse(&commands, "", &bytes, &["binary"]);
}

#[test]
fn an_archive_that_swells_a_thousandfold() {
    for filling in [&b"a"[..], b"\n", b"a\n"] {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        packer.write_all(&filling.repeat(1 << 20)).unwrap();
        all_refuse(&RECORDS, "", &packer.finish().unwrap().repeat(4000), &["given up", "MiB"]);
    }
}

#[test]
fn a_workbook_that_swells_a_thousandfold() {
    let mut zip = zip::ZipWriter::new_append(Cursor::new(workbook(&[(0, 0)]))).unwrap();
    zip.start_file("xl/worksheets/sheet2.xml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..130).for_each(|_| zip.write_all(&[b' '; 1 << 20]).unwrap());
    all_refuse(&DOCUMENTS, "", &zip.finish().unwrap().into_inner(), &["128 MiB"]);
}

#[test]
fn a_workbook_of_endless_texts_styles_or_nesting() {
    for (part, element, cause) in [
        ("xl/sharedStrings.xml", "<si/>", "past the limit"),
        ("xl/styles.xml", "<xf/>", "past the limit"),
        ("xl/worksheets/sheet1.xml", "<a>", "nested too deep"),
    ] {
        let workbook = zipped(&[(part, &element.repeat(5_000_000))]);
        all_refuse(&["skat list -"], "", &workbook, &[cause]);
    }
}

#[test]
fn a_sheet_with_cells_at_a1_and_z1048576() {
    all_refuse(&DOCUMENTS, "", &workbook(&[(0, 0), (1_048_575, 25)]), &["500,000 rows"]);
}

#[test]
fn a_million_players() {
    let names = || (0..1_000_000).map(|number| format!("P{number}"));
    let in_a_line = format!("players: {}\n", Vec::from_iter(names()).join(", "));
    all_refuse(&DOCUMENTS, "", in_a_line.as_bytes(), &["1 MiB"]);
    let joining = String::from_iter(names().map(|name| format!("join: {name}\nleave: {name}\n")));
    let list = format!("players: A, B, C\n{joining}");
    all_refuse(&["skat list -"], "", list.as_bytes(), &["at most 32 players"]);
    let rows = String::from_iter(names().take(400_000).map(|name| format!("{name},Null\n")));
    all_refuse(&["skat list -"], "", format!("Spieler,Spiel\n{rows}").as_bytes(), &["players"]);
}

#[test]
fn more_games_throws_or_lines_than_memory_holds() {
    let list = |line: &str, count| format!("players: A, B, C\n{}", line.repeat(count));
    all_refuse(&["skat list -"], "", list("passed\n", 2_200_000).as_bytes(), &["200,000 games"]);
    all_refuse(&["skat list -"], "", list("\n", 30_000_000).as_bytes(), &["4 million lines"]);
    let sets = format!("set: {}\n", "x ".repeat(400_000)).repeat(3);
    let endless = format!("sides: A\nmisses: none\nrounds: 400000\nformat: first to 9\n{sets}");
    all_refuse(&["molkky stats -"], "", endless.as_bytes(), &["a million cells"]);
    let triggers = list(&format!("bock: re{}\n", ",re".repeat(100_000)), 1);
    all_refuse(&["skat list -"], "", triggers.as_bytes(), &["not a setting"]);
}

#[test]
fn long_runs_of_marks_that_use_no_turn_stay_linear() {
    let marks = "A:O ".repeat(100_000) + &"T ".repeat(200_000);
    let game = format!("sides: A, B\nset: 1 1 1 {marks}");
    for command in
        ["molkky match -", "molkky match --csv -", "molkky coach --chart --json --match -"]
    {
        let run = capped("", command, game.as_bytes());
        assert_eq!(run.status, 0, "{command}: {}", run.err);
    }
}

#[test]
fn a_workbook_whose_sheets_all_name_one_part() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let sheets = String::from_iter((0..5000).map(|at| format!("<sheet name='{at}' r:id='a'/>")));
    let link = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    for (name, content) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        (
            "xl/worksheets/a.xml",
            format!("<worksheet><sheetData>{}</sheetData></worksheet>", " ".repeat(20 << 20)),
        ),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    all_refuse(&DOCUMENTS, "", &zip.finish().unwrap().into_inner(), &["128 MiB"]);
}

#[test]
fn a_workbook_too_large_to_write() {
    let folder = tempfile::tempdir().unwrap();
    let command = format!("molkky match - --output {}/a.xlsx", folder.path().display());
    let game = format!("sides: A\nmisses: none\nset: {}", "x ".repeat(450_000));
    all_refuse(&[&command], "", game.as_bytes(), &["220,000 rows"]);
}

#[test]
fn an_ods_sheet_with_a_far_cell_or_endless_repeats() {
    let cell = ods_cell("", "x");
    let far = [ods_row(1, &cell), ods_row(1_048_574, ""), ods_row(1, &cell)].concat();
    let wide = ods_cell("table:number-columns-repeated='99999999999'", "x");
    for rows in [far, ods_row(u64::MAX, &cell), ods_row(1, &wide)] {
        all_refuse(&DOCUMENTS, "", &ods(&rows), &["500,000 rows"]);
    }
    let full = ods_row(400_000, &ods_cell("table:number-columns-repeated='1000'", "x"));
    let wordy = ods_row(400_000, &ods_cell("", &"x".repeat(30_000)));
    for rows in [full, wordy] {
        all_refuse(&["skat list -"], "", &ods(&rows), &["10 million cells"]);
    }
}

#[test]
fn an_ods_sheet_just_within_the_limit_on_cells() {
    let rows = ods_row(499_000, &ods_cell("table:number-columns-repeated='20'", "abcdef"));
    all_refuse(&["skat list -"], "", &ods(&rows), &["heading"]);
}

#[test]
fn an_ods_workbook_that_swells_a_thousandfold() {
    let spaces = zipped(&[("content.xml", &" ".repeat(130 << 20))]);
    all_refuse(&["skat list -"], "", &spaces, &["128 MiB"]);
    let long_text = ods_row(1, &ods_cell("", &"x".repeat(100 << 20)));
    all_refuse(&["skat list -"], "", &ods(&long_text), &["64 MiB"]);
    all_refuse(&["skat list -"], "", &ods(&"<a>".repeat(1 << 20)), &["nested too deep"]);
}

#[test]
fn merges_of_a_million_cells() {
    let merged = |rows: u32, columns: u32| {
        let span =
            format!("table:number-rows-spanned='{rows}' table:number-columns-spanned='{columns}'");
        ods_cell(&span, "x")
    };
    all_refuse(&DOCUMENTS, "", &ods(&ods_row(1, &merged(1 << 20, 16_384))), &["500,000 rows"]);
    let overlapping = ods(&ods_row(1000, &merged(400_000, 1000)));
    all_refuse(&["skat list -"], "", &overlapping, &["10 million cells"]);

    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["Red", "Blue"]).unwrap().write_row(1, 0, [5, 7]).unwrap();
    sheet.merge_range(2, 0, 1001, 999, "", &Default::default()).unwrap();
    let run = capped("", "molkky match -", &book.save_to_buffer().unwrap());
    assert_eq!(run.status, 0, "{}", run.err);
}

#[test]
fn an_xls_workbook_that_would_fill_the_memory() {
    let number = |row, column| record(0x027e, &[row, column, 0, 6, 0]);
    let corners = xls(&[], 1, &[number(0, 0), number(65_535, 255)].concat());
    let row_of_numbers =
        |row| record(0x00bd, &[&[row, 0][..], &[0, 6, 0].repeat(256), &[255]].concat());
    let full = xls(&[], 1, &Vec::from_iter((0..20_000).flat_map(row_of_numbers)));
    // One text of 4,001 letters, in each of 200,000 cells.
    let text = record(0x00fc, &[&[1, 0, 1, 0, 4001, 0x7800][..], &[0x7878; 2000]].concat());
    let wordy = xls(&text, 1, &record(0x00fd, &[0; 5]).repeat(200_000));
    for workbook in [corners, full, wordy] {
        all_refuse(&["skat list -"], "", &workbook, &["in xls, 2 million"]);
    }
    let one_part = xls(&[], 20_000, &number(0, 0).repeat(500_000));
    all_refuse(&["skat list -"], "", &one_part, &["damaged"]);
    let merged = [number(0, 0), record(0x00e5, &[1, 0, 65_535, 0, 255]).repeat(1000)].concat();
    all_refuse(&["skat list -"], "", &xls(&[], 1, &merged), &["10 million cells"]);
}

#[test]
fn tables_larger_than_the_memory() {
    const DEAL: &str = "grand | fore | CJ SA | SJ S7 | ST HA | CA CT";
    let deals = format!("{DEAL}\n").repeat(2000);
    for rest in ["", "--threads 1", "--threads 1024", &format!("'{DEAL}'")] {
        let command = format!("skat solve --table 1000000 {rest}");
        all_refuse(&[&command], "", deals.as_bytes(), &["lower --table"]);
    }
    for flags in ["--table 300000 --threads 2", "--table 60000 --threads 8", "--threads 1024"] {
        let run = capped("", &format!("skat solve {flags}"), deals.as_bytes());
        assert_eq!((run.status, run.out), (0, "57\n".repeat(2000)), "{flags}: {}", run.err);
    }
}

#[test]
fn more_threads_than_the_memory_holds() {
    let advise = "skat advise CJ SJ HJ CA CT CK SA ST HA D7 --seat fore --samples 300 --threads";
    let [many, one] = ["1024", "1"].map(|threads| capped("", &format!("{advise} {threads}"), b""));
    assert_eq!((many.status, many.out), (0, one.out), "{}", many.err);
}
