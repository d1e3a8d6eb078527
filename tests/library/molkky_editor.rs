//! A match as an editor shows it.

use kiebitz::molkky::report::{Count, EditableMatch, EditableSheet};
use kiebitz::molkky::{Mark, Molkkout, Overshoot, Pins, Place, Rule, Rules, Throw, WrittenLine};

use crate::molkky_entries::game;

#[test]
fn the_board_shows_what_is_played_for_and_then_what_has_decided() {
    for (play, count, scores) in [
        ("set: 5", Count::Set, [5, 0]),
        ("set: 5 7", Count::Set, [5, 7]),
        ("format: first to 2; set: 5 7", Count::Set, [0, 0]),
        ("format: 2 sets by total; set: 12 1; set: 5 2", Count::Totals, [14, 6]),
        ("format: first to 2; set: 2 1; set: 1 2", Count::Sets, [2, 0]),
        ("set: 5 5; molkkout: 6 12", Count::Molkkout, [6, 12]),
        ("format: 2 sets by total; set: 2 1; set: 2 1; molkkout: 4 8", Count::Molkkout, [4, 8]),
        ("format: first to 2; set: 2 1; set: 5 5; molkkout: 8 4", Count::Sets, [2, 0]),
    ] {
        let played = game(&format!("sides: A, B; rounds: 1; molkkout throws: 1; {play}"));
        let board = EditableMatch::of(&played).board;
        let shown = Vec::from_iter(board.rows.iter().filter_map(|row| row.score));
        assert_eq!((board.count, &shown[..]), (count, &scores[..]), "{play}");
    }
}

#[test]
fn a_gap_is_where_a_throw_can_be_missing() {
    for (play, gap) in [
        ("set: 5 7", None),
        ("set: 5 7; set: 1", Some(2)),
        ("set: A:5 C:7", Some(1)),
        // A is out, so no number of throws would bring it round again.
        ("set: x 1 1 A:5", None),
    ] {
        let played = game(&format!("sides: A, B, C; format: first to 2; misses: 1; {play}"));
        assert_eq!(
            EditableMatch::of(&played).gap,
            gap.map(|index| Place { line: 4, index }),
            "{play}"
        );
    }
}

#[test]
fn the_sheet_has_what_does_not_count() {
    let sheet = EditableSheet::of(&game(
        "sides: A, B; set: 5 A:- foo; # fine; sett: 1 # so; set: 7 # wind",
    ));
    let shown = sheet.lines.iter().map(|line| match line {
        WrittenLine::Set { number, uncounted, .. } => {
            let marks = uncounted.iter().map(|it| format!(" {}={}", it.at.index, it.mark));
            format!("set {number}:{}", String::from_iter(marks))
        }
        WrittenLine::Faulty { text, .. } | WrittenLine::Comment { text, .. } => text.clone(),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        Vec::from_iter(shown),
        ["set 1: 1=x 2=foo", "fine", "sett: 1 # so", "set 2: 0=7", "wind"]
    );
}

#[test]
fn a_molkkout_allows_just_the_scores_that_its_pins_can_make() {
    let pins = Vec::from_iter(Molkkout::pins());
    let fallen =
        |mask: usize| Pins::from_iter((0..5).filter(|at| mask >> at & 1 == 1).map(|at| pins[at]));
    let possible = Vec::from_iter((0..32).map(|mask| Throw::from(fallen(mask)).points()));
    for points in 0..=12 {
        let mark = Mark::from(Throw::scoring(points).unwrap());
        assert_eq!(Molkkout::allows(mark), possible.contains(&points), "{points}");
    }
}

#[test]
fn the_range_of_a_rule_is_what_the_referee_takes() {
    let rules = Rules::default().with(Rule::Target(30)).unwrap();
    for (key, rule) in [
        ("target", Rule::Target(50)),
        ("misses", Rule::Misses(Some(3))),
        ("molkkout throws", Rule::MolkkoutThrows(1)),
        ("fall-back", Rule::FallBack(Overshoot::To(0))),
        ("last miss", Rule::LastMiss(Some(0))),
    ] {
        let target = if key == "target" { "" } else { "target: 30" };
        let is_taken =
            |number: &u32| game(&format!("sides: A; {target}; {key}: {number}")).score().is_ok();
        assert!((0..1100).filter(is_taken).eq(rules.range_of(rule).unwrap()), "{key}");
    }
}
