//! The shortest programs, against the library.

use std::process::Command;

use kiebitz::dm::{Formula, Incantation, Power};
use kiebitz::molkky::{Pins, Score};
use kiebitz::skat::{Cards, Notation};

#[allow(clippy::all, reason = "every byte counts")]
const MANA: fn([&[u8]; 4]) -> u8 = include!("../../golf/mana.rs");
#[allow(clippy::all, reason = "every byte counts")]
const MOLKKY: fn(std::vec::IntoIter<usize>) -> u8 = include!("../../golf/molkky.rs");

#[test]
fn the_page_shows_each_program_with_its_length() {
    let page = include_str!("../../golf/README.md");
    for (file, code, to_beat) in [
        ("mana.rs", include_str!("../../golf/mana.rs"), 205),
        ("skat.rs", include_str!("../../golf/skat.rs"), 201),
        ("molkky.rs", include_str!("../../golf/molkky.rs"), 129),
    ] {
        assert!(code.len() < to_beat, "{file}");
        assert!(page.contains(&format!("({file}) | **{}** |", code.len())), "{file}");
        assert!(page.contains(code), "{file}");
    }
}

#[test]
fn mana_is_right_for_all_1548_spells() {
    let all = Formula::all().flat_map(|it| Power::ALL.map(|power| Incantation::new(power, it)));
    let check = |spell: Incantation| {
        let text = format!("{spell} false false").to_lowercase();
        let runes = Vec::from_iter(text.split(' ').map(str::as_bytes));
        assert_eq!(u32::from(MANA(runes[..4].try_into().unwrap())), spell.cost(), "{spell}");
    };
    assert_eq!(all.map(check).count(), 1548);
}

#[test]
fn molkky_is_right_for_all_masks_and_for_seeded_runs() {
    let pins = |mask: usize| Pins::from_mask(mask as u16).unwrap();
    for mask in 0..4096 {
        assert_eq!(MOLKKY(vec![mask].into_iter()), pins(mask).points());
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let (mut score, mut masks) = (Score::ZERO, Vec::new());
        while !score.has_won() {
            masks.push(if random.bool() { 1 << random.u32(..12) } else { random.usize(..4096) });
            score = score.after(pins(masks[masks.len() - 1]).into()).unwrap();
            assert_eq!(MOLKKY(masks.clone().into_iter()), score.points(), "{masks:?}");
        }
    }
}

#[test]
fn skat_is_right_for_seeded_hands_and_fails_on_a_doubled_card() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("skat");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/golf/skat.rs");
    assert!(Command::new("rustc").args([source, "-o"]).arg(&program).status().unwrap().success());
    let run = |cards: &[_]| {
        let names = cards.iter().map(|&card| Notation::German.name(card));
        let output =
            Command::new(&program).args(names).env("RUST_BACKTRACE", "0").output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    };
    let (mut random, mut pack) = (fastrand::Rng::with_seed(1), Vec::from_iter(Cards::ALL));
    for count in (1..=32).cycle().take(128) {
        random.shuffle(&mut pack);
        let mut hand = pack[..count].to_vec();
        assert_eq!(run(&hand), Some(Cards::from_iter(hand.clone()).points().to_string()));
        hand.insert(random.usize(..=count), hand[random.usize(..count)]);
        assert_eq!(run(&hand), None, "{hand:?}");
    }
}
