//! A Skat table with three simple bots. The library referees; the bots only choose.
//!
//! `cargo run --example table -- SEED` prints the game's value and its ISS record.

use kiebitz::skat::iss::{Action, Record, Verdict};
use kiebitz::skat::{Cards, Deal, Game, GameType, Move, Seat};

/// Plays its longest trumps if it has six, lays away its richest side cards, and plays high.
fn bot(game: &Game, seat: Seat) -> Option<Move> {
    let trumps = |kind: GameType, cards: Cards| (cards & kind.trumps()).len() as i32;
    let hand = game.hand(seat);
    let is_strong = GameType::ALL.into_iter().any(|kind| trumps(kind, hand) >= 6);
    game.legal_moves().into_iter().max_by_key(|&choice| match choice {
        Move::Call(bid) if is_strong && bid.value() == 18 => 1,
        Move::Call(_) | Move::Hold => -1,
        Move::TakeSkat => i32::MAX,
        Move::Declare(contract, discard) => {
            100 * trumps(contract.game(), hand - discard) + i32::from(discard.points())
        }
        Move::Play(card) => card.points().into(),
        _ => 0,
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut record = Record::new(Deal::shuffled(seed));
    while let Some(seat) = record.game().to_move() {
        let choice = bot(record.game(), seat).ok_or("the seat to move always has a move")?;
        // A server passes its clients' moves on just so, and sends any error back to them.
        record.apply(seat, Action::Move(choice))?;
    }
    match record.verdict() {
        Some(Verdict::Played(game)) => eprintln!("{}: {}", game.declarer, game.value),
        _ => eprintln!("passed in"),
    }
    println!("{record}");
    Ok(())
}
