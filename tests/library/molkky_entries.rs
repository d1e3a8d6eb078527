//! A match's lines, header and edits as values.

use kiebitz::FileKind;
use kiebitz::molkky::{
    Edit, Effect, Format, Header, Line, Mark, Match, NotedMark, Overshoot, Place, Rule, Rules,
    Starts, Team,
};
use kiebitz::text::LineEdit;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use crate::faults;
use crate::skat_entries::awkward_name;

fn game(text: &str) -> Match {
    Match::from(&*text.replace("; ", "\n"))
}

fn mark() -> impl Strategy<Value = Mark> {
    "[1-9]|1[0-2]|x|x|[FWDS]|7\\+9".prop_map(|mark| mark.parse().unwrap())
}

fn line() -> impl Strategy<Value = Line> {
    let names = || prop::collection::vec(awkward_name(), 1..3);
    let marks = || {
        let noted = (prop::option::of(awkward_name()), mark());
        prop::collection::vec(noted.prop_map(|(side, mark)| NotedMark { side, mark }), 0..4)
    };
    let team = (awkward_name(), names()).prop_map(|(name, throwers)| Team::new(name, throwers));
    prop_oneof![
        marks().prop_map(|marks| Line::Set { marks }),
        marks().prop_map(|marks| Line::Molkkout { marks }),
        prop::collection::vec(team, 1..3).prop_map(|teams| Line::Lineup { teams }),
        names().prop_map(|sides| Line::Order { sides }),
    ]
}

const RULES: &[Rule] = &[
    Rule::Format(Format::FirstTo(3)),
    Rule::Format(Format::ByTotal(1)),
    Rule::Format(Format::BySets(2)),
    Rule::Starts(Starts::Reverse),
    Rule::Starts(Starts::Same),
    Rule::Starts(Starts::LowestFirst),
    Rule::Starts(Starts::DeciderByTotal),
    Rule::Rounds(Some(12)),
    Rule::Target(30),
    Rule::FallBack(Overshoot::To(0)),
    Rule::FallBack(Overshoot::Stay),
    Rule::FallBack(Overshoot::Bounce),
    Rule::FallBack(Overshoot::Halve),
    Rule::Misses(None),
    Rule::Misses(Some(2)),
    Rule::LastMiss(Some(25)),
    Rule::Places(true),
    Rule::MolkkoutThrows(3),
    Rule::Equalling(true),
];

prop_compose! {
    fn header()(
        title in prop::option::of("[a #:\"]{0,6}"),
        [side, thrower] in [awkward_name(), awkward_name()],
        rules in subsequence(RULES, 0..6),
    ) -> Header {
        let mut header = Header::default();
        header.title = title;
        header.sides = vec![Team::new("X".parse().unwrap(), [thrower]), Team::new(side, [])];
        header.rules = rules.into_iter().try_fold(Rules::default(), Rules::with).unwrap();
        header
    }
}

/// Three sides, typed without their names.
fn typed(marks: &[Mark]) -> Match {
    let mut named = game("sides: A, B, C; format: first to 2; rounds: 8");
    marks.iter().for_each(|&mark| drop(named.throw(mark)));
    Match::from(
        &*["A:", "B:", "C:"].iter().fold(named.to_string(), |text, it| text.replace(it, "")),
    )
}

/// Each mark that stands, with its side and the score after it.
fn standing(game: &Match) -> Vec<(Place, usize, u16)> {
    let (state, _) = game.referee();
    let turns = state.sets.iter().flat_map(|set| set.turns.iter().map(|turn| (set.line, turn)));
    turns
        .map(|(line, it)| (Place { line, index: it.index.unwrap() }, it.side, it.after.score))
        .collect()
}

