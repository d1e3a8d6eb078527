//! `kiebitz skat value`.

use kiebitz::skat::{Note, NoteCause, Tops};
use kiebitz::text::Faults;
use serde_json::json;

use crate::line_command::{LineCommand, LineFlags, Style};
use crate::output::{Console, Done, Out};

/// What a game is worth in the list
#[derive(clap::Args)]
#[command(after_help = "The parts, in any order, in English or German:
  game         clubs, spades, hearts, diamonds, grand, null (Kreuz, Pik, Herz, Karo)
  declaration  hand, ouvert, schneider announced, schwarz announced (angesagt)
  tops         with N, without N (mit, ohne), or `with` and the declarer's twelve cards
  bid          bid N (gereizt)
  outcome      points N, tricks N (Augen, Stiche), or won, lost, schneider, schwarz
  house rules  kontra, re, bock

Examples:
  kiebitz skat value hearts hand with 1 bid 36 points 75
  kiebitz skat value --explain Grand Hand ohne 2 Schneider
  kiebitz skat value null bid 24 as clubs with 1")]
pub struct Args {
    /// The game in words
    #[arg(value_name = "WORD", allow_negative_numbers = true)]
    case: Vec<String>,

    #[command(flatten)]
    flags: LineFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        self.flags.run(Valuer, &self.case, console)
    }
}

struct Valuer;

impl LineCommand for Valuer {
    type Cause = NoteCause;

    fn answer(&mut self, case: &str, style: Style, out: &mut Out) -> Result<(), Faults<NoteCause>> {
        let note: Note = case.parse()?;
        let value = note.value();
        match style {
            Style::Bare => out.number(value.score()),
            Style::Explained => out.line(format_args!("{note}\n{value}")),
            Style::Json { explain } => {
                let mut answer = json!({
                    "score": value.score(),
                    "won": value.is_won(),
                    "overbid": value.is_overbid(),
                    "value": value.game_value(),
                    "game": note.contract().game(),
                    "tops": value.tops().map_or(0, Tops::signed),
                    "note": note,
                });
                if explain {
                    answer["explanation"] = json!(value.to_string());
                    answer["steps"] = json!(value.steps());
                }
                out.json(&answer);
            }
        }
        Ok(())
    }
}
