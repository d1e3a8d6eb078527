//! A match's lines, header and edits as values.

use kiebitz::FileKind;
use kiebitz::molkky::{
    Edit, Format, Header, Line, Mark, Match, NotedMark, Overshoot, Place, Rule, Rules, Starts, Team,
};
use kiebitz::text::LineEdit;
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::faults;
use crate::skat_entries::awkward_name;

pub fn game(text: &str) -> Match {
    Match::from(&*text.replace("; ", "\n"))
}

pub fn mark() -> impl Strategy<Value = Mark> {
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
fn a_refused_edit_changes_nothing() {
    let before = game("sides: A, B; set: 5");
    let first = Place { line: 2, index: 0 };
    let add = |line: &str| Edit::from(LineEdit::Add { line: line.parse().unwrap() });
    for (edit, expected) in [
        (add("molkkout:"), "unfinished molkkout"),
        (Edit::RemoveMark { at: Place { line: 2, index: 1 } }, "no-such-entry"),
        (Edit::RemoveMark { at: Place { line: 0, index: 0 } }, "no-such-entry"),
        (Edit::AddMark { mark: Mark::Slow, side: Some(0) }, "not-due A:S"),
        (Edit::AddMark { mark: Mark::Slow, side: Some(2) }, "unknown-side"),
        (Edit::ReplaceMark { at: first, mark: Mark::OutOfTurn }, "not-out-of-turn A:O"),
        (
            Edit::InsertMark { at: Place { line: 1, ..first }, mark: Mark::Slow, side: None },
            "no-such-entry",
        ),
        (Edit::Rename { sides: Vec::new() }, "no-such-entry"),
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
    fn a_bad_edit_is_refused_in_plain_words() {
        let bad = || json!({ "edit": "rename" });
        let errors = [
            from_value::<Edit>(bad()).unwrap_err(),
            from_value::<kiebitz::molkky::tournament::Edit>(bad()).unwrap_err(),
            from_value::<kiebitz::skat::tournament::Edit>(bad()).unwrap_err(),
        ];
        for error in errors {
            assert_eq!(error.to_string(), "`edit` is unknown, or a field is missing or bad");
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
