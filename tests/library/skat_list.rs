use kiebitz::skat::list::{List, Player, Scores, Season};
use kiebitz::text::Cause;
use proptest::prelude::*;

use crate::faults;

const FROZEN: &str = include_str!("../data/list-v1.txt");

fn scores(text: &str) -> Scores {
    List::from(&*text.replace("; ", "\n")).score().unwrap()
}

fn entries(text: &str) -> Vec<i32> {
    scores(text).games.iter().map(|game| game.score).collect()
}

fn each<T>(scores: &Scores, field: impl Fn(&Player) -> T) -> Vec<T> {
    scores.players.iter().map(field).collect()
}

#[test]
fn the_frozen_list_opens_whole() {
    let list = List::from(FROZEN);
    assert_eq!(list.to_string(), FROZEN);
    assert_eq!(entries(FROZEN), [-40, 96, -184, 0, -250, 120, -45, -96, -96]);
    let scores = list.score().unwrap();
    assert_eq!(
        each(&scores, |player| player.name.clone()),
        ["Team #1", "Nord, Süd", "Bock", "West"]
    );
    assert_eq!(each(&scores, |player| player.points), [-205, -290, 51, -96]);
    assert_eq!(each(&scores, |player| player.total), [-225, -230, 211, -116]);
    assert_eq!(each(&scores, |player| player.fees.unwrap().cents()), [150, 50, 0, 50]);
}

#[test]
fn the_bonus_for_a_lost_game_depends_on_the_table() {
    let totals = |players| {
        each(&scores(&format!("players: {players}; B: clubs with 1 lost")), |player| player.total)
    };
    assert_eq!(totals("A, B, C"), [40, -98, 40]);
    assert_eq!(totals("A, B, C, D"), [30, -98, 30, 30]);
    assert_eq!(totals("A, B, C, D, E"), [24, -98, 24, 24, 24]);
}

#[test]
fn ties_go_to_more_wins_then_fewer_losses_and_are_otherwise_shared() {
    let ranks = |games| each(&scores(&format!("players: A, B, C; {games}")), |player| player.place);
    assert_eq!(ranks("A: 110; B: 30; B: 30"), [2, 1, 3]);
    assert_eq!(ranks("A: 20; B: 130; B: -20"), [1, 2, 3]);
    assert_eq!(ranks("A: 20; B: 20"), [1, 1, 3]);
}

#[test]
fn the_deal_moves_left_past_players_who_come_and_go() {
    let scores =
        scores("players: A, B, C, D; passed; join: E after C; passed; leave: C; passed; A: 20");
    let deals =
        Vec::from_iter(scores.games.iter().map(|game| (game.deal.dealer, game.deal.active)));
    assert_eq!(deals, [(0, [1, 2, 3]), (1, [2, 4, 0]), (4, [3, 0, 1]), (3, [0, 1, 4])]);
    assert!(scores.warnings.is_empty());
}

#[test]
fn bock_rounds_queue_and_never_stack() {
    let games = "A: grand hand with 1; A: hearts with 1 points 60; A: null bock; A: -40; A: null; A: null; A: null; A: null";
    assert_eq!(
        entries(&format!("players: A, B, C; bock: on; {games}")),
        [72, -80, 46, -40, 46, 46, 46, 23]
    );
    assert_eq!(entries(&format!("players: A, B, C; {games}")), [72, -40, 46, -40, 23, 23, 23, 23]);
    for (trigger, starts, does_not) in [
        ("kontra", "A: null lost kontra", "A: null kontra"),
        ("re", "A: null kontra re", "A: null lost kontra"),
        ("schneider", "A: grand with 1 points 30", "A: grand with 1 points 31"),
        ("value 96", "A: grand with 3", "A: grand with 3 lost"),
        ("triple", "A: -222", "A: 1110"),
        ("hundreds", "A: 300", "A: 310"),
        ("grand hand", "A: grand ouvert with 1", "A: grand hand with 1 lost"),
    ] {
        let left =
            |game| scores(&format!("players: A, B, C; bock: {trigger}; {game}")).bock_games_left;
        assert_eq!((left(starts), left(does_not)), (3, 0), "{trigger}");
    }
}

