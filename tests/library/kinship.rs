//! Whether two logs tell of the same play.

use kiebitz::molkky::Match;
use kiebitz::skat::coach::GameToReview;
use kiebitz::skat::list::List;
use kiebitz::text::Kinship::{self, Earlier, Later, Same, Variant};
use kiebitz::text::{Date, Outline};

const EVENING: &str = "title: Linde / date: 2026-12-26 / players: A, B, C / \
    B: hearts with 2 / passed / A: null  # at last / C: -48";
const MATCH: &str = "date: 2026-12-26 / sides: Red, Blue / set: 5 7+9 x 12 3 4";

fn list(lines: &str) -> Outline {
    List::from_iter(lines.split(" / ")).outline()
}

fn game(lines: &str) -> Outline {
    Match::from_iter(lines.split(" / ")).outline()
}

/// Each case replaces a part of the original. What holds one way has to hold the other way round.
fn check(outline: fn(&str) -> Outline, original: &str, cases: &[(&str, &str, Option<Kinship>)]) {
    for &(part, replacement, kinship) in cases {
        assert!(original.contains(part), "{part}");
        let changed = outline(&original.replace(part, replacement));
        assert_eq!(changed.kinship(&outline(original)), kinship, "{part} as {replacement}");
        let inverse = kinship.map(|kinship| match kinship {
            Earlier => Later,
            Later => Earlier,
            mutual => mutual,
        });
        assert_eq!(outline(original).kinship(&changed), inverse, "{replacement} as {part}");
    }
}

#[test]
fn a_list_is_known_again() {
    let play = " / B: hearts with 2 / passed / A: null  # at last / C: -48";
    let cases = [
        ("B: hearts with 2 / passed", "b: mit 2 Herz gewonnen /  / eingepasst", Some(Same)),
        ("date: 2026-12-26 / players:", "version: 1 / Datum: 26.12.26 / Spieler:", Some(Same)),
        ("date: 2026-12-26", "scoring: seeger-fabian", Some(Same)),
        (" / C: -48", "", Some(Earlier)),
        (play, "", Some(Earlier)),
        ("  # at last", "", Some(Earlier)),
        ("title: Linde", "", Some(Earlier)),
        ("C: -48", "C: -48 / leave: A", Some(Later)),
        ("  # at last / C: -48", " / C: -48 / passed", Some(Variant)),
        ("with 2", "with 3", Some(Variant)),
        ("Linde", "Krone", Some(Variant)),
        ("A, B, C", "A, B, C / stake: 1 cent", Some(Variant)),
        ("A, B, C", "A, B, C / stake: much", Some(Later)),
        ("2026-12-26", "2026-12-27", None),
        (play, " / B: hearts with 2 / C: 24 / B: grand with 1", None),
    ];
    check(list, EVENING, &cases);
}

#[test]
fn a_match_is_known_again() {
    let cases = [
        ("set: 5 7+9 x", "Satz 1: red:5, BLUE:9+7, 0", Some(Same)),
        (" 3 4", "", Some(Earlier)),
        ("3 4", "3 4 Red:O", Some(Later)),
        ("x 12", "x 11", Some(Variant)),
        ("Red, Blue", "Red, Green", Some(Variant)),
        ("Red, Blue", "Pink, Green", None),
        ("5 7+9 x 12 3 4", "5 8 10 12 1 1", None),
    ];
    check(game, MATCH, &cases);
}

#[test]
fn only_its_day_ties_an_empty_log_to_an_evening() {
    let (empty, played) = (game("sides: A, B"), game("sides: A, B / set: 5"));
    assert_eq!(empty.kinship(&played), None);
    assert_eq!(empty.kinship(&game("sides: a, b / set:")), Some(Same));
    let day = Date::new(2026, 12, 26).unwrap();
    assert_eq!(empty.or_dated(day).kinship(&played.or_dated(day)), Some(Earlier));
}

#[test]
fn every_state_of_a_match_is_earlier_than_each_later_one() {
    let mut random = fastrand::Rng::with_seed(15);
    let mut played = Match::from("date: 2026-12-26\nsides: A, B, C\nformat: 2 sets by total");
    let mut states = vec![played.outline()];
    while played.throw(random.u8(0..=12).to_string().parse().unwrap()).is_ok() {
        states.push(played.outline());
    }
    assert!(states.len() > 30);
    for (index, state) in states.iter().enumerate() {
        assert!(states[index + 1..].iter().all(|later| state.kinship(later) == Some(Earlier)));
        assert_eq!(state.closest(&states), Some((index, Same)));
        assert_eq!(state.closest(&states[..index]), index.checked_sub(1).map(|it| (it, Later)));
    }
}

#[test]
fn a_game_is_known_again() {
    let deal = |line: &str| line.parse::<GameToReview>().unwrap().outline();
    let cases = [
        ("CJ SA |", "A♠ J♣ |", Some(Same)),
        ("| SA S7", "| SA", Some(Earlier)),
        ("| SA S7", "| CJ SJ", None),
        ("grand", "clubs", None),
    ];
    check(deal, "grand | fore | CJ SA | SJ S7 | ST HA | CA CT | SA S7", &cases);

    let records = Vec::from_iter(include_str!("../../docs/samples/games.sgf").lines().map(deal));
    for (index, record) in records.iter().enumerate() {
        assert_eq!(record.closest(&records), Some((index, Same)));
    }
}
