//! Mölkky score sheets in the layouts that people keep.

use std::fmt::Write;

use kiebitz::molkky::{Mark, Match, MatchCause, MatchState, SetState};
use kiebitz::text::{Cause, RefereedSheet, Sheet, SheetOptions};
use proptest::prelude::*;

type Read = RefereedSheet<Match, MatchState, MatchCause>;

fn read_with(rows: &str, columns: &[(&str, &str)]) -> Read {
    let mut options = SheetOptions::default();
    options.columns.extend(columns.iter().map(|&(heading, role)| (heading.into(), role.into())));
    Match::referee_sheet(&Sheet::from_csv(&rows.replace(" / ", "\n")).unwrap(), &options)
}

/// Each set's scores, then each warning and fault with its cell.
fn told(read: &Read) -> String {
    let scores = |set: &SetState| {
        let sides = read.result.sides.iter().zip(&set.sides);
        Vec::from_iter(sides.map(|(side, it)| format!("{} {}", side.name, it.score))).join(", ")
    };
    let mut parts = Vec::from_iter(read.result.sets.iter().map(scores));
    let faults = read.faults.as_deref().unwrap_or_default();
    for fault in read.imported.warnings.iter().chain(faults) {
        if fault.cause().code() != "format-guessed" {
            parts.push(format!("{} {}", fault.cause().code(), fault.cell().unwrap_or_default()));
        }
    }
    parts.join("; ").trim().into()
}

