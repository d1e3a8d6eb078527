//! `kiebitz skat`.

mod notation;
mod points;

use crate::output::{Console, Done};

#[derive(clap::Subcommand)]
pub enum Command {
    Points(points::Args),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Done {
        match self {
            Self::Points(args) => args.run(console),
        }
    }
}
