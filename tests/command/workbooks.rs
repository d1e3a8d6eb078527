//! Workbooks of every format: sound, damaged, and far too large.

use std::io::{Cursor, Read, Write};

use crate::kiebitz;

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/workbooks/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A spreadsheet with one table of these rows.
pub fn ods(rows: &str) -> Vec<u8> {
    let table = format!("<table:table table:name='A'>{rows}</table:table>");
    let body =
        format!("<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>");
    zipped(&[(
        "content.xml",
        &format!("<office:document-content>{body}</office:document-content>"),
    )])
}

pub fn ods_row(times: u64, cells: &str) -> String {
    format!("<table:table-row table:number-rows-repeated='{times}'>{cells}</table:table-row>")
}

pub fn ods_cell(attributes: &str, text: &str) -> String {
    format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
}

/// A record of an xls workbook, whose data are words of two bytes.
pub fn record(kind: u16, data: &[u16]) -> Vec<u8> {
    let head = [kind, 2 * data.len() as u16];
    head.iter().chain(data).flat_map(|word| word.to_le_bytes()).collect()
}

/// An xls workbook whose `sheets` all name the same records. `globals` stand before those.
pub fn xls(globals: &[u8], sheets: u16, cells: &[u8]) -> Vec<u8> {
    let begin = |kind| record(0x0809, &[0x0600, kind, 0, 0, 0, 0, 0, 0]);
    let end = record(0x000a, &[]);
    let sheet = |start: usize, number: u16| {
        record(0x0085, &[start as u16, (start >> 16) as u16, 0, 0x0101, 0x4e00 + number])
    };
    let start =
        begin(5).len() + globals.len() + usize::from(sheets) * sheet(0, 0).len() + end.len();
    let names = (0..sheets).flat_map(|number| sheet(start, number)).collect();
    let records = [begin(5), globals.into(), names, end.clone(), begin(16), cells.into(), end];
    compound_file("Workbook", &records.concat())
}

fn compound_file(stream: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(bytes).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn every_format_is_told_by_its_content() {
    for name in ["cells.ods", "cells.xls", "cells.xlsm", "uncalculated.xlsx"] {
        let run = kiebitz("skat list --json -", sample(name));
        let players = &run.json()[0]["players"];
        assert_eq!([&players[1]["points"], &players[2]["points"]], [48, -40], "{name}");
        assert!(run.err.contains("`Zellen` is passed over"), "{name}: {}", run.err);
        assert!(!run.err.contains("Versteckt"), "{name}");
    }
}

#[test]
fn repeated_rows_and_cells_count_each_time() {
    let number = "office:value-type='float' office:value='5' table:number-columns-repeated='2'";
    let empty = "<table:table-cell table:number-columns-repeated='16384'/>";
    let rows = [
        ods_row(1, &(ods_cell("", "Red") + &ods_cell("", "Blue"))),
        ods_row(3, &(ods_cell(number, "5,00") + empty)),
        ods_row(1_048_572, empty),
    ];
    let run = kiebitz("molkky match --json -", ods(&rows.concat()));
    let sides = &run.json()[0]["sets"][0]["sides"];
    assert_eq!([&sides[0]["score"], &sides[1]["score"]], [15, 15]);
}

#[test]
fn a_workbook_that_cannot_be_read_says_why() {
    let manifest = "<manifest><file-entry><manifest:encryption-data/></file-entry></manifest>";
    let cut = |name| sample(name)[..3000].to_vec();
    for (bytes, reason) in [
        (sample("locked.xlsx"), "locked"),
        (xls(&record(0x002f, &[0, 1, 2]), 1, &[]), "locked"),
        (zipped(&[("META-INF/manifest.xml", manifest), ("content.xml", "?")]), "locked"),
        (cut("cells.ods"), "damaged"),
        (cut("cells.xls"), "damaged"),
        (xls(&[], 1, &record(0x00e5, &[2, 0, 1, 0, 1])), "damaged"),
        (xls(&[], 1, &record(0x00bd, &[0, 5, 0, 6, 0, 4])), "damaged"),
        (xls(&record(0x00fc, &[1, 0, 1, 0, 0, 0x0008]), 1, &[]), "damaged"),
        (cut("cells.xlsm"), "damaged"),
        (zipped(&[("content.xml", "<a><spreadsheet><table>")]), "damaged"),
        (zipped(&[("content.xml", "<a><text>Dear all</text></a>")]), "other-format"),
        (zipped(&[("xl/workbook.bin", "")]), "other-format"),
        (zipped(&[("list.txt", "passed")]), "other-format"),
        (compound_file("WordDocument", b"Dear all"), "other-format"),
    ] {
        let run = kiebitz("skat list --json -", bytes);
        let error = &run.json()[0]["errors"][0];
        assert_eq!(
            [&error["code"], &error["cause"]["reason"]],
            ["bad-workbook", reason],
            "{error}"
        );
    }
}

#[test]
fn an_xls_workbook_that_ends_within_a_sheet_is_not_scored() {
    let mut file = cfb::CompoundFile::open(Cursor::new(sample("cells.xls"))).unwrap();
    let mut records = Vec::new();
    file.open_stream("Workbook").unwrap().read_to_end(&mut records).unwrap();
    let run = kiebitz("skat list -", compound_file("Workbook", &records[..records.len() - 4]));
    assert!(run.status == 1 && run.err.contains("damaged"), "{}", run.err);
}

#[test]
fn damage_anywhere_is_no_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let sound = sample("cells.xls");
    let mut refused = 0;
    for _ in 0..3000 {
        let mut bytes = sound.clone();
        for _ in 0..4 {
            bytes[random.usize(8..sound.len())] = random.u8(..);
        }
        refused += usize::from(kiebitz::text::Sheet::from_workbook(&bytes).is_err());
    }
    assert!((100..2900).contains(&refused), "{refused}");
}
