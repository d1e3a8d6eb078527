//! Files and standard input, as people really save them.

mod archive;
mod columns;
mod distinct;
mod document;
mod lines;
mod members;

use std::{fs::File, io, path::Path, sync::OnceLock};

use kiebitz::text::Encoding;

pub use archive::{Archive, open_archive};
pub use columns::ColumnFlag;
pub use distinct::distinct;
pub use document::{Content, Document, Origin, cell_messages, read_documents};
pub use lines::{Lines, MOST_LINE_BYTES};

use crate::output::{Message, Stop};

/// Like the locale that it stands in for, it holds for all input of a run.
static ENCODING: OnceLock<Encoding> = OnceLock::new();

/// Settles the encoding by hand, before anything is read.
pub fn settle_encoding(encoding: Encoding) {
    ENCODING.set(encoding).expect("nothing has been read yet");
}

/// The encoding that was settled, or else a guess that suits the user's language.
pub fn encoding() -> Encoding {
    *ENCODING.get_or_init(|| Encoding::for_language(&sys_locale::get_locale().unwrap_or_default()))
}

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
