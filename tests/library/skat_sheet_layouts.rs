//! Random lists, written in every layout, read back to the same totals.

use kiebitz::skat::list::List;
use kiebitz::text::{Sheet, SheetOptions};

const NAMES: [&str; 5] = ["Anna", "Ben", "Cleo", "Dirk", "Eva"];
const GAMES: [(&str, i64); 5] =
    [("Karo", 9), ("Herz", 10), ("Pik", 11), ("Kreuz", 12), ("Grand", 24)];

struct Game {
    declarer: usize,
    name: &'static str,
    base: i64,
    tops: i64,
    is_hand: bool,
    is_won: bool,
}

impl Game {
    fn random(players: usize, rng: &mut fastrand::Rng) -> Self {
        let (name, base) = GAMES[rng.usize(..GAMES.len())];
        Self {
            declarer: rng.usize(..players),
            name,
            base,
            tops: rng.i64(1..=4) * if rng.bool() { 1 } else { -1 },
            is_hand: rng.bool(),
            is_won: rng.u8(..3) > 0,
        }
    }

    fn entry(&self) -> i64 {
        let value = self.base * (self.tops.abs() + 1 + i64::from(self.is_hand));
        if self.is_won { value } else { -2 * value }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Account {
    points: i64,
    won: u32,
    lost: u32,
}

/// `None` is a passed deal.
struct Evening {
    names: &'static [&'static str],
    deals: Vec<Option<Game>>,
}

fn only_if(is_shown: bool, value: impl ToString) -> String {
    if is_shown { value.to_string() } else { String::new() }
}

impl Evening {
    /// It starts with two wins of one player, which a sheet of totals needs to be told from games.
    fn random(rng: &mut fastrand::Rng) -> Self {
        let players = rng.usize(3..=5);
        let mut deals = Vec::new();
        for _ in 0..2 {
            deals.push(Some(Game { declarer: 0, is_won: true, ..Game::random(players, rng) }));
        }
        for _ in 0..rng.usize(..30) {
            deals.push((rng.u8(..10) > 0).then(|| Game::random(players, rng)));
        }
        deals.push(Some(Game::random(players, rng)));
        Self { names: &NAMES[..players], deals }
    }

    fn accounts_after(&self, deals: usize) -> Vec<Account> {
        let mut accounts = vec![Account::default(); self.names.len()];
        for game in self.deals[..deals].iter().flatten() {
            let account = &mut accounts[game.declarer];
            account.points += game.entry();
            account.won += u32::from(game.is_won);
            account.lost += u32::from(!game.is_won);
        }
        accounts
    }

    fn accounts(&self) -> Vec<Account> {
        self.accounts_after(self.deals.len())
    }

    /// A numbered row for each deal. `cells` gets a game, and the accounts after it.
    fn rows(&self, passed: &str, cells: impl Fn(&Game, &[Account]) -> Vec<String>) -> String {
        let row = |(number, deal): (usize, &Option<Game>)| match deal {
            Some(game) => {
                format!("{number};{}\n", cells(game, &self.accounts_after(number)).join(";"))
            }
            None => format!("{number};{passed}\n"),
        };
        (1..).zip(&self.deals).map(row).collect()
    }

    fn row_for_each_game(&self) -> String {
        let rows = self.rows("", |game, _| {
            vec![
                self.names[game.declarer].into(),
                game.name.into(),
                game.tops.to_string(),
                only_if(game.is_hand, "x"),
                if game.is_won { "✓" } else { "✗" }.into(),
            ]
        });
        format!("Spiel;Spieler;Farbe;Spitzen;Handspiel;gewonnen\n{rows}")
    }

    fn games_without_tops(&self) -> String {
        let rows = self.rows(";eingepasst", |game, _| {
            vec![self.names[game.declarer].into(), game.name.into(), game.entry().to_string()]
        });
        let sum: i64 = self.accounts().iter().map(|account| account.points).sum();
        format!("Nr;Spieler;Spiel;Wert\n{rows}Summe;;;{sum}\n")
    }

    fn official_form(&self) -> String {
        let rows = self.rows("x", |game, accounts| {
            let mut cells = vec![
                String::new(),
                game.base.to_string(),
                only_if(game.tops > 0, game.tops),
                only_if(game.tops < 0, -game.tops),
                only_if(game.is_hand, "x"),
                only_if(game.is_won, game.entry()),
                only_if(!game.is_won, -game.entry()),
            ];
            for (player, account) in accounts.iter().enumerate() {
                let is_own = player == game.declarer;
                cells.push(only_if(is_own, account.points));
                cells.push(only_if(is_own && game.is_won, account.won));
                cells.push(only_if(is_own && !game.is_won, account.lost));
            }
            cells
        });
        let upper =
            format!("Nr;eingepasst;Grundwert;Spitzen;;Hand;Spielwert;;{}", self.names.join(";;;"));
        let lower = format!(";;;mit;ohne;;+;−{}", ";Punkte;gew.;verl.".repeat(self.names.len()));
        format!("{upper}\n{lower}\n{rows}")
    }

    /// `cell` gets a game, whether it is the player's own, and his points after it.
    fn column_for_each_player(&self, cell: fn(&Game, bool, i64) -> String) -> String {
        let rows = self.rows("", |game, accounts| {
            let cells = accounts.iter().enumerate();
            let cells = cells.map(|(player, it)| cell(game, player == game.declarer, it.points));
            [game.entry().to_string()].into_iter().chain(cells).collect()
        });
        let sums = Vec::from_iter(self.accounts().iter().map(|it| it.points.to_string()));
        format!("Nr;Wert;{}\n{rows}Summe;;{}\n", self.names.join(";"), sums.join(";"))
    }

    fn row_for_each_player(&self) -> String {
        let row = |(name, Account { points, won, lost })| format!("{name};{points};{won};{lost}\n");
        let rows = String::from_iter(self.names.iter().zip(self.accounts()).map(row));
        format!("Spieler;Wert;gewonnen;verloren\n{rows}")
    }

    fn layouts(&self) -> [String; 8] {
        [
            self.row_for_each_game(),
            self.games_without_tops(),
            self.official_form(),
            self.column_for_each_player(|game, is_own, _| only_if(is_own, game.entry())),
            self.column_for_each_player(|game, is_own, _| {
                if is_own { game.entry() } else { 0 }.to_string()
            }),
            self.column_for_each_player(|_, is_own, points| only_if(is_own, points)),
            self.column_for_each_player(|_, _, points| points.to_string()),
            self.row_for_each_player(),
        ]
    }
}

#[test]
fn a_list_reads_back_from_every_layout() {
    for seed in 0..200 {
        let evening = Evening::random(&mut fastrand::Rng::with_seed(seed));
        let players = Vec::from_iter(evening.names.iter().map(|&name| name.to_owned()));
        for csv in evening.layouts() {
            let sheet = Sheet::from_csv(&csv).unwrap();
            let read = List::referee_sheet(&sheet, &players, &SheetOptions::default());
            assert_eq!(read.faults, None, "{csv}");
            assert_eq!(read.imported.warnings, [], "{csv}");
            let accounts = read.result.players.iter().map(|player| Account {
                points: player.points,
                won: player.won,
                lost: player.lost,
            });
            assert_eq!(Vec::from_iter(accounts), evening.accounts(), "{csv}");
        }
    }
}