proptest! {
    #[test]
    fn a_line_prints_and_parses_back(line in line()) {
        prop_assert_eq!(line.to_string().parse(), Ok(line));
    }

    #[test]
    fn a_header_is_written_and_changed_in_place(old in header(), new in header()) {
        let fresh = Match::from_header(&old)?;
        prop_assert_eq!(fresh.header(), old);
        let mut game = Match::from(&*(fresh.to_string().replace('\n', " # why\n") + "Satz:5,7"));
        game.apply(&LineEdit::Header { header: new.clone() }.into())?;
        prop_assert_eq!(game.header(), new);
        let sides = game.lines().find(|line| line.starts_with("sides")).unwrap();
        prop_assert!(sides.ends_with(" # why") && game.to_string().ends_with("\nSatz:5,7\n"));
    }

    #[test]
    fn a_preview_is_what_the_edit_does(
        marks in prop::collection::vec(mark(), 1..60), at: Index, mark in mark(), kind in 0..3,
    ) {
        let mut game = typed(&marks);
        let before = standing(&game);
        let chosen = at.index(before.len());
        let at = before[chosen].0;
        let (edit, first_old, first_new) = match kind {
            0 => (Edit::InsertMark { at, mark }, chosen, chosen + 1),
            1 => (Edit::ReplaceMark { at, mark }, chosen + 1, chosen + 1),
            _ => (Edit::RemoveMark { at }, chosen + 1, chosen),
        };
        let changes = game.preview(&edit)?.changes;
        let earlier = Vec::from_iter(game.lines().take(at.line - 1).map(String::from));
        game.apply(&edit)?;
        prop_assert!(game.lines().take(at.line - 1).eq(&earlier));
        let after = standing(&game);
        for (offset, &(place, side, score)) in before[first_old..].iter().enumerate() {
            let mut said = changes.iter().filter(|it| (it.line, it.index) == (place.line, Some(place.index)));
            let said = said.next().map(|change| change.effect.clone());
            match after.get(first_new + offset) {
                None => {
                    let is_stopped = matches!(said, Some(Effect::Uncounted | Effect::Refused { .. }));
                    prop_assert!(is_stopped);
                }
                Some(&(_, new_side, to)) => {
                    prop_assert_eq!(new_side, side);
                    prop_assert_eq!(said, (to != score).then_some(Effect::Score { from: score, to }));
                }
            }
        }
    }
}

