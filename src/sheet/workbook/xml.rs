//! XML as a stream of elements and text, in little memory.

use std::io::{BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::sheet::SheetError;
use crate::sheet::error::damaged;

/// The parser remembers every element that is open.
const MOST_DEPTH: usize = 200;
/// No tag and no run of text is longer.
const MOST_NODE_BYTES: u64 = 4 << 20;

pub struct Xml<R> {
    reader: Reader<std::io::Take<BufReader<R>>>,
    buffer: Vec<u8>,
    depth: usize,
}

pub enum Node {
    Element(Element),
    Text(String),
}

/// An element whose content is yet to be read.
pub struct Element {
    tag: BytesStart<'static>,
    depth: usize,
}

impl<R: Read> Xml<R> {
    pub fn new(part: R) -> Self {
        let mut reader = Reader::from_reader(BufReader::new(part).take(MOST_NODE_BYTES));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    /// The element that holds all others.
    pub fn root(&mut self) -> Result<Element, SheetError> {
        loop {
            if let Some(Node::Element(root)) = self.step()? {
                return Ok(root);
            }
        }
    }

    /// The next node within `parent`, at any depth.
    pub fn next_in(&mut self, parent: &Element) -> Result<Option<Node>, SheetError> {
        while self.depth >= parent.depth {
            if let Some(node) = self.step()? {
                return Ok(Some(node));
            }
        }
        Ok(None)
    }

    /// The next element within `parent`, at any depth.
    pub fn element_in(&mut self, parent: &Element) -> Result<Option<Element>, SheetError> {
        while let Some(node) = self.next_in(parent)? {
            if let Node::Element(element) = node {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// Goes past what is left of an element.
    pub fn skip(&mut self, element: &Element) -> Result<(), SheetError> {
        while self.next_in(element)?.is_some() {}
        Ok(())
    }

    fn step(&mut self) -> Result<Option<Node>, SheetError> {
        self.buffer.clear();
        self.reader.get_mut().set_limit(MOST_NODE_BYTES);
        let event = self.reader.read_event_into(&mut self.buffer);
        if self.reader.get_ref().limit() == 0 {
            return Err(SheetError::SheetTooLarge);
        }
        let text = match event.map_err(damaged)? {
            Event::Start(tag) => {
                self.depth += 1;
                check_depth(self.depth)?;
                let element = Element { tag: tag.into_owned(), depth: self.depth };
                return Ok(Some(Node::Element(element)));
            }
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                return Ok(None);
            }
            Event::Eof => return Err(damaged("a part ends early")),
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(name) => {
                unescape(&format!("&{};", &*name)).map_err(damaged)?.into_owned()
            }
            _ => return Ok(None),
        };
        Ok(Some(Node::Text(text)))
    }
}

pub fn check_depth(depth: usize) -> Result<(), SheetError> {
    if depth > MOST_DEPTH { Err(damaged("nested too deep")) } else { Ok(()) }
}

impl Element {
    /// Without its prefix.
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// Hands each attribute to `take`: its name without the prefix, and its value.
    pub fn attributes(&self, mut take: impl FnMut(&str, &str)) -> Result<(), SheetError> {
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
            take(attribute.key.local_name().into_inner(), &value);
        }
        Ok(())
    }

    pub fn attribute(&self, wanted: &str) -> Result<Option<String>, SheetError> {
        let mut found = None;
        self.attributes(|name, value| {
            if name == wanted {
                found = Some(value.to_owned());
            }
        })?;
        Ok(found)
    }
}
