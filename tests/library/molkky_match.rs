use kiebitz::molkky::{Mark, Match, MatchState, Stats};
use proptest::prelude::*;

use crate::faults;

const FROZEN: &str = include_str!("../data/match-v1.txt");

fn log(text: &str) -> Match {
    let header = if text.contains("sides:") { "" } else { "sides: A, B\n" };
    Match::from(&*format!("{header}{}", text.replace("; ", "\n")))
}

/// The last set as `score/misses` for each side, then who is next or who has won.
fn summary(state: &MatchState) -> String {
    let sides = state
        .sets
        .last()
        .into_iter()
        .flat_map(|set| &set.sides)
        .map(|side| format!("{}/{}", side.score, side.misses));
    let ending = match (state.next, state.winner) {
        (Some(up), _) => format!(
            "next {}",
            up.thrower.map_or(&state.sides[up.side].name, |at| &state.sides[up.side].throwers[at])
        ),
        (_, winner) => format!("won {}", winner.map_or("-", |side| &state.sides[side].name)),
    };
    format!("{} {ending}", Vec::from_iter(sides).join(" "))
}

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        // `36` and `40` stand for the throws that bring A there and leave it due.
        let text = text.replace("<40>", "<36> 4 1").replace("<36>", "12 1 12 1 12 1");
        assert_eq!(summary(&log(&text).score().unwrap()), *expected, "{text}");
    }
}

#[test]
fn the_worked_cases_of_the_official_rules() {
    check(&[
        ("set: 12+11", "2/0 0/0 next B"),
        ("set: 12", "12/0 0/0 next B"),
        ("set: 10 1 x 1 x", "10/2 2/0 next B"),
        ("set: <36> 2 1 1+2+3+4+5+6+7+8+9+10+11+12", "50/0 4/0 won A"),
        ("set: <40> 8 1 9+7", "50/0 5/0 won A"),
        ("set: <40> 9 1 1+2", "25/0 5/0 next B"),
        ("set: <40> 5 1 x 1 x 1 9", "25/0 7/0 next B"),
        ("sides: A; set: 12 8 x x 1 x x", "21/2 next A"),
        ("set: <40> 7 1 x 1 x 1 x", "0/3 50/0 won B"),
        ("sides: A, B, C; set: x 5 5 x 5 5 x", "0/3 10/0 10/0 next B"),
        ("set: x x x x x", "0/3 50/2 won B"),
        ("set: 12 12 12 12 12 12 8 8 6", "50/0 44/0 won A"),
        ("set: <36> F", "36/1 3/0 next B"),
        ("set: <36> 1 1 F", "25/1 4/0 next B"),
        ("set: <40> x 1 x 1 F", "0/3 50/0 won B"),
        ("set: <40> D", "40/1 4/0 next B"),
        ("sides: A (P, Q, R); set: 12 12 12 2 1 1 W", "25/1 next Q"),
        ("set: <40> x A:O", "25/1 4/0 next B"),
        ("set: <40> x A:O 1", "25/2 5/0 next B"),
        ("set: <40> S", "40/0 4/0 next A"),
        ("set: S <40> S", "40/1 4/0 next B"),
        ("sides: A (P, Q); set: S 1 S 1", "2/0 next P"),
        ("sides: A (P, Q, R); set: x x x", "0/3 won -"),
        ("sides: A (a1, a2), B (b1, b2, b3); set: 1 1 1 1 1", "3/0 2/0 next b3"),
        ("sides: A (a1, a2), B (b1, b2, b3); set: 1 1 1 1 1 1", "3/0 3/0 next a2"),
        (
            "format: 2 sets by total; set: 12 12 12 12 12 12 12 9 2; set: 1 12 1 12 1 12 1 12 1 x 1 x 1 x",
            "0/3 50/0 won B",
        ),
        ("format: 2 sets by total; set: x 1 x 1 x; set: x 1 x 1 x", "50/0 0/3 won -"),
        ("rounds: 1; set: 5 5; molkkout: 12 6+4 10 x", "5/0 5/0 next A"),
        ("rounds: 1; set: 5 5; molkkout: 12 6+4 10 x 4 6", "5/0 5/0 won B"),
        ("rounds: 4; set: 12 12 12 12 12 12 5 2", "41/0 38/0 won A"),
    ]);
}

