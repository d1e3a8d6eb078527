//! `kiebitz skat season`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use kiebitz::FileKind;
use kiebitz::skat::list::List;
use kiebitz::skat::season::{self, Counting, Event, RankBy};
use kiebitz::skat::tournament::Tournament;
use kiebitz::text::{Sheet, SheetError};

use super::list::ListFlags;
use crate::desk::Text;
use crate::input::{Content, Document, read_documents};
use crate::output::{Console, Done, Export, Message, Out, SaveFlags, Stop, Table, decimal, listed};

/// Rank a club's year of lists and tournaments
#[derive(clap::Args)]
#[command(after_help = "Each list, and each series of a tournament, is one event.

Examples:
  kiebitz skat season 2026/*.txt --best 10
  kiebitz skat season 2026/* --by average --min 24 --output 2026.xlsx")]
pub struct Args {
    /// Tournaments, and lists in any form that `skat list` reads; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Count only each player's N best events
    #[arg(long, value_name = "N")]
    best: Option<NonZeroUsize>,

    /// Give no place to those with fewer than N events
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min: usize,

    /// Rank by the sum or the mean of the events that count
    #[arg(long, value_enum, ignore_case = true, default_value_t = Ranking::Total)]
    by: Ranking,

    /// Show each event, and each player's total in it
    #[arg(short, long)]
    explain: bool,

    #[command(flatten)]
    reading: ListFlags,

    #[command(flatten)]
    save: SaveFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Ranking {
    Total,
    Average,
}

/// What has been read so far.
#[derive(Default)]
struct Seen<'a> {
    files: Vec<(&'a Path, Vec<Content>)>,
    /// Each with its name.
    lists: Vec<(String, List)>,
    tournaments: Vec<(String, Tournament)>,
}

impl Seen<'_> {
    fn lists_within_tournaments(&self) -> impl Iterator<Item = Message> {
        self.lists.iter().filter_map(|(name, list)| {
            let (day, _) = self.tournaments.iter().find(|(_, day)| day.has_handed_out(list))?;
            let text = format!("{name} is of a table of {day}, and may count only there");
            Some(Message::error("same-content", text))
        })
    }

    /// An export or another state of a file differs from it in its text, and is the same evening.
    fn copies(&self) -> Vec<Message> {
        let lists = self.lists.iter().map(|(name, list)| (name, list.outline()));
        let days = self.tournaments.iter().map(|(name, day)| (name, day.outline()));
        let (names, outlines): (Vec<_>, Vec<_>) = lists.chain(days).unzip();
        let warning = |(at, name): (usize, _)| {
            let first = names[outlines[at].repeats(&outlines[..at])?];
            let text = format!("{first} and {name} look like one evening, and both count");
            Some(Message::error("same-play", text).into_warning())
        };
        names.iter().enumerate().filter_map(warning).collect()
    }
}

impl Args {
    pub fn run(self, console: &mut Console) -> Done {
        self.reading.check()?;
        let (mut events, mut errors, mut seen) = (Vec::new(), Vec::new(), Seen::default());
        for path in &self.files {
            match self.read(path, &mut seen, console) {
                Ok(more) => events.extend(more),
                Err(Stop::Refused(more)) => errors.extend(more),
                Err(stop) => return Err(stop),
            }
        }
        errors.extend(seen.lists_within_tournaments());
        if !errors.is_empty() {
            return Err(Stop::Refused(errors));
        }
        console.tell(&seen.copies())?;
        console.tell(&Vec::from_iter(events.iter().filter_map(left_out)))?;
        let mut counting = Counting::default();
        counting.best = self.best;
        counting.min_events = self.min;
        counting.by = if self.by == Ranking::Average { RankBy::Average } else { RankBy::Total };
        let year = Year { table: season::Table::of(events, counting), explain: self.explain };
        self.save.deliver(&year, console)
    }

    fn read<'a>(
        &self,
        path: &'a Path,
        seen: &mut Seen<'a>,
        console: &mut Console,
    ) -> Result<Vec<Event>, Stop> {
        let twice = |first: &Path| {
            let (first, again) = (first.display(), path.display());
            let text =
                format!("{first} and {again} have the same content, which may count only once");
            Err(Message::error("same-content", text).into())
        };
        if seen.files.iter().any(|(earlier, _)| *earlier == path) {
            return twice(path);
        }
        let documents = read_documents(path, FileKind::List)?;
        let contents = Vec::from_iter(documents.iter().map(|document| document.content.clone()));
        if let Some((first, _)) = seen.files.iter().find(|(_, earlier)| *earlier == contents) {
            return twice(first);
        }
        seen.files.push((path, contents));
        let mut events = Vec::new();
        for document in documents {
            events.extend(self.events_in(document, seen, console)?);
        }
        Ok(events)
    }

    fn events_in(
        &self,
        document: Document,
        seen: &mut Seen,
        console: &mut Console,
    ) -> Result<Vec<Event>, Stop> {
        let name = document.name.clone();
        if let Content::Text(text) = &document.content
            && let Some(tournament) = Some(Tournament::from(&**text)).filter(Tournament::has_tables)
        {
            let file = Text { name, text: text.clone() };
            let standings = tournament.score().map_err(|faults| file.refusal(faults))?;
            file.warn(&standings.warnings, console)?;
            let events = Event::of_tournament(&file.name, &standings);
            seen.tournaments.push((file.name, tournament));
            return Ok(events);
        }
        let scored = self.reading.score(document, None, console)?;
        let event = Event::of_list(&name, &scored.scores);
        seen.lists.push((name, scored.list));
        Ok(vec![event])
    }
}

fn left_out(event: &Event) -> Option<Message> {
    let (file, series, tables) = (&event.file, event.series?, listed(&event.left_out));
    let text = match event.left_out.len() {
        0 => return None,
        1 => format!("table {tables} is left out, since a result is missing"),
        _ => format!("the tables {tables} are left out, since results are missing"),
    };
    let text = format!("{file}: series {series}: {text}: {}", listed(&event.missing));
    Some(Message::error("table-left-out", text).into_warning())
}

struct Year {
    table: season::Table,
    explain: bool,
}

impl Year {
    fn players(&self) -> Table {
        let events = if self.explain { self.table.events.len() } else { 0 };
        let mut table = Table::new(&format!("><>>>>>>{}", ">".repeat(events)));
        let headings = ["place", "player", "played", "counted", "total", "average", "won", "lost"];
        table.row(
            headings.map(String::from).into_iter().chain((1..=events).map(|it| it.to_string())),
        );
        table.rule();
        for player in &self.table.players {
            let sums = [
                player.place.map_or("-".into(), |place| place.to_string()),
                player.name.to_string(),
                player.played.to_string(),
                player.counted.to_string(),
                player.total.to_string(),
                decimal(player.average, 1).to_string(),
                player.won.to_string(),
                player.lost.to_string(),
            ];
            let totals =
                player.totals.iter().enumerate().take(events).map(|(event, total)| match total {
                    None => String::new(),
                    Some(total) if player.dropped.contains(&event) => format!("({total})"),
                    Some(total) => total.to_string(),
                });
            table.row(sums.into_iter().chain(totals));
        }
        table
    }

    fn events(&self) -> Table {
        let mut table = Table::new("><<><");
        table.row(["event", "date", "title", "series", "file"]);
        table.rule();
        for (number, event) in (1..).zip(&self.table.events) {
            let date = event.date.map(|date| date.to_string()).unwrap_or_default();
            let series = event.series.map(|series| series.to_string()).unwrap_or_default();
            let title = event.title.as_deref().unwrap_or_default();
            table.add(&[&number, &date, &title, &series, &event.file]);
        }
        table
    }
}

impl Export for Year {
    fn text(&self) -> Option<String> {
        None
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        Ok(vec![self.table.to_sheet()?])
    }

    fn json(&self, out: &mut Out) {
        out.json(&self.table);
    }

    fn print(&self, out: &mut Out) {
        out.line(self.players());
        if self.explain {
            out.line(format_args!("\n{}", self.events()));
        }
    }
}
