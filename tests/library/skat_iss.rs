use fastrand::Rng;
use kiebitz::skat::iss::{Action, Record, Verdict};
use kiebitz::skat::{Deal, Seat};

use crate::faults;
use crate::skat_game::random_move;

const DEAL: &str = "w SJ.HJ.DJ.SA.ST.SK.CA.CT.HA.D7.CJ.S9.CK.CQ.C9.HT.HK.H7.DK.DQ.SQ.S8.C8.C7.HQ.H9.H8.DA.DT.D9.S7.D8";
const SPADES: &str = "1 p 2 p 0 18 0 s w S7.D8 0 S.D7.D8";

fn line(moves: &str) -> String {
    format!("(;GM[Skat]MV[{DEAL} {moves} ] ;)")
}

/// The fields of the result that is written for these moves, up to the penalty flags.
fn result(line: &str) -> String {
    let written = Record::referee(line).unwrap().0.to_string();
    written.split("R[").nth(1).unwrap().split(" p0:").next().unwrap().to_owned()
}

#[test]
fn random_games_round_trip() {
    let mut played = 0;
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let mut record = Record::new(Deal::shuffled(seed)).with_property("P0", "Jörg :)").unwrap();
        let verdict = loop {
            if let Some(verdict) = record.verdict() {
                break verdict;
            }
            let others = [Action::Resign, Action::ShowCards, Action::Leave, Action::TimeOut];
            match others.get(rng.usize(..200)) {
                Some(&action) => drop(record.apply(Seat::ALL[rng.usize(..3)], action)),
                None => {
                    let game = record.game();
                    record
                        .apply(game.to_move().unwrap(), Action::Move(random_move(game, &mut rng)))
                        .unwrap();
                }
            }
        };
        if let Verdict::Played(scored) = verdict {
            assert!(scored.points <= 120 && scored.tricks <= 10);
            played += 1;
        }
        assert_eq!(Record::referee(&record.to_string()), Ok((record, verdict)));
    }
    assert!(played > 2000, "{played}");
}

#[test]
fn the_server_has_five_habits() {
    let decided = "0 CA 1 CK 2 C7 0 CT 1 CQ 2 C8 0 HA 1 HT 2 HQ 0 SA 1 S9 2 SQ";
    for (moves, expected) in [
        ("1 p 2 p 0 18 0 SHZ 0 SJ 1 CJ 2 S8".into(), "d:0 loss v:-154 m:-1 bidok p:0 t:0 s:0 z:0"),
        (
            "1 p 2 p 0 18 0 SHS 0 D7 1 DK 2 DA 2 DT 0 CT 1 DQ".into(),
            "d:0 loss v:-110 m:-1 bidok p:0 t:0 s:0 z:0",
        ),
        (format!("{SPADES} 0 CA 1 RE 2 RE"), "d:0 win v:44 m:-1 bidok p:120 t:10 s:1 z:1"),
        ("1 p 2 p 0 18 0 NHO w LE.1".into(), "d:0 win v:59 m:0 bidok p:0 t:0 s:0 z:0"),
        (format!("{SPADES} 0 SJ 1 CJ 2 S8 0 RE"), "d:0 loss v:-44 m:-1 bidok p:0 t:0 s:0 z:0"),
        (
            format!("{SPADES} 0 SJ 1 CJ 2 S8 1 C9 2 C7 0 CA w TI.0"),
            "d:0 loss v:-66 m:-1 bidok p:11 t:1 s:1 z:0",
        ),
        (format!("{SPADES} {decided} 0 RE"), "d:0 win v:22 m:-1 bidok p:66 t:4 s:0 z:0"),
        ("1 18 w TI.0".into(), "d:-1 penalty v:0 m:0 bidok p:0 t:0 s:0 z:0"),
    ] {
        assert_eq!(result(&line(&moves)), expected, "{moves}");
    }
    let lone = line(&format!("{SPADES} 1 RE"));
    assert_eq!(faults(Record::referee(&lone)), ["unfinished"]);
    assert!(result(&lone.replace("MV", "PC[ISS2]MV")).contains("win v:44"));
}

