//! `kiebitz skat replay`.

use std::path::PathBuf;

use kiebitz::skat::iss::{Record, Verdict};
use kiebitz::skat::{Bid, GameType, Tops};
use serde::Serialize;

use super::notation::NotationFlag;
use super::records::{RecordCommand, for_each_record};
use super::{story, summary::Summary};
use crate::line_command::Case;
use crate::output::{Console, Done, Message, Stop};

/// Referee ISS game records move by move, and check their results
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kiebitz skat replay game.sgf
  kiebitz skat replay --summary archive.sgf.bz2")]
pub struct Args {
    /// Records, one a line: plain, .gz, .bz2 or .zst; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Print only totals: games, win rates by game, faults by kind
    #[arg(short, long)]
    summary: bool,

    /// With --json, add the sum behind each score; the text always has it
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    notation: NotationFlag,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        let mut replay = Replay { args: &self, summary: Summary::default() };
        for_each_record(&self.files, &mut replay, console)?;
        if self.summary {
            replay.summary.print(console);
        }
        Ok(())
    }
}

struct Replay<'a> {
    args: &'a Args,
    summary: Summary,
}

impl RecordCommand for Replay<'_> {
    fn answer(&mut self, case: &Case, console: &mut Console) -> Result<Vec<Message>, Stop> {
        let (record, verdict) = match Record::referee(case.text) {
            Ok(refereed) => refereed,
            Err(faults) => return Ok(case.messages(&faults)),
        };
        if self.args.summary {
            self.summary.add(verdict);
        } else if console.json {
            console.out.json(&Answer::new(&record, verdict, case, self.args.explain));
        } else {
            story::tell(&record, verdict, case, self.args.notation, &mut console.out);
        }
        Ok(Vec::new())
    }

    fn refuse(&mut self, errors: &[Message], console: &mut Console) -> Done {
        self.summary.add_fault(errors[0].code());
        if self.args.summary { console.tell(errors) } else { console.refuse(errors) }
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    file: &'a str,
    line: usize,
    id: Option<&'a str>,
    outcome: &'static str,
    #[serde(flatten)]
    declared: Option<Declared>,
}

#[derive(Serialize)]
struct Declared {
    declarer: usize,
    game: GameType,
    hand: bool,
    ouvert: bool,
    bid: Option<Bid>,
    score: i32,
    tops: i8,
    points: u8,
    tricks: u8,
    overbid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

impl<'a> Answer<'a> {
    fn new(record: &'a Record, verdict: Verdict, case: &Case<'a>, explain: bool) -> Self {
        let (outcome, scored) = match verdict {
            Verdict::PassedIn => ("passed", None),
            Verdict::Penalty(_) => ("penalty", None),
            Verdict::Played(scored) => {
                (if scored.value.is_won() { "won" } else { "lost" }, Some(scored))
            }
        };
        let declared = scored.map(|scored| Declared {
            declarer: scored.declarer as usize,
            game: scored.value.contract().game(),
            hand: scored.value.contract().is_hand(),
            ouvert: scored.value.contract().is_ouvert(),
            bid: record.game().bid(),
            score: scored.value.score(),
            tops: scored.value.tops().map_or(0, Tops::signed),
            points: scored.points,
            tricks: scored.tricks,
            overbid: scored.value.is_overbid(),
            explanation: explain.then(|| scored.value.to_string()),
        });
        Self { file: case.file, line: case.line, id: record.property("ID"), outcome, declared }
    }
}
