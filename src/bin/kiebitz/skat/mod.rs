//! `kiebitz skat`.

mod list;
mod notation;
mod points;
mod records;
mod replay;
mod story;
mod summary;
mod value;

use crate::output::{Console, Done};

#[derive(clap::Subcommand)]
pub enum Command {
    Points(points::Args),
    Value(value::Args),
    Replay(replay::Args),
    List(list::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Done {
        match self {
            Self::Points(args) => args.run(console),
            Self::Value(args) => args.run(console),
            Self::Replay(args) => args.run(console),
            Self::List(args) => args.run(console),
        }
    }
}
