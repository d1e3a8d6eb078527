//! The solver on seeded biddable deals, beside a plain alpha-beta search with a table.

use std::collections::HashMap;
use std::time::Instant;

use kiebitz::skat::{Cards, GameType, Goal, Position, Seat, Side, Solver};

const DEALS: usize = 500;
/// The plain search takes a second or so for each.
const PLAIN_DEALS: usize = 20;

/// Tries every legal card, the dearest first, and remembers each position before a lead.
fn plain_wins(position: Position, known: &mut HashMap<(Cards, Seat, u8), bool>) -> bool {
    let points = position.points(Side::Declarer);
    if points > 60 || position.points(Side::Defenders) >= 60 {
        return points > 60;
    }
    let key = (
        position.taken(Side::Declarer) | position.taken(Side::Defenders),
        position.to_move(),
        points,
    );
    if let Some(&wins) = known.get(&key).filter(|_| position.trick().is_empty()) {
        return wins;
    }
    let wants = position.to_move() == position.declarer();
    let gets_it = position.game().sorted(position.legal_cards()).into_iter().any(|card| {
        let mut next = position;
        next.play(card).unwrap();
        plain_wins(next, known) == wants
    });
    known.extend(position.trick().is_empty().then_some((key, gets_it == wants)));
    gets_it == wants
}

/// The answers and the milliseconds a deal.
fn timed<T>(
    name: &str,
    deals: &[Position],
    mut ask: impl FnMut(&mut Solver, &Position) -> T,
) -> (Vec<T>, f64) {
    let (mut solver, start) = (Solver::new(), Instant::now());
    let answers = deals.iter().map(|deal| ask(&mut solver, deal)).collect();
    let (time, nodes) = (
        start.elapsed().as_secs_f64() * 1e3 / deals.len() as f64,
        solver.nodes() / deals.len() as u64,
    );
    println!("{name:24} {time:9.3} ms a deal {nodes:8} nodes");
    (answers, time)
}

fn main() {
    let deals = |game| (0..).map(move |index| Position::biddable(2026, index, game));
    let trumps =
        Vec::from_iter(deals(None).take(DEALS).filter(|deal| deal.game() != GameType::Null));
    let nulls = Vec::from_iter(deals(Some(GameType::Null)).take(DEALS));
    let wins = |solver: &mut Solver, deal: &Position| solver.reaches(deal, Goal::Win).unwrap();

    let (exact, _) = timed("exact value", &trumps, |solver, deal| solver.forecast(deal).unwrap());
    let (verdicts, _) = timed("win or loss", &trumps, wins);
    let (best, _) =
        timed("every first card", &trumps, |solver, deal| solver.cards(deal).unwrap()[0].1);
    assert!(exact == best && exact.iter().map(|forecast| forecast.is_win()).eq(verdicts));
    let (verdicts, _) = timed("null", &nulls, wins);
    let mut solver = Solver::new();
    let by_best_card = nulls.iter().map(|deal| solver.cards(deal).unwrap()[0].1.is_win());
    assert!(by_best_card.eq(verdicts));

    let (ours, our_time) = timed("win or loss, first 20", &trumps[..PLAIN_DEALS], wins);
    let (plain, plain_time) =
        timed("the same, plain search", &trumps[..PLAIN_DEALS], |_, &deal| {
            plain_wins(deal, &mut HashMap::new())
        });
    assert_eq!(ours, plain);
    println!("{:.0} times as fast as the plain search", plain_time / our_time);
}
