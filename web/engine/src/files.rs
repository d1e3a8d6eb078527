//! Files that the user opens.

use kiebitz::text::{self, Encoding};

use crate::boundary::Bytes;

/// The text of a file with `\n` for each line end, or nothing if it is binary.
pub fn decode(file: Bytes, language: String) -> Option<String> {
    let text = text::decode(&file.0, Encoding::for_language(&language));
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}
