#![no_main]

use kiebitz::dm::{Champion, Formula, Game, Incantation, Rune, Skill, Spellbook, Title};
use kiebitz_fuzz::{faults_point_into, round_trips};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trips::<Incantation, _>(text);
    round_trips::<Formula, _>(text);
    round_trips::<Rune, _>(text);
    round_trips::<Champion, _>(text);
    round_trips::<Skill, _>(text);
    round_trips::<Title, _>(text);
    if let Err(faults) = Spellbook::new(Game::Csb).search(text) {
        faults_point_into(&faults, text);
    }
});
