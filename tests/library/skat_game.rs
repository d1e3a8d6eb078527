use fastrand::Rng;
use kiebitz::skat::Seat::{Fore, Middle, Rear};
use kiebitz::skat::{
    Bid, Card, Cards, Contract, Deal, Game, GameType, IllegalMove, Interruption, Margin, Move,
    Notation, Position, Seat, Side,
};

use crate::cards;

/// A random legal move that keeps the bidding low and treats every contract alike.
pub fn random_move(game: &Game, rng: &mut Rng) -> Move {
    let moves = game.legal_moves();
    match moves[0] {
        Move::Call(_) if rng.u8(..3) == 0 => Move::Pass,
        Move::Call(_) => moves[rng.usize(..moves.len().min(2))],
        Move::TakeSkat if rng.bool() => Move::TakeSkat,
        _ => moves[rng.usize(..moves.len())],
    }
}

/// The rules of play from the cards' names alone: a card's group, and its place from the top.
fn plain_rank(game: GameType, card: Card) -> (char, usize) {
    let name = Notation::Iss.name(card);
    let (suit, rank) = (name.chars().next().unwrap(), &name[1..]);
    match game {
        GameType::Null => (suit, "AKQJT987".find(rank).unwrap()),
        _ if rank == "J" => ('*', "CSHD".find(suit).unwrap()),
        _ if "CSHD".find(suit) == Some(game as usize) => ('*', 4 + "ATKQ987".find(rank).unwrap()),
        _ => (suit, "ATKQ987".find(rank).unwrap()),
    }
}

fn plain_legal(position: &Position) -> Cards {
    let (hand, group) =
        (position.hand(position.to_move()), |card| plain_rank(position.game(), card).0);
    let following: Cards = hand
        .iter()
        .filter(|&card| position.trick().led().map(group) == Some(group(card)))
        .collect();
    if following.is_empty() { hand } else { following }
}

#[test]
fn every_pair_of_cards_compares_as_the_plain_rules_say() {
    for (game, card) in
        GameType::ALL.into_iter().flat_map(|game| Cards::ALL.iter().map(move |card| (game, card)))
    {
        for best in Cards::ALL - card {
            let (new, old) = (plain_rank(game, card), plain_rank(game, best));
            assert_eq!(
                game.beats(card, best),
                if new.0 == old.0 { new.1 < old.1 } else { new.0 == '*' }
            );
        }
    }
    assert_eq!(
        GameType::Null.legal_cards(cards("DJ SA"), Some("D7".parse().unwrap())),
        cards("DJ")
    );
}

#[test]
fn random_games_total_120_and_refuse_every_illegal_move() {
    let mut played_out = 0;
    for seed in 0..1000 {
        let (mut game, mut rng) = (Game::new(Deal::shuffled(seed)), Rng::with_seed(seed));
        while let Some(due) = game.to_move() {
            let (legal, before) = (game.legal_moves(), game.clone());
            if let Some(play) = game.card_play() {
                assert_eq!(play.position().legal_cards(), plain_legal(play.position()));
            }
            let declarations = Contract::all().flat_map(|contract| {
                [Cards::EMPTY, before.deal().skat(), before.hand(due).iter().take(1).collect()]
                    .map(|cards| Move::Declare(contract, cards))
            });
            let others = [
                Move::Hold,
                Move::Pass,
                Move::TakeSkat,
                Move::Call(Bid::LOWEST),
                Move::Call(Bid::HIGHEST),
            ];
            for tried in Cards::ALL.iter().map(Move::Play).chain(others).chain(declarations) {
                assert!(game.apply(due.next(), tried).is_err());
                if legal.contains(&tried) {
                    game.clone().apply(due, tried).unwrap();
                } else {
                    game.apply(due, tried).unwrap_err();
                }
            }
            assert_eq!(game, before);
            game.apply(due, random_move(&game, &mut rng)).unwrap();
        }
        if let Some(play) = game.card_play().filter(|play| play.contract().game() != GameType::Null)
        {
            let end = play.position();
            assert_eq!(end.points(Side::Declarer) + end.points(Side::Defenders), 120);
            assert_eq!(end.tricks(Side::Declarer) + end.tricks(Side::Defenders), 10);
            played_out += 1;
        }
    }
    assert!(played_out > 500);
}

