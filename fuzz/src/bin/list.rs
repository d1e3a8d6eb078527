#![no_main]

use kiebitz::skat::list::{List, Scores};
use kiebitz::text::Sheet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Sheet::from_csv(text).iter().for_each(kiebitz_fuzz::import_list);

    let list = List::from(text);
    assert_eq!(List::from(&*list.to_string()), list);
    let scores = match list.score() {
        Ok(scores) => scores,
        Err(faults) => return kiebitz_fuzz::faults_point_into(&faults, &list.to_string()),
    };
    let money = scores.players.iter().filter_map(|player| player.money);
    assert_eq!(money.map(|money| money.cents()).sum::<i64>(), 0);

    let csv = list.to_sheet(&scores).unwrap().to_csv();
    let back = List::referee_sheet(&Sheet::from_csv(&csv).unwrap(), &[], &Default::default());
    assert_eq!(back.faults, None, "{csv}");
    let totals =
        |scores: Scores| Vec::from_iter(scores.players.into_iter().map(|it| (it.name, it.score)));
    assert_eq!(totals(back.result), totals(scores), "{csv}");
});
