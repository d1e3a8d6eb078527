//! `kiebitz dm`.

mod cost;

use crate::output::{Console, Done};

#[derive(clap::Subcommand)]
pub enum Command {
    Cost(cost::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Done {
        match self {
            Self::Cost(args) => args.run(console),
        }
    }
}
