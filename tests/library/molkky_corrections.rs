//! What a correction of a match changes, and what it can spare.

use kiebitz::molkky::{Edit, Effect, Line, Mark, Match, Place, Preview, Rule, Team};
use kiebitz::text::{LineEdit, Name};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::faults;
use crate::molkky_entries::{game, mark};
use crate::skat_entries::awkward_name;

fn name(name: &str) -> Name {
    name.parse().unwrap()
}

fn replace(line: usize, index: usize, mark: &str) -> Edit {
    Edit::ReplaceMark { at: Place { line, index }, mark: mark.parse().unwrap() }
}

fn announce(before: Option<usize>, line: &str) -> Edit {
    Edit::Announce { before, line: line.parse().unwrap() }
}

/// The lines from this one on.
fn from_line(game: &Match, line: usize) -> String {
    Vec::from_iter(game.lines().skip(line - 1)).join("; ")
}

fn played(starts: &str, marks: &[Mark], is_named: bool) -> Match {
    let head = "sides: A (P, Q), B, C; format: first to 3; rounds: 4; target: 20";
    let mut named = game(&format!("{head}; starts: {starts}"));
    marks.iter().for_each(|&mark| drop(named.throw(mark)));
    let names = if is_named { &[][..] } else { &["A:", "B:", "C:"] };
    Match::from(&*names.iter().fold(named.to_string(), |text, it| text.replace(it, "")))
}

/// For each set, the side and the thrower of each mark that counts.
fn throwers(game: &Match) -> Vec<Vec<(usize, Option<usize>)>> {
    let sets = game.referee().0.sets.into_iter();
    sets.map(|set| set.turns.iter().map(|turn| (turn.side, turn.thrower)).collect()).collect()
}

/// All marks as written, without their sides.
fn written(game: &Match) -> Vec<String> {
    let marks = (1..=game.lines().count()).flat_map(|line| game.marks(line));
    marks.map(|token| token.rsplit(':').next().unwrap().to_owned()).collect()
}

proptest! {
    #[test]
    fn a_preview_tells_all_and_loses_nothing(
        starts in select(&["rotate", "reverse", "lowest first", "decider by total"][..]),
        marks in prop::collection::vec(mark(), 1..40),
        is_named: bool, chosen: Index, mark in mark(), kind in 0..3,
    ) {
        let game = played(starts, &marks, is_named);
        let before = throwers(&game);
        let places = before.iter().enumerate().flat_map(|(set, all)| (0..all.len()).map(move |at| (set, at)));
        let places = Vec::from_iter(places);
        let (set, index) = *chosen.get(&places);
        let at = Place { line: game.referee().0.sets[set].line, index };
        let (edit, removed, added) = match kind {
            0 => (Edit::InsertMark { at, mark, side: None }, 0, 1),
            1 => (Edit::ReplaceMark { at, mark }, 1, 1),
            _ => (Edit::RemoveMark { at }, 1, 0),
        };
        let Preview { changed, effects, keeping, .. } = game.preview(&edit)?;
        let keeping = keeping.unwrap_or(changed.clone());

        let mut expected = written(&game);
        let flat = chosen.index(places.len());
        expected.splice(flat..flat + removed, vec![mark.to_string(); added]);
        prop_assert_eq!(written(&changed), expected.clone());
        prop_assert_eq!(written(&keeping), expected);

        // Each later mark as it was, and as it is if it still counts.
        let later_in = |game: &Match| {
            let after = throwers(game);
            let pair = |&(in_set, at): &(usize, usize)| {
                let moved = if in_set == set { at + added - removed } else { at };
                (before[in_set][at], after.get(in_set).and_then(|all| all.get(moved)).copied())
            };
            Vec::from_iter(places[flat + removed..].iter().map(pair))
        };
        let mut found = [0; 3];
        for (old, new) in later_in(&changed) {
            match new {
                Some(new) if new.0 != old.0 => found[0] += 1,
                Some(new) => found[1] += usize::from(new.1 != old.1),
                None => found[2] += 1,
            }
        }
        let mut told = [0; 3];
        for effect in effects {
            match effect {
                Effect::OtherSides { throws } => told[0] += throws,
                Effect::OtherThrowers { throws } => told[1] += throws,
                Effect::EndsEarlier { throws, .. } | Effect::Uncounted { throws, .. } => told[2] += throws,
                _ => {}
            }
        }
        prop_assert_eq!(told, found);
        for (old, new) in later_in(&keeping) {
            prop_assert!(new.is_none_or(|new| new.0 == old.0));
        }
    }

    #[test]
    fn a_renamed_match_is_the_match_as_if_played_under_those_names(
        new in [awkward_name(), awkward_name(), awkward_name()],
        marks in prop::collection::vec(mark(), 0..12),
    ) {
        let between = |[side, first, later]: [Name; 3]| {
            let teams = |thrower| vec![Team::new(side.clone(), [thrower])];
            let mut game = Match::from(&*format!("sides: {}, Z (Y)  # A and P", teams(first)[0]));
            game.push("format: first to 9\nrounds: 2");
            game.apply(&Edit::Announce { before: None, line: Line::Lineup { teams: teams(later) } }).unwrap();
            game.apply(&Edit::Announce { before: None, line: Line::Order { sides: vec![name("Z"), side] } }).unwrap();
            marks.iter().for_each(|&mark| game.throw(mark).unwrap());
            game
        };
        let [side, first, later] = new.clone();
        prop_assume!(!first.is_same_as(&later) && !side.is_same_as("Z"));
        let mut game = between(["A", "P", "Q"].map(name));
        let sides = vec![Team::new(side, [first, later]), Team::new(name("Z"), [name("Y")])];
        game.apply(&Edit::Rename { sides })?;
        prop_assert_eq!(game, between(new));
    }
}

