#![no_main]

use kiebitz::skat::View;
use kiebitz::skat::iss::Record;
use kiebitz::skat::player::{Level, Player};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(faults) = Record::referee(text) {
        kiebitz_fuzz::faults_point_into(&faults, text);
    }
    kiebitz_fuzz::round_trips::<Record, _>(text);

    // The moves of a record are also a line for the bot.
    let moves = text.split(['[', ']']).find(|part| part.starts_with("w ")).unwrap_or(text);
    match moves.parse::<View>() {
        Ok(view) => assert!(Player::new(Level::Novice).choose(&view).is_some()),
        Err(faults) => kiebitz_fuzz::faults_point_into(&faults, moves),
    }
});
