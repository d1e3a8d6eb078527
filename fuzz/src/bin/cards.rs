#![no_main]

use kiebitz::skat::{Card, Cards, Notation};
use kiebitz_fuzz::{faults_point_into, round_trips};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Card, _>(text);
    let cards = round_trips::<Cards, _>(text).filter(|cards| !cards.is_empty());
    for notation in [Notation::German, Notation::Iss, Notation::English, Notation::Words] {
        if let Err(faults) = Cards::read(text, Some(notation)) {
            faults_point_into(&faults, text);
        }
        let again = cards.map(|cards| Cards::read(&notation.names(cards), Some(notation)).unwrap());
        assert_eq!(again, cards);
    }
});
