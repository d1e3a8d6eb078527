//! `kiebitz skat deal`.

use kiebitz::skat::report::DealReport;
use kiebitz::skat::{GameType, Notation, Position};

use super::notation::NotationFlag;
use crate::output::{Console, Done};

/// Generate deals in the form that `skat solve` reads
#[derive(clap::Args)]
#[command(mut_arg("notation", |flag| flag.help("How cards are printed [default: iss]")))]
#[command(after_help = "Examples:
  kiebitz skat deal --seed 7
  kiebitz skat deal --seed 7 --count 100 --biddable | kiebitz skat solve")]
pub struct Args {
    /// The same seed gives the same deals on every machine
    #[arg(long)]
    seed: u64,

    /// How many deals
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,

    /// Only games that a club player might declare, with a sensible discard
    #[arg(short, long)]
    biddable: bool,

    /// Only this game: clubs, spades, hearts, diamonds, grand or null
    #[arg(short, long, value_parser = crate::line_command::flag::<GameType, _>)]
    game: Option<GameType>,

    #[command(flatten)]
    notation: NotationFlag,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let deal = if self.biddable { Position::biddable } else { Position::random };
        let notation = self.notation.given().unwrap_or(Notation::Iss);
        for index in 0..self.count {
            let report = DealReport::of(&deal(self.seed, index, self.game), notation);
            if console.json {
                console.out.json(&report);
            } else {
                console.out.line(report.deal);
            }
            if index % 256 == 255 {
                console.flush()?;
            }
        }
        Ok(())
    }
}
