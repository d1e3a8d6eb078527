#![no_main]

use std::io::{Cursor, Write};

use kiebitz::text::Sheet;
use zip::write::{SimpleFileOptions, ZipWriter};

// A change to a whole archive would hardly ever get past its checksums.
libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("content.xml", stored).unwrap();
    zip.write_all(content).unwrap();
    let bytes = zip.finish().unwrap().into_inner();
    Sheet::from_workbook(&bytes).iter().flatten().for_each(kiebitz_fuzz::import);
});
