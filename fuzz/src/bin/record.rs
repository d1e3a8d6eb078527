#![no_main]

use kiebitz::skat::iss::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Record::referee(text);
    kiebitz_fuzz::round_trips::<Record, _>(text);
});
