use std::ops::ControlFlow;

use kiebitz::skat::coach::{Blame, Cancelled, Coach, Hand, View};
use kiebitz::skat::{Bid, Cards, Contract, GameType, Position, Seat, Setup, Side};

use crate::skat_solver::{after, plain_forecast};
use crate::{cards, faults};

/// A biddable deal with so many random cards played.
pub fn played(index: u64, count: usize) -> Setup {
    let (mut setup, mut rng) =
        (Setup::from(Position::biddable(9, index, None)), fastrand::Rng::with_seed(index));
    while let Some(card) =
        rng.choice(setup.position().legal_cards()).filter(|_| setup.played().len() < count)
    {
        setup.play(card).unwrap();
    }
    setup
}

#[test]
fn a_review_agrees_with_plain_minimax() {
    for index in 0..40 {
        let mut ending = Setup::from(played(index, 18).position());
        played(index, 30).played()[ending.start().taken(Side::Declarer).len()
            + ending.start().taken(Side::Defenders).len()
            - 2..]
            .iter()
            .for_each(|&card| ending.play(card).unwrap());
        let (review, mut position) = (Coach::new().review_setup(&ending), *ending.start());
        assert_eq!(review.moves.len(), ending.played().len());
        for made in &review.moves {
            let (before, value) =
                (plain_forecast(position), |card| plain_forecast(after(position, card)));
            let is_better = |&card: &_| {
                if made.seat == position.declarer() {
                    value(card) > made.after
                } else {
                    value(card) < made.after
                }
            };
            assert_eq!(made.after, value(made.card));
            assert_eq!(made.turns, before.is_win() != made.after.is_win());
            assert_eq!(made.cost > 0, before != made.after);
            assert_eq!(
                Cards::from_iter(made.better.iter().map(|better| better.0)),
                position.legal_cards().iter().filter(is_better).collect()
            );
            position = after(position, made.card);
        }
    }
}

#[test]
fn a_blunder_is_a_mistake_and_a_wrong_guess_is_bad_luck() {
    let blame = |text: &str| {
        let (mut coach, setup) = (Coach::new(), text.parse().unwrap());
        let mut review = coach.review_setup(&setup);
        coach.judge(&mut review).unwrap();
        review.moves.last().unwrap().hindsight.unwrap().blame
    };
    // Playing last, the declarer ducks a trick of 14 with the ace in his hand.
    assert_eq!(blame("grand | rear | ST H7 | SK H8 | SA S7 | C7 C8 | ST SK S7"), Blame::Mistake);
    // Two suits look alike to the declarer, and only one is wrong.
    assert_eq!(blame("null | fore | C8 S8 DA | C7 CA S7 | SA H8 H9 | D7 D8 | C8"), Blame::BadLuck);
}

#[test]
fn a_view_is_the_same_whatever_the_hidden_cards() {
    for index in 0..20 {
        let deal = Position::biddable(3, index, None);
        let [fore, middle, rear] = Seat::ALL.map(|seat| deal.hand(seat));
        let swapped = Position::new(
            deal.game(),
            deal.declarer(),
            [fore, rear, middle],
            deal.taken(Side::Declarer),
            Seat::Fore,
        );
        let view = |position: Position| View::of(&position.into(), Contract::new(deal.game()));
        assert_eq!(view(deal), view(swapped.unwrap()));
    }
}

#[test]
fn a_typed_view_is_the_view_of_the_game() {
    for index in 0..100 {
        let setup = played(index, 1 + index as usize % 28);
        let (start, seat) = (setup.start(), setup.position().to_move());
        let cards = kiebitz::skat::Notation::Symbols.names(setup.played().iter().copied());
        let discard =
            if seat == start.declarer() { start.taken(Side::Declarer) } else { Cards::EMPTY };
        let typed = format!(
            "{} | {} | {} | {cards} | {discard}",
            start.game(),
            start.declarer(),
            start.hand(seat)
        )
        .parse::<View>();
        assert_eq!(
            typed.ok(),
            (!setup.position().is_over()).then(|| View::of(&setup, Contract::new(start.game())))
        );
    }
}