#[test]
fn a_correction_rewrites_only_what_it_has_to() {
    let corrected = |text, index, mark: &str| {
        let mut game = game(text);
        let at = Place { line: 2, index };
        game.apply(&Edit::ReplaceMark { at, mark: mark.parse().unwrap() }).unwrap();
        game.lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(
        corrected("sides: A, B; Satz 1: 5,7, miss # \"so\"", 1, "8"),
        "Satz 1: 5,8, miss # \"so\""
    );
    // A stays in, so the later throws of B and C would otherwise shift by one.
    let named = corrected("sides: A, B, C; set: x 1 1 x 1 1 x 1 1 2", 6, "4");
    assert_eq!(named, "set: x 1 1 x 1 1 A:4 B:1 C:1 B:2");
}

#[test]
fn a_preview_names_other_sides_throwers_and_winners() {
    let game = game("sides: A (P, Q), B; rounds: 1; lineup: A (Q, P); order: A, B; set: 5 7");
    let effects = |at| {
        let changes = game.preview(&LineEdit::Remove { at }.into()).unwrap().changes;
        Vec::from_iter(changes.into_iter().map(|change| (change.line, change.index, change.effect)))
    };
    let name = |name: &str| name.parse().ok();
    assert_eq!(effects(3), [(5, Some(0), Effect::Thrower { from: name("Q"), to: name("P") })]);
    assert_eq!(effects(4), []);
    assert_eq!(effects(2), [(5, None, Effect::Winner { from: name("B"), to: None })]);
    let line = "order: B, A".parse().unwrap();
    let changes = game.preview(&LineEdit::Replace { at: 4, line }.into()).unwrap().changes;
    assert_eq!(
        changes[0].effect,
        Effect::Side { from: name("A").unwrap(), to: name("B").unwrap() }
    );
}

#[test]
fn a_refused_edit_changes_nothing() {
    let before = game("sides: A, B; set: 5");
    let add = |line: &str| Edit::from(LineEdit::Add { line: line.parse().unwrap() });
    for (edit, expected) in [
        (add("molkkout:"), "unfinished molkkout"),
        (Edit::RemoveMark { at: Place { line: 2, index: 1 } }, "no-such-entry"),
        (Edit::RemoveMark { at: Place { line: 0, index: 0 } }, "no-such-entry"),
        (Edit::AddMark { mark: Mark::Slow, side: Some(0) }, "not-due A:S"),
        (Edit::AddMark { mark: Mark::Slow, side: Some(2) }, "unknown-side"),
        (LineEdit::Header { header: Header::default() }.into(), "missing-name"),
    ] {
        let mut game = before.clone();
        assert_eq!(faults(game.apply(&edit)), [expected]);
        assert_eq!(game, before);
    }
}

#[test]
fn a_rematch_starts_as_the_next_set_would_and_with_the_present_throwers() {
    let order = |starts| {
        let played = game(&format!("sides: A, B, C; rounds: 1; starts: {starts}; set: 5 2 3"));
        let mut rematch = played.rematch();
        rematch.throw(Mark::Absent).unwrap();
        rematch.score().unwrap().sets[0].order.clone()
    };
    assert_eq!(order("rotate"), [1, 2, 0]);
    assert_eq!(order("reverse"), [2, 1, 0]);
    assert_eq!(order("same"), [0, 1, 2]);
    assert_eq!(order("lowest first"), [1, 2, 0]);
    let rematch = game("sides: A (P, Q); lineup: A (U, P); set: 5").rematch();
    assert_eq!(rematch.to_string(), "version: 1\nsides: A (U, P)\n");
}

#[test]
fn a_side_is_found_in_any_form_of_its_name() {
    let state = game("sides: Red (Zoë), Blue").score().unwrap();
    let found = ["Ｂlue", " bLUE ", "ZOE\u{308}", "Green"].map(|name| state.side_of(name));
    assert_eq!(found, [Some(1), Some(1), Some(0), None]);
}

#[test]
fn a_text_is_told_by_what_it_fits() {
    for (text, kind) in [
        ("sides: A", Some(FileKind::Match)),
        ("players: A, B, C", Some(FileKind::List)),
        ("players: A, B", Some(FileKind::Match)),
        ("players: A, B\nset: 5", Some(FileKind::Match)),
        ("Spieler: A, B, C\nA: nul", Some(FileKind::List)),
        ("# mine\n(;GM[Skat]", Some(FileKind::Games)),
        ("grand | fore", Some(FileKind::Games)),
        ("version: 2\nsides: A", Some(FileKind::Newer)),
        ("", None),
    ] {
        assert_eq!(FileKind::of(text), kind, "{text}");
    }
}

#[cfg(feature = "serde")]
mod deserialized {
    use serde_json::{from_value, json, to_value};

    use super::*;

    proptest! {
        #[test]
        fn values_come_back(header in header(), line in line(), mark in mark()) {
            let edits = [
                LineEdit::Header { header }.into(),
                LineEdit::Add { line }.into(),
                Edit::AddMark { mark, side: None },
            ];
            for edit in edits {
                prop_assert_eq!(from_value::<Edit>(to_value(&edit)?)?, edit);
            }
        }
    }

    #[test]
    fn what_parsing_refuses_is_refused() {
        assert!(from_value::<Mark>(json!("12")).is_ok());
        assert!(from_value::<Mark>(json!("13")).is_err());
        assert!(from_value::<Rules>(json!([{ "rule": "target", "value": 13 }])).is_ok());
        assert!(from_value::<Rules>(json!([{ "rule": "target", "value": 12 }])).is_err());
        assert!(
            from_value::<Header>(json!({ "sides": [{ "name": "", "throwers": [] }] })).is_err()
        );
    }
}
