use kiebitz::skat::{Card, Cards, Notation, read_cards};
use proptest::prelude::*;

use crate::{cards, faults};

const NOTATIONS: [Notation; 5] =
    [Notation::German, Notation::Iss, Notation::English, Notation::Symbols, Notation::Words];

#[test]
fn every_card_round_trips_in_every_notation() {
    for card in Cards::ALL {
        assert_eq!(card.to_string().parse(), Ok(card));
        for notation in NOTATIONS {
            assert_eq!(Cards::read(&notation.name(card), Some(notation)), Ok(card.into()));
        }
    }
    assert_eq!(Cards::ALL.points(), 120);
}

#[test]
fn a_card_has_many_spellings() {
    let ten: Card = "0L".parse().unwrap();
    for text in [
        "10l",
        "ST",
        "s10",
        "TS",
        "♠10",
        "10 ♠\u{fe0f}",
        "GRU\u{308}N-Zehn",
        "Pikzehn",
        "ten of spades",
        "['ＳＴ']",
    ] {
        assert_eq!(text.parse(), Ok(ten), "{text}");
    }
}

#[test]
fn the_other_cards_settle_da() {
    assert_eq!(cards("DA"), cards("A♣"));
    assert_eq!(cards("DA 7H JS"), cards("A♣ 7♥ J♠"));
    assert_eq!(cards("DA CA"), cards("A♦ A♣"));
    assert_eq!(cards("S7 DA Eichel Unter"), cards("7♠ A♦ J♣"));
    assert_eq!(Cards::read("DA CJ OL", Some(Notation::Iss)), Ok(cards("A♦ J♣ Q♠")));
    assert_eq!(Cards::read("DA CJ", Some(Notation::German)), Ok(cards("A♣ J♣")));
    assert_eq!(faults("DA CJ OL".parse::<Cards>()), ["ambiguous-card DA"]);
    assert_eq!(faults("DA AC".parse::<Cards>()), ["card-twice AC"]);
}

#[test]
fn a_suit_in_words_takes_its_rank_as_an_initial() {
    assert_eq!(cards("Kreuz B, Pik D, Herz A, Karo K"), cards("J♣ Q♠ A♥ K♦"));
    assert_eq!(cards("Eichel U, Grün O, rot-d, Schellen K"), cards("J♣ Q♠ A♥ K♦"));
    assert_eq!(cards("Eichel D, Laub D, Schellen D, Karo D"), cards("A♣ A♠ A♦ Q♦"));
    assert_eq!(cards("♥D B♣ PikB"), cards("Q♥ J♣ J♠"));
}

#[test]
fn the_other_cards_settle_herz_d() {
    for (others, herz_d) in [
        ("Pik 7", "Q♥"),
        ("S7", "Q♥"),
        ("JC", "Q♥"),
        ("Herz B", "Q♥"),
        ("Kreuz U", "Q♥"),
        ("Grün 7", "A♥"),
        ("7L", "A♥"),
        ("Herz Ober", "A♥"),
    ] {
        for text in [format!("Herz D, {others}"), format!("{others} Herz D")] {
            assert_eq!(cards(&text), cards(others) | cards(herz_d), "{text}");
        }
    }
    for others in ["", "Herz 10, Herz K", "7H DA", "Pik 7, Grün 8"] {
        assert_eq!(faults(format!("Herz D {others}").parse::<Cards>()), ["ambiguous-rank Herz D"]);
    }
    assert_eq!(Cards::read("Herz D", Some(Notation::German)), Ok(cards("A♥")));
    assert_eq!(Cards::read("Herz D", Some(Notation::Iss)), Ok(cards("Q♥")));
}

#[test]
fn all_faults_are_named() {
    assert_eq!(faults("7A 8L 0K DB 8L".parse::<Cards>()), ["unknown-card 0K", "card-twice 8L"]);
    assert_eq!(
        faults("CJ Kreuz Bube Herz".parse::<Cards>()),
        ["card-twice Kreuz Bube", "half-a-card Herz"]
    );
    assert_eq!(faults(" , ".parse::<Cards>()), ["no-cards"]);
    assert_eq!(Cards::EMPTY.to_string().parse(), Ok(Cards::EMPTY));
    assert_eq!(faults("CJ SJ".parse::<Card>()), ["not-one-card CJ SJ"]);
    assert_eq!("Kruez-Bube".parse::<Cards>().unwrap_err()[0].suggestion(), Some("Kreuz"));
    assert_eq!(faults("Kruez-Bube".parse::<Cards>()), ["unknown-card Kruez"]);
    assert_eq!(faults("Herz Dmae".parse::<Cards>()), ["unknown-card Dmae"]);
}

proptest! {
    #[test]
    fn hands_round_trip_and_count_card_by_card(hand in prop::sample::subsequence(Vec::from_iter(Cards::ALL), 1..=32).prop_shuffle()) {
        let set = Cards::from_iter(hand.clone());
        prop_assert_eq!(set.to_string().parse(), Ok(set));
        for notation in NOTATIONS {
            prop_assert_eq!(&read_cards(&notation.names(hand.clone()), Some(notation))?, &hand);
        }
        let worth = |rank| "xxUOKxxxxx0D".find(rank).unwrap_or(0) as u8;
        let german = Notation::German.names(hand);
        let sum: u8 = german.split_whitespace().map(|card| worth(&card[..1])).sum();
        prop_assert_eq!(cards(&german).points(), sum);
    }

    #[test]
    fn the_set_reader_agrees_with_the_list_reader(text in r"((DA|CJ|UA|AC|CA|7H|Herz|10|\[|\]|\PC) ?){0,6}") {
        prop_assert_eq!(text.parse::<Cards>(), read_cards(&text, None).map(Cards::from_iter));
    }
}
