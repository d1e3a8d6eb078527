//! What a club player does without a solver.

pub(super) mod strength;

mod dealing;