fn check(cases: &[(&str, &str)]) {
    let told = cases.iter().map(|&(rows, expected)| (rows, told(&read_with(rows, &[])), expected));
    let wrong = Vec::from_iter(told.filter(|(_, got, expected)| got != expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const CLEAN: &str = "Red 21, Blue 19";

#[test]
fn rounds_and_totals_are_no_sides() {
    check(&[
        ("ターン,Red,計,Blue,計 / 1,12,12,7,7 / 2,9,21,12,19 / 合計,21,,19,", CLEAN),
        ("セット,回,Red,Blue,累計,累計 / 1,1,12,7,12,7 / ,2,9,12,21,19", CLEAN),
        ("HEITTO:;Red;Blue / 1.;12;7 / 2.;9;12 / Yht.;21;19", CLEAN),
        ("Lancer,Red,Cumul,Blue,Cumul / 1,12,12,7,7 / 2,9,21,12,19", CLEAN),
        ("Round,Turn,Red,Blue / 1,1,12,7 / 1,2,9,12", CLEAN),
        ("Round,Turn,Red,Blue / 1,1,12, / 1,2,,7 / 2,1,9, / 2,2,,12", CLEAN),
        ("Round,Red,,Blue, / 1,12,12,7,7 / 2,9,21,12,19", CLEAN),
        ("Round,Red,Red,Blue,Blue / 1,12,12,7,7 / 2,9,21,12,19", CLEAN),
        ("Round,Red,Blue,Blue合計,Red合計 / 1,12,7,7,12 / 2,9,12,19,21", CLEAN),
        ("Date,Red,Blue / 5/6/2024,12,7 / ,9,12 / Total,21,19", CLEAN),
        ("Set,Round,Red,Blue / Set 1,R1,12,7 / Set 1,R2,9,12", CLEAN),
        ("Round,Red,Blue / 1,12,7 / Subtotal,12,7 / 2,9,12", CLEAN),
        ("Round,Red,Blue / 1,12,7 / 2,9,11.99999999999 / 3,NA,NA", CLEAN),
    ]);
}

#[test]
fn a_first_column_that_counts_five_rounds_numbers_them() {
    let rows = "1,1 / 2,1 / 3,1 / 4,1";
    check(&[
        (&format!("Omgång,Red / {rows} / 5,1"), "Red 5; rounds-guessed A1"),
        (&format!("Anna,Red / {rows}"), "Anna 10, Red 4"),
        (&format!("Anna,Red / {rows} / 5,1 / 9,1"), "Anna 24, Red 6"),
        ("Round,Anna / 1,1 / 2,2 / 3,3 / 4,4 / 5,5", "Anna 15"),
    ]);
}

#[test]
fn sides_may_be_called_like_headings() {
    check(&[
        ("Round,Game,Blue / 1,5,7 / 2,6,8", "Game 11, Blue 15"),
        ("Round,Blue,Set / 1,7,1 / 2,8,3", "Blue 15, Set 4"),
        ("Round,Turn,Blue / 1,5,7 / 2,9,8", "Turn 14, Blue 15"),
        ("\"sides: Anna, Set\" / set,round,Anna,Set / 1,1,Set:O 3, / 1,2,4,12", "Anna 7, Set 12"),
        ("\"sides: Team, Points\" / set,round,Team,Points / 1,1,3,4", "Team 3, Points 4"),
        ("Round,Team 1,Team 2 / 1,1,2 / 2,1,2", "Team 1 2, Team 2 4"),
        ("A,B,C / x,1,2 / x,1,2", "A 0, B 2, C 4"),
    ]);
}

#[test]
fn a_row_for_each_side() {
    let won = "Red,12,12,12,12,2 / Blue,1,1,1,1, / Blue,5 / Red,6";
    check(&[
        ("Team,1,2,3,Total / Red,12,9,,21 / Blue,7,12,,19", CLEAN),
        ("Park / Total,Name,Round 1,Round 2 / 21,Red,12,9 / 19,Blue,7,12", CLEAN),
        (",R1,Sum,R2,Sum / Red,12,12,9,21 / Blue,7,7,12,19", CLEAN),
        ("チーム,1投目,2投目 / Red,12,9 / 計,12,21 / Blue,7,12 / 計,7,19", CLEAN),
        (&format!("Team,1,2,3,4,5 / {won}"), "Red 50, Blue 4; Red 6, Blue 5"),
        ("Team,1,2,3,1 / Red,x,x,x,4 / Blue,1,1,,5", "Red 0, Blue 50; Red 4, Blue 5"),
        ("Team,1,2 / Red,12,9 / Blue,7,12 / Total,19,21 / Kept by Anna", CLEAN),
        ("Team,,2,3 / Red,12,9,1 / Blue,7,12,1", "sides-in-rows A1"),
        ("Team,Round,,Note / ,1,2 / Red,12,9 / Blue,7,12", CLEAN),
        ("Team,Round, / Team,1,2 / Red,12,9 / Blue,7,12", CLEAN),
        ("Team,1,2 / Red,12, / Blue,,", "Red 12, Blue 0"),
        ("Team,1,2,Total / Red,12,9,22 / Blue,7,12,19", "Red 21, Blue 19; total-differs D2"),
        ("Team,Lane,1 / Red,3,12 / Blue,3,7", "Red 12, Blue 7; column-passed-over B1"),
    ]);
}

#[test]
fn a_row_for_each_throw() {
    check(&[
        ("Round,Team,Points,Total / 1,Red,12,12 / 1,Blue,7,7 / 2,Red,9,21 / 2,Blue,12,19", CLEAN),
        ("Pelaaja;Pisteet / Red;12 / Blue;7 / red;9 / Blue;12", CLEAN),
        ("Name,Score / Red,12 / Blue,7 / Red,9 / Blue,12", CLEAN),
        ("Score,Points,Side / 12,12,Red / 7,7,Blue / 21,9,Red / 19,12,Blue", CLEAN),
        ("Round,Team,Throw / 1,Red,12 / 1,Blue,7 / 2,Red,9 / 2,Blue,12", CLEAN),
        ("Team,Throw,Score / Red,12,12 / Blue,7,7 / Red,9,21 / Blue,12,19", CLEAN),
        ("Team,Player,Points / Red,P,1 / Red,P,2 / Red,Q,3 / Red,Q,4", "Red 10"),
        ("Round,Team,Holz / 1,Red,12 / 1,Blue,7", "missing-points B1"),
        ("Team,Points / Red,12 / Blue,7 / Blue,9", "Red 12, Blue 7; not-due B4"),
    ]);
}

#[test]
fn columns_under_a_sides_heading() {
    check(&[
        ("Round,Red,,Blue, / ,P,Q,R,S / 1,12,,7, / 2,,9,,12", CLEAN),
        ("Red,Red,Blue,Blue / P,Q,R,S / 12,,7, / ,9,,12", CLEAN),
        (",Red,,,Blue,, / Round,P,Q,Total,R,S,Total / 1,12,,12,7,,7 / 2,,9,21,,12,19", CLEAN),
        ("Round,Red,,Blue, / ,P,Q,R,S / 1,12,9,7,12", CLEAN),
        ("Round,Red,,Blue, / ,P,Q,R,S / 1,12,0,7,0 / 2,0,9,0,12", CLEAN),
        ("Round,Red,,Blue, / ,Throw,Score,Throw,Score / 1,12,12,7,7 / 2,9,21,12,19", CLEAN),
        ("Round,Red,,Blue / ,P,Q, / 1,12,,7 / 2,,9,12", CLEAN),
        ("Round,Red,,Blue, / ,1,2,1,2 / 1,12,,7, / 2,,9,,12", CLEAN),
        ("Round,Red,Red,Blue,Blue / ,P1,P2,P1,P2 / 1,12,,7, / 2,,9,,12", CLEAN),
        (
            "Round,Red,,Blue, / ,Player,Points,Player,Points / 1,P,12,R,7",
            "Red 12, Blue 7; column-passed-over B1; column-passed-over D1",
        ),
        ("Final,,Sunday / Round,Red,Blue / 1,12,7 / 2,9,12", CLEAN),
        ("Final,, / Red,Blue,Note / 12,7, / 9,12,", CLEAN),
    ]);
    let read = read_with("Round,Red,,Blue, / ,P,Q,R,S / 1,,12,7, / 2,9,,,12", &[]);
    let text =
        "sides: Red (P, Q), Blue (R, S)\nlineup: Red (Q, P)\nset: Red:12 Blue:7 Red:9 Blue:12\n";
    assert_eq!(read.imported.value.to_string(), text);
}

#[test]
fn two_rows_of_headings_may_lie_apart() {
    let [upper, lower] = ["Round,Red,,Blue,", ",P,Q,R,S"];
    let rounds = "1,12,,7, / 2,,9,,12";
    for extra in ["", ",,,,", "Set 1", "Kept by Anna", "# Exported: 2019-07-01 / # Hall 2"] {
        check(&[(&format!("{upper} / {extra} / {lower} / {rounds}"), CLEAN)]);
    }
    check(&[
        (&format!("{upper} / {lower} / Set 1 / {rounds}"), CLEAN),
        (&format!("{upper} / target: 20 / fall-back: 5 / {lower} / {rounds}"), "Red 5, Blue 19"),
        (",Club cup,Hall / ,, / ,Red,Blue / 1,12,7 / 2,9,12", CLEAN),
        ("Round,Final, / ,, / Round,Red,Blue / 1,12,7 / 2,9,12", CLEAN),
    ]);
}

#[test]
fn a_title_may_have_more_cells_than_the_headings() {
    let title = "Summer cup,Hall B,Final,Lane A,Kept by Anna,Sunny";
    for rows in [
        "Round,Red,Blue / 1,12,7 / 2,9,12",
        "Red,Blue / 12,7 / 9,12",
        "Round,Red,Blue / Set 1 / 1,12,7 / 2,9,12",
        "Round,Red,,Blue, / ,P,Q,R,S / 1,12,,7, / 2,,9,,12",
        "Team,1,2 / Red,12,9 / Blue,7,12",
        "Team,Points / Red,12 / Blue,7 / Red,9 / Blue,12",
    ] {
        check(&[(&format!("{title} / {rows}"), CLEAN)]);
    }
    check(&[
        (&format!("{title} / Round,A,D / 1,12,7 / 2,9,12"), "A 21, D 19"),
        ("Red,Blue,Notes / F,F / 12,7 / 9,12", CLEAN),
        ("Red,Blue,Notes / Set 1 / 12,7 / 9,12", CLEAN),
    ]);
}

#[test]
fn a_side_in_two_spellings_gets_a_warning() {
    check(&[
        ("Team,Points / Red.,12 / Blue,7 / Red,9", "Red. 12, Blue 7, Red 9; name-like-another A4"),
        ("Team,1 / Weiß,12 / WEISS,7", "Weiß 12, WEISS 7; name-like-another A3"),
        ("\"sides: J. O., Jo\" / Team,1 / J. O.,12 / Jo,7", "J. O. 12, Jo 7"),
        ("Team,1 / Team 1,12 / Team 2,7", "Team 1 12, Team 2 7"),
        ("Team,1 / 🐸,12 / 🦊,7", "🐸 12, 🦊 7"),
    ]);
}

#[test]
fn what_is_not_scored_is_named_by_its_cell() {
    check(&[
        ("Round,Red,Total / 1,12,12 / 2,9,20 / 3,1,21", "Red 22; total-differs C3"),
        ("Round,Red,Blue / 1,5,6 / 2,7,3 / ,11,9", "Red 12, Blue 9; total-differs B4"),
        ("Round,Red / 1,12 / Summa,13", "Red 12; total-differs B3"),
        ("Round,Red,Blue / 1,12,7 / Misses,0,0", "Red 12, Blue 7; row-passed-over A3"),
        ("Round,Red,Weather, / 1,12,wet,5", "Red 12; column-passed-over C1; column-passed-over D1"),
        ("Round,Red,Blue / 1,12,#N/A", "Red 12, Blue 0; error-value C2"),
        ("Round,Red,Blue / 1,12,7.5 / 2,1,1", "Red 12, Blue 0; unknown-mark C2"),
    ]);
}

#[test]
fn the_user_settles_a_columns_role() {
    let told = |rows, columns| told(&read_with(rows, columns));
    assert_eq!(told("Lane,Red / 3,12", &[("lane", "ignore")]), "Red 12");
    assert_eq!(told("Round,Total / 1,12", &[("B", "side")]), "Total 12");
    assert_eq!(
        told("Wer,Holz / Red,12 / Blue,7", &[("Wer", "side"), ("Holz", "points")]),
        "Red 12, Blue 7"
    );
    assert_eq!(told("Red / 12", &[("Red", "colour")]), "unknown-role");
    assert_eq!(told("Red / 12", &[("Rde", "side")]), "Red 12; unknown-column");
}

/// A match of three sides, in which Red has two throwers.
fn played(points: &[u8], starts: &str) -> MatchState {
    let header =
        format!("sides: Red (P, Q), Blue, Green\nformat: 99 sets by wins\nstarts: {starts}");
    let mut game = Match::from(&*header);
    for points in points {
        game.throw(points.to_string().parse::<Mark>().unwrap()).unwrap();
    }
    game.score().unwrap()
}

fn mark_in(set: &SetState, round: u32, side: usize) -> Option<(String, u16, Option<usize>)> {
    let turn = set.turns.iter().find(|turn| (turn.round, turn.side) == (round, side))?;
    Some((turn.mark.to_string(), turn.after.points, turn.thrower))
}

fn row_for_each_round(state: &MatchState, starts: &str) -> String {
    let mut csv = format!(
        "starts: {starts}\nSet,Round,Red,,,Blue,,Green,\n,,P,Q,Total,Points,Total,Points,Total"
    );
    for (number, set) in (1..).zip(&state.sets) {
        for round in 1..=set.turns.last().unwrap().round {
            write!(csv, "\n{number},{round}").unwrap();
            for side in 0..3 {
                match mark_in(set, round, side) {
                    Some((mark, total, Some(0))) => write!(csv, ",{mark},,{total}"),
                    Some((mark, total, Some(_))) => write!(csv, ",,{mark},{total}"),
                    Some((mark, total, None)) => write!(csv, ",{mark},{total}"),
                    None => write!(csv, "{}", if side == 0 { ",,," } else { ",," }),
                }
                .unwrap();
            }
        }
    }
    csv
}

fn row_for_each_side(state: &MatchState) -> String {
    let rounds = 1..=state.sets.iter().flat_map(|set| &set.turns).map(|it| it.round).max().unwrap();
    let mut csv = format!(
        "Team,{},Total",
        Vec::from_iter(rounds.clone().map(|it| format!("R{it}"))).join(",")
    );
    for set in &state.sets {
        for &side in &set.order {
            let marks = rounds.clone().map(|round| mark_in(set, round, side).unwrap_or_default().0);
            let marks = Vec::from_iter(marks).join(",");
            write!(csv, "\n{},{marks},{}", state.sides[side].name, set.sides[side].score).unwrap();
        }
    }
    csv
}

fn row_for_each_throw(state: &MatchState) -> String {
    let mut csv = String::from("Round,Team,Player,Points,Total");
    for turn in state.sets.iter().flat_map(|set| &set.turns) {
        let side = &state.sides[turn.side];
        let thrower = turn.thrower.map_or("", |at| &side.throwers[at]);
        write!(csv, "\n{},{},{thrower},{},{}", turn.round, side.name, turn.mark, turn.after.points)
            .unwrap();
    }
    csv
}

proptest! {
    #[test]
    fn every_layout_gives_the_same_sets(
        points in prop::collection::vec(0..=12_u8, 3..150),
        starts in "rotate|reverse|same|lowest first",
    ) {
        let state = played(&points, &starts);
        let sheets = [row_for_each_round(&state, &starts), row_for_each_side(&state), row_for_each_throw(&state)];
        for csv in sheets {
            let read = read_with(&csv, &[]);
            prop_assert_eq!(&read.faults, &None, "{}", csv);
            let codes = read.imported.warnings.iter().map(|it| it.cause().code());
            prop_assert_eq!(codes.filter(|&it| it != "format-guessed").count(), 0, "{}", csv);
            let scores = |state: &MatchState| Vec::from_iter(state.sets.iter().map(|it| it.sides.clone()));
            prop_assert_eq!(scores(&read.result), scores(&state), "{}", csv);
        }
    }
}
