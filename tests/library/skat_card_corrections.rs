//! Corrections of an entered deal, and of the cards that were noted for a hint.

use std::collections::BTreeMap;

use kiebitz::skat::coach::{SeenDraft, Shown, View};
use kiebitz::skat::report::{CorrectionReport, ReplacementReport, SeenReport};
use kiebitz::skat::{Card, Cards, Contract, GameType, Notation, Position, Seat, Setup, Side};

use crate::cards;
use crate::skat_coach::played;

/// The card of each trick and seat.
type Places = BTreeMap<(usize, Seat), Card>;

fn places(setup: &Setup) -> Places {
    let mut position = *setup.start();
    let first_trick = 11 - position.hand(Seat::Fore).len();
    let place = |(at, &card): (usize, &Card)| {
        let seat = position.to_move();
        position.play(card).unwrap();
        ((first_trick + at / 3, seat), card)
    };
    setup.played().iter().enumerate().map(place).collect()
}

/// The first `at` cards of `noted`, and then another legal card.
fn with_another_card(noted: &Setup, at: usize, rng: &mut fastrand::Rng) -> Option<Setup> {
    let wrong = *noted.played().get(at)?;
    let mut corrected = noted.clone().with_played(&noted.played()[..at]).unwrap();
    corrected.play(rng.choice(corrected.position().legal_cards() - wrong)?).unwrap();
    Some(corrected)
}

/// Corrects `noted`, and checks that the report names each later card that has changed, and no other.
fn correct(noted: &Setup, corrected: &Setup) -> (Setup, CorrectionReport) {
    let report = CorrectionReport::of(&noted.to_text(Notation::Iss), corrected).unwrap();
    let new: Setup = report.text.parse().unwrap();
    assert_eq!((new.contract(), new.start()), (corrected.contract(), corrected.start()));
    assert!(new.played().starts_with(corrected.played()));
    let mut foretold = places(noted);
    for change in &report.cards {
        assert_ne!(change.now, Some(change.was));
        assert_eq!(foretold.remove(&(change.trick, change.seat)), Some(change.was));
        foretold.extend(change.now.map(|card| ((change.trick, change.seat), card)));
    }
    foretold.extend(places(corrected));
    assert_eq!(foretold, places(&new), "{noted} as {corrected}");
    (new, report)
}

/// The most cards of `noted` that any legal play from `setup` on leaves in their places.
fn most_kept(setup: &Setup, noted: &Places) -> usize {
    let after = |card| {
        let mut longer = setup.clone();
        longer.play(card).unwrap();
        most_kept(&longer, noted)
    };
    let best = setup.position().legal_cards().iter().map(after).max();
    best.unwrap_or_else(|| kept(setup, noted))
}

fn kept(setup: &Setup, noted: &Places) -> usize {
    places(setup).iter().filter(|&(place, card)| noted.get(place) == Some(card)).count()
}

#[test]
fn a_corrected_card_changes_only_what_the_report_names() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut whole_games = 0;
    for index in 0..200 {
        let noted = played(index, if index % 2 == 0 { 30 } else { rng.usize(7..30) });
        let Some(corrected) = with_another_card(&noted, rng.usize(..7), &mut rng) else { continue };
        let (new, _) = correct(&noted, &corrected);
        if noted.played().len() == 30 && noted.start().game() != GameType::Null {
            assert_eq!(new.played().len(), 30);
            whole_games += 1;
        }
    }
    assert!(whole_games > 50, "{whole_games}");
}

