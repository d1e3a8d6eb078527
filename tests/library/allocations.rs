use kiebitz::dm::Incantation;
use kiebitz::molkky::{Numbers, Score};
use kiebitz::skat::Cards;

#[test]
fn common_cases_allocate_nothing() {
    let count = || {
        assert_eq!("['Mon', 'Zo', 'Ir', null]".parse::<Incantation>().unwrap().cost(), 54);
        assert_eq!("UA OB DA KH".parse::<Cards>().unwrap().points(), 20);
        assert_eq!("CJ.DA.10S".parse::<Cards>().unwrap().points(), 23);
        for run in [
            "[64, 0, 3208]",
            "12 x - 1+2+3+4",
            "[[1,1,1,1,1,1,1,1,1,1,1,1],[1,1,1,1,0,0,0,0,0,0,0,0]]",
        ] {
            assert_eq!(Score::read(run, Numbers::Guess).unwrap().score.points(), 16);
        }
    };
    count(); // The word tables are built on first use.
    assert_eq!(allocation_counter::measure(count).count_total, 0);
}
