#![no_main]

use kiebitz::molkky::{Mark, Numbers, Pins, Score, Throw};
use kiebitz_fuzz::{faults_point_into, round_trips};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Throw, _>(text);
    round_trips::<Pins, _>(text);
    round_trips::<Mark, _>(text);
    for numbers in [Numbers::Guess, Numbers::Masks, Numbers::Points] {
        match Score::read(text, numbers) {
            Ok(reading) => {
                let steps = Score::steps(text, numbers).unwrap();
                assert_eq!(steps.last().map(|step| step.score), Some(reading.score));
            }
            Err(faults) => faults_point_into(&faults, text),
        }
    }
});
