//! A list's lines, header and edits as values.

use kiebitz::skat::list::{
    Edit, Effect, Fee, Header, Line, List, MoneyCap, Ramsch, RamschRules, Round, Scoring, Stake,
    Trigger,
};
use kiebitz::skat::{Doubles, GameType, Margin, Note, NoteDraft};
use kiebitz::text::Name;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::faults;

fn list(text: &str) -> List {
    List::from(&*text.replace("; ", "\n"))
}

fn name(name: &str) -> Name {
    name.parse().unwrap()
}

/// Names that look like keys, games, comments and quotes.
pub fn awkward_name() -> impl Strategy<Value = Name> {
    let keys =
        "Bock|Ramsch|Fee|Title|Dealer|Round|Einsatz|Null|Grand Hand|passed|48|after|a nach b";
    let symbols = "[a #,:()\"„\u{200b}]{0,4}[b=][a #,:()\"]{0,3}";
    prop::string::string_regex(&format!("{keys}|{symbols}")).unwrap().prop_map(|it| name(&it))
}

fn doubles() -> impl Strategy<Value = Doubles> {
    any::<[bool; 3]>().prop_map(|set| {
        let mut doubles = Doubles::default();
        [doubles.kontra, doubles.re, doubles.bock] = set;
        doubles
    })
}

prop_compose! {
    fn draft()(
        game in select(&GameType::ALL[..]),
        [hand, ouvert] in [prop::bool::weighted(0.3), prop::bool::weighted(0.1)],
        announced in select(&[Margin::Plain, Margin::Plain, Margin::Schneider, Margin::Schwarz][..]),
        margin in select(&[Margin::Plain, Margin::Plain, Margin::Schneider, Margin::Schwarz][..]),
        written_as in prop::option::weighted(0.05, Just(GameType::Clubs)),
        tops in prop::option::weighted(0.85, -5..6),
        bid in prop::option::of(select(&[18, 19, 24, 48][..])),
        points in prop::option::of(select(&[0, 20, 30, 60, 61, 90, 120, 121][..])),
        tricks in prop::option::weighted(0.3, 0..12u32),
        won: Option<bool>,
        doubles in doubles(),
    ) -> NoteDraft {
        let mut draft = NoteDraft::default();
        (draft.game, draft.hand, draft.ouvert) = (Some(game), hand, ouvert);
        (draft.announced, draft.margin, draft.written_as) = (announced, margin, written_as);
        (draft.tops, draft.bid, draft.points, draft.tricks) = (tops, bid, points, tricks);
        (draft.won, draft.doubles) = (won, doubles);
        draft
    }
}

