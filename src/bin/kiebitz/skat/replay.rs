//! `kiebitz skat replay`.

use std::path::PathBuf;

use kiebitz::skat::iss::Record;
use kiebitz::skat::report::{ArchiveReport, ReplayReport};

use super::notation::NotationFlag;
use super::records::{Located, RecordCommand, for_each_record};
use super::{story, summary};
use crate::input::distinct;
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
        let mut replay = Replay { args: &self, summary: ArchiveReport::default() };
        let files = if self.summary { &distinct(&self.files, console)? } else { &self.files };
        for_each_record(files, &mut replay, console)?;
        if self.summary && console.json {
            console.out.json(&replay.summary);
        } else if self.summary {
            console.out.line(summary::table(&replay.summary));
        }
        Ok(())
    }
}

struct Replay<'a> {
    args: &'a Args,
    summary: ArchiveReport,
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
            let report = ReplayReport::of(&record, verdict);
            let report = if self.args.explain { report.explained() } else { report };
            console.out.json(&Located::new(&report, case));
        } else {
            let report = ReplayReport::of(&record, verdict).explained();
            story::tell(&record, &report, case, self.args.notation, &mut console.out);
        }
        Ok(Vec::new())
    }

    fn refuse(&mut self, errors: &[Message], console: &mut Console) -> Done {
        self.summary.add_fault(errors[0].code());
        if self.args.summary { console.tell(errors) } else { console.refuse(errors) }
    }
}
