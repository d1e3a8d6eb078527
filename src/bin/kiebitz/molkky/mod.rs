//! `kiebitz molkky`.

mod score;

use crate::output::{Console, Done};

#[derive(clap::Subcommand)]
pub enum Command {
    Score(score::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Done {
        match self {
            Self::Score(args) => args.run(console),
        }
    }
}
