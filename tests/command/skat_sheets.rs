//! How `skat list` reads a sheet, and how the user settles it.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use serde_json::{Value, json};

use crate::{Run, kiebitz};

const UNCLEAR: &str = "Nr;Anna;Ben;Cleo\n1;48;;\n2;72;;\n";

fn entries(run: &Run) -> Vec<Value> {
    assert_eq!(run.status, 0, "{}", run.err);
    run.json()[0]["games"].as_array().unwrap().iter().map(|game| game["score"].clone()).collect()
}

#[test]
fn a_refusal_says_how_to_settle_the_cells() {
    let refused = kiebitz("skat list -", UNCLEAR);
    assert_eq!((refused.status, &*refused.out), (1, ""));
    for wanted in ["cell B3", "<stdin>:3", "--column NAME=running"] {
        assert!(refused.err.contains(wanted), "{}", refused.err);
    }
    assert_eq!(entries(&kiebitz("skat list --json --column Anna=running -", UNCLEAR)), [48, 24]);
    assert_eq!(entries(&kiebitz("skat list --json --column Ben=entries -", UNCLEAR)), [48, 72]);
    assert_eq!(kiebitz("skat list --column Anna -", UNCLEAR).status, 2);
}

#[test]
fn explain_shows_the_reading_also_of_a_refused_sheet() {
    let refused = kiebitz("skat list --explain -", UNCLEAR);
    assert!(refused.out.contains("B       Anna     entries-or-running  Anna"), "{}", refused.out);
    let json = &kiebitz("skat list --explain --json -", UNCLEAR).json()[0];
    assert_eq!(json["errors"][0]["cell"], "B3");
    assert_eq!(json["sheets"][0]["layout"], "column-for-each-player");

    let summed = format!("{UNCLEAR}Summe;72;0;0\n");
    let reading = &kiebitz("skat list --explain --json -", &summed).json()[0]["sheets"][0];
    assert_eq!((&reading["heading_rows"], &reading["total_rows"]), (&json!([1]), &json!([4])));
    let anna = json!({"column": "B", "heading": "Anna", "role": "running", "name": "Anna"});
    assert_eq!(reading["columns"][1], anna);
    assert_eq!(kiebitz("skat list --json -", &summed).json()[0].get("sheets"), None);
    assert!(kiebitz("skat list --explain --csv -", &summed).out.starts_with("\"players:"));
}

#[test]
fn a_bad_rule_or_role_is_blamed_on_the_arguments() {
    for (arguments, input, code) in [
        ("skat list --rule best:10", "players: A, B, C\n", "unknown-header"),
        ("skat list --rule best:10", UNCLEAR, "unknown-header"),
        ("molkky match --rule best:10", "sides: A, B\n", "unknown-header"),
        ("skat list --column Anna=runing", UNCLEAR, "unknown-role"),
        ("skat list --column Anna=running --rule stake:much", UNCLEAR, "bad-setting"),
    ] {
        let run = kiebitz(&format!("{arguments} --json -"), input);
        let error = &run.json()[0]["errors"][0];
        assert_eq!((&error["code"], &error["file"]), (&json!(code), &json!("<arguments>")));
        assert_eq!(run.err.contains("unknown rule"), code == "unknown-header", "{}", run.err);
    }
}

/// Three games, after `change` has had its way with the sheet.
fn workbook(change: impl Fn(&mut Worksheet)) -> Run {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["Spieler", "Wert", "Bock"]).unwrap();
    sheet.write_column(1, 0, ["A", "B", "C"]).unwrap();
    sheet.write_column(1, 1, [48.000_000_000_000_01, -40.0, 20.0]).unwrap();
    change(sheet);
    kiebitz("skat list --json --players A,B,C -", workbook.save_to_buffer().unwrap())
}

#[test]
fn a_cell_that_is_merged_downwards_counts_in_each_row() {
    let run = workbook(|sheet| {
        sheet.merge_range(1, 2, 2, 2, "x", &Format::new()).unwrap();
    });
    assert_eq!(entries(&run), [96, -80, 20]);
}

#[test]
fn a_date_is_no_entry() {
    let run = workbook(|sheet| {
        let day = ExcelDateTime::from_ymd(1900, 2, 17).unwrap();
        sheet.write_with_format(2, 1, &day, &Format::new().set_num_format("dd.mm.yyyy")).unwrap();
    });
    let error = &run.json()[0]["errors"][0];
    assert_eq!((&error["code"], &error["cell"]), (&json!("date-for-number"), &json!("B3")));
}

#[test]
fn a_long_result_arrives_whole() {
    let sheet = format!("Spieler;Wert\n{}", "A;48\n".repeat(30_000));
    let run = kiebitz("skat list --json --players A,B,C -", &sheet);
    assert_eq!(entries(&run), vec![48; 30_000]);
    let paper = kiebitz("skat list --players A,B,C -", &sheet).out;
    assert_eq!(paper.lines().filter(|line| line.contains("plain")).count(), 30_000);
}
