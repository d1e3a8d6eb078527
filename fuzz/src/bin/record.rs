#![no_main]

use kiebitz::skat::iss::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(faults) = Record::referee(text) {
        kiebitz_fuzz::faults_point_into(&faults, text);
    }
    kiebitz_fuzz::round_trips::<Record, _>(text);
});
