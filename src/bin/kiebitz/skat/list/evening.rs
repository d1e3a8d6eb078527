//! One list, as the paper has it and as JSON.

use kiebitz::skat::Step;
use kiebitz::skat::list::{EntryKind, List, Player, Scores, Scoring};
use kiebitz::skat::report::ListReport;
use kiebitz::text::{Sheet, SheetError};

use super::standings;
use crate::output::{Export, Out, Readings, Table, printable};

pub struct Evening {
    pub list: List,
    pub scores: Scores,
    /// For each line of the list, its line or row in the file.
    pub places: Vec<usize>,
    pub readings: Readings,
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
            let total = |player| entry.total_of(player).map_or(String::new(), |it| it.to_string());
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

    /// What the money cap has changed, if anything.
    fn cap_note(&self) -> Option<String> {
        let cap = self.scores.rules.money_cap?;
        let uncapped = |player: &Player| Some(format!("{} {:+}", player.name, player.uncapped?));
        let changed = Vec::from_iter(self.scores.players.iter().filter_map(uncapped)).join(", ");
        (!changed.is_empty())
            .then(|| format!("Nobody pays more than {cap} in stakes. Without the cap: {changed}"))
    }

    fn epilogue(&self, out: &mut Out) {
        let scores = &self.scores;
        let mut lines = Vec::from_iter(self.cap_note());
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

impl Export for Evening {
    fn text(&self) -> Option<String> {
        Some(self.list.with_version().to_string())
    }

    fn sheets(&self) -> Result<Vec<Sheet>, SheetError> {
        self.list.to_sheets(&self.scores)
    }

    fn json(&self, out: &mut Out) {
        let report = if self.explain { ListReport::explained } else { ListReport::of };
        let mut report = report(&self.scores);
        report.games.iter_mut().for_each(|game| game.line = self.places[game.line - 1]);
        out.json(&self.readings.beside(report));
    }

    fn print(&self, out: &mut Out) {
        self.readings.print(out);
        out.caption(self.scores.title.as_deref(), self.scores.date);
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