#[test]
fn formats_limits_and_house_rules() {
    check(&[
        ("set: 5 T", "5/0 0/0 next B"),
        ("set: 5 T 7", "5/0 7/0 won B"),
        ("set: 5 4 T", "5/0 4/0 won A"),
        (
            "format: 2 sets by total; set: x 1 x 1 x; set: x 1 x 1 x; molkkout: B:4 A:6 A:x B:x",
            "50/0 0/3 won A",
        ),
        ("format: first to 2; starts: same; set: x 1 x 1 x", "0/3 50/0 next A"),
        (
            "sides: A, B, C; format: first to 2; starts: reverse; rounds: 1; set: 1 2 3",
            "1/0 2/0 3/0 next C",
        ),
        (
            "sides: A, B, C; format: first to 2; starts: lowest; rounds: 1; set: 3 2 1",
            "3/0 2/0 1/0 next C",
        ),
        (
            "format: first to 2; starts: decider by total; rounds: 1; set: 2 1; set: 9 1",
            "1/0 9/0 next B",
        ),
        ("format: first to 2; molkkout: x 4 4 x", " next B"),
        ("sides: A; target: 30; set: 12 12 12", "15/0 next A"),
        ("sides: A; target: 30; fall-back: bounce; set: 12 12 8", "28/0 next A"),
        ("sides: A; target: 30; fall-back: stay; set: 12 12 8", "24/0 next A"),
        ("sides: A; target: 30; fall-back: halve; set: 12 12 8", "16/0 next A"),
        ("sides: A; misses: none; set: x x x x", "0/4 next A"),
        ("sides: A; misses: 2; last miss: 0; set: 5 x x", "0/0 next A"),
        ("sides: A, B, C; target: 13; places: on; set: 12 12 1 1", "13/0 12/0 1/0 next B"),
        ("sides: A, B, C; target: 13; places: on; set: 12 12 1 1 1", "13/0 13/0 1/0 won A"),
    ]);
    let state = log("sides: A, B, C, D; rounds: 1; set: 7 5 5 1").score().unwrap();
    assert_eq!(Vec::from_iter(state.sets[0].sides.iter().map(|side| side.place)), [1, 2, 2, 4]);
}

#[test]
fn a_fault_is_named_and_the_part_before_it_stands() {
    for (text, expected, standing) in [
        ("set: 12 13 y 7", &["impossible-throw 13", "unknown-mark y"][..], "12/0 0/0 next B"),
        ("set: x 1 x 1 x 7", &["throw-after-end 7"], "0/3 50/0 won B"),
        ("set: x 1 x 1 x; set: 5", &["set-after-end set"], "0/3 50/0 won B"),
        ("format: first to 2; set: 5; set: 7", &["unfinished set"], "5/0 0/0 next B"),
        ("set: A:5 A:7", &["not-due A:7"], "5/0 0/0 next B"),
        ("set: O", &["not-out-of-turn O"], "0/0 0/0 next A"),
        ("rounds: 1; set: 5 5; molkkout: 7", &["impossible-in-molkkout 7"], "5/0 5/0 next A"),
        ("sides: A (P, p), a", &["name-twice p", "name-twice a"], " next P"),
        ("fall-back: 60; set: 5", &["fall-back-too-high set"], " next A"),
        ("round: 3", &["unknown-header round"], " next A"),
    ] {
        assert_eq!(faults(log(text).score()), expected, "{text}");
        assert_eq!(summary(&log(text).referee().0), standing, "{text}");
    }
}

#[test]
fn edits_reopen_what_they_undo() {
    let mut game = log("set: 12 1 12 1 12 1 8 1 6  # close");
    game.edit(2, 8, "5".parse().ok());
    assert_eq!(summary(&game.score().unwrap()), "49/0 4/0 next B");
    assert!(game.to_string().ends_with("B:1 A:5  # close\n"));

    let mut game = log("format: first to 2; set: x 1 x 1 x; set: 5");
    assert!(game.undo() && game.undo());
    assert_eq!(summary(&game.score().unwrap()), "0/2 2/0 next A");

    // A stays in, so the later throws of B and C would otherwise shift by one.
    let mut game = log("sides: A, B, C; set: x 1 1 x 1 1 x 1 1 2 3");
    game.edit(2, 6, "4".parse().ok());
    assert_eq!(faults(game.score()), ["not-due B:2"]);
}

#[test]
fn the_frozen_match_opens_whole() {
    let state = Match::from(FROZEN).score().unwrap();
    let sets = state.sets.iter().map(|set| (set.sides[0].score, set.sides[1].score, set.winner));
    assert_eq!(Vec::from_iter(sets), [(40, 0, Some(0)), (5, 5, Some(1)), (3, 40, Some(1))]);
    assert_eq!((state.winner, Match::from(FROZEN).to_string()), (Some(1), FROZEN.into()));
}