#[test]
fn ramsch_charges_whoever_has_the_most() {
    let points = |game| {
        each(&scores(&format!("players: A, B, C; ramsch: schieben; {game}")), |player| player.total)
    };
    assert_eq!(points("A, B, C: ramsch 0 60 60 jungfrau"), [0, -120, -120]);
    assert_eq!(points("A, B, C: ramsch 40 40 40"), [0, 0, 0]);
    assert_eq!(points("C: Ramsch 70 geschoben 2 Jungfrau"), [0, 0, -560]);
    assert_eq!(points("B: durchmarsch"), [0, 120, 0]);
    let round = scores("players: A, B, C; ramsch: on; round: ramsch; B: grand hand with 1");
    assert_eq!((round.next.unwrap().dealer, round.ramsch_games_left), (0, 3));
}

#[test]
fn bierlachs_has_only_minus_points() {
    let scores = scores(
        "players: A, B, C, D; scoring: bierlachs 100; B: hearts with 3; C: hearts with 3 lost",
    );
    assert_eq!(each(&scores, |player| player.score), [0, 0, -120, -40]);
    assert_eq!(scores.losers, [2]);
}

#[test]
fn money_is_the_stake_times_the_lead_over_the_others() {
    let money = |text| each(&scores(text), |player| player.money.unwrap().to_string());
    assert_eq!(
        money("players: A, B, C; scoring: plain; stake: 0.05; A: 856; B: 487; C: 543"),
        ["34.10", "-21.25", "-12.85"]
    );
    // Nobody pays for the games before he came.
    assert_eq!(
        money("players: A, B, C; scoring: plain; stake: 1 cent; A: 100; join: D; C: 20"),
        ["1.80", "-1.20", "-0.40", "-0.20"]
    );
}

#[test]
fn a_counted_game_below_its_bid_has_that_warning_unless_it_is_noted_as_lost() {
    for (outcome, warnings) in [("points 75", 1), ("points 75 lost", 0), ("points 55", 0)] {
        let scores = scores(&format!("players: A, B, C; B: hearts with 1 bid 24 {outcome}"));
        assert_eq!((scores.games[0].score, scores.warnings.len()), (-60, warnings), "{outcome}");
    }
}

#[test]
fn a_game_below_its_bid_is_lost_with_a_warning() {
    let scores = scores("players: A, B, C; B: spades with 1 bid 27 won");
    assert_eq!(
        (scores.games[0].score, scores.warnings[0].cause().code()),
        (-66, "won-but-overbid")
    );
}

#[test]
fn bad_lines_are_all_named_and_all_kept() {
    for (text, expected) in [
        ("", &["missing-players"][..]),
        ("A: null", &["missing-players A"]),
        ("version: 2; what: ever", &["unknown-version 2"]),
        ("players: A, B", &["table-size A, B"]),
        ("players: A, B, a", &["name-twice a"]),
        (
            "players: A, B, C; steak: 0.05; bock: often",
            &["unknown-header steak", "bad-setting often"],
        ),
        (
            "players: A, B, C; Z: null; A: nul; B null; stake: 1",
            &["unknown-player Z", "unknown-word nul", "unknown-line B null", "late-header stake"],
        ),
        (
            "players: A, B, C; A: ramsch 70; A, B: null; A: 0",
            &["ramsch-is-off ramsch 70", "several-declarers A, B", "bad-plain-entry 0"],
        ),
        (
            "players: A, B, C; ramsch: on; A: ramsch 30; A: ramsch 70 pushed 1",
            &["impossible-ramsch ramsch 30", "pushing-is-off pushed"],
        ),
        (
            "players: A, B, C; join: A; leave: B; passed",
            &["already-at-table A", "table-size passed"],
        ),
    ] {
        let list = List::from(&*text.replace("; ", "\n"));
        assert_eq!(faults(list.score()), expected, "{text}");
        assert_eq!(Vec::from_iter(list.lines()).join("; "), text);
    }
}

#[test]
fn a_player_may_be_called_bock() {
    assert_eq!(
        entries("players: A, Bock, C; bock: grand hand; Bock: grand hand with 1; Bock: null"),
        [72, 46]
    );
}