#[test]
fn a_failed_game_may_be_played_on_and_counts_as_far_as_the_server_goes() {
    for (stopped, later) in [
        ("SHZ 0 SJ 1 CJ 2 S8", "1 C9 2 C7 0 CA 0 HA 1 H7 2 H8"),
        ("SHS 0 D7 1 DK 2 DA 2 DT 0 CT 1 DQ", "2 C7 0 CA 1 C9 0 HA 1 H7 2 H8"),
        ("NH 0 CA 1 C9 2 C7", "0 HA 1 H7 2 H8"),
    ] {
        let game = |later: &str| line(&format!("1 p 2 p 0 18 0 {stopped} {later}"));
        assert_eq!(result(&game(later)), result(&game("")), "{stopped}");
        let (record, verdict) = Record::referee(&game(later)).unwrap();
        assert_eq!(Record::referee(&record.to_string()), Ok((record, verdict)));
        for (wrong, word) in [("1 CK", "CK"), ("2 H9", "H9"), ("1 HA", "HA")] {
            let found = faults(Record::referee(&game(&later.replace("1 H7", wrong))));
            assert_eq!(found, [format!("illegal-move {word}")], "{stopped}");
        }
    }
    let resigned = line(&format!("{SPADES} 0 RE 0 CA"));
    assert_eq!(faults(Record::referee(&resigned)), ["illegal-move CA"]);
}

#[test]
fn declarations_have_several_spellings() {
    let read = |declaration| {
        line(&format!("1 p 2 p 0 18 0 s w S7.D8 0 {declaration}")).parse::<Record>().unwrap()
    };
    assert_eq!(read("S 0 D7.D8"), read("S.D8.D7"));
    assert_eq!(read("NO.SJ.HJ.SJ.HJ.DJ.SA.ST.SK.CA.CT.HA.D7"), read("NO.SJ.HJ"));
    assert_eq!(format!("table .5 x end {}", line(SPADES)).parse(), Ok(read("S.D7.D8")));
}

#[test]
fn damage_is_named_with_its_place() {
    let good = line(&format!("{SPADES} 0 CA 1 CK 0 RE"));
    for (from, to, expected) in [
        ("(;", "", "not-a-record"),
        ("RE ] ;)", "", "cut-off"),
        (";)", ";)(;", "text-after-record (;"),
        ("MV", "ID[2(;GM[Skat]MV", "cut-off"),
        ("MV", "ID[2]ID[3]MV", "property-twice ID"),
        ("1 CK", "1 SC", "illegal-move SC"),
        ("Skat", "Go", "not-skat Go"),
        (".S7.D8 1", " 1", "short-deal"),
        ("SJ.HJ", "SJ.SJ", "card-twice SJ"),
        ("SJ.HJ", "SJ.??", "hidden-cards ??"),
        ("SJ.HJ", "SJ.H1", "unknown-card H1"),
        ("0 18", "0 171", "impossible-bid 171"),
        ("w S7.D8", "w S7.D9", "wrong-skat S7.D9"),
        ("S.D7.D8", "S.D7", "illegal-move S.D7"),
        ("S.D7.D8", "SH", "illegal-move SH"),
        ("1 CK", "1 HK", "illegal-move HK"),
        ("1 CK", "3 CK", "unknown-mover 3"),
        ("1 CK", "1 ZZ", "unknown-move ZZ"),
        ("] ;)", "]R[d:0 loss v:-88] ;)", "result-differs v:-88"),
    ] {
        let found = faults(Record::referee(&good.replace(from, to)));
        assert!(found.len() == 1 && found[0].starts_with(expected), "{expected}: {found:?}");
    }
}