/// The draft in German, as a twin of the library's own printing.
fn in_words(draft: &NoteDraft) -> String {
    let margin = |margin| ["", "Schneider", "Schwarz"][margin as usize];
    let when = |is_said: bool, word: &str| is_said.then(|| word.to_owned());
    let words = [
        draft.tops.map(|tops| format!("{} {}", if tops < 0 { "ohne" } else { "mit" }, tops.abs())),
        draft.game.map(|game| game.to_string()),
        when(draft.hand, "Hand"),
        when(draft.ouvert, "offen"),
        when(draft.announced != Margin::Plain, &format!("{} angesagt", margin(draft.announced))),
        draft.written_as.map(|game| format!("als {game}")),
        draft.bid.map(|bid| format!("gereizt {bid}")),
        draft.points.map(|points| format!("Augen {points}")),
        draft.tricks.map(|tricks| format!("Stiche {tricks}")),
        draft.won.map(|won| if won { "gewonnen" } else { "verloren" }.to_owned()),
        Some(margin(draft.margin).to_owned()),
        when(draft.doubles.kontra, "Kontra"),
        when(draft.doubles.re, "Re"),
        when(draft.doubles.bock, "Bock"),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

fn line() -> impl Strategy<Value = Line> {
    let notes = ["null", "grand hand with 2 lost", "hearts without 1 bid 20 points 60 kontra"];
    let ramsch = (prop::collection::vec(0..121u32, 0..4), any::<[bool; 2]>(), 0..4u32, doubles());
    let ramsch = ramsch.prop_map(|(points, marks, pushes, doubles)| {
        let mut ramsch = Ramsch::default();
        [ramsch.jungfrau, ramsch.durchmarsch] = marks;
        (ramsch.points, ramsch.pushes, ramsch.doubles) = (points, pushes, doubles);
        ramsch
    });
    // Alone, a line cannot know that a key is a player, so the name's quotes have to say it.
    prop_oneof![
        (awkward_name(), select(notes.to_vec()))
            .prop_map(|(declarer, note)| Line::Game { declarer, note: note.parse().unwrap() }),
        (awkward_name(), -300..300, doubles()).prop_map(|(declarer, score, doubles)| Line::Plain {
            declarer,
            score,
            doubles
        }),
        (prop::collection::vec(awkward_name(), 1..4), ramsch)
            .prop_map(|(players, ramsch)| Line::Ramsch { players, ramsch }),
        Just(Line::Passed),
        (awkward_name(), prop::option::of(awkward_name()))
            .prop_map(|(player, after)| Line::Join { player, after }),
        awkward_name().prop_map(|player| Line::Leave { player }),
        awkward_name().prop_map(|player| Line::Dealer { player }),
        select(&[Round::Bock, Round::Ramsch][..]).prop_map(|round| Line::Round { round }),
        prop::collection::vec((select(&[Round::Bock, Round::Ramsch][..]), 0..9u32), 0..3)
            .prop_map(|games| Line::StillDue { games }),
        "[a#:\"]([a #:\"]{0,4}b)?".prop_map(|text| Line::Comment { text }),
    ]
}

prop_compose! {
    fn header()(
        title in prop::option::of("Grand Prix|[a #:\"]{0,6}"),
        namesake in awkward_name(),
        scoring in select(&[Scoring::Plain, Scoring::SeegerFabian, Scoring::Bierlachs { target: 301 }][..]),
        bock in subsequence(&[Trigger::GrandHand, Trigger::Value { least: 96 }, Trigger::Re][..], 0..3),
        ramsch in prop::option::of((any::<[bool; 4]>(), prop::option::of(1..500u32))),
        stake in prop::option::of((0..20u64, 1..12u64)),
        fee in prop::option::of((0..300u32, 0..300u32, 0..3u32)),
        money_cap in prop::option::of(0..2000u32),
        currency in prop::option::of(select(&["EUR", "CHF"][..])),
    ) -> Header {
        let mut header = Header::default();
        header.title = title;
        header.players = vec![name("X"), namesake, name("Z")];
        (header.rules.scoring, header.rules.bock) = (scoring, bock);
        header.rules.ramsch = ramsch.map(|(set, cap)| {
            let mut rules = RamschRules::default();
            [rules.schieben, rules.skat_to_loser, rules.after_bock, rules.all_three_lose] = set;
            rules.cap = cap;
            rules
        });
        header.rules.stake = stake.and_then(|(cents, points)| Stake::new(cents, points));
        header.rules.fee = fee.and_then(|(first, later, games)| Fee::new(first)?.rising_to(later, games));
        header.rules.money_cap = money_cap.map(MoneyCap::new);
        header.rules.currency = currency.map(|code| code.parse().unwrap());
        header
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_draft_gets_the_checks_of_parsing(draft in draft()) {
        let causes = |faults: kiebitz::text::Faults<_>| {
            let mut causes = Vec::from_iter(faults.iter().map(|fault| format!("{:?}", fault.cause())));
            causes.sort();
            causes
        };
        let checked = draft.check().map_err(causes);
        prop_assert_eq!(&checked, &in_words(&draft).parse::<Note>().map_err(causes));
        prop_assert_eq!(checked.clone().map(|note| note.draft().check().unwrap()), checked);
    }
}

proptest! {
    #[test]
    fn a_line_prints_and_parses_back(line in line()) {
        prop_assert_eq!(line.to_string().parse(), Ok(line));
    }

    #[test]
    fn a_list_holds_the_header_and_the_lines_that_it_was_given(header in header(), line in line()) {
        // Before the first game, `Stranger: 1` is an unknown header.
        prop_assume!(!matches!(line, Line::Plain { score: -1..=1, .. }));
        let mut list = List::from_header(&header)?;
        prop_assert_eq!(&list.header(), &header);
        list.push(&line.to_string());
        prop_assert_eq!(list.line(list.lines().count()), Some(line));
    }

    #[test]
    fn a_header_is_changed_in_place(old in header(), new in header()) {
        let commented = List::from_header(&old)?.to_string().replace("\n", "  # why\n");
        let mut list = List::from(&*format!("# first\n{commented}\nX:  NULL # last"));
        list.apply(&Edit::Header { header: new.clone() })?;
        prop_assert_eq!(list.header(), new);
        let text = list.to_string();
        prop_assert!(text.starts_with("# first\nversion: 1  # why\n"), "{}", text);
        prop_assert!(text.contains(", Z  # why\n") && text.ends_with("\n\nX:  NULL # last\n"));
    }
}

#[test]
fn edits_keep_comments_and_all_other_lines_as_written() {
    let mut list = list("Spieler: A,B,C # us; ; a :Null   # a \"close\" one; B: Grand mit 1");
    let line = Line::Plain { declarer: name("C"), score: -40, doubles: Doubles::default() };
    list.apply(&Edit::Replace { at: 3, line }).unwrap();
    list.apply(&Edit::Insert { at: 3, line: Line::Passed }).unwrap();
    list.apply(&Edit::Add { line: Line::Dealer { player: name("b") } }).unwrap();
    let rest = "C: -40   # a \"close\" one\nB: Grand mit 1\ndealer: b\n";
    assert_eq!(list.to_string(), format!("Spieler: A,B,C # us\n\npassed\n{rest}"));
    list.apply(&Edit::Remove { at: 3 }).unwrap();
    assert_eq!(list.to_string(), format!("Spieler: A,B,C # us\n\n{rest}"));
}

#[test]
fn a_refused_edit_changes_nothing() {
    let before = list("players: A, B, C; A: null");
    let typed = |text: &str| Edit::Add { line: text.parse().unwrap() };
    let mut two_players = before.header();
    two_players.players.pop();
    for (edit, expected) in [
        (typed("Z: null"), "unknown-player Z"),
        (typed("A: 0"), "bad-plain-entry 0"),
        (typed("A: ramsch 70"), "ramsch-is-off ramsch 70"),
        (Edit::Remove { at: 3 }, "no-such-entry"),
        (Edit::Insert { at: 0, line: Line::Passed }, "no-such-entry"),
        (Edit::Typed { at: Some(2), text: "A: nul\nB: null".into() }, "unknown-word nul"),
        (Edit::Header { header: two_players }, "table-size A, B"),
        (Edit::Header { header: Header::default() }, "table-size"),
    ] {
        let mut list = before.clone();
        assert_eq!(faults(list.apply(&edit))[0], expected);
        assert_eq!(list, before);
    }
}

#[test]
fn a_preview_names_what_would_become_of_later_lines() {
    let list = list("players: A, B, C, D; bock: on; B: grand hand with 1; C: null; join: E; E: 20");
    let effects = |edit| {
        let changes = list.preview(&edit).unwrap().changes.into_iter();
        Vec::from_iter(changes.map(|change| match change.effect {
            Effect::Warned { problem } | Effect::Refused { problem } => {
                format!("{} {}", change.line, problem.code)
            }
            Effect::Dealer { from, to } => format!("{} {from} to {to}", change.line),
            effect => format!("{} {effect:?}", change.line),
        }))
    };
    assert_eq!(
        effects(Edit::Remove { at: 3 }),
        [
            "4 B to A",
            "4 Round { from: Some(Bock), to: None }",
            "4 Score { from: 46, to: 23 }",
            "6 C to B",
            "6 Round { from: Some(Bock), to: None }",
        ]
    );
    assert_eq!(effects(Edit::Remove { at: 5 }), ["6 unknown-player"]);
    assert_eq!(
        effects(Edit::Insert { at: 4, line: Line::Passed })[..2],
        ["4 B to C", "4 sitting-out"]
    );
    let line = "D: grand hand with 2".parse().unwrap();
    let harmless = list.preview(&Edit::Replace { at: 3, line }).unwrap();
    assert_eq!((harmless.entry.unwrap().score, harmless.changes), (96, vec![]));
}

#[test]
fn a_header_is_no_game_of_a_player_who_has_its_name() {
    let entries =
        |text| Vec::from_iter(list(text).score().unwrap().games.iter().map(|it| it.score));
    assert_eq!(
        entries("players: A, \"Bock\", C; bock: value 96; A: grand with 3; C: null"),
        [96, 46]
    );
    assert_eq!(entries("players: A, Stake, C; stake: 5 cents; Stake: 48"), [48]);
    assert_eq!(entries("players: A, Fee, C; Fee: 48"), [48]);
    assert_eq!(entries("players: A, Fee, C; \"Fee\": 1"), [1]);
    assert_eq!(entries("players: A, Bock, C; Bock: 48; Bock: value 96"), [48, 96]);
}

#[cfg(feature = "serde")]
mod deserialized {
    use kiebitz::skat::list::HouseRules;
    use serde_json::{from_value, json, to_value};

    use super::*;

    proptest! {
        #[test]
        fn values_come_back(header in header(), line in line()) {
            for edit in [Edit::Header { header }, Edit::Insert { at: 2, line }] {
                prop_assert_eq!(from_value::<Edit>(to_value(&edit)?)?, edit);
            }
        }
    }

    #[test]
    fn what_parsing_refuses_is_refused() {
        let game = |name, note| json!({ "kind": "game", "declarer": name, "note": note });
        assert!(from_value::<Line>(game("A", "grand with 4")).is_ok());
        assert!(from_value::<Line>(game("A", "grand with 5")).is_err());
        assert!(from_value::<Line>(game("A\nB", "null")).is_err());
        assert!(from_value::<HouseRules>(json!({ "ramsch": { "cap": 1 } })).is_ok());
        for rules in [
            json!({ "ramsch": { "cap": 0 } }),
            json!({ "scoring": { "name": "bierlachs", "target": 0 } }),
            json!({ "stake": { "cents": 1, "points": 0 } }),
            json!({ "fee": { "first_cents": 999_999, "first_games": 1, "later_cents": 1 } }),
            json!({ "bock": vec![json!({ "trigger": "re" }); 33] }),
            json!({ "steak": null }),
        ] {
            assert!(from_value::<HouseRules>(rules.clone()).is_err(), "{rules}");
        }
    }

    #[test]
    fn a_bad_setting_has_its_examples_as_data() {
        let faults = list("players: A, B, C; scoring: best").score().unwrap_err();
        let examples = ["scoring: plain", "scoring: seeger-fabian", "scoring: bierlachs 501"];
        assert_eq!(to_value(faults[0].cause()).unwrap()["examples"], json!(examples));
    }
}