#[test]
fn names_can_be_swapped_but_not_doubled() {
    let rename = |sides: &str| {
        let mut game = game("sides: A (P), B (P); Satz 1: a: 5, B:7 foo # A");
        let sides = Match::from(sides).header().sides;
        game.apply(&Edit::Rename { sides }).map(|()| from_line(&game, 1))
    };
    let swapped = rename("sides: B (P), A (Q)").unwrap();
    assert_eq!(swapped, "sides: B (P), A (Q); Satz 1: B: 5, A:7 foo # A");
    let twice = vec![Team::new(name("B"), []), Team::new(name("b"), [])];
    assert_eq!(faults(game("sides: A, B").apply(&Edit::Rename { sides: twice })), ["name-twice"]);
}

const THREE_SETS: &str = "sides: A, B; format: first to 3; target: 13; starts: lowest first; \
    set: 6 1 7; set: 6 1 7; set: 2";

#[test]
fn a_set_that_is_reopened_can_be_played_out_and_the_later_ones_keep_their_order() {
    let preview = game(THREE_SETS).preview(&replace(5, 2, "1")).unwrap();
    let uncounted = Effect::Uncounted { throws: 4, sets: vec![2, 3] };
    assert_eq!(preview.effects, [Effect::Reopened { set: Some(1) }, uncounted]);

    let mut kept = preview.keeping.unwrap();
    let at = Place { line: 5, index: 3 };
    kept.apply(&Edit::InsertMark { at, mark: "12".parse().unwrap(), side: None }).unwrap();
    let sets = kept.score().unwrap().sets;
    assert_eq!(Vec::from_iter(sets.iter().map(|set| set.winner)), [Some(1), Some(1), None]);
    assert_eq!(Vec::from_iter(sets.iter().map(|set| set.order[0])), [0, 1, 0]);
}

#[test]
fn a_set_that_ends_earlier_keeps_its_surplus_until_that_is_removed() {
    let played = game("sides: A, B; format: first to 2; target: 13; set: 6 1 5 1 2; set: 4");
    let Preview { mut changed, effects, keeping, .. } =
        played.preview(&replace(4, 2, "7")).unwrap();
    let uncounted = Effect::Uncounted { throws: 1, sets: vec![2] };
    assert_eq!(effects, [Effect::EndsEarlier { set: Some(1), throws: 2 }, uncounted]);
    assert_eq!(keeping, None);
    changed.apply(&Edit::RemoveMarks { from: Place { line: 4, index: 3 } }).unwrap();
    assert_eq!(from_line(&changed, 4), "set: A:6 B:1 A:7; set: B:4");
}

#[test]
fn a_running_score_is_no_effect_but_a_winner_is() {
    let played = game("sides: A, B; rounds: 2; set: 5 7 8 1");
    assert_eq!(played.preview(&replace(3, 0, "6")).unwrap().effects, []);
    let winner = Some(name("B"));
    assert_eq!(
        played.preview(&replace(3, 3, "12")).unwrap().effects,
        [Effect::Winner { set: Some(1), winner: winner.clone() }, Effect::MatchWinner { winner }]
    );
}

#[test]
fn an_order_or_a_lineup_for_one_set_can_leave_the_next_as_it_was() {
    let played =
        game("sides: A (P, Q), B; format: first to 3; rounds: 1; set: A:5 B:7; set: B:1 A:2");
    let order = played.preview(&announce(Some(4), "order: B, A")).unwrap();
    assert_eq!(order.effects[0], Effect::OtherSides { throws: 4 });
    assert_eq!(from_line(&order.changed, 4), "order: B, A; set: B:5 A:7; set: A:1 B:2");
    let kept = from_line(&order.keeping.unwrap(), 4);
    assert_eq!(kept, "order: B, A; set: B:5 A:7; order: B, A; set: B:1 A:2");

    let lineup = played.preview(&announce(Some(4), "lineup: A (U)")).unwrap();
    assert_eq!(lineup.effects, [Effect::OtherThrowers { throws: 2 }]);
    let kept = from_line(&lineup.keeping.unwrap(), 4);
    assert_eq!(kept, "lineup: A (U); set: A:5 B:7; lineup: A (P, Q); set: B:1 A:2");
}

