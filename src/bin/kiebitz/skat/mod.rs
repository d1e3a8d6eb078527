//! `kiebitz skat`.

mod advise;
mod bot;
mod deal;
mod hint;
mod list;
mod notation;
mod points;
mod records;
mod replay;
mod review;
mod sampling;
mod solve;
mod story;
mod summary;
mod threads;
mod value;

use crate::output::{Console, Done};

#[derive(clap::Subcommand)]
pub enum Command {
    Points(points::Args),
    Value(value::Args),
    Replay(replay::Args),
    List(list::Args),
    Solve(solve::Args),
    Deal(deal::Args),
    Review(review::Args),
    Hint(hint::Args),
    Advise(advise::Args),
    Bot(bot::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Done {
        match self {
            Self::Points(args) => args.run(console),
            Self::Value(args) => args.run(console),
            Self::Replay(args) => args.run(console),
            Self::List(args) => args.run(console),
            Self::Solve(args) => args.run(console),
            Self::Deal(args) => args.run(console),
            Self::Review(args) => args.run(console),
            Self::Hint(args) => args.run(console),
            Self::Advise(args) => args.run(console),
            Self::Bot(args) => args.run(console),
        }
    }
}
