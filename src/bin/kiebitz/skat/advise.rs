//! `kiebitz skat advise`.

use kiebitz::skat::coach::Hand;
use kiebitz::skat::report::{AdviceReport, METHOD};
use kiebitz::skat::{Bid, Cards, Seat};

use super::notation::NotationFlag;
use super::sampling::{SamplingFlags, percent};
use crate::line_command::{ARGUMENTS, flag};
use crate::output::{Console, Done, Message, Table, signed};

/// What to bid with ten cards, or what to play and lay away with twelve
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz skat advise --seat fore CJ SJ HA HT HK H9 H7 SA S8 D7
  kiebitz skat advise --seat rear --bid 24 CJ SJ HA HT HK H9 H7 SA S8 D7 CT DK")]
pub struct Args {
    /// Ten cards, or twelve with the skat
    #[arg(value_name = "CARD", required = true)]
    cards: Vec<String>,

    /// Your seat: fore, middle or rear
    #[arg(short, long, value_parser = flag::<Seat, _>)]
    seat: Seat,

    /// The bid that the game has to reach
    #[arg(short, long, default_value = "18", value_parser = bid)]
    bid: Bid,

    #[command(flatten)]
    sampling: SamplingFlags,

    #[command(flatten)]
    notation: NotationFlag,
}

fn bid(text: &str) -> Result<Bid, &'static str> {
    text.parse()
        .ok()
        .and_then(Bid::new)
        .ok_or("no game is worth this; the bids are 18, 20, 22, 23, 24, 27, 30 and so on")
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let text = self.cards.join(" ");
        let cards = match Cards::read(&text, self.notation.given()) {
            Ok(cards) => cards,
            Err(faults) => return console.refuse(&Message::all_of(&faults, &text, ARGUMENTS, 1)),
        };
        let wrong_count = || {
            let text = format!(
                "advice takes ten cards, or twelve with the skat, and these are {}",
                cards.len()
            );
            Message::error("wrong-card-count", text).at(ARGUMENTS, 1)
        };
        let hand = Hand::new(cards, self.seat).ok_or_else(wrong_count)?.at_bid(self.bid);
        let report = AdviceReport::of(&self.sampling.coach(console)?.advise(hand)?);
        console.end_progress();
        if console.json {
            console.out.json(&report);
        } else {
            console.out.line(self.verdict(&report));
            console.out.line(format_args!(
                "\n{}\n\n{METHOD}\n{}",
                self.table(&report),
                report.bias
            ));
        }
        Ok(())
    }

    fn verdict(&self, report: &AdviceReport) -> String {
        let best = report.best.contract;
        if let Some(discard) = report.best.discard {
            return format!("Play {best} and lay away {}.", self.notation.names(discard));
        }
        match report.max_bid.filter(|&most| most >= self.bid) {
            Some(most) => format!("Bid up to {most}. The best game at {} is {best}.", self.bid),
            None => format!("Pass: at {}, no game promises a plus.", self.bid),
        }
    }

    fn table(&self, report: &AdviceReport) -> Table {
        let mut table = Table::new("<<>>>>");
        let lay_away = if report.best.discard.is_some() { "lay away" } else { "" };
        table.row(["game", lay_away, "chance", "Seeger-Fabian", "bid up to", "samples"]);
        for game in &report.games {
            let discard = self.notation.names(game.discard.unwrap_or_default());
            let chance = percent(game.win_chance, game.margin);
            let score = format!("{} ± {:2.0}", signed(game.score.value, 0), game.score.margin);
            let max_bid = game.max_bid.map_or("-".into(), |bid| bid.to_string());
            table.add(&[&game.contract, &discard, &chance, &score, &max_bid, &game.samples]);
        }
        table
    }
}
