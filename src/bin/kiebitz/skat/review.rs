//! `kiebitz skat review`.

use std::path::PathBuf;

use kiebitz::skat::coach::{Hindsight, Review, ReviewedCard};
use kiebitz::skat::iss::Record;
use kiebitz::skat::{Cards, GameType, Goal, Setup, Side};
use serde_json::json;

use super::notation::NotationFlag;
use super::records::{RecordCommand, for_each_record};
use super::sampling::{METHOD, SamplingFlags};
use super::story;
use crate::line_command::{ARGUMENTS, Case};
use crate::output::{Console, Done, Message, Out, Stop, Table};

/// Go through a game card by card: could it have been won, and could you have known?
#[derive(clap::Args)]
#[command(
    after_help = "A game is an ISS record, or a deal as `skat solve` reads it with the cards played as a
seventh field.

Examples:
  kiebitz skat review game.sgf
  kiebitz skat review 'grand | fore | CJ SA | SJ S7 | ST HA | CA CT | SA S7 ST'"
)]
pub struct Args {
    /// Files with one game a line, or one deal in quotes; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Solve with open cards only, and skip the slower question of who could have known
    #[arg(long)]
    open_cards: bool,

    #[command(flatten)]
    sampling: SamplingFlags,

    #[command(flatten)]
    notation: NotationFlag,
}

impl Args {
    pub fn run(mut self, console: &mut Console) -> Done {
        let files = std::mem::take(&mut self.files);
        let text = Vec::from_iter(files.iter().map(|file| file.to_string_lossy())).join(" ");
        if !text.contains('|') || files[0].exists() {
            return for_each_record(&files, &mut self, console);
        }
        let errors = self.answer(&Case { text: &text, file: ARGUMENTS, line: 1 }, console)?;
        if errors.is_empty() { Ok(()) } else { console.refuse(&errors) }
    }

    fn print(&self, review: &Review, dealt_skat: Option<Cards>, out: &mut Out) {
        let (start, names) = (&review.start, |cards| self.notation.names(cards));
        out.line(format_args!("{} plays {}", start.declarer(), review.contract));
        let is_discard = dealt_skat.is_some() && !review.contract.is_hand();
        let mut hands =
            story::hands(start, if is_discard { "laid away" } else { "skat" }, self.notation);
        dealt_skat
            .iter()
            .filter(|_| is_discard)
            .for_each(|&skat| hands.add(&[&"dealt skat", &names(skat)]));
        out.line(hands);
        let is_null = start.game() == GameType::Null;
        let mut table = Table::new("><<>><<");
        table.row([
            "trick",
            "seat",
            "card",
            "value",
            if is_null { "" } else { "cost" },
            "better",
            "could have known?",
        ]);
        table.add(&[&"", &"", &"", &review.value]);
        let tricks_before = 10 - start.hand(start.declarer()).len();
        for (at, made) in review.moves.iter().enumerate() {
            let trick =
                if at % 3 == 0 { (tricks_before + at / 3 + 1).to_string() } else { String::new() };
            let card = self.notation.name(made.card) + if made.turns { " !" } else { "" };
            let cost =
                if made.cost > 0 && !is_null { made.cost.to_string() } else { String::new() };
            let better = made
                .better
                .iter()
                .take(3)
                .map(|&(card, after)| format!("{} {after}", self.notation.name(card)));
            let hindsight = made.hindsight.map_or(String::new(), |seen| self.hindsight(seen));
            table.add(&[
                &trick,
                &made.seat,
                &card,
                &made.after,
                &cost,
                &Vec::from_iter(better).join(", "),
                &hindsight,
            ]);
        }
        out.line(format_args!("\n{table}\n"));
        match review.goal {
            Goal::Win => {}
            Goal::Points(needed @ ..=120) => out.line(format_args!(
                "For his announcement or his bid, the declarer needs {needed} card points."
            )),
            Goal::Points(_) => out.line("The game is overbid, and not even schwarz would save it."),
            _ => out.line("For his announcement or his bid, the declarer needs every trick."),
        }
        let winner = if review.was_winnable { "the declarer wins" } else { "the defenders win" };
        out.line(format_args!("With open cards and best play, {winner}. The value is the declarer's result from there on."));
        match review.turning_move.map(|at| (at, &review.moves[at])) {
            Some((at, made)) => out.line(format_args!(
                "The game turned (!) for the last time in trick {}, when {} played {} and not {}.",
                tricks_before + at / 3 + 1,
                made.seat,
                self.notation.name(made.card),
                self.notation.name(made.better[0].0),
            )),
            None => out.line("No card changed that."),
        }
        if review.moves.iter().any(|made| made.hindsight.is_some()) {
            out.line(format_args!(
                "{METHOD}\nThe bidding is ignored, so what it gave away counts as bad luck."
            ));
        }
        out.line("");
    }

