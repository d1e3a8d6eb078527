//! `kiebitz skat deal`.

use kiebitz::skat::{GameType, Notation, Position, Seat, Setup, Side};
use serde_json::json;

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
        for index in 0..self.count {
            let position = deal(self.seed, index, self.game);
            let text =
                Setup::from(position).to_text(self.notation.given().unwrap_or(Notation::Iss));
            match console.json {
                false => console.out.line(text),
                true => console.out.json(&json!({
                    "deal": text,
                    "game": position.game(),
                    "declarer": position.declarer() as usize,
                    "hands": Seat::ALL.map(|seat| position.hand(seat)),
                    "skat": position.taken(Side::Declarer),
                })),
            }
            if index % 256 == 255 {
                console.flush()?;
            }
        }
        Ok(())
    }
}
