//! Reads OpenDocument spreadsheets.
//!
//! They write a million empty rows as one that is repeated. calamine would allocate the grid between
//! the first cell and the last, and it tells neither merges nor error values.

use std::collections::HashSet;
use std::io::Read;
use std::ops::RangeInclusive;

use super::book::Book;
use super::package::Package;
use super::value::Value;
use super::xml::{Element, Node, Xml};
use crate::sheet::cells::{Area, MOST_TEXT_BYTES};
use crate::sheet::error::damaged;
use crate::sheet::{Sheet, SheetError, WorkbookReason};

pub const CONTENT: &str = "content.xml";
pub const MANIFEST: &str = "META-INF/manifest.xml";
/// A longer run of spaces means no more than this one.
const MOST_SPACES: u32 = 16;

pub fn read(mut package: Package) -> Result<Vec<Sheet>, SheetError> {
    if package.has(MANIFEST) && is_locked(Xml::new(package.part(MANIFEST)?))? {
        return Err(WorkbookReason::Locked.unreadable());
    }
    let mut xml = Xml::new(package.part(CONTENT)?);
    let root = xml.root()?;
    let mut hiding_styles = HashSet::new();
    while let Some(element) = xml.element_in(&root)? {
        match element.name() {
            "style" if hides_table(&mut xml, &element)? => {
                hiding_styles.extend(element.attribute("name")?);
            }
            "spreadsheet" => return read_tables(&mut xml, &element, &hiding_styles),
            _ => {}
        }
    }
    Err(WorkbookReason::OtherFormat.unreadable())
}

fn is_locked(mut manifest: Xml<impl Read>) -> Result<bool, SheetError> {
    let root = manifest.root()?;
    while let Some(element) = manifest.element_in(&root)? {
        if element.name() == "encryption-data" {
            return Ok(true);
        }
    }
    Ok(false)
}

fn hides_table(xml: &mut Xml<impl Read>, style: &Element) -> Result<bool, SheetError> {
    let mut hides = false;
    while let Some(element) = xml.element_in(style)? {
        hides |= element.name() == "table-properties"
            && element.attribute("display")?.is_some_and(|it| it == "false");
    }
    Ok(hides)
}

fn read_tables(
    xml: &mut Xml<impl Read>,
    spreadsheet: &Element,
    hiding_styles: &HashSet<String>,
) -> Result<Vec<Sheet>, SheetError> {
    let mut book = Book::default();
    while let Some(element) = xml.element_in(spreadsheet)? {
        let style = element.attribute("style-name")?;
        if element.name() == "table" && !style.is_some_and(|it| hiding_styles.contains(&it)) {
            read_rows(xml, &element, &mut book)?;
            book.end_sheet(&element.attribute("name")?.unwrap_or_default())?;
        }
        xml.skip(&element)?;
    }
    Ok(book.into_sheets())
}

fn read_rows(xml: &mut Xml<impl Read>, table: &Element, book: &mut Book) -> Result<(), SheetError> {
    let mut next = 1;
    while let Some(element) = xml.element_in(table)? {
        match element.name() {
            "table-row" => {
                let repeats = count(element.attribute("number-rows-repeated")?.as_deref())?;
                read_cells(xml, &element, advance(&mut next, repeats), book)?;
            }
            // These hold rows.
            "table-header-rows" | "table-row-group" | "table-rows" => {}
            _ => xml.skip(&element)?,
        }
    }
    Ok(())
}

fn read_cells(
    xml: &mut Xml<impl Read>,
    row: &Element,
    rows: RangeInclusive<u32>,
    book: &mut Book,
) -> Result<(), SheetError> {
    let mut next = 0;
    while let Some(element) = xml.element_in(row)? {
        if !matches!(element.name(), "table-cell" | "covered-table-cell") {
            xml.skip(&element)?;
            continue;
        }
        let cell = Cell::read(xml, &element)?;
        let columns = advance(&mut next, count(cell.repeats.as_deref())?);
        let value = cell.value()?;
        if value.is_empty() {
            continue;
        }
        let height = count(cell.rows_spanned.as_deref())?;
        let width = count(cell.columns_spanned.as_deref())?;
        for (top, left) in rows.clone().flat_map(|row| columns.clone().map(move |it| (row, it))) {
            book.put(top, left, &value)?;
            if height > 1 || width > 1 {
                let bottom = top.saturating_add(height - 1);
                book.merge(Area { top, bottom, left, right: left.saturating_add(width - 1) })?;
            }
        }
    }
    Ok(())
}

