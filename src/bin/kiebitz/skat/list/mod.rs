//! `kiebitz skat list`.

mod evening;
mod standings;

use std::path::PathBuf;

use kiebitz::FileKind;
use kiebitz::skat::list::{Header, List, Season};

use crate::input::{
    ColumnFlag, Content, Document, Origin, cell_messages, distinct, read_documents,
};
use crate::output::{Console, Done, Message, Readings, SaveFlags, Stop};
use evening::Evening;

/// Score an evening's list, or a season of them
#[derive(clap::Args)]
#[command(after_help = "A list in the text form:
  players: North, East, South, West      # in seat order; the first deals first
  stake: 0.25 cents                      # also: scoring, bock, ramsch, fee, money cap, title, date
  East: hearts with 2
  South: Grand Hand ohne 1 gereizt 48 Augen 58
  passed
  North: -96

Examples:
  kiebitz skat list evening.txt
  kiebitz skat list --players A,B,C --rule 'stake: 1 cent' liste.csv
  kiebitz skat list --explain --column Wer=declarer liste.xlsx
  kiebitz skat list evening.txt --output evening.xlsx
  kiebitz skat list 2026/*.txt")]
pub struct Args {
    /// Lists as text, CSV, xlsx, xls or ods; - is standard input. Several give a season's table
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// The players in seat order, for a sheet that does not name them
    #[arg(short, long, value_name = "A,B,C", value_parser = names)]
    players: Option<Names>,

    /// A further header line, such as 'scoring: plain'; may be repeated
    #[arg(short, long, value_name = "LINE")]
    rule: Vec<String>,

    #[command(flatten)]
    columns: ColumnFlag,

    /// Show the sum behind each entry, and how a sheet was read
    #[arg(short, long)]
    explain: bool,

    /// Show each player's record by kind of game, as a season's table always does
    #[arg(long)]
    records: bool,

    #[command(flatten)]
    save: SaveFlags,
}

#[derive(Clone)]
struct Names(Vec<String>);

/// The flag takes what the header `players:` takes.
fn names(text: &str) -> Result<Names, String> {
    let players = Header::read_players(text).map_err(|faults| faults[0].cause().to_string())?;
    Ok(Names(players.iter().map(ToString::to_string).collect()))
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        if let Err(faults) = List::check_rules(&self.rule) {
            let origin = Origin { name: String::new(), places: vec![0; self.rule.len()] };
            return console.refuse(&origin.messages(&faults, self.rule.iter().map(String::as_str)));
        }
        let mut season = Season::default();
        let mut readings = Readings::default();
        let mut errors = Vec::new();
        let mut last = None;
        let mut lists = 0;
        for path in &distinct(&self.files, console)? {
            let documents = match read_documents(path, FileKind::List) {
                Err(Stop::Refused(messages)) => {
                    errors.extend(messages);
                    continue;
                }
                documents => documents?,
            };
            for mut document in documents {
                let mut warnings = std::mem::take(&mut document.warnings);
                match self.score(document, &mut warnings, &mut readings) {
                    Ok(evening) => season.add(&last.insert(evening).scores),
                    Err(more) => errors.extend(more),
                }
                console.tell(&Vec::from_iter(warnings.into_iter().map(Message::into_warning)))?;
                lists += 1;
            }
        }
        match last {
            _ if !errors.is_empty() => readings.refuse(&errors, console),
            Some(evening) if lists == 1 && self.files.len() == 1 => {
                self.save.deliver(&Evening { readings, ..evening }, console)
            }
            _ => self.save.deliver(&standings::SeasonTable { season, readings }, console),
        }
    }

    fn score(
        &self,
        Document { name, content, .. }: Document,
        warnings: &mut Vec<Message>,
        readings: &mut Readings,
    ) -> Result<Evening, Vec<Message>> {
        let players = self.players.as_ref().map_or(&[][..], |names| &names.0);
        let (list, scores, origin) = match content {
            Content::Sheet(sheet) => {
                let read = List::referee_sheet(&sheet, players, &self.columns.options(&self.rule));
                let imported = read.imported;
                warnings.extend(cell_messages(&imported.warnings, &name));
                readings.add(&name, imported.reading.filter(|_| self.explain));
                if let Some(faults) = read.faults {
                    return Err(cell_messages(&faults, &name));
                }
                (imported.value, read.result, Origin { name, places: imported.rows })
            }
            Content::Text(text) => {
                let (list, places) = self.with_arguments(List::from(&*text), players);
                let origin = Origin { name, places };
                let scores = list.score().map_err(|it| origin.messages(&it, list.lines()))?;
                (list, scores, origin)
            }
        };
        warnings.extend(origin.messages(&scores.warnings, list.lines()));
        Ok(Evening {
            list,
            scores,
            places: origin.places,
            readings: Readings::default(),
            explain: self.explain,
            records: self.records,
        })
    }

    /// The list under the rules and players of the command line, and where each line came from.
    fn with_arguments(&self, list: List, players: &[String]) -> (List, Vec<usize>) {
        let own_lines = list.lines().count();
        let list = if players.is_empty() { list } else { list.with_players(players) };
        let list: List = self.rule.iter().map(String::as_str).chain(list.lines()).collect();
        let added = std::iter::repeat_n(0, list.lines().count() - own_lines);
        (list, added.chain(1..=own_lines).collect())
    }
}
