//! `kiebitz dm`.

mod cast;
mod champions;
mod cost;
mod flags;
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

/// A chance in percent, which never rounds to certain or to impossible.
fn percent(chance: Option<f64>) -> String {
    match chance.map(|chance| 100.0 * chance) {
        None => "?".to_owned(),
        Some(percent @ (0.0 | 100.0)) => format!("{percent}%"),
        Some(..0.1) => "<0.1%".to_owned(),
        Some(percent) => format!("{percent:.1}%"),
    }
}

/// `4`, or `4 to 5`.
fn span<T: PartialEq + std::fmt::Display>([least, most]: [T; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}