/// The next `count` rows or columns, of which there is at least one.
fn advance(next: &mut u32, count: u32) -> RangeInclusive<u32> {
    let first = *next;
    *next = first.saturating_add(count);
    first..=first.saturating_add(count - 1)
}

/// How often something is there: once, unless an attribute says more.
fn count(attribute: Option<&str>) -> Result<u32, SheetError> {
    let count: u64 = attribute.map_or(Ok(1), |it| it.trim().parse()).map_err(damaged)?;
    Ok(count.clamp(1, u32::MAX.into()) as u32)
}

/// A cell as the file has it.
#[derive(Default)]
struct Cell {
    repeats: Option<String>,
    rows_spanned: Option<String>,
    columns_spanned: Option<String>,
    formula: Option<String>,
    /// LibreOffice gives a second type beside the standard's, and only that one can be `error`.
    value_type: Option<String>,
    number: Option<String>,
    truth: Option<String>,
    date: Option<String>,
    time: Option<String>,
    string: Option<String>,
    /// Its paragraphs, if it has any.
    shown: Option<String>,
}

impl Cell {
    fn read(xml: &mut Xml<impl Read>, element: &Element) -> Result<Self, SheetError> {
        let mut cell = Self::default();
        element.attributes(|name, value| cell.note(name, value))?;
        while let Some(child) = xml.element_in(element)? {
            if matches!(child.name(), "p" | "h") {
                let shown = cell.shown.get_or_insert_default();
                add_paragraph(xml, &child, shown)?;
                shown.push('\n');
            }
            // Comments and pictures have paragraphs of their own.
            xml.skip(&child)?;
        }
        Ok(cell)
    }

    fn note(&mut self, attribute: &str, value: &str) {
        let field = match attribute {
            "number-columns-repeated" => &mut self.repeats,
            "number-rows-spanned" => &mut self.rows_spanned,
            "number-columns-spanned" => &mut self.columns_spanned,
            "formula" => &mut self.formula,
            "value-type" if !self.has_type("error") => &mut self.value_type,
            "value" => &mut self.number,
            "boolean-value" => &mut self.truth,
            "date-value" => &mut self.date,
            "time-value" => &mut self.time,
            "string-value" => &mut self.string,
            _ => return,
        };
        *field = Some(value.to_owned());
    }

    fn has_type(&self, name: &str) -> bool {
        self.value_type.as_deref() == Some(name)
    }

    fn value(&self) -> Result<Value<'_>, SheetError> {
        let shown = self.shown.as_deref().map(str::trim);
        let stored = match self.value_type.as_deref().unwrap_or_default() {
            "error" => Some(Value::error(shown.filter(|it| !it.is_empty()).unwrap_or("#N/A"))),
            "float" | "percentage" | "currency" => {
                let number = self.number.as_ref().map(|number| number.trim().parse());
                number.transpose().map_err(damaged)?.map(Value::number)
            }
            "boolean" => {
                let is_true = |truth: &str| truth == "1" || truth.eq_ignore_ascii_case("true");
                self.truth.as_deref().map(is_true).map(Value::truth)
            }
            "date" => self.date.as_deref().map(Value::iso_date),
            "time" => self.time.as_deref().map(Value::iso_duration),
            _ => self.string.as_deref().filter(|it| !it.is_empty()).map(Value::text),
        };
        let text = || shown.or(self.string.as_deref()).map(Value::text);
        // A formula starts with the name of its language, as in `of:=1+1`.
        let formula = self.formula.as_deref().map(|it| it.split_once('=').map_or(it, |it| it.1));
        Ok(stored.or_else(text).or_else(|| formula.map(Value::formula)).unwrap_or(Value::EMPTY))
    }
}

fn add_paragraph(
    xml: &mut Xml<impl Read>,
    paragraph: &Element,
    shown: &mut String,
) -> Result<(), SheetError> {
    while let Some(node) = xml.next_in(paragraph)? {
        match node {
            Node::Text(text) if shown.len() + text.len() >= MOST_TEXT_BYTES => {
                return Err(SheetError::SheetTooLarge);
            }
            Node::Text(text) => *shown += &text,
            Node::Element(element) => match element.name() {
                "s" => {
                    let spaces = count(element.attribute("c")?.as_deref())?.min(MOST_SPACES);
                    shown.extend((0..spaces).map(|_| ' '));
                }
                "tab" => shown.push('\t'),
                "line-break" => shown.push('\n'),
                "annotation" | "ruby-text" => xml.skip(&element)?,
                _ => {}
            },
        }
    }
    Ok(())
}
