//! The totals of an archive.

use std::collections::BTreeMap;

use kiebitz::skat::{GameType, iss::Verdict};
use serde_json::json;

use crate::output::{Console, Table};

#[derive(Default)]
pub struct Summary {
    /// Games played and won, by game.
    declared: [(u64, u64); 6],
    overbid: u64,
    passed: u64,
    penalties: u64,
    faults: BTreeMap<&'static str, u64>,
}

impl Summary {
    pub fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::PassedIn => self.passed += 1,
            Verdict::Penalty(_) => self.penalties += 1,
            Verdict::Played(scored) => {
                let (played, won) = &mut self.declared[scored.value.contract().game() as usize];
                *played += 1;
                *won += u64::from(scored.value.is_won());
                self.overbid += u64::from(scored.value.is_overbid());
            }
        }
    }

    pub fn add_fault(&mut self, code: &'static str) {
        *self.faults.entry(code).or_default() += 1;
    }

    pub fn print(&self, console: &mut Console) {
        let (declared, won) =
            self.declared.iter().fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
        let (games, bad) =
            (declared + self.passed + self.penalties, self.faults.values().sum::<u64>());
        let by_game = GameType::ALL.into_iter().zip(self.declared);
        let rate = |played: u64, won: u64| (played > 0).then(|| won as f64 / played as f64);
        if console.json {
            let game = |(game, (played, won))| json!({ "game": game, "played": played, "won": won, "win_rate": rate(played, won) });
            return console.out.json(&json!({
                "games": games,
                "declared": declared,
                "won": won,
                "overbid": self.overbid,
                "passed": self.passed,
                "penalties": self.penalties,
                "by_game": Vec::from_iter(by_game.map(game)),
                "bad": bad,
                "faults": self.faults,
            }));
        }
        let mut table = Table::new("<>>>");
        let percent = |played, won| {
            rate(played, won).map_or("-".into(), |rate| format!("{:.1}%", 100.0 * rate))
        };
        table.row(["", "games", "won", "win rate"]);
        by_game.for_each(|(game, (played, won))| {
            table.add(&[&game, &played, &won, &percent(played, won)])
        });
        table.rule();
        table.add(&[&"declared", &declared, &won, &percent(declared, won)]);
        table.add(&[&"  overbid", &self.overbid]);
        table.add(&[&"passed in", &self.passed]);
        table.add(&[&"penalty", &self.penalties]);
        table.add(&[&"all good records", &games]);
        table.add(&[&"faults", &bad]);
        self.faults.iter().for_each(|(code, count)| table.add(&[&format!("  {code}"), count]));
        console.out.line(table);
    }
}
