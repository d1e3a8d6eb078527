//! `kiebitz skat advise`.

use kiebitz::skat::coach::{Advice, Hand, Prospect};
use kiebitz::skat::{Bid, Cards, Seat};
use serde_json::json;

use super::notation::NotationFlag;
use super::sampling::{METHOD, SamplingFlags, percent};
use crate::line_command::{ARGUMENTS, flag};
use crate::output::{Console, Done, Message, Out, Table};

const BIAS: &str = "Real defenders cannot see your cards, so most closed games, null above all, are won more often than this.";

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
        let advice = self.sampling.coach(console).advise(hand)?;
        console.end_progress();
        if console.json {
            let games: Vec<_> = advice.games.iter().map(as_json).collect();
            let max_bid = advice.max_bid.map_or(0, Bid::value);
            console.out.json(&json!({ "max_bid": max_bid, "best": games[0], "games": games, "method": format!("{METHOD} {BIAS}") }));
        } else {
            self.print(&advice, &mut console.out);
        }
        Ok(())
    }

    fn print(&self, advice: &Advice, out: &mut Out) {
        let best = advice.games[0];
        match (best.discard, advice.max_bid) {
            (Some(discard), _) => out.line(format_args!(
                "Play {} and lay away {}.",
                best.contract,
                self.notation.names(discard)
            )),
            (None, Some(bid)) if bid >= self.bid => out.line(format_args!(
                "Bid up to {bid}. The best game at {} is {}.",
                self.bid, best.contract
            )),
            _ => out.line(format_args!("Pass: at {}, no game promises a plus.", self.bid)),
        }
        let mut table = Table::new("<<>>>>");
        table.row([
            "game",
            if best.discard.is_some() { "lay away" } else { "" },
            "chance",
            "Seeger-Fabian",
            "bid up to",
            "samples",
        ]);
        for game in &advice.games {
            let (discard, score) = (
                self.notation.names(game.discard.unwrap_or_default()),
                format!("{:+.0} ± {:2.0}", game.score.value, game.score.margin),
            );
            let max_bid = game.max_bid.map_or("-".into(), |bid| bid.to_string());
            table.add(&[
                &game.contract,
                &discard,
                &percent(game.win_chance),
                &score,
                &max_bid,
                &game.score.samples,
            ]);
        }
        out.line(format_args!("\n{table}\n\n{METHOD}\n{BIAS}"));
    }
}

fn as_json(prospect: &Prospect) -> serde_json::Value {
    let mut game = json!(prospect.contract);
    let fields = [
        ("win_chance", json!(prospect.win_chance.value)),
        ("margin", json!(prospect.win_chance.margin)),
        ("samples", json!(prospect.win_chance.samples)),
        ("score", json!(prospect.score)),
        ("max_bid", json!(prospect.max_bid.map_or(0, Bid::value))),
    ];
    let discard = prospect.discard.map(|discard| ("discard", json!(discard)));
    fields.into_iter().chain(discard).for_each(|(name, value)| game[name] = value);
    game
}
