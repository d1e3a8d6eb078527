//! Seeded inputs for the benchmarks.
#![allow(dead_code, reason = "each benchmark uses a part")]

use fastrand::Rng;
use kiebitz::dm::{Incantation, Row};
use kiebitz::molkky::{Numbers, Pins, Score};
use kiebitz::skat::iss::{Action, Record};
use kiebitz::skat::{Cards, Deal, Move, Notation, Seat};

/// A command, a maker of a line with its answer, and the library's way from one to the other.
type Sum = (&'static str, fn(&mut Rng) -> (String, u32), fn(&str) -> u32);

pub const SUMS: [Sum; 3] = [
    ("dm cost", spell, |line| line.parse::<Incantation>().unwrap().cost()),
    ("skat points", hand, |line| line.parse::<Cards>().unwrap().points().into()),
    ("molkky score", run, |line| Score::read(line, Numbers::Guess).unwrap().score.points().into()),
];

fn spell(rng: &mut Rng) -> (String, u32) {
    let rows = &Row::ALL[..rng.usize(2..=4)];
    let runes = Vec::from_iter(rows.iter().map(|row| row.runes()[rng.usize(..6)]));
    let power = runes[0].name().parse().unwrap();
    (
        Vec::from_iter(runes.iter().map(|rune| rune.name())).join(" "),
        runes.iter().map(|rune| rune.cost(power)).sum(),
    )
}

fn hand(rng: &mut Rng) -> (String, u32) {
    let mut hand = Vec::from_iter(Deal::shuffled(rng.u64(..)).hand(Seat::Fore));
    rng.shuffle(&mut hand);
    (Notation::German.names(hand.clone()), hand.iter().map(|card| u32::from(card.points())).sum())
}

fn run(rng: &mut Rng) -> (String, u32) {
    let (mut masks, mut score) = (Vec::new(), Score::ZERO);
    while masks.len() < 10 && !score.has_won() {
        let mask = if rng.bool() { 1 << rng.u16(..12) } else { rng.u16(..4096) };
        score = score.after(Pins::from_mask(mask).unwrap().into()).unwrap();
        masks.push(mask);
    }
    (format!("{masks:?}"), score.points().into())
}

/// A game of random cards after a short auction, with the properties that the server writes.
pub fn record(rng: &mut Rng) -> Record {
    let mut record = Record::new(Deal::shuffled(rng.u64(..)));
    for name in ["PC", "SE", "ID", "DT", "P0", "P1", "P2", "R0", "R1", "R2"] {
        record = record.with_property(name, &rng.u32(..).to_string()).unwrap();
    }
    while record.verdict().is_none() {
        let (seat, moves) = (record.game().to_move().unwrap(), record.game().legal_moves());
        let choice = match moves[0] {
            Move::TakeSkat | Move::Call(_) | Move::Hold if rng.u8(..4) > 0 => moves[0],
            Move::Call(_) => Move::Pass,
            _ => moves[rng.usize(..moves.len())],
        };
        record.apply(seat, Action::Move(choice)).unwrap();
    }
    record
}
