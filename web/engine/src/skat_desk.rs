//! The desk of a Skat tournament, and a season.

use kiebitz::skat::list::List;
use kiebitz::skat::season::{Counting, Event, Table};
use kiebitz::skat::tournament::{Draw, Edit, Handover, Header, Standings, Tournament};
use kiebitz::text::Entrant;
use serde::Deserialize;
use ts_rs::TS;

use crate::problem::{Checked, Problem, problems_of};

/// Without a header, they enter the usual one.
pub fn enter_players(header: Option<Header>, entrants: Vec<Entrant>) -> Header {
    let mut header = header.unwrap_or_default();
    header.enter(&entrants);
    header
}

/// The size and the games of each table.
pub fn skat_forecast(header: Header) -> Checked<Vec<(usize, u32)>> {
    Tournament::from_header(&header)?.draw()?;
    Ok(header.table_sizes().into_iter().map(|size| (size, header.games_at(size))).collect())
}

pub fn new_skat_day(header: Header) -> Checked<Tournament> {
    Ok(Tournament::from_header(&header)?)
}

pub fn skat_day_header(day: Tournament) -> Header {
    day.header()
}

/// With the warnings.
pub fn skat_standings(day: Tournament) -> Checked<(Standings, Vec<Problem>)> {
    let standings = day.score()?;
    let warnings = problems_of(&standings.warnings);
    Ok((standings, warnings))
}

pub fn skat_draw(day: Tournament) -> Checked<Draw> {
    Ok(day.draw()?)
}

pub fn edit_skat_day(mut day: Tournament, edits: Vec<Edit>) -> Checked<Tournament> {
    edits.iter().try_for_each(|edit| day.apply(edit))?;
    Ok(day)
}

pub fn list_for(day: Tournament, series: usize, table: usize, title: String) -> Option<List> {
    day.list_for(series, table, &title)
}

pub fn take_list(day: Tournament, list: List) -> Checked<Handover> {
    Ok(day.take(&list)?)
}

/// For each list, whether it is of a table of one of these days.
pub fn are_handed_out(lists: Vec<List>, days: Vec<Tournament>) -> Vec<bool> {
    lists.iter().map(|list| days.iter().any(|day| day.has_handed_out(list))).collect()
}

/// A stored entry that a season may count.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "SeasonSource")]
pub enum Source {
    List { name: String, text: List },
    SkatTournament { name: String, text: Tournament },
}

/// The indexes of the sources that repeat an earlier one.
pub fn copies(sources: Vec<Source>) -> Vec<usize> {
    let outlines = Vec::from_iter(sources.iter().map(|source| match source {
        Source::List { text, .. } => text.outline(),
        Source::SkatTournament { text, .. } => text.outline(),
    }));
    (0..outlines.len()).filter(|&at| outlines[at].repeats(&outlines[..at]).is_some()).collect()
}

/// With the indexes of the sources that have a fault, and do not count.
pub fn season(sources: Vec<Source>, counting: Counting) -> (Table, Vec<usize>) {
    let (mut events, mut faulty) = (Vec::new(), Vec::new());
    for (index, source) in sources.into_iter().enumerate() {
        let own = match source {
            Source::List { name, text } => {
                text.score().ok().map(|it| vec![Event::of_list(&name, &it)])
            }
            Source::SkatTournament { name, text } => {
                text.score().ok().map(|standings| Event::of_tournament(&name, &standings))
            }
        };
        match own {
            Some(own) => events.extend(own),
            None => faulty.push(index),
        }
    }
    (Table::of(events, counting), faulty)
}