#[test]
fn a_correction_keeps_as_many_cards_as_any_legal_play_does() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut compared = 0;
    for index in 0..150 {
        let noted = played(index, 30);
        let Some(corrected) = with_another_card(&noted, rng.usize(18..22), &mut rng) else {
            continue;
        };
        let (new, _) = correct(&noted, &corrected);
        assert_eq!(kept(&new, &places(&noted)), most_kept(&corrected, &places(&noted)));
        compared += 1;
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn two_cards_that_were_mixed_up_change_places_and_nothing_else_does() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut compared = 0;
    for index in 0..300 {
        let noted = played(index, 30);
        let at = rng.usize(3..6);
        let Some(corrected) = with_another_card(&noted, at, &mut rng) else { continue };
        let (wrong, right) = (noted.played()[at], corrected.played()[at]);
        let exchange = |&card: &Card| match card {
            _ if card == wrong => right,
            _ if card == right => wrong,
            _ => card,
        };
        let exchanged = Vec::from_iter(noted.played().iter().map(exchange));
        if let Some(truth) =
            noted.clone().with_played(&exchanged).ok().filter(|_| exchanged.len() == 30)
        {
            let (new, report) = correct(&noted, &corrected);
            assert_eq!((new, report.cards.len(), report.tricks.len()), (truth, 1, 0));
            compared += 1;
        }
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn corrected_hands_contracts_and_declarers_keep_the_play() {
    let mut rng = fastrand::Rng::with_seed(4);
    for index in 0..60 {
        let noted = played(index, rng.usize(1..=30));
        let (game, declarer) = (noted.start().game(), noted.start().declarer());
        let mut hands = Seat::ALL.map(|seat| noted.start().hand(seat));
        let dealt = |contract, declarer, hands| Setup::dealt(contract, declarer, hands).unwrap();

        let (new, report) = correct(&noted, &dealt(Contract::new(game).hand(), declarer, hands));
        assert_eq!((new.played(), report.cards.len()), (noted.played(), 0));
        let (new, _) = correct(&noted, &dealt(Contract::new(game), declarer.next(), hands));
        assert!(game == GameType::Null || new.played() == noted.played());
        correct(&noted, &dealt(Contract::new(rng.choice(GameType::ALL).unwrap()), declarer, hands));

        let [given, taken] = [hands[0], hands[1]].map(|hand| rng.choice(hand).unwrap());
        hands[0] = (hands[0] - given) | taken;
        hands[1] = (hands[1] - taken) | given;
        correct(&noted, &dealt(Contract::new(game), declarer, hands));
    }
}

#[test]
fn a_correction_keeps_the_comment_and_names_a_trick_that_goes_elsewhere() {
    const DEAL: &str = "grand | fore | SK H7 | SA S7 | S8 H8 | CA CT";
    let line = format!("{DEAL} | SK S7 S8 H7 SA H8  # Friday");
    let report = CorrectionReport::of(&line, &format!("{DEAL} | SK SA").parse().unwrap()).unwrap();
    assert_eq!(report.text, format!("{DEAL} | SK SA S8 S7 H8 H7  # Friday"));
    let trick = report.tricks[0];
    assert_eq!((trick.trick, trick.was, trick.now), (9, Seat::Fore, Seat::Middle));

    let cut = CorrectionReport::cut(&line, 2).unwrap();
    assert_eq!((cut.text, cut.cards.len()), (format!("{DEAL} | SK S7  # Friday"), 4));
}

/// What `seat` has seen of a game.
fn draft_of(setup: &Setup, seat: Seat) -> SeenDraft {
    let start: &Position = setup.start();
    let mut draft = SeenDraft::new(setup.contract(), start.declarer());
    draft.seat = Some(seat);
    draft.own = start.hand(seat);
    draft.played = setup.played().iter().copied().map(Some).collect();
    if seat == start.declarer() {
        draft.shown = start.taken(Side::Declarer);
    }
    draft
}

fn seated(draft: &SeenDraft) -> Places {
    let places = SeenReport::of(draft).tricks.concat();
    places.iter().filter_map(|it| Some(((it.trick, it.seat?), it.card?))).collect()
}

#[test]
fn a_true_draft_has_its_seats_and_is_ready_only_on_its_turn() {
    for index in 0..100 {
        let setup = played(index, index as usize % 31);
        let position = setup.position();
        let due = (!position.is_over()).then(|| position.to_move());
        for seat in Seat::ALL {
            let draft = draft_of(&setup, seat);
            let report = SeenReport::of(&draft);
            assert_eq!(seated(&draft), places(&setup));
            assert_eq!(report.next.and_then(|place| place.seat), due);
            assert_eq!(report.errors.is_empty(), due.is_some());
            assert_eq!(report.shown, (seat == position.declarer()).then_some(Shown::Discard));
            assert_eq!(report.is_ready, due == Some(seat));
            assert_eq!(draft.view(), report.is_ready.then(|| View::of(&setup, setup.contract())));
        }
    }
}

/// Rearhand's notes of a grand of forehand's, with `-` for a gap.
fn noted(played: &str) -> SeenDraft {
    let mut draft = SeenDraft::new(Contract::new(GameType::Grand), Seat::Fore);
    draft.seat = Some(Seat::Rear);
    draft.own = cards("SJ CA CT C7 SK S9 H8 H7 DQ D9");
    draft.played = played.split(' ').map(|card| card.parse().ok()).collect();
    draft
}

#[test]
fn a_gap_keeps_the_later_cards_and_hides_only_who_leads() {
    let report = SeenReport::of(&noted("SA S7 S9 HA - H7 CK"));
    let seats = Vec::from_iter(report.tricks.concat().iter().map(|place| place.seat));
    assert_eq!(seats[3..], [Some(Seat::Fore), Some(Seat::Middle), Some(Seat::Rear), None]);
    assert_eq!((report.next.unwrap().at, report.is_ready), (4, false));
}

#[test]
fn the_cards_that_contradict_each_other_are_marked() {
    for (played, code, suspects) in [
        ("SA SK", "card-not-held", "SK"),
        ("SA S7 H7", "revoked", "H7"),
        ("SA HK S9 HA S7", "revoked", "HK S7"),
    ] {
        let report = SeenReport::of(&noted(played));
        let places = report.tricks.concat();
        let marked = places.iter().filter(|it| it.is_suspect).filter_map(|it| it.card);
        assert_eq!((report.errors[0].code, Cards::from_iter(marked)), (code, cards(suspects)));
    }
}

#[test]
fn a_replaced_card_says_when_later_cards_would_be_other_seats() {
    let replace = |played, at, card: &str| {
        ReplacementReport::of(&noted(played), at, card.parse().unwrap()).unwrap()
    };
    let harmless = replace("SQ S7 S9 HA HK H7", 1, "S8");
    assert_eq!((harmless.played, harmless.trick), (noted("SQ S8 S9 HA HK H7").played, None));

    let exchanged = replace("SQ S7 S9 ST S8", 1, "S8");
    assert_eq!(exchanged.played, noted("SQ S8 S9 ST S7").played);
    assert_eq!(exchanged.exchanged_in, Some(2));

    let taken_over = replace("SQ S7 S9 HA HK H7", 1, "SA");
    let trick = taken_over.trick.unwrap();
    assert_eq!((trick.trick, trick.was, trick.now), (1, Seat::Fore, Seat::Middle));
    assert_eq!(taken_over.keeping_seats, Some(noted("SQ SA S9 HK H7 HA").played));
    assert_eq!(replace("SQ S7 S9 HA", 1, "SA").keeping_seats, None);
    assert_eq!(replace("SQ S7 S9", 1, "SA").trick, None);
}