#[test]
fn a_season_sums_by_name() {
    let mut season = Season::default();
    season.add(&scores("players: A, B, C; B: null"));
    season.add(&scores("players: D, b, C; b: null lost; C: grand with 1"));
    let rows = season.standings().into_iter().map(|(player, lists)| {
        format!("{} {lists} {} {}", player.name, player.total, player.records.len())
    });
    assert_eq!(Vec::from_iter(rows), ["C 2 138 1", "D 1 40 0", "A 1 0 0", "B 2 -23 1"]);
}

#[cfg(all(feature = "csv", feature = "xlsx"))]
mod sheets {
    use kiebitz::text::Sheet;

    use super::*;

    fn imported(sheet: &Sheet) -> Scores {
        List::from_sheet(sheet, &[]).unwrap().value.score().unwrap()
    }

    fn exports(list: &List) -> [Sheet; 2] {
        let sheet = list.to_sheet(&list.score().unwrap()).unwrap();
        let workbook =
            Sheet::from_xlsx(&Sheet::to_xlsx(std::slice::from_ref(&sheet)).unwrap()).unwrap();
        [Sheet::from_csv(&sheet.to_csv()).unwrap(), workbook[0].clone()]
    }

    #[test]
    fn the_frozen_list_reads_back_from_its_exports() {
        for sheet in exports(&FROZEN.into()) {
            assert_eq!(imported(&sheet).players, scores(FROZEN).players);
        }
    }

    #[test]
    fn sheets_are_read_as_people_keep_them() {
        let csv = "sep=;\r\nSkat, Bier, Brezeln\r\n\r\nBemerkung;STATUS;Spieler;Nr.;Grundspiel;Spitzen;Gewinnstufe;Reizwert;Augen;Bock;Geschoben\r\n\
            ;V;B;2;Null;0;Offen;0;;;\r\n\"zwei\nZeilen\";G;A;1;Pik;\u{2212}2;Schneider ang. Schwarz;18,0;;x;\r\n;;;;;;;;;;\r\n\
            ;V;C;3;Ramsch;;;;50;;1\r\n;V;A;3;Ramsch;;;;50;;1\r\n;;;4;eingepasst\r\n;;;5\r\nSumme;;;;;;;;;;\r\n";
        let import =
            List::from_sheet(&Sheet::from_csv(csv).unwrap(), &["A", "B", "C"].map(String::from))
                .unwrap();
        assert_eq!(entries(&import.value.to_string()), [154, -92, -100, 0]);
        assert_eq!(import.rows, [4, 4, 6, 5, 8, 10]);
    }

    #[test]
    fn no_mark_of_a_row_is_passed_over() {
        let import = |csv| {
            List::from_sheet(&Sheet::from_csv(csv).unwrap(), &["A", "B", "C"].map(String::from))
        };
        for (csv, expected) in [
            ("Spieler;Wert;Bock;Kontra\nA;48;x;\nB;-20;;x", &[96, -40][..]),
            ("Spieler;Spiel;Spitzen;G/V\nA;Herz;1;V", &[-40]),
            ("Spieler;Spiel;Spitzen;Wert\nA;Herz;1;-40\nA;Herz;1;20", &[-40, 20]),
            ("Spieler;Spiel;Spitzen;Status;gewonnen\nA;Herz;1;;V", &[-40]),
            (
                "Spieler;Spiel;mit;Schneider;angesagt;Schwarz;angesagt;Status\nA;Herz;1;x;x;;;G",
                &[50],
            ),
            (
                "Spieler;Spiel;Stufe;Augen\nA;Ramsch;Durchmarsch;\nB;Ramsch;Jungfrau;70",
                &[120, -140],
            ),
        ] {
            assert_eq!(entries(&import(csv).unwrap().value.to_string()), expected, "{csv}");
        }
        for (csv, expected) in [
            ("Spieler;Wert;verloren\nA;48;x", "bad-cell 48"),
            ("Spieler;Wert;Status\nA;-48;G", "bad-cell -48"),
            ("Spieler;Wert;Status\nA;48;?", "bad-cell ?"),
            ("Spieler;Spiel;Augen;geschoben\nA;Ramsch;70;-1", "bad-cell -1"),
            ("Spieler;Spiel;Augen;Status\nA;Ramsch;70;G", "bad-cell G"),
            ("Nr;Spieler;Spiel;Augen\n1;;;70", "missing-declarer 1"),
        ] {
            assert_eq!(faults(import(csv)), [expected], "{csv}");
        }
        let warned = import("stakes: 0.05\nSpieler;Spiel\nA;Null").unwrap().warnings;
        assert_eq!(
            Vec::from_iter(warned.iter().map(|fault| fault.cause().code())),
            ["header-passed-over", "no-outcome-column"]
        );
        let split =
            import("Einsatz: 0,05\nStrafgeld: 0,50,1,00 nach 3\nSpieler,Wert\nA,20").unwrap().value;
        assert!(
            split.to_string().starts_with("Einsatz: 0,05\nStrafgeld: 0,50, 1,00 nach 3\n"),
            "{split}"
        );
        assert_eq!(
            faults(List::from("players: A, B, C\nramsch: on\nA: ramsch 40").score()),
            ["impossible-ramsch ramsch 40"]
        );
    }

