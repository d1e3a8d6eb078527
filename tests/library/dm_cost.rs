use kiebitz::dm::{Element, Formula, Incantation, Power, Rune, RuneCause};
use kiebitz::text::Faults;
use proptest::prelude::*;

use crate::faults;

const ROWS: [[(&str, u32); 6]; 3] = [
    [("Ya", 2), ("Vi", 3), ("Oh", 4), ("Ful", 5), ("Des", 6), ("Zo", 7)],
    [("Ven", 4), ("Ew", 5), ("Kath", 6), ("Ir", 7), ("Bro", 7), ("Gor", 9)],
    [("Ku", 2), ("Ros", 2), ("Dain", 3), ("Neta", 4), ("Ra", 6), ("Sar", 7)],
];

/// Every sequence with its cost, by the game's own table of multipliers in eighths.
fn plain_twin() -> Vec<(String, u32)> {
    let mut all = Vec::new();
    for (power, cost, eighths) in
        [("Lo", 1, 8), ("Um", 2, 12), ("On", 3, 16), ("Ee", 4, 20), ("Pal", 5, 24), ("Mon", 6, 28)]
    {
        let mut shorter = vec![(power.to_owned(), cost)];
        for row in ROWS {
            let longer = |(text, cost): &(String, u32)| {
                row.map(|(rune, base)| (format!("{text} {rune}"), cost + base * eighths / 8))
            };
            shorter = shorter.iter().flat_map(longer).collect();
            all.extend(shorter.clone());
        }
    }
    all
}

#[test]
fn all_1548_sequences_cost_what_the_game_charges_and_round_trip() {
    let all = plain_twin();
    assert_eq!((all.len(), all.iter().map(|(_, cost)| cost).sum()), (1548, 53748u32));
    for (text, cost) in all {
        let incantation: Incantation = text.parse().unwrap();
        assert_eq!((incantation.cost(), incantation.to_string()), (cost, text));
    }
}

#[test]
fn runes_and_formulas_round_trip() {
    assert_eq!(Formula::all().filter(|f| f.to_string().parse() == Ok(*f)).count(), 258);
    assert_eq!(Rune::all().filter(|rune| rune.to_string().parse() == Ok(*rune)).count(), 24);
    assert_eq!("mon".parse(), Ok(Power::Mon));
    assert_eq!(faults("Mon".parse::<Element>()), ["wrong-row Mon"]);
}

#[test]
fn other_spellings_read_alike() {
    for text in ["um-FUL", "['Um', 'Ful', '', null]", "[“Um”，“Ful”]", "Ｕｍ　Ful 0 False # torch"]
    {
        assert_eq!(text.parse(), Ok(Incantation::new(Power::Um, Element::Ful)), "{text}");
    }
}

#[test]
fn each_fault_is_named_once() {
    for (text, expected) in [
        ("Ful Ir", &["power-comes-first Ful"][..]),
        ("Lo", &["missing-rune"]),
        ("", &["missing-rune"]),
        ("Lo Ful Ku", &["wrong-row Ku"]),
        ("Lo Lo Ful", &["wrong-row Lo"]),
        ("Lo Ful Ir Ku Ra", &["too-many-runes Ra"]),
        ("['Lo', '', 'Ful']", &["rune-after-unused-row Ful"]),
        ("Low Fool Ir", &["unknown-rune Low", "unknown-rune Fool"]),
        ("[Lo, Ful", &["unclosed-bracket ["]),
        ("[[Lo, Ful]]", &["nested-too-deep ["]),
        ("[Lo, Ful] Ir", &["outside-brackets Ir"]),
    ] {
        assert_eq!(faults(text.parse::<Incantation>()), expected, "{text}");
    }
}

/// Texts that are refused, with their faults. Proptest fails if it finds too few.
fn refused() -> impl Strategy<Value = (String, Faults<RuneCause>)> {
    r"(Lo|Ful|Ir|Ku|null|[ \[\]'#,é\PC]){0,8}".prop_filter_map("is read", |text| {
        let faults = text.parse::<Incantation>().err()?;
        Some((text, faults))
    })
}

proptest! {
    #[test]
    fn a_fault_points_into_the_text((text, faults) in refused()) {
        prop_assert!(!faults.is_empty());
        prop_assert!(faults.iter().all(|fault| text.get(fault.span()).is_some()));
    }
}
