//! `kiebitz dm`.

mod cast;
mod champions;
mod cost;
mod flags;
mod numbers;
mod spells;
mod train;

use crate::output::{Console, Done};

#[derive(clap::Subcommand)]
pub enum Command {
    Cost(cost::Args),
    Spells(spells::Args),
    Cast(cast::Args),
    Champions(champions::Args),
    Train(train::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Done {
        match self {
            Self::Cost(args) => args.run(console),
            Self::Spells(args) => args.run(console),
            Self::Cast(args) => args.run(console),
            Self::Champions(args) => args.run(console),
            Self::Train(args) => args.run(console),
        }
    }
}
