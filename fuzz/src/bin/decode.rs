#![no_main]

use std::io::Read;

use kiebitz::text::{Encoding, decode};

/// As the command reads a pipe that hands it one line at a time.
fn line_by_line(bytes: &[u8], encoding: Encoding) -> String {
    let (mut stream, encoding) = encoding.start(bytes).unwrap();
    let mut unmarked = Vec::new();
    stream.read_to_end(&mut unmarked).unwrap();
    unmarked.split_inclusive(|&byte| byte == b'\n').map(|line| decode(line, encoding)).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let named = ["shift_jis", "utf-16be"].map(|label| Encoding::for_label(label).unwrap());
    for encoding in ["de", "ja"].map(Encoding::for_language).into_iter().chain(named) {
        let streamed = line_by_line(bytes, encoding);
        let whole = decode(bytes, encoding);
        // How much of broken UTF-16 is replaced depends on where a read ends.
        assert!(streamed == whole || (streamed.contains('\u{fffd}') && whole.contains('\u{fffd}')));
    }
    if let Ok(text) = str::from_utf8(bytes) {
        let unmarked = text.strip_prefix('\u{feff}').unwrap_or(text);
        assert_eq!(decode(bytes, Encoding::default()), unmarked);
    }
});