#[test]
fn a_set_can_be_removed_without_handing_on_the_next() {
    let played = game("sides: A, B; format: first to 3; rounds: 1; set: 5 7; set: 1 2");
    let kept = played.preview(&LineEdit::Remove { at: 4 }.into()).unwrap().keeping.unwrap();
    assert_eq!(from_line(&kept, 4), "order: B, A; set: B:1 A:2");
}

#[test]
fn another_rule_tells_of_other_scores() {
    let played = game("sides: A; target: 20; set: 12 12");
    let mut header = played.header();
    header.rules = header.rules.with(Rule::Target(30)).unwrap();
    let effects = played.preview(&LineEdit::Header { header }.into()).unwrap().effects;
    assert_eq!(effects, [Effect::Scores { set: Some(1), scores: vec![24] }]);
}

#[test]
fn a_new_side_comes_last_in_an_order() {
    let mut played = game("sides: A, B; order: B, A # drawn");
    let header = game("sides: A, B, C").header();
    played.apply(&LineEdit::Header { header }.into()).unwrap();
    assert_eq!(from_line(&played, 2), "order: B, A, C # drawn");
}

#[test]
fn a_side_that_leaves_takes_its_lineups_along() {
    let mut played = game("sides: A, B, C; lineup: A (P), C (Q); lineup: C (R); order: C, B, A");
    let header = game("sides: A, B").header();
    played.apply(&LineEdit::Header { header }.into()).unwrap();
    assert_eq!(from_line(&played, 2), "lineup: A (P); ; order: B, A");
}

#[test]
fn another_rule_leaves_a_faulty_order_as_it_is() {
    let mut played = game("sides: A, B; order: B, Z");
    let header = game("sides: A, B; rounds: 1").header();
    played.apply(&LineEdit::Header { header }.into()).unwrap();
    assert_eq!(from_line(&played, 3), "order: B, Z");
}

#[test]
fn an_announcement_replaces_the_last_for_that_set() {
    let mut played = game("sides: A, B; format: first to 2; rounds: 1; order: B, A; set: 5 7");
    for line in ["order: A, B", "lineup: A (P)", "order: B, A"] {
        played.apply(&announce(None, line)).unwrap();
    }
    assert_eq!(from_line(&played, 4), "order: B, A; set: 5 7; order: B, A; lineup: A (P)");
}

#[test]
fn taking_back_a_throw_leaves_the_order_and_the_lineup() {
    let mut played = game(
        "sides: A, B; format: first to 2; rounds: 1; set: 5 7; order: A, B; lineup: A (P); set: 3",
    );
    played.apply(&Edit::TakeBack).unwrap();
    played.apply(&Edit::TakeBack).unwrap();
    assert_eq!(from_line(&played, 4), "set: 5; order: A, B; lineup: A (P)");
    assert_eq!(played.score().unwrap().next.unwrap().side, 1);
}

#[test]
fn a_side_that_joins_in_the_first_round_changes_nothing_else() {
    let header = game("sides: A, B, C").header();
    let preview = game("sides: A, B; set: 5").preview(&LineEdit::Header { header }.into());
    assert_eq!(preview.unwrap().effects, []);
}

#[test]
fn a_forgotten_set_can_leave_the_next_its_order() {
    let played = game("sides: A, B; format: first to 3; rounds: 1; set: 5 7");
    let edit = LineEdit::Insert { at: 4, line: Line::Set { marks: Vec::new() } };
    let kept = played.preview(&edit.into()).unwrap().keeping.unwrap();
    assert_eq!(from_line(&kept, 4), "set:; order: A, B; set: A:5 B:7");
}

#[test]
fn a_comment_is_added_changed_and_removed_and_outlasts_its_set() {
    let mut played = game("sides: A, B # toss; set: 5");
    for (at, text) in [(Some(1), ""), (Some(2), "wind"), (None, "rain\nset: 1"), (None, " ")] {
        played.apply(&Edit::Comment { at, text: text.into() }).unwrap();
    }
    assert_eq!(from_line(&played, 1), "sides: A, B; set: 5  # wind; # rain set: 1");
    played.apply(&Edit::TakeBack).unwrap();
    assert_eq!(from_line(&played, 2), "# wind; # rain set: 1");
    assert!(played.apply(&Edit::Comment { at: Some(4), text: "no line".into() }).is_err());
}
