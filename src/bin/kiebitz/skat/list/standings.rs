//! The ranking of an evening or a season.

use kiebitz::skat::list::{Money, Player, Scoring, Season};
use kiebitz::skat::report::SeasonReport;
use kiebitz::text::{Sheet, SheetError};

use crate::output::{Export, Out, Readings, Table};

/// A player, and in a season the number of their lists.
type Standing = (Player, Option<usize>);

pub fn table(standings: &[Standing], scoring: Scoring) -> Table {
    let is_tournament = scoring == Scoring::SeegerFabian;
    let last = match scoring {
        Scoring::SeegerFabian => "Seeger-Fabian",
        Scoring::Bierlachs { .. } => "Bierlachs",
        _ => "score",
    };
    let cells = |(player, lists): &Standing| {
        [
            ("place", Some(player.place.to_string())),
            ("player", Some(player.name.clone())),
            ("lists", lists.map(|lists| lists.to_string())),
            ("points", Some(player.points.to_string())),
            ("won", Some(player.won.to_string())),
            ("lost", Some(player.lost.to_string())),
            (
                "50 a game",
                is_tournament.then(|| (player.total - player.points - player.bonus).to_string()),
            ),
            ("others' losses", is_tournament.then(|| player.bonus.to_string())),
            (last, Some(player.score.to_string())),
            ("money", player.money.map(|money| format!("{money:+}"))),
            ("fees", player.fees.as_ref().map(Money::to_string)),
        ]
    };
    let rows: Vec<_> = standings.iter().map(cells).collect();
    let heading = |column: usize| {
        rows.iter().find(|row| row[column].1.is_some()).map_or("", |row| row[column].0)
    };
    let mut table = Table::new("><>>>>>>>>>");
    table.row((0..11).map(heading));
    table.rule();
    rows.iter()
        .for_each(|row| table.row(row.iter().map(|cell| cell.1.as_deref().unwrap_or_default())));
    table
}

pub fn records(standings: &[Standing]) -> Table {
    let mut table = Table::new("<<>>>");
    table.row(["player", "game", "won", "lost", "points"]);
    table.rule();
    for (player, _) in standings {
        for (index, record) in player.records.iter().enumerate() {
            let name = if index == 0 { &*player.name } else { "" };
            table.add(&[&name, &record.kind, &record.won, &record.lost, &record.points]);
        }
    }
    table
}

pub struct SeasonTable {
    pub season: Season,
    pub readings: Readings,
}

impl Export for SeasonTable {
    fn text(&self) -> Option<String> {
        None
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        Ok(vec![self.season.to_sheet()?])
    }

    fn json(&self, out: &mut Out) {
        out.json(&self.readings.beside(SeasonReport::of(&self.season)));
    }

    fn print(&self, out: &mut Out) {
        self.readings.print(out);
        let standings = Vec::from_iter(
            self.season.standings().into_iter().map(|(player, lists)| (player, Some(lists))),
        );
        out.line(format_args!(
            "{}\n\n{}",
            table(&standings, self.season.scoring()),
            records(&standings)
        ));
    }
}
