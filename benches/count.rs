//! The three sums beside the standard library's word splitting of the same lines.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use fastrand::Rng;
use kiebitz::dm::{Formula, Incantation, Power};
use kiebitz::molkky::{Numbers, Score};
use kiebitz::skat::{Cards, Notation};

/// Enough lines that the processor cannot learn them by heart.
const LINES: usize = 100_000;

fn compare(
    criterion: &mut Criterion,
    name: &str,
    mut case: impl FnMut(&mut Rng) -> (String, u32),
    sum: impl Fn(&str) -> u32,
) {
    let mut rng = Rng::with_seed(1);
    let (lines, answers): (Vec<_>, Vec<_>) = (0..LINES).map(|_| case(&mut rng)).unzip();
    let total: u32 = answers.iter().sum();
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(LINES as u64)).sample_size(20);
    group.bench_function("kiebitz", |b| {
        b.iter(|| assert_eq!(lines.iter().map(|line| sum(black_box(line))).sum::<u32>(), total));
    });
    group.bench_function("split_whitespace", |b| {
        b.iter(|| {
            lines.iter().map(|line| black_box(line).split_whitespace().count()).sum::<usize>()
        });
    });
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    let formulas = Vec::from_iter(Formula::all());
    let spell = |rng: &mut Rng| {
        let spell = Incantation::new(Power::ALL[rng.usize(..6)], formulas[rng.usize(..258)]);
        (spell.to_string(), spell.cost())
    };
    compare(criterion, "dm cost", spell, |line| line.parse::<Incantation>().unwrap().cost());

    let mut pack = Vec::from_iter(Cards::ALL);
    let hand = |rng: &mut Rng| {
        rng.shuffle(&mut pack);
        let hand = pack[..10].iter().copied();
        (Notation::German.names(hand.clone()), hand.map(|card| u32::from(card.points())).sum())
    };
    compare(criterion, "skat points", hand, |line| line.parse::<Cards>().unwrap().points().into());

    let run = |rng: &mut Rng| {
        // Several pins each, and too few throws to reach 50.
        let masks = Vec::from_iter((0..4).map(|_| rng.u32(..4096) | 3 << rng.u32(..11)));
        (format!("{masks:?}"), masks.iter().map(|mask| mask.count_ones()).sum())
    };
    let score = |line: &str| Score::read(line, Numbers::Guess).unwrap().score.points().into();
    compare(criterion, "molkky score", run, score);
    criterion.final_summary();
}
