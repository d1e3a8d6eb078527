use kiebitz::skat::{Bid, Contract, GameType, Note, Tops};
use kiebitz::text::Cause;

#[test]
fn worked_cases_have_their_entry_or_their_fault() {
    let cases = include_str!("../data/skat-values.tsv").lines().skip(1);
    assert!(cases.clone().count() >= 99);
    for (text, expected) in cases.map(|line| line.split_once('\t').unwrap()) {
        let answer = match text.parse::<Note>() {
            Ok(note) => note.value().score().to_string(),
            Err(faults) => {
                Vec::from_iter(faults.iter().map(|fault| fault.cause().code())).join(" ")
            }
        };
        assert_eq!(answer, expected, "{text}");
    }
}

#[test]
fn there_are_63_bids_and_29_contracts() {
    let listed = "18 20 22 23 24 27 30 33 35 36 40 44 45 46 48 50 54 55 59 60 63 66 70 72 77 80 81 84 88 90 96 99 100 \
        108 110 117 120 121 126 130 132 135 140 143 144 150 153 154 156 160 162 165 168 170 176 180 187 192 198 204 216 240 264";
    let stepped = std::iter::successors(Some(Bid::LOWEST), |bid| bid.next());
    assert_eq!(Vec::from_iter(stepped.map(|bid| bid.to_string())).join(" "), listed);
    assert_eq!((0..=u16::MAX).filter_map(Bid::new).count(), 63);
    assert_eq!(std::collections::HashSet::<_>::from_iter(Contract::all()).len(), 29);
}

#[test]
fn tops_run_on_into_the_trump_suit_and_stop_in_grand() {
    let tops = |game, cards: &str| Tops::of(game, cards.parse().unwrap()).map(Tops::signed);
    assert_eq!(tops(GameType::Diamonds, "DT CA"), Some(-5));
    assert_eq!(tops(GameType::Clubs, "CJ SJ HJ DJ CA CT CK CQ C9 C8 C7"), Some(11));
    assert_eq!(tops(GameType::Clubs, "SA"), Some(-11));
    assert_eq!(tops(GameType::Grand, "CJ SJ HJ DJ CA"), Some(4));
    assert_eq!(tops(GameType::Null, "CJ"), None);
}

#[test]
fn the_sum_is_said_as_a_player_says_it() {
    let said = |text: &str| text.parse::<Note>().unwrap().value().to_string();
    assert_eq!(
        said("clubs schneider announced without 1 points 80 kontra"),
        "without 1, game 2, hand 3, schneider 4, schneider announced 5, times clubs 12 is 60; \
         the announcement failed, lost double: -120, kontra: -240"
    );
    assert_eq!(said("null ouvert bock"), "null ouvert is 46; won: 46, bock: 92");
}

/// Every choice of at most `most` of the `words`, in their order.
fn choices(words: &[&str], most: u32) -> Vec<String> {
    let choice = |mask: u32| {
        let chosen = (0..words.len()).filter(|index| mask >> index & 1 == 1);
        Vec::from_iter(chosen.map(|index| words[index])).join(" ")
    };
    (0..1u32 << words.len()).filter(|mask| mask.count_ones() <= most).map(choice).collect()
}

#[test]
fn whatever_is_read_prints_and_reads_back_equal() {
    let games = ["clubs with 1", "grand without 4", "null", "null bid 48 as hearts with 2"];
    let parts = [
        "hand",
        "ouvert",
        "schneider announced",
        "schwarz announced",
        "won",
        "lost",
        "schneider",
        "schwarz",
        "bid 60",
        "kontra",
        "bock",
    ];
    let points = [0, 14, 30, 31, 60, 61, 89, 90, 120].map(|points| format!("points {points}"));
    let tricks = [0, 1, 5, 9, 10].map(|tricks| format!("tricks {tricks}"));

    let mut endings = choices(&parts, 3);
    for counts in [&points[..], &tricks] {
        let with_counts = |ending: &String| {
            Vec::from_iter(counts.iter().map(|count| format!("{ending} {count}")))
        };
        let counted = Vec::from_iter(endings.iter().flat_map(with_counts));
        endings.extend(counted);
    }
    for game in games {
        let read = |ending| format!("{game} {ending}").parse::<Note>().ok();
        let notes = Vec::from_iter(endings.iter().filter_map(read));
        assert!(notes.len() > 50, "only {} notes of {game} are read", notes.len());
        for note in notes {
            assert_eq!(note.to_string().parse(), Ok(note));
        }
    }
}
