use rust_xlsxwriter::{Format, Workbook};

use crate::sheet::Sheet;
use crate::sheet::cells::Flaw;

fn sample(name: &str) -> Vec<Sheet> {
    let path = format!("{}/tests/data/workbooks/{name}", env!("CARGO_MANIFEST_DIR"));
    Sheet::from_workbook(&std::fs::read(path).unwrap()).unwrap()
}

/// Each row as its number and its cells, with a flaw in brackets.
fn rows(sheet: &Sheet) -> Vec<String> {
    let mut lines = Vec::new();
    for row in sheet.rows() {
        let last = row.cells().last().unwrap().0;
        let cells = (0..=last).map(|column| match row.flaw(column) {
            Some(flaw) => format!("{} ({flaw:?})", row.cell(column)),
            None => row.cell(column).to_owned(),
        });
        lines.push(format!("{}: {}", row.number, Vec::from_iter(cells).join("|")));
    }
    lines
}

#[test]
fn every_format_gives_the_same_cells() {
    for name in ["cells.ods", "cells.xls", "cells.xlsm"] {
        let sheets = sample(name);
        assert_eq!(Vec::from_iter(sheets.iter().map(Sheet::name)), ["Zellen", "Liste"], "{name}");
        let expected = [
            "1: Anna & Jörg|||赤  青",
            "2: Ben||48|48|48",
            "3: Ben||48|25.96",
            "4: Ben||-40",
            "5: #N/A (Error)|#DIV/0! (Error)||Cleo",
            "6: 2026-03-01 (Date)|19:30:00 (Date)|2026-03-01T19:30:00 (Date)",
            "7: x",
            "9: |passed",
            "10: |passed",
        ];
        assert_eq!(rows(&sheets[0]), expected, "{name}");
        let places = [(1, 0), (1, 1), (1, 3), (2, 0), (4, 0), (5, 0)];
        let widths = places.map(|(row, column)| sheets[0].merged_width(row, column));
        assert_eq!(widths, [3, 1, 1, 2, 2, 1], "{name}");
    }
}

#[test]
fn a_formula_without_a_result_is_a_flaw() {
    let sheets = sample("uncalculated.xlsx");
    let row = sheets[0].rows().find(|row| row.number == 5).unwrap();
    assert_eq!((row.cell(1), row.flaw(1)), ("=1/0", Some(Flaw::Formula)));
}

#[test]
fn what_a_merge_hides_is_not_read() {
    let mut workbook = Workbook::new();
    let page = workbook.add_worksheet();
    page.merge_range(0, 0, 1, 1, "Ben", &Format::new()).unwrap();
    page.write(0, 1, "old").unwrap().write(1, 0, "older").unwrap();
    page.write(1, 2, true).unwrap().write(1, 3, -1e-12).unwrap();
    let sheets = Sheet::from_workbook(&workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(rows(&sheets[0]), ["1: Ben", "2: Ben||true|0"]);
}

#[cfg(feature = "csv")]
#[test]
fn an_error_value_is_a_flaw_in_csv_too_and_stays_one() {
    let sheet = Sheet::from_csv("#NV;'#N/A;Err:502\n#1;'=A1;").unwrap();
    let expected = ["1: #NV (Error)|#N/A|Err:502 (Error)", "2: #1|=A1"];
    assert_eq!(rows(&sheet), expected);
    assert_eq!(rows(&Sheet::from_csv(&sheet.to_csv()).unwrap()), expected);
    assert_eq!(rows(&Sheet::from_xlsx(&Sheet::to_xlsx(&[sheet]).unwrap()).unwrap()[0]), expected);
}