#[test]
fn a_view_that_cannot_arise_names_the_card() {
    const HAND: &str = "SJ CA CT C7 SK S9 H8 H7 DQ D9";
    for (text, expected) in [
        (format!("grand | rear | {HAND} | CA D7 C8 CT C9 CK"), "revoked C9"),
        (format!("grand | rear | {HAND} | SA H7 S7 D7"), "revoked SK"),
        (format!("grand | rear | {HAND} | CA"), "card-twice CA"),
        (format!("grand | rear | {HAND} | [] | D7 D8"), "cannot-be-seen"),
        (format!("grand | fore | {HAND}"), "discard-missing"),
        (format!("null ouvert | rear | {HAND}"), "open-cards-missing"),
        ("grand | rear | CA CT".into(), "uneven-hands"),
    ] {
        let found = faults(text.parse::<View>());
        assert!(found.iter().any(|fault| fault.starts_with(expected)), "{text}: {found:?}");
    }
}

#[test]
fn estimates_repeat_for_a_seed_on_any_number_of_threads() {
    let view = View::of(&played(1, 7), Contract::new(played(1, 0).start().game()));
    let hand = Hand::new(cards("CJ SJ HA HT HK H9 H7 SA S8 D7 CT DK"), Seat::Rear).unwrap();
    let ask = |threads, seed| {
        let mut coach = Coach::new().threads(threads).seed(seed).samples(30);
        (coach.hint(&view).unwrap(), coach.advise(hand).unwrap())
    };
    assert_eq!(ask(1, 5), ask(3, 5));
    assert_ne!(ask(1, 5).0, ask(1, 6).0);
}

#[test]
fn few_layouts_are_all_solved() {
    let setup = played(2, 22);
    let hint = Coach::new().hint(&View::of(&setup, Contract::new(setup.start().game()))).unwrap();
    assert_eq!(
        (hint.cards[0].win_chance.samples as u64, hint.cards[0].win_chance.margin),
        (hint.layouts, 0.0)
    );
}

#[test]
fn advice_knows_the_bid_and_what_the_skat_does_to_the_tops() {
    let advise = |text, bid| {
        Coach::new()
            .samples(240)
            .advise(Hand::new(cards(text), Seat::Fore).unwrap().at_bid(Bid::new(bid).unwrap()))
            .unwrap()
    };
    assert_eq!(advise("CK CQ C9 SK SQ HK HQ H9 DK DQ", 18).max_bid, None);
    let null = "C7 C8 C9 S7 S8 S9 H7 H8 D7 D8 CA HA";
    assert_eq!(
        (advise(null, 46).games[0].contract, advise(null, 46).games[0].win_chance.value),
        (Contract::new(GameType::Null).ouvert(), 1.0)
    );
    let games = advise(null, 48).games;
    assert!(!games.is_empty() && games.iter().all(|game| game.contract.game() != GameType::Null));
    // Without 4 it is worth 60 and more, but a jack in the skat spoils that.
    let chance = |bid| {
        let games = advise("HA HT HK HQ H9 H8 H7 CA SA DA", bid).games;
        games
            .iter()
            .find(|game| game.contract == Contract::new(GameType::Hearts).hand())
            .unwrap()
            .win_chance
            .value
    };
    assert!(chance(60) < chance(18) - 0.1);
}

#[test]
fn work_can_be_cancelled() {
    let mut coach = Coach::new().threads(2).on_progress(|_| ControlFlow::Break(()));
    assert_eq!(
        coach.advise(Hand::new(cards("CJ SJ HA HT HK H9 H7 SA S8 D7"), Seat::Fore).unwrap()),
        Err(Cancelled)
    );
}
