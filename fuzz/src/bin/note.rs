#![no_main]

use kiebitz::skat::{Contract, Note};
use kiebitz_fuzz::round_trips;

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Contract, _>(text);
    if let Some(note) = round_trips::<Note, _>(text) {
        assert_eq!(note.value().is_won(), note.value().score() > 0);
    }
});
