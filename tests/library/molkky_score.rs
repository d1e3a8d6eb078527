use kiebitz::molkky::{Numbers, Pin, Pins, Score, Throw};
use proptest::prelude::*;

use crate::faults;

/// The numbers of the pins in a mask, read off its binary digits.
fn fallen(mask: u16) -> Vec<u8> {
    let digits = format!("{mask:012b}").into_bytes();
    let pins = digits.into_iter().zip([7, 9, 8, 5, 11, 12, 6, 3, 10, 4, 1, 2]);
    pins.filter(|&(digit, _)| digit == b'1').map(|(_, pin)| pin).collect()
}

fn plain_twin(masks: &[u16]) -> Option<u8> {
    let mut score = 0;
    for &mask in masks {
        if score == 50 {
            return None;
        }
        score += match fallen(mask)[..] {
            [pin] => pin,
            ref pins => pins.len() as u8,
        };
        if score > 50 {
            score = 25;
        }
    }
    Some(score)
}

/// The run as masks, as rows and as a score sheet.
fn spellings(masks: &[u16]) -> [String; 3] {
    let rows: Vec<_> = masks
        .iter()
        .map(|mask| Vec::from_iter((0..12).rev().map(|bit| mask >> bit & 1 == 1)))
        .collect();
    let noted = |&mask: &u16| match mask {
        0 => "x".to_owned(),
        _ => Vec::from_iter(fallen(mask).iter().map(u8::to_string)).join("+"),
    };
    [format!("{masks:?}"), format!("{rows:?}"), Vec::from_iter(masks.iter().map(noted)).join(" ")]
}

fn score(text: &str) -> Option<u8> {
    Score::read(text, Numbers::Guess).ok().map(|reading| reading.score.points())
}

#[test]
fn all_4096_masks_score_as_the_twin_says_and_round_trip() {
    for mask in 0..4096 {
        for text in spellings(&[mask]) {
            assert_eq!(score(&text), plain_twin(&[mask]), "{text}");
        }
        let pins = Pins::from_mask(mask).unwrap();
        assert_eq!(pins.to_string().parse(), Ok(pins));
        assert_eq!(Throw::from(pins).to_string().parse(), Ok(Throw::from(pins)));
    }
    assert_eq!(Pin::all().filter(|pin| pin.to_string().parse() == Ok(*pin)).count(), 12);
}

#[test]
fn full_width_digits_and_dashes_are_read() {
    assert_eq!(score("１０ ０ − × ー ７＋９"), Some(12));
}

#[test]
fn small_masks_are_doubted_only_where_points_would_differ() {
    let doubted = |text, numbers| Score::read(text, numbers).unwrap().could_be_points;
    assert!(doubted("[5, 7, 12]", Numbers::Guess));
    assert!(!doubted("[5, 7, 12]", Numbers::Masks));
    assert!(!doubted("[5, 7, 13]", Numbers::Guess));
    assert!(!doubted("[0, 4]", Numbers::Guess));
    assert!(!doubted("5 7 12", Numbers::Guess));
}

#[test]
fn each_fault_is_named() {
    for (text, expected) in [
        ("", &["no-throws"][..]),
        ("[]", &["no-throws []"]),
        (
            "13 7+7 7+13 y -5",
            &[
                "too-many-points 13",
                "pin-twice 7+7",
                "unknown-pin 7+13",
                "unknown-throw y",
                "unknown-throw -5",
            ],
        ),
        ("12 12 12 12 2 1", &["throw-after-fifty 1"]),
        ("[4096, 65600]", &["unknown-mask 4096", "unknown-mask 65600"]),
        ("[[0,1,0]]", &["wrong-row-length [0,1,0]"]),
        ("[[0,0,0,0,0,0,0,0,0,0,0,2], 5]", &["unknown-pin-state 2", "mixed-list 5"]),
        ("[0,0,0,1,0,0,0,0,0,0,0,0]", &["flat-row [0,0,0,1,0,0,0,0,0,0,0,0]"]),
        ("[[[1]]]", &["nested-too-deep ["]),
        ("[64] [64]", &["outside-brackets ["]),
        ("5]", &["unopened-bracket ]"]),
    ] {
        assert_eq!(faults(Score::read(text, Numbers::Guess)), expected, "{text}");
    }
}

proptest! {
    #[test]
    fn runs_score_as_the_twin_says(masks in prop::collection::vec(prop_oneof![0..4096u16, (0..12).prop_map(|bit| 1u16 << bit)], 1..30)) {
        for text in spellings(&masks) {
            prop_assert_eq!(score(&text), plain_twin(&masks));
        }
    }
}
