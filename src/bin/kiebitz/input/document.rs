//! A whole file that holds a list or a match: text, CSV or xlsx.

use std::io::{Cursor, Read};
use std::path::Path;

use kiebitz::text::{Cause, Fault, Problem, Sheet, SheetError};

use super::{Lines, Source, unreadable};
use crate::output::{Message, Reportable, Stop};

const MOST_BYTES: u64 = 32 << 20;
const MOST_LINES: usize = 4_000_000;

pub enum Content {
    Text(String),
    Sheet(Sheet),
}

/// One list or match, with the name that messages give it.
pub struct Document {
    pub name: String,
    pub content: Content,
    /// About the file as a whole; its first document has them.
    pub warnings: Vec<Message>,
}

/// The documents in a file: one, or a workbook's sheets. `fits` says whether a sheet is one of the
/// right kind; that decides between text and CSV where the file's name does not.
pub fn read_documents(path: &Path, fits: impl Fn(&Sheet) -> bool) -> Result<Vec<Document>, Stop> {
    let Source { name, reader } = Source::open(path)?;
    let mut bytes = Vec::new();
    reader
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&name, &error))?;
    let refuse = |code, cause: &dyn std::fmt::Display| {
        Stop::from(Message::error(code, format!("{name}: {cause}")))
    };
    let bad_sheet = |error: SheetError| refuse(error.code(), &error);
    if bytes.len() as u64 > MOST_BYTES {
        return Err(refuse("file-too-large", &"the file is larger than the limit of 32 MiB"));
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(refuse(
            "bad-workbook",
            &"this is an old or locked Excel file; save it as xlsx or CSV",
        ));
    } else if bytes.starts_with(b"PK\x03\x04") {
        let mut sheets = Sheet::from_xlsx(&bytes).map_err(bad_sheet)?;
        let mut warnings = Vec::new();
        match sheets.iter().any(&fits) {
            true => sheets.retain(|sheet| {
                let is_kept = fits(sheet);
                if !is_kept && !sheet.is_empty() && sheet.name() != "Standings" {
                    let text = format!(
                        "{name}: the sheet `{}` is passed over, since its headings are not known",
                        sheet.name()
                    );
                    warnings.push(Message::error("sheet-passed-over", text).into_warning());
                }
                is_kept
            }),
            false => sheets.resize(1, Sheet::default()),
        }
        let is_alone = sheets.len() == 1;
        let title = |sheet: &Sheet| {
            if is_alone { name.clone() } else { format!("{name}[{}]", sheet.name()) }
        };
        return Ok(sheets
            .into_iter()
            .map(|sheet| Document {
                name: title(&sheet),
                content: Content::Sheet(sheet),
                warnings: std::mem::take(&mut warnings),
            })
            .collect());
    }
    let text = decoded(Source { name: name.clone(), reader: Box::new(Cursor::new(bytes)) })?;
    if text.lines().nth(MOST_LINES).is_some() {
        return Err(refuse("file-too-large", &"the file is past the limit of 4 million lines"));
    }
    let is_csv = path.extension().is_some_and(|ending| {
        ["csv", "tsv"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    });
    let start = String::from_iter(text.split_inclusive('\n').take(200));
    let content = match is_csv || Sheet::from_csv(&start).is_ok_and(|sheet| fits(&sheet)) {
        true => Content::Sheet(Sheet::from_csv(&text).map_err(bad_sheet)?),
        false => Content::Text(text),
    };
    Ok(vec![Document { name, content, warnings: Vec::new() }])
}

fn decoded(source: Source) -> Result<String, Stop> {
    let (mut lines, mut text) = (Lines::new(source)?, String::new());
    while let Some((_, line)) = lines.next()? {
        text.extend([line?, "\n"]);
    }
    Ok(text)
}

/// Where the lines of a text came from, for messages about them.
pub struct Origin {
    pub name: String,
    /// For each line, its row or its line in the file. 0 is the command line.
    pub places: Vec<usize>,
}

impl Origin {
    /// The messages for faults in `lines`, the text form.
    pub fn messages<'a, C: Reportable>(
        &self,
        faults: &[Fault<C>],
        mut lines: impl Iterator<Item = &'a str>,
    ) -> Vec<Message> {
        let (mut number, mut text) = (0, "");
        let message = |fault: &Fault<C>| {
            if let Some(skipped) = fault.line().checked_sub(number + 1) {
                (number, text) = (fault.line(), lines.nth(skipped).unwrap_or_default());
            }
            match self.places.get(number - 1).copied().unwrap_or(number) {
                0 => Message::of(fault, text).at(crate::line_command::ARGUMENTS, 1),
                place => Message::of(fault, text).at(&self.name, place),
            }
        };
        faults.iter().map(message).collect()
    }
}

/// The messages for faults in the cells of a sheet.
pub fn cell_messages<C: Reportable>(faults: &[Fault<C>], name: &str) -> Vec<Message> {
    faults.iter().map(|fault| Message::from(Problem::from(fault)).at(name, fault.line())).collect()
}
