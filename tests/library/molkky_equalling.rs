//! The house rule by which equalling a score sends that side to 0.

use kiebitz::molkky::coach::{Assumption, Coach, Preset, Stand};
use kiebitz::molkky::report::MatchReport;
use kiebitz::molkky::{Match, MatchState};
use proptest::prelude::*;

fn state(text: &str) -> MatchState {
    Match::from(&*format!("equalling: on\n{}", text.replace("; ", "\n"))).score().unwrap()
}

fn points(state: &MatchState) -> Vec<u16> {
    state.sets[0].sides.iter().map(|side| side.points).collect()
}

#[test]
fn a_throw_that_scores_sends_those_that_it_equals_to_zero() {
    for (text, expected) in [
        ("sides: A, B; set: 7 7", &[0, 7][..]),
        ("sides: A, B; set: 7 7 7", &[7, 0]),
        // After the fall to 25.
        ("sides: A, B; set: 12 11 12 12 12 2 12 x 12", &[25, 0]),
        // A fault scores nothing, and leaves two on 25 for a third to hit.
        ("sides: A, B, C; set: 12 11 10 12 12 12 12 2 x 1 x x F", &[25, 25, 22]),
        ("sides: A, B, C; set: 12 11 10 12 12 12 12 2 1 1 x x F x 2", &[0, 0, 25]),
        // Neither a side that is out nor one that has finished is hit.
        ("sides: A, B, C; misses: 1; set: 5 1 2 x 4", &[5, 5, 2]),
        ("sides: A, B, C; target: 13; places: on; set: 12 11 1 1 2", &[13, 13, 1]),
    ] {
        assert_eq!(points(&state(text)), expected, "{text}");
    }
    let off = Match::from("sides: A, B\nequalling: off\nset: 7 7").score().unwrap();
    assert_eq!((points(&off), off.rules.is_official()), (vec![7, 7], true));
}

#[test]
fn nobody_is_equalled_at_zero() {
    let state = state("sides: A, B; target: 13; fall-back: 0; set: 12 x 12");
    assert_eq!((points(&state), state.sets[0].equalled_by(2).count()), (vec![0, 0], 0));
}

#[test]
fn the_throw_says_whom_it_has_equalled() {
    let report = MatchReport::explained(&state("sides: A, B; set: 7 3 x 4"));
    let throws = report.sets[0].throws.as_ref().unwrap();
    assert_eq!(Vec::from_iter(throws.iter().map(|throw| throw.equalled.len())), [0, 0, 0, 1]);
    assert_eq!(throws[3].explanation, "3 + 4 = 7; equals A, sent back to 0");
}

#[test]
fn the_chart_follows_the_real_scores() {
    let coach = Coach::new([Preset::Club.into(); 2]);
    let state = state("sides: A, B; set: 12 12");
    let from_zero = coach.win_chance(0, Stand::default(), Stand::new(12, 0).unwrap());
    assert_eq!(coach.chart(&state, &state.sets[0], 0)[1], from_zero);
    assert_eq!(state.assumptions(), [Assumption::OfficialRules]);
}

proptest! {
    #[test]
    fn scores_are_those_of_a_plain_recount(throws in prop::collection::vec(0..=12u16, 1..90)) {
        let mut scores = [0; 3];
        let mut misses = [0; 3];
        let mut marks = String::new();
        for (side, throw) in (0..3).cycle().zip(throws) {
            if scores.contains(&50) || misses.contains(&3) {
                break;
            }
            marks += &format!(" {throw}");
            if throw == 0 {
                misses[side] += 1;
                continue;
            }
            let score = if scores[side] + throw > 50 { 25 } else { scores[side] + throw };
            scores = scores.map(|other| if other == score { 0 } else { other });
            scores[side] = score;
            misses[side] = 0;
        }
        let state = state(&format!("sides: A, B, C; set:{marks}"));
        prop_assert_eq!(points(&state), scores);
        prop_assert_eq!(Vec::from_iter(state.sets[0].sides.iter().map(|it| it.misses)), misses);
    }
}
