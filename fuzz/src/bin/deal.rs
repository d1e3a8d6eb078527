#![no_main]

use kiebitz::skat::{Position, Setup, coach::View};
use kiebitz_fuzz::{faults_point_into, round_trips};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Setup, _>(text);
    round_trips::<Position, _>(text);
    if let Err(faults) = View::read(text, None) {
        faults_point_into(&faults, text);
    }
});
