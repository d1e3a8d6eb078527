//! How sheets were read, for `--explain`, whatever the game.

use kiebitz::text::SheetReading;
use serde::Serialize;

use super::{Console, Done, Message, Out, Table, WithErrors, printable};

/// So many rows of totals are named; a season's sheet may have thousands.
const MOST_NAMED_ROWS: usize = 20;

/// The readings of a run's sheets. Without any, it adds nothing to the output.
#[derive(Default, Serialize)]
pub struct Readings {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sheets: Vec<Reading>,
}

#[derive(Serialize)]
struct Reading {
    file: String,
    #[serde(flatten)]
    reading: SheetReading,
}

#[derive(Serialize)]
struct WithReadings<'a, R> {
    #[serde(flatten)]
    report: R,
    #[serde(flatten)]
    readings: &'a Readings,
}

impl Readings {
    /// A sheet without known headings has no reading.
    pub fn add(&mut self, file: &str, reading: Option<SheetReading>) {
        self.sheets.extend(reading.map(|reading| Reading { file: file.into(), reading }));
    }

    /// The report, with the readings in its field `sheets`.
    pub fn beside(&self, report: impl Serialize) -> impl Serialize {
        WithReadings { report, readings: self }
    }

    /// Each reading, and an empty line after it.
    pub fn print(&self, out: &mut Out) {
        self.sheets.iter().for_each(|sheet| sheet.print(out));
    }

    /// Reports bad input. How a sheet was read often tells why it is refused.
    pub fn refuse(&self, errors: &[Message], console: &mut Console) -> Done {
        if !console.json {
            self.print(&mut console.out);
        }
        console.tell(errors)?;
        if console.json {
            console.out.json(&self.beside(WithErrors { report: (), errors }));
        }
        Ok(())
    }
}

impl Reading {
    fn print(&self, out: &mut Out) {
        let SheetReading { layout, heading_rows, columns, total_rows, .. } = &self.reading;
        let file = printable(&self.file);
        out.line(format_args!("{file} is read as a {}.", layout.replace('-', " ")));
        out.line(format_args!("Headings: {}", rows(heading_rows)));
        if !total_rows.is_empty() {
            out.line(format_args!("Totals, compared and not scored: {}", rows(total_rows)));
        }
        let has_names = columns.iter().any(|column| column.name.is_some());
        let mut table = Table::new("<<<<");
        table.row(["column", "heading", "role", if has_names { "of" } else { "" }]);
        table.rule();
        for column in columns {
            let name = column.name.as_deref().unwrap_or_default();
            table.row([&column.column, &column.heading, column.role, name]);
        }
        out.line(format_args!("\n{table}\n"));
    }
}

fn rows(numbers: &[usize]) -> String {
    let named = Vec::from_iter(numbers.iter().take(MOST_NAMED_ROWS).map(usize::to_string));
    match numbers.len() {
        1 => format!("row {}", named[0]),
        ..=MOST_NAMED_ROWS => format!("rows {}", named.join(", ")),
        count => format!("rows {} and {} more", named.join(", "), count - MOST_NAMED_ROWS),
    }
}