#[test]
fn stats_count_by_side_and_thrower() {
    let mut stats = Stats::default();
    stats
        .add(&log("sides: A (P, Q), B; set: 12 x 12 x 12 1 12 1 5 1 12 1 12 1 1").score().unwrap());
    stats.add(&log("sides: b, C; rounds: 1; set: 3 3").score().unwrap());
    let counts = |name| {
        stats.find(name).map(|one| {
            [
                one.throws,
                one.points,
                one.misses,
                one.hits_in_danger,
                one.chances_to_finish,
                one.finishes,
                one.overshoots,
            ]
        })
    };
    assert_eq!(
        [counts("A"), counts("q"), counts("B")],
        [Some([8, 78, 0, 0, 2, 1, 1]), Some([4, 37, 0, 0, 1, 1, 0]), Some([8, 8, 2, 1, 0, 0, 0])]
    );
    assert_eq!(
        Vec::from_iter(stats.standings().iter().map(|row| (
            row.name.clone(),
            row.won,
            row.drawn,
            row.lost
        ))),
        [("A".into(), 1, 0, 0), ("B".into(), 0, 1, 1), ("C".into(), 0, 1, 0)]
    );
}

fn marks() -> impl Strategy<Value = Vec<Mark>> {
    prop::collection::vec(
        "[1-9]|1[0-2]|1[0-2]|x|[FWDS]|7\\+9".prop_map(|mark| mark.parse().unwrap()),
        1..80,
    )
}

fn played(marks: &[Mark]) -> Match {
    let mut game = log("sides: A (P, Q), \"B, b\", C; format: first to 2; rounds: 8");
    for &mark in marks {
        if game.score().unwrap().finished {
            break;
        }
        game.throw(mark).unwrap();
    }
    game
}

proptest! {
    #[test]
    fn undo_takes_back_exactly_one_throw(marks in marks()) {
        let before = played(&marks[1..]);
        let mut game = before.clone();
        if before.score()?.finished {
            prop_assert!(game.throw(marks[0]).is_err());
        } else {
            game.throw(marks[0])?;
            prop_assert!(game.undo());
        }
        prop_assert_eq!(game, before);
    }

    #[test]
    fn an_edit_never_hands_a_throw_to_another_side_or_drops_one(marks in marks(), at: prop::sample::Index, remove: bool) {
        // Typed without names, as the most exposed case.
        let named = played(&marks).to_string();
        let mut game = Match::from(&*named.replace("A:", "").replace("\"B, b\":", "").replace("C:", ""));
        let owners = |game: &Match| Vec::from_iter(game.referee().0.sets.iter().flat_map(|set| set.turns.iter().map(|turn| (set.line, turn.index.unwrap(), turn.side))));
        let mut before = owners(&game);
        let chosen = at.index(before.len());
        game.edit(before[chosen].0, before[chosen].1, (!remove).then_some(marks[0]));
        if remove {
            before.remove(chosen);
        }
        let after = owners(&game);
        prop_assert!(after.len() >= chosen);
        prop_assert!(after.iter().zip(&before).all(|(new, old)| (new.0, new.2) == (old.0, old.2)));
        prop_assert!(after.len() == before.len() || game.score().is_err());
        prop_assert_eq!((1..10).map(|line| game.marks(line).len()).sum::<usize>(), before.len());
    }
}

#[cfg(feature = "csv")]
mod sheets {
    use kiebitz::text::Sheet;

    use super::*;

    fn imported(csv: &str) -> MatchState {
        let (imported, faults) = Match::from_sheet(&Sheet::from_csv(csv).unwrap(), &[]);
        assert_eq!(faults, None, "{csv}");
        imported.value.score().unwrap()
    }

    fn reads_back(game: &Match) -> bool {
        let state = game.score().unwrap();
        let back = imported(&game.to_sheet(&state).unwrap().to_csv());
        back.sides == state.sides && summary(&back) == summary(&state)
    }

    #[test]
    fn sheets_are_read_in_the_marks_that_people_write() {
        assert_eq!(
            summary(&imported(
                "Park, Sunday\n\nRunde;Rot;Summe;Blau;Notiz\n1;１０;10;5 (5);Wind\n2;−;10;7+9\n3;×;10;F\nTotal;10;;7"
            )),
            "10/2 7/1 next Rot"
        );
        assert_eq!(summary(&imported("A,D\nx,1\nx,1\nx,\n,5\n")), "0/0 5/0 next A");
        let (partial, found) =
            Match::from_sheet(&Sheet::from_csv("A,B\n12,5\n24,5\n").unwrap(), &[]);
        assert_eq!(
            (found.unwrap()[0].line(), summary(&partial.value.score().unwrap())),
            (3, "12/0 5/0 next A".into())
        );
        assert!(reads_back(&FROZEN.into()));
    }

