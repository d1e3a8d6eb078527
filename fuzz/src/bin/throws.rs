#![no_main]

use kiebitz::molkky::{Mark, Numbers, Pins, Score, Throw};
use kiebitz_fuzz::{faults_point_into, round_trips};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Throw, _>(text);
    round_trips::<Pins, _>(text);
    round_trips::<Mark, _>(text);
    for numbers in [Numbers::Guess, Numbers::Masks, Numbers::Points] {
        match Score::read(text, numbers) {
            Ok(reading) => assert!(reading.score.points() <= 50),
            Err(faults) => faults_point_into(&faults, text),
        }
    }
});
