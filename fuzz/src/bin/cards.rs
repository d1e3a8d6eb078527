#![no_main]

use kiebitz::skat::{Card, Cards, Notation};
use kiebitz_fuzz::round_trips;

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Card, _>(text);
    let cards = round_trips::<Cards, _>(text).filter(|cards| !cards.is_empty());
    for notation in [Notation::German, Notation::Iss, Notation::English, Notation::Words] {
        let _ = Cards::read(text, Some(notation));
        let again = cards.map(|cards| Cards::read(&notation.names(cards), Some(notation)).unwrap());
        assert_eq!(again, cards);
    }
});