#[test]
fn the_auction_runs_middle_to_fore_then_rear_to_the_survivor() {
    let (call, hold, pass) = (|value| Move::Call(Bid::new(value).unwrap()), Move::Hold, Move::Pass);
    let result = |moves: &[(Seat, Move)]| {
        let mut game = Game::new(Deal::shuffled(0));
        moves.iter().try_for_each(|&(seat, made)| game.apply(seat, made))?;
        Ok((game.declarer(), game.bid().map(Bid::value), game.to_move()))
    };
    assert_eq!(result(&[(Middle, pass), (Rear, pass), (Fore, pass)]), Ok((None, None, None)));
    assert_eq!(
        result(&[(Middle, pass), (Rear, pass), (Fore, call(18))]),
        Ok((Some(Fore), Some(18), Some(Fore)))
    );
    let contested =
        [(Middle, call(18)), (Fore, pass), (Rear, call(30)), (Middle, hold), (Rear, pass)];
    assert_eq!(result(&contested), Ok((Some(Middle), Some(30), Some(Middle))));
    let too_low = [(Middle, call(18)), (Fore, pass), (Rear, call(18))];
    assert_eq!(result(&too_low), Err(IllegalMove::BidTooLow { highest: Bid::LOWEST }));
}

/// Forehand has a good spades without 1.
fn spades_deal() -> Deal {
    let hands = [
        "SJ HJ DJ SA ST SK CA CT HA D7",
        "CJ S9 CK CQ C9 HT HK H7 DK DQ",
        "SQ S8 C8 C7 HQ H9 H8 DA DT D9",
    ];
    Deal::new(hands.map(cards)).unwrap()
}

fn declared(contract: Contract, bid: u16, played: &str) -> Result<Game, IllegalMove> {
    let mut game = Game::new(spades_deal());
    game.apply(Middle, Move::Pass)?;
    game.apply(Rear, Move::Pass)?;
    game.apply(Fore, Move::Call(Bid::new(bid).unwrap()))?;
    if !contract.is_hand() {
        game.apply(Fore, Move::TakeSkat)?;
    }
    game.apply(Fore, Move::Declare(contract, game.hand(Fore) & game.deal().skat()))?;
    for card in kiebitz::skat::read_cards(&format!("[{played}]"), Some(Notation::Iss)).unwrap() {
        game.apply(game.to_move().unwrap(), Move::Play(card))?;
    }
    Ok(game)
}

const SPADES: Contract = Contract::new(GameType::Spades);
/// The declarer takes 66 card points in four tricks.
const DECIDED: &str = "CA CK C7 CT CQ C8 HA HT HQ SA S9 SQ";

#[test]
fn fouls_concessions_and_claims_are_scored_by_the_order() {
    use Interruption::*;
    let announced = SPADES.announcing(Margin::Schneider).unwrap();
    for (contract, bid, played, seat, how, score) in [
        (SPADES, 18, "CA", Middle, Foul, 22),
        (SPADES, 18, "CA", Rear, Concede, 22),
        (SPADES, 33, "CA", Middle, Foul, 33),
        (SPADES, 44, "SJ CJ S8", Middle, Foul, -88),
        (announced, 18, "", Middle, Foul, 55),
        (SPADES, 18, "CA", Fore, Concede, -44),
        (SPADES, 18, "CA", Fore, Foul, -44),
        (SPADES, 18, "CA CK C7 CT", Middle, AgreeToConcession, -44),
        (SPADES, 18, DECIDED, Fore, Foul, 22),
        (SPADES, 18, DECIDED, Rear, Foul, 22),
        (SPADES, 18, DECIDED, Rear, ThrowIn, 44),
        (SPADES, 18, "", Fore, ThrowIn, -88),
        (Contract::new(GameType::Null), 18, "", Rear, Concede, 23),
        (Contract::new(GameType::Null), 18, "", Fore, Concede, -46),
    ] {
        let mut game = declared(contract, bid, played).unwrap();
        game.interrupt(seat, how).unwrap();
        assert_eq!(
            game.value().unwrap().score(),
            score,
            "{contract} at {bid}, {played}, {seat} {how:?}"
        );
    }
    let mut late = declared(SPADES, 18, "CA CK C7 CT").unwrap();
    assert_eq!(late.interrupt(Fore, Concede), Err(IllegalMove::ConcessionNeedsConsent));
}

#[test]
fn a_failed_claim_gives_the_rest_away() {
    let mut game = declared(SPADES, 18, "CA CK C7").unwrap();
    game.interrupt(Fore, Interruption::ShowCards).unwrap();
    for (seat, card) in [(Fore, "SJ"), (Middle, "CJ"), (Rear, "S8")] {
        game.apply(seat, Move::Play(card.parse().unwrap())).unwrap();
    }
    assert_eq!(game.value().unwrap().score(), -66);
}

#[test]
fn a_refusal_names_its_rule() {
    let rule = |contract, bid, played| declared(contract, bid, played).unwrap_err().to_string();
    assert_eq!(rule(SPADES, 18, "CA CJ"), "middlehand plays J♣ but must follow clubs");
    assert_eq!(rule(SPADES, 18, "DJ DK"), "middlehand plays K♦ but must follow trumps");
    assert_eq!(rule(SPADES, 18, "CK"), "forehand does not hold K♣");
    assert_eq!(
        rule(Contract::new(GameType::Null), 24, ""),
        "null is worth less than the bid of 24"
    );
}
