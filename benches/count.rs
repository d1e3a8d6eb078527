//! The three sums beside the standard library's word splitting of the same lines.

use std::hint::black_box;

use criterion::{Criterion, Throughput};

mod cases;

/// Enough lines that the processor cannot learn them by heart.
const LINES: u64 = 100_000;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let rng = &mut fastrand::Rng::with_seed(1);
    for (name, case, sum) in cases::SUMS {
        let (lines, answers): (Vec<_>, Vec<_>) = (0..LINES).map(|_| case(rng)).unzip();
        let (lines, total) =
            (|| lines.iter().map(|line| black_box(line.as_str())), answers.iter().sum::<u32>());
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(LINES));
        group.bench_function("kiebitz", |b| {
            b.iter(|| assert_eq!(lines().map(sum).sum::<u32>(), total))
        });
        group.bench_function("split_whitespace", |b| {
            b.iter(|| lines().flat_map(str::split_whitespace).count())
        });
    }
    criterion.final_summary();
}