    fn warnings(csv: &str) -> Vec<&'static str> {
        let (imported, faults) = Match::from_sheet(&Sheet::from_csv(csv).unwrap(), &[]);
        let all = imported.warnings.iter().chain(faults.as_deref().unwrap_or_default());
        all.map(|fault| kiebitz::text::Cause::code(fault.cause())).collect()
    }

    #[test]
    fn no_column_is_mistaken_or_dropped_unseen() {
        assert_eq!(imported("Round No.,Anna,Anna total,Total Chaos\n1,5,5,4").sides.len(), 2);
        assert!(reads_back(&"sides: Score, Round\nset: 5 3".into()));
        assert!(reads_back(&"sides: Total\nset: 5".into()));
        assert_eq!(warnings("Round,Anna,Bob,Cy\n1,5,l2,3"), ["column-passed-over"]);
    }

    #[test]
    fn a_title_full_of_other_delimiters_reads_back() {
        assert!(reads_back(&"title: a;b;c;d;e;f;g;h;i;j;k;l\nsides: A\nset: 5".into()));
        assert!(reads_back(&"sides: a;b;c".into()));
    }

    #[test]
    fn a_guarded_cell_is_read_after_a_space() {
        assert_eq!(imported("Round, '=A, B\n1, 5, 7").sides[0].name, "=A");
    }

    #[test]
    fn throws_that_look_like_the_headings_are_throws() {
        assert!(reads_back(&"sides: 1, F\nset: 5 5 1 F 5 5".into()));
        assert_eq!(imported("1,2\n5,5\n1,2").sets[0].turns.len(), 4);
    }

    #[test]
    fn totals_are_checked_and_never_scored() {
        for label in ["", "Points", "Total"] {
            let sheet = format!("Round,Anna,Bob\n1,5,7\n2,3,4\n{label},8,11");
            assert_eq!(summary(&imported(&sheet)), "8/0 11/0 next Anna");
        }
        assert_eq!(warnings("Round,Anna,Bob\n1,5 (5),7/9"), ["total-differs"]);
        assert_eq!(warnings("Round,Anna,Bob\n1,5,7\n2,/,"), ["unknown-mark"]);
    }

    #[test]
    fn a_dash_for_a_side_that_is_out_is_no_throw() {
        let state = imported("Round,A,B,C\n1,x,3,1\n2,x,4,1\n3,-,1,1\n4,-,2,2");
        assert_eq!(state.sets[0].turns.len(), 11);
    }

    proptest! {
        #[test]
        fn exports_read_back(marks in marks()) {
            prop_assert!(reads_back(&played(&marks)));
        }
    }
}

#[test]
fn two_teams_can_each_have_a_thrower_of_one_name() {
    let state = log("sides: A (P, Q), B (p, R); set: 5").score().unwrap();
    assert_eq!(state.sides[1].throwers, ["p", "R"]);
}

#[test]
fn an_order_and_a_lineup_wait_for_the_set_that_is_on() {
    let head = "sides: A (P, Q), B; format: first to 2; rounds: 2";
    let waiting = "order: A, B; lineup: A (U)";
    let on = log(&format!("{head}; set: 5 3; {waiting}")).score().unwrap();
    assert_eq!(on.next.unwrap().thrower, Some(1));
    let next = log(&format!("{head}; set: 5 3 5 3; {waiting}")).score().unwrap().next.unwrap();
    assert_eq!((next.side, next.thrower), (0, Some(2)));
}

#[test]
fn the_coach_owns_up_to_a_forfeit_that_is_still_to_come() {
    let count = |marks| {
        Match::from(&*format!("sides: A, B\nset: {marks}")).score().unwrap().assumptions().len()
    };
    assert_eq!((count("5 5 B:O"), count("5 5 B:O 5")), (1, 0));
}

#[test]
fn a_forgotten_throw_moves_later_ones_only_on_request() {
    let mut game = Match::from("sides: A, B\nset: 5 7 8");
    game.insert(2, 1, "x".parse().unwrap());
    assert_eq!(game.marks(2), ["A:5", "B:x", "B:7", "A:8"]);
    assert!(game.score().is_err());
    game.reassign(2, 2);
    assert_eq!(game.marks(2), ["A:5", "B:x", "A:7", "B:8"]);
}