    fn hindsight(
        &self,
        Hindsight { blame, rival, chance_gain, points_gain, .. }: Hindsight,
    ) -> String {
        let points = points_gain
            .map(|gain| format!(", {:+.1} ± {:.1} points", gain.value, gain.margin))
            .unwrap_or_default();
        let chance =
            format!("{:+.0}% ± {:.0}", 100.0 * chance_gain.value, 100.0 * chance_gain.margin);
        format!(
            "{blame}: {} {chance}{points} ({} deals)",
            self.notation.name(rival),
            chance_gain.samples
        )
    }
}

impl RecordCommand for Args {
    fn answer(&mut self, case: &Case, console: &mut Console) -> Result<Vec<Message>, Stop> {
        let mut coach = self.sampling.coach(console);
        let (mut review, record) = if case.text.contains("(;") {
            let record = match case.text.parse::<Record>() {
                Ok(record) => record,
                Err(faults) => return Ok(case.messages(&faults)),
            };
            let Some(play) = record.game().card_play() else {
                match console.json {
                    true => console.out.json(
                        &json!({ "file": case.file, "line": case.line, "game": null, "moves": [] }),
                    ),
                    false => console.out.line(format_args!(
                        "{}\nNo game was declared.\n",
                        story::title(&record, case)
                    )),
                }
                return Ok(Vec::new());
            };
            (coach.review(play), Some(record))
        } else {
            match Setup::read(case.text, self.notation.given()) {
                Ok(setup) => (coach.review_setup(&setup), None),
                Err(faults) => return Ok(case.messages(&faults)),
            }
        };
        if !self.open_cards {
            coach.judge(&mut review)?;
        }
        console.end_progress();
        let dealt_skat = record.as_ref().map(|record| record.game().deal().skat());
        if console.json {
            console.out.json(&as_json(&review, dealt_skat, case));
        } else {
            record.inspect(|record| console.out.line(story::title(record, case)));
            self.print(&review, dealt_skat, &mut console.out);
        }
        console.flush().map(|()| Vec::new())
    }
}

fn as_json(review: &Review, dealt_skat: Option<Cards>, case: &Case) -> serde_json::Value {
    let made = |made: &ReviewedCard| {
        json!({
            "seat": made.seat as usize,
            "card": made.card,
            "after": made.after,
            "cost": made.cost,
            "turns": made.turns,
            "better": Vec::from_iter(made.better.iter().map(|(card, after)| json!({ "card": card, "after": after }))),
            "hindsight": made.hindsight,
        })
    };
    let (start, is_hand) = (&review.start, review.contract.is_hand());
    json!({
        "file": case.file,
        "line": case.line,
        "game": start.game(),
        "declarer": start.declarer() as usize,
        "dealt_skat": dealt_skat,
        "discard": (!is_hand).then(|| start.taken(Side::Declarer)),
        "value": review.value,
        "winnable": review.was_winnable,
        "turning_move": review.turning_move,
        "moves": Vec::from_iter(review.moves.iter().map(made)),
    })
}
