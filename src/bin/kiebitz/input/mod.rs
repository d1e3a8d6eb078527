//! Files and standard input, as people really save them.

mod archive;
mod document;
mod lines;

use std::{fs::File, io, path::Path};

pub use archive::open_archive;
pub use document::{Content, Document, Origin, cell_messages, read_documents};
pub use lines::{Lines, MOST_LINE_BYTES};

use crate::output::{Message, Stop};

/// A file, or standard input for `-`.
pub struct Source {
    pub name: String,
    pub reader: Box<dyn io::Read>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, Stop> {
        if path == Path::new("-") {
            return Ok(Self { name: "<stdin>".into(), reader: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Self { name, reader: Box::new(file) }),
            Err(error) => Err(unreadable(&name, &error)),
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> Stop {
    Message::error("unreadable-file", format!("cannot read {name}: {error}")).into()
}
