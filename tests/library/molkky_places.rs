//! The places of a whole match.

use kiebitz::molkky::{Match, MatchState};
use proptest::prelude::*;

/// Each set is one throw for each side.
fn state(text: &str) -> MatchState {
    let header = "sides: A, B, C, D\nrounds: 1\nstarts: same\nmolkkout throws: 1\n";
    Match::from(&*format!("{header}{}", text.replace("; ", "\n"))).score().unwrap()
}

fn places(state: &MatchState) -> Vec<usize> {
    state.sides.iter().map(|side| side.place).collect()
}

#[test]
fn totals_rank_the_sides_below_first_place() {
    for (text, expected) in [
        ("format: first to 2; set: 9 3 5 3", [1, 3, 2, 3]),
        ("format: 2 sets by wins; set: 9 1 2 3; set: 1 12 2 4", [1, 1, 4, 3]),
        ("format: 2 sets by wins; set: 9 1 2 3; set: 1 12 2 4; molkkout: 6 4", [1, 2, 4, 3]),
        (
            "format: 3 sets by wins; set: 9 1 1 1; set: 1 5 1 1; set: 1 1 7 1; molkkout: 4 12 4",
            [2, 1, 3, 4],
        ),
        ("format: 2 sets by total; set: 9 1 2 3; set: 1 9 2 4; molkkout: 4 6", [2, 1, 4, 3]),
    ] {
        assert_eq!(places(&state(text)), expected, "{text}");
    }
}

#[test]
fn a_match_of_one_set_has_its_places() {
    for (text, expected) in [
        ("set: 12 7 7 3", [1, 2, 2, 4]),
        ("set: 7 7 5 3", [1, 1, 3, 4]),
        ("set: 7 7 7 3; molkkout: 4 6 4", [2, 1, 2, 4]),
        ("misses: 1; set: 5 x 3 x", [1, 3, 2, 3]),
    ] {
        assert_eq!(places(&state(text)), expected, "{text}");
    }
    // All but the last have 13, so only the order in which they got there ranks them.
    let text = "sides: A, B, C, D\ntarget: 13\nplaces: on\nset: 11 12 12 1 1 1 1 1 1";
    assert_eq!(places(&Match::from(text).score().unwrap()), [3, 1, 2, 4]);
}

proptest! {
    #[test]
    fn places_are_those_of_a_plain_recount(sets in prop::collection::vec([1..5u32, 1..5, 1..5, 1..5], 2..5)) {
        let mut text = format!("format: {} sets by wins", sets.len());
        let mut won = [0; 4];
        let mut totals = [0; 4];
        for set in sets {
            text += &format!("; set: {}", set.map(|points| points.to_string()).join(" "));
            for side in 0..4 {
                totals[side] += set[side];
                won[side] += u32::from((0..4).all(|other| other == side || set[other] < set[side]));
            }
        }
        let place = |side: usize| {
            let is_ahead = |&other: &usize| (won[other], totals[other]) > (won[side], totals[side]);
            let is_first = won.iter().all(|&other| other <= won[side]);
            if is_first { 1 } else { 1 + (0..4).filter(is_ahead).count() }
        };
        prop_assert_eq!(places(&state(&text)), [0, 1, 2, 3].map(place));
    }
}