    #[test]
    fn unclear_cells_are_named_with_their_row() {
        let import = |csv| List::from_sheet(&Sheet::from_csv(csv).unwrap(), &[]);
        assert_eq!(faults(import("a,b\n1,2")), ["missing-headings"]);
        assert_eq!(faults(import("player,game,bid,Bid")), ["column-twice Bid"]);
        let rows =
            import("player,game,tops,status\nA,grand,1.5,won\n\nA,grand,1,maybe\n,grand,1,won")
                .unwrap_err();
        assert_eq!(
            Vec::from_iter(rows.iter().map(|fault| (fault.line(), fault.word()))),
            [(2, "1.5"), (4, "maybe"), (5, "grand")]
        );
        assert_eq!(Sheet::from_csv("a,b\n\"c,d\ne,f").unwrap_err().code(), "unclosed-quote");
    }

    /// The cells that a spreadsheet would evaluate.
    fn formulas(csv: &str) -> Vec<String> {
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
        let rows = Vec::from_iter(reader.into_records().map(Result::unwrap));
        let is_formula =
            |cell: &&str| cell.starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
        rows.iter().flatten().filter(is_formula).map(str::to_owned).collect()
    }

    #[test]
    fn a_formula_is_found_in_quotes_too() {
        assert_eq!(formulas("=a,\"@b,c\",'=d,-46"), ["=a", "@b,c"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(100))]

        #[test]
        fn any_name_stays_text_and_reads_back(name in "[='+@\" #,:;1a(-]{0,4}[1a=]|Bock|total|passed|game") {
            let name = name.trim();
            let mut list = List::new(["X", name, "Z"]);
            list.push(&format!("{}: null lost\nZ: 20", List::quoted(name)));
            let scores = list.score()?;
            let csv = list.to_sheet(&scores)?.to_csv();
            prop_assert_eq!(formulas(&csv), [""; 0]);
            for sheet in exports(&list) {
                prop_assert_eq!(&imported(&sheet).players, &scores.players);
            }
        }
    }
}

proptest! {
    #[test]
    fn totals_are_those_of_a_plain_recount(players in 3..6usize, games in prop::collection::vec((0..5usize, -200..200i64), 0..40)) {
        let games = Vec::from_iter(games.into_iter().filter(|&(player, score)| player < players && score != 0));
        let mut list = List::new((0..players).map(|player| format!("P{player}")));
        games.iter().for_each(|(player, score)| list.push(&format!("p{player}: {score}")));
        let recount = |player| games.iter().map(|&(declarer, score)| match (declarer == player, score > 0) {
            (true, true) => score + 50,
            (true, false) => score - 50,
            (false, true) => 0,
            (false, false) => [40, 30, 24][players - 3],
        }).sum();
        prop_assert_eq!(each(&list.score()?, |player| player.total), Vec::<i64>::from_iter((0..players).map(recount)));
    }
}
