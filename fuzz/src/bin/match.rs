#![no_main]

use kiebitz::molkky::Match;
use kiebitz::text::Sheet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Sheet::from_csv(text).iter().for_each(kiebitz_fuzz::import_match);

    let game = Match::from(text);
    assert_eq!(Match::from(&*game.to_string()), game);
    let mut edited = game.clone();
    edited.edit(game.lines().count(), 0, None);
    edited.undo();
    let state = match game.score() {
        Ok(state) => state,
        Err(faults) => return kiebitz_fuzz::faults_point_into(&faults, &game.to_string()),
    };

    let csv = game.to_sheet(&state).unwrap().to_csv();
    let (back, faults) = Match::from_sheet(&Sheet::from_csv(&csv).unwrap(), &[]);
    assert_eq!(faults, None, "{csv}");
    assert_eq!(back.value.score().expect(&csv).sides, state.sides, "{csv}");
});
