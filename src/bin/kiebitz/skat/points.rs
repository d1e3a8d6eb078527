//! `kiebitz skat points`.

use kiebitz::skat::{Card, CardCause, Cards, read_cards};
use kiebitz::text::Faults;
use serde_json::json;

use super::notation::NotationFlag;
use crate::line_command::{LineCommand, LineFlags, Style};
use crate::output::{Console, Done, Out, Table};

/// The card points (Augen) of a hand
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz skat points UA OB DL KH
  kiebitz skat points --explain CJ ST HA D7
  kiebitz skat points Kreuz-Bube, Herz 10, J♠")]
pub struct Args {
    /// Cards in the German pack (UA 0L), ISS (CJ ST), English (JC 10S, J♣) or words (Kreuz-Bube)
    #[arg(value_name = "CARD")]
    case: Vec<String>,

    #[command(flatten)]
    notation: NotationFlag,

    #[command(flatten)]
    flags: LineFlags,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        self.flags.run(Points(self.notation), &self.case, console)
    }
}

struct Points(NotationFlag);

impl LineCommand for Points {
    type Cause = CardCause;

    #[inline]
    fn answer(&mut self, case: &str, style: Style, out: &mut Out) -> Result<(), Faults<CardCause>> {
        let notation = self.0.given();
        let points = Cards::read(case, notation)?.points();
        match style {
            Style::Bare => out.number(points),
            Style::Explained => out.line(self.explained(&read_cards(case, notation)?, points)),
            Style::Json { explain } => {
                let cards = read_cards(case, notation)?;
                let mut answer = json!({ "points": points, "cards": cards });
                if explain {
                    let step = |card: &Card| json!({ "card": card, "points": card.points() });
                    answer["steps"] = cards.iter().map(step).collect();
                }
                out.json(&answer);
            }
        }
        Ok(())
    }
}

impl Points {
    fn explained(&self, cards: &[Card], points: u8) -> Table {
        let mut table = Table::new("<<>");
        for &card in cards {
            let name = format!("{} of {}", card.rank(), card.suit());
            table.add(&[&self.0.name(card), &name, &card.points()]);
        }
        table.rule();
        table.add(&[&"", &"card points", &points]);
        table
    }
}
