//! `kiebitz skat hint`.

use kiebitz::skat::coach::{CardHint, View};
use kiebitz::skat::{Seat, Side};
use serde_json::json;

use super::notation::NotationFlag;
use super::sampling::{METHOD, SamplingFlags, percent};
use crate::line_command::{ARGUMENTS, flag};
use crate::output::{Console, Done, Message, Table};

/// Rank the legal cards of the seat to move, from what that seat knows
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz skat hint --game hearts --declarer fore --discard 'CT DK' CJ SJ HA HT HK H9 H7 SA S8 D7
  kiebitz skat hint --game grand --declarer rear --played 'CA' C7 CT SK S9 H8 H7 HK DQ D9 DJ")]
pub struct Args {
    /// Your cards; those that you have played may be left in or out
    #[arg(value_name = "CARD", required = true)]
    cards: Vec<String>,

    /// What was declared, such as hearts, 'grand hand' or 'null ouvert'
    #[arg(short, long)]
    game: String,

    /// The declarer's seat: fore, middle or rear
    #[arg(short, long, value_name = "SEAT")]
    declarer: String,

    /// All the cards played so far, in order from the first trick
    #[arg(short, long, value_name = "CARDS", default_value = "[]", hide_default_value = true)]
    played: String,

    /// The two cards that you laid away, if you are the declarer
    #[arg(long, value_name = "CARDS")]
    discard: Option<String>,

    /// The declarer's open cards, if you defend against an ouvert
    #[arg(long, value_name = "CARDS", conflicts_with = "discard")]
    open: Option<String>,

    /// Your seat, as a check: it follows from the cards played
    #[arg(short, long, value_parser = flag::<Seat, _>)]
    seat: Option<Seat>,

    #[command(flatten)]
    sampling: SamplingFlags,

    #[command(flatten)]
    notation: NotationFlag,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let gives = (self.discard.is_some(), self.open.is_some());
        let fields = [self.game, self.declarer, self.cards.join(" "), self.played];
        let text =
            Vec::from_iter(fields.into_iter().chain(self.discard).chain(self.open)).join(" | ");
        let view = match View::read(&text, self.notation.given()) {
            Ok(view) => view,
            Err(faults) => return console.refuse(&Message::all_of(&faults, &text, ARGUMENTS, 1)),
        };
        if let Some(seat) = self.seat.filter(|&seat| seat != view.seat()) {
            let text =
                format!("after these cards it is the turn of {}, not of {seat}", view.seat());
            return Err(Message::error("out-of-turn", text).at(ARGUMENTS, 1).into());
        }
        if let ((true, _), Side::Defenders) | ((_, true), Side::Declarer) = (gives, view.side()) {
            let text = "--discard is for the declarer's turn, and --open for a defender's";
            return Err(Message::error("cannot-be-seen", text).at(ARGUMENTS, 1).into());
        }
        let hint = self.sampling.coach(console).hint(&view)?;
        console.end_progress();
        let (best, layouts) = (hint.cards[0], hint.layouts);
        let bias = match view.side() {
            Side::Declarer => {
                "Real defenders cannot see your cards, and you cannot see theirs: a guess always seems to come off."
            }
            Side::Defenders => {
                "The bidding is ignored, so the declarer seems weaker than he is: trust the order more than the chances."
            }
        };
        if console.json {
            let card = |hint: &CardHint| json!({ "card": hint.card, "win_chance": hint.win_chance.value, "margin": hint.win_chance.margin, "points": hint.points });
            let (cards, samples) =
                (Vec::from_iter(hint.cards.iter().map(card)), best.win_chance.samples);
            let method = format!("{METHOD} {bias}");
            console.out.json(&json!({ "seat": view.seat() as usize, "best": cards[0], "cards": cards, "samples": samples, "layouts": layouts, "method": method }));
            return Ok(());
        }
        let mut table = Table::new("<>>");
        table.row([
            "card",
            "your side wins",
            if best.points.is_some() { "its card points" } else { "" },
        ]);
        for hint in &hint.cards {
            let points = hint.points.map_or(String::new(), |points| {
                format!("{:.1} ± {:.1}", points.value, points.margin)
            });
            table.add(&[&self.notation.name(hint.card), &percent(hint.win_chance), &points]);
        }
        let basis = match best.win_chance.samples as u64 {
            samples if samples == layouts => format!("all {layouts} layouts"),
            samples => format!("{samples} samples of {layouts} layouts"),
        };
        let (seat, card) = (view.seat(), self.notation.name(best.card));
        console
            .out
            .line(format_args!("As {seat}, play {card} ({basis}).\n\n{table}\n\n{METHOD}\n{bias}"));
        Ok(())
    }
}
