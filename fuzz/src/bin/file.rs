#![no_main]

use kiebitz::text::Encoding;
use kiebitz::{FileContent, FileKind};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for kind in [FileKind::List, FileKind::Match] {
        match kind.open("-", bytes, Encoding::default()).map(|file| file.content) {
            Ok(FileContent::Text(text)) => assert!(!text.contains(['\0', '\r'])),
            Ok(FileContent::Sheets(sheets)) => {
                assert!(!sheets.is_empty());
                sheets.iter().for_each(kiebitz_fuzz::import);
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
