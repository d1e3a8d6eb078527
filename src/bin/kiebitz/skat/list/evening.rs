//! One list, as the paper has it and as JSON.

use kiebitz::skat::list::{Entry, EntryKind, List, Money, Player, Scores, Scoring, Season};
use kiebitz::skat::{Note, Step};
use kiebitz::text::{Sheet, SheetError};
use serde::Serialize;

use super::standings;
use crate::output::{Export, Out, Table, printable};

pub struct Evening {
    pub list: List,
    pub scores: Scores,
    /// For each line of the list, its line or row in the file.
    pub places: Vec<usize>,
    pub explain: bool,
    pub records: bool,
}

impl Evening {
    fn name(&self, player: usize) -> &str {
        &self.scores.players[player].name
    }

    fn names(&self, players: &[usize]) -> Vec<&str> {
        players.iter().map(|&player| self.name(player)).collect()
    }

    fn paper(&self) -> Table {
        let players = &self.scores.players;
        let mut table = Table::new(&format!("><<<>{}<", ">".repeat(players.len())));
        table.row(
            ["no", "dealer", "declarer", "game", "entry"]
                .into_iter()
                .chain(players.iter().map(|player| &*player.name)),
        );
        table.rule();
        for (index, entry) in self.scores.games.iter().enumerate() {
            let has_bock = entry.steps.iter().any(|step| matches!(step, Step::Bock { .. }));
            let mut game = entry.note.map_or(entry.kind.to_string(), |note| note.to_string());
            if has_bock && !game.ends_with("bock") {
                game += " (bock)";
            }
            let total = |player| {
                entry
                    .totals
                    .iter()
                    .find(|total| total.0 == player)
                    .map_or(String::new(), |total| total.1.to_string())
            };
            let score = if entry.kind == EntryKind::Passed {
                String::new()
            } else {
                entry.score.to_string()
            };
            let cells = [
                (index + 1).to_string(),
                self.name(entry.deal.dealer).into(),
                self.names(&entry.players).join(", "),
                game,
                score,
            ];
            table.row(
                cells
                    .into_iter()
                    .chain((0..players.len()).map(total))
                    .chain(self.explain.then(|| entry.explanation())),
            );
        }
        table
    }

    fn epilogue(&self, out: &mut Out) {
        let scores = &self.scores;
        let mut lines = Vec::new();
        for payment in &scores.payments {
            lines.push(format!(
                "{} pays {} {}",
                self.name(payment.from),
                self.name(payment.to),
                payment.amount
            ));
        }
        if let (Scoring::Bierlachs { target }, [_, ..]) = (scores.scoring, &scores.losers[..]) {
            lines.push(format!(
                "First to {target}, and to pay: {}",
                self.names(&scores.losers).join(", ")
            ));
        }
        if let Some(next) = scores.next {
            let left = [(scores.bock_games_left, "Bock"), (scores.ramsch_games_left, "Ramsch")];
            let left = left
                .iter()
                .filter(|left| left.0 > 0)
                .map(|(games, round)| format!("; {round} games left: {games}"));
            lines.push(format!(
                "Next to deal: {}{}",
                self.name(next.dealer),
                String::from_iter(left)
            ));
        }
        out.line("");
        lines.iter().for_each(|line| out.line(printable(line)));
    }
}

#[derive(Serialize)]
struct Json<'a> {
    title: &'a Option<String>,
    scoring: Scoring,
    players: &'a [Player],
    games: Vec<Game<'a>>,
    payments: Vec<Payment<'a>>,
    losers: Vec<&'a str>,
    next_dealer: Option<&'a str>,
    bock_games_left: usize,
    ramsch_games_left: usize,
}

#[derive(Serialize)]
struct Game<'a> {
    line: usize,
    dealer: &'a str,
    players: Vec<&'a str>,
    game: EntryKind,
    note: Option<Note>,
    score: i32,
    bock_round: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

#[derive(Serialize)]
struct Payment<'a> {
    from: &'a str,
    to: &'a str,
    cents: Money,
}

impl Export for Evening {
    fn text(&self) -> Option<String> {
        Some(self.list.with_version().to_string())
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        let mut season = Season::default();
        season.add(&self.scores);
        Ok(vec![self.list.to_sheet(&self.scores)?, season.to_sheet()?])
    }

    fn json(&self, out: &mut Out) {
        let scores = &self.scores;
        let game = |entry: &Entry| Game {
            line: self.places[entry.line - 1],
            dealer: self.name(entry.deal.dealer),
            players: self.names(&entry.players),
            game: entry.kind,
            note: entry.note,
            score: entry.score,
            bock_round: entry.deal.is_bock,
            explanation: self.explain.then(|| entry.explanation()),
        };
        let payments = scores.payments.iter().map(|paid| Payment {
            from: self.name(paid.from),
            to: self.name(paid.to),
            cents: paid.amount,
        });
        out.json(&Json {
            title: &scores.title,
            scoring: scores.scoring,
            players: &scores.players,
            games: scores.games.iter().map(game).collect(),
            payments: payments.collect(),
            losers: self.names(&scores.losers),
            next_dealer: scores.next.map(|deal| self.name(deal.dealer)),
            bock_games_left: scores.bock_games_left,
            ramsch_games_left: scores.ramsch_games_left,
        });
    }

    fn print(&self, out: &mut Out) {
        if let Some(title) = &self.scores.title {
            out.line(format_args!("{}\n", printable(title)));
        }
        let mut ranked: Vec<_> =
            self.scores.players.iter().map(|player| (player.clone(), None)).collect();
        ranked.sort_by_key(|(player, _)| player.place);
        out.line(format_args!(
            "{}\n\n{}",
            self.paper(),
            standings::table(&ranked, self.scores.scoring)
        ));
        if self.records {
            out.line(format_args!("\n{}", standings::records(&ranked)));
        }
        self.epilogue(out);
    }
}
