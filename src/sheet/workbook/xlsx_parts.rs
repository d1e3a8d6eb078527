//! A look at the large parts of an xlsx workbook before calamine reads them.
//!
//! It keeps every text, style and name, and every element that is open. Each can take a hundred times
//! the bytes that it is written in.

use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::Event;

use super::xml::check_depth;
use crate::sheet::SheetError;

/// A smaller part cannot do harm.
pub const LARGE_PART_BYTES: u64 = 1 << 20;
const MOST_TEXTS: usize = 4_000_000;
/// Excel itself takes 65,490 styles.
const MOST_DEFINITIONS: usize = 250_000;

pub fn check(part: &mut dyn Read) -> Result<(), SheetError> {
    let mut reader = Reader::from_reader(BufReader::new(part));
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    let mut depth = 0usize;
    let mut texts = 0;
    let mut definitions = 0;
    while texts <= MOST_TEXTS && definitions <= MOST_DEFINITIONS {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag)) => {
                depth += 1;
                check_depth(depth)?;
                let name = tag.local_name().into_inner();
                texts += usize::from(name == "si");
                definitions += usize::from(is_definition(name));
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            // A picture is no XML, and damage is for the reader to report.
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
    Err(SheetError::SheetTooLarge)
}

fn is_definition(element: &str) -> bool {
    matches!(element, "xf" | "font" | "fill" | "border" | "numFmt" | "sheet" | "definedName")
}
