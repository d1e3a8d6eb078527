//! The headings that people give the columns of a list.

use super::ListCause;
use crate::sheet::Row;
use crate::text::{Findings, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Number,
    Declarer,
    Game,
    Level,
    Tops,
    With,
    Without,
    Status,
    Won,
    Bid,
    Points,
    Tricks,
    Pushed,
    Score,
    /// Any mark in it stands for this word of the text form.
    Mark(&'static str),
}

/// Headings in lower case and without spaces or punctuation. Within a column's list, an earlier
/// heading wins over a later one: `Spiel` is the game only where there is no `Grundspiel`.
const HEADINGS: [(Column, &str); 26] = [
    (Column::Number, "spielnummer spielnr gamenumber gameno nummer number nr no lfdnr"),
    (Column::Declarer, "alleinspieler declarer spieler player soloist name"),
    (Column::Game, "grundspiel spielart gametype basegame contract farbe suit spiel game type"),
    (Column::Level, "gewinnstufe gewinnstufen stufe level levels"),
    (Column::Tops, "spitzen tops matadors mitohne withwithout buben jacks"),
    (Column::With, "mit with"),
    (Column::Without, "ohne without"),
    (Column::Status, "status gv wl outcome ergebnis result"),
    (Column::Won, "gewonnen won"),
    (Column::Bid, "reizwert gereizt bid gebot"),
    (Column::Points, "augen cardpoints points"),
    (Column::Tricks, "stiche tricks"),
    (Column::Pushed, "geschoben pushed"),
    (Column::Score, "score spielwert wert value punkte"),
    (Column::Mark("hand"), "hand"),
    (Column::Mark("ouvert"), "ouvert offen"),
    (Column::Mark("schneider"), "schneider"),
    (Column::Mark("schneider announced"), "schneiderangesagt schneiderang schneiderannounced"),
    (Column::Mark("schwarz"), "schwarz"),
    (Column::Mark("schwarz announced"), "schwarzangesagt schwarzang schwarzannounced"),
    (Column::Mark("lost"), "verloren lost"),
    (Column::Mark("kontra"), "kontra contra"),
    (Column::Mark("re"), "re"),
    (Column::Mark("bock"), "bock"),
    (Column::Mark("jungfrau"), "jungfrau"),
    (Column::Mark("durchmarsch"), "durchmarsch"),
];

const STANDINGS: [&str; 8] =
    ["rank", "rang", "platz", "place", "total", "gesamt", "summe", "spiele"];

/// The columns of a sheet that mean something, in the order of [`HEADINGS`].
pub(super) struct Columns<'a> {
    pub headings: Row<'a>,
    pub known: Vec<(Column, usize)>,
    /// Columns that have the heading of an earlier one.
    repeated: Vec<usize>,
}

impl<'a> Columns<'a> {
    /// The columns, if `row` has headings for the declarer and for the game or its score.
    pub fn of(row: Row<'a>) -> Option<Self> {
        let bare = |heading: &str| {
            fold(heading).chars().filter(|c| c.is_alphanumeric()).collect::<String>()
        };
        let mut headings: Vec<_> = row.cells().map(|(at, heading)| (at, bare(heading))).collect();
        // The official list has a column `angesagt` after Schneider, and another after Schwarz.
        for at in 1..headings.len() {
            if ["angesagt", "ang", "announced"].contains(&&*headings[at].1) {
                headings[at].1 = format!("{}{}", headings[at - 1].1, headings[at].1);
            }
        }
        let (mut known, mut repeated) = (Vec::new(), Vec::new());
        for (column, names) in HEADINGS {
            let places = |name| {
                Vec::from_iter(
                    headings.iter().filter(|heading| heading.1 == name).map(|heading| heading.0),
                )
            };
            let Some(places) = names.split(' ').map(places).find(|places| !places.is_empty())
            else {
                continue;
            };
            known.push((column, places[0]));
            repeated.extend(&places[1..]);
        }
        let columns = Self { headings: row, known, repeated };
        let has = |column| columns.place(column).is_some();
        // A workbook's standings also have names and scores.
        let is_ranking = headings.iter().any(|heading| STANDINGS.contains(&&*heading.1));
        (has(Column::Declarer) && (has(Column::Game) || (has(Column::Score) && !is_ranking)))
            .then_some(columns)
    }

    pub fn place(&self, wanted: Column) -> Option<usize> {
        self.known.iter().find(|&&(column, _)| column == wanted).map(|&(_, at)| at)
    }

    pub fn cell(&self, row: Row<'a>, column: Column) -> &'a str {
        self.place(column).map_or("", |at| row.cell(at))
    }

    /// Whether any column can tell a lost game from a won one.
    pub fn has_outcome(&self) -> bool {
        [Column::Status, Column::Won, Column::Mark("lost"), Column::Points, Column::Score]
            .iter()
            .any(|&column| self.place(column).is_some())
    }

    pub fn check(&self, found: &mut Findings<'a, ListCause>) {
        for &at in &self.repeated {
            found.add_cell(self.headings, at, ListCause::ColumnTwice);
        }
    }
}
