//! Holds a sheet's own totals against ours.

use super::layout::{Kind, Layout};
use super::role::{Cells, Count, Role};
use super::rows::{Rows, SumRow};
use crate::sheet::{Row, whole_number};
use crate::skat::list::table::bonus_at;
use crate::skat::list::tally::WIN_BONUS;
use crate::skat::list::{EntryKind, ListCause, Scores};
use crate::skat::words::language::Heading;
use crate::text::{Fault, Findings, Name};

/// One player's entry in one row.
#[derive(Clone, Copy)]
pub(super) struct Booking {
    pub row: usize,
    pub player: usize,
    pub score: i64,
    pub is_ramsch: bool,
}

/// What the referee has made of the sheet.
#[derive(Clone, Copy)]
pub(super) struct Refereed<'r> {
    pub scores: &'r Scores,
    /// For each line of the list.
    pub rows: &'r [usize],
    /// What the cells under the players were taken for.
    pub cells: Option<Cells>,
}

#[derive(Default)]
pub(super) struct Comparison {
    /// The cells in rows of sums that had a number, and how many of them are wrong.
    pub compared: usize,
    pub wrong: usize,
    pub warnings: Vec<Fault<ListCause>>,
    /// For a last row that is no sum after all, and so a game without a declarer.
    pub faults: Vec<Fault<ListCause>>,
}

#[derive(Clone, Copy, Default)]
struct Account {
    points: i64,
    plus: i64,
    won: i64,
    lost: i64,
}

/// The players' accounts over some of the deals.
#[derive(Clone)]
struct Accounts(Vec<Account>);

impl Accounts {
    fn add(&mut self, booking: Booking) {
        let account = &mut self.0[booking.player];
        account.points += booking.score;
        account.plus += booking.score.max(0);
        account.won += i64::from(!booking.is_ramsch && booking.score > 0);
        account.lost += i64::from(!booking.is_ramsch && booking.score < 0);
    }

    /// One player's account, or the sum of all.
    fn of(&self, player: Option<usize>) -> Account {
        let accounts = player.map_or(&self.0[..], |player| &self.0[player..=player]);
        let sum = |field: fn(&Account) -> i64| accounts.iter().map(field).sum();
        Account {
            points: sum(|it| it.points),
            plus: sum(|it| it.plus),
            won: sum(|it| it.won),
            lost: sum(|it| it.lost),
        }
    }

    fn seeger_fabian(&self, player: usize) -> i64 {
        let own = self.0[player];
        let others_lost = self.of(None).lost - own.lost;
        own.points + WIN_BONUS * (own.won - own.lost) + others_lost * bonus_at(self.0.len())
    }

    /// What a total in a column may be, the likeliest first. Empty where the column has no totals.
    fn totals(&self, role: Role, player: Option<usize>) -> Vec<i64> {
        let Account { points, plus, won, lost } = self.of(player);
        match role {
            Role::Of(Heading::Entry | Heading::Total) | Role::Player(_, Count::Points) => {
                [points].into_iter().chain(player.map(|it| self.seeger_fabian(it))).collect()
            }
            Role::Of(Heading::Plus) => vec![plus],
            Role::Of(Heading::Minus) => vec![plus - points, points - plus],
            Role::Of(Heading::Won) | Role::Player(_, Count::Won) => vec![won],
            Role::Of(Heading::Lost) | Role::Player(_, Count::Lost) => vec![lost],
            _ => Vec::new(),
        }
    }
}

struct Recount<'a, 'r> {
    layout: &'r Layout<'a>,
    players: &'r [Name],
    /// The player whose column each is.
    owners: Vec<Option<usize>>,
    refereed: Option<Refereed<'r>>,
    from_top: Accounts,
    since_last_sum: Accounts,
    /// The sums of the column of values, as they are written.
    values_from_top: i64,
    values_since_last_sum: i64,
    carried_over: Option<Row<'a>>,
    warnings: Findings<'a, ListCause>,
    /// After a slip every later running total is off too, so only the first row is told.
    has_running_slip: bool,
    comparison: Comparison,
}

/// Compares the rows of sums with the bookings; and the running totals too, once they are `refereed`.
pub(super) fn compare<'a>(
    layout: &Layout<'a>,
    rows: &Rows<'a>,
    players: &[Name],
    bookings: &[Booking],
    refereed: Option<Refereed>,
) -> Comparison {
    let owner = |role: &Role| match role {
        Role::Player(name, _) => players.iter().position(|player| player.is_same_as(name)),
        _ => None,
    };
    let accounts = Accounts(vec![Account::default(); players.len()]);
    let mut recount = Recount {
        layout,
        players,
        owners: layout.columns.roles.iter().map(owner).collect(),
        refereed,
        from_top: accounts.clone(),
        since_last_sum: accounts,
        values_from_top: 0,
        values_since_last_sum: 0,
        carried_over: rows.carried_over(),
        warnings: Findings::default(),
        has_running_slip: false,
        comparison: Comparison::default(),
    };
    recount.walk(rows, bookings);
    Comparison { warnings: recount.warnings.into_vec(), ..recount.comparison }
}

impl<'a> Recount<'a, '_> {
    /// Goes down the sheet, whatever the order of play.
    fn walk(&mut self, rows: &Rows<'a>, bookings: &[Booking]) {
        let mut bookings = bookings.to_vec();
        bookings.sort_by_key(|booking| booking.row);
        let mut deals = rows.deals.clone();
        deals.sort_by_key(|row| row.number);
        let is_in_order_of_play = rows.deals.is_sorted_by_key(|row| row.number);
        let mut sums = rows.sums.iter().peekable();
        let mut later = &bookings[..];
        for row in deals {
            while let Some(sum) = sums.next_if(|sum| sum.row.number < row.number) {
                self.check_sum(sum, false);
            }
            let own;
            (own, later) = later.split_at(later.partition_point(|it| it.row <= row.number));
            for &booking in own {
                self.from_top.add(booking);
                self.since_last_sum.add(booking);
            }
            let value = whole_number(self.layout.cell(row, Heading::Entry)).unwrap_or(0);
            self.values_from_top += value;
            self.values_since_last_sum += value;
            if is_in_order_of_play && !self.has_running_slip {
                self.check_running_totals(row, own);
            }
        }
        sums.for_each(|sum| self.check_sum(sum, true));
    }

    fn check_sum(&mut self, sum: &SumRow<'a>, is_final: bool) {
        let named = sum.of.and_then(|name| self.players.iter().position(|it| it.is_same_as(name)));
        let is_carried_over = self.carried_over.is_some_and(|row| row.number == sum.row.number);
        for (column, cell) in sum.row.cells() {
            let mut totals = self.totals(column, named, is_final);
            // Beside the players' columns, values may have no sign, and are summed as they stand.
            let is_values = Some(column) == self.layout.place(Heading::Entry);
            if self.layout.kind == Kind::Players && is_values {
                totals.extend([self.values_from_top, self.values_since_last_sum]);
            }
            let (Some(written), Some(&counted)) = (whole_number(cell), totals.first()) else {
                continue;
            };
            self.comparison.compared += usize::from(!is_carried_over);
            let carried = self.carried(column).filter(|_| !is_carried_over).map(|it| it + counted);
            if totals.contains(&written) || carried == Some(written) {
                continue;
            }
            self.comparison.wrong += usize::from(!is_carried_over);
            if sum.is_labelled || self.layout.kind == Kind::Players {
                self.warnings.add_cell(sum.row, column, ListCause::SumDiffers { written, counted });
            } else if self.comparison.faults.is_empty() {
                let mut found = Findings::default();
                found.add_cell(sum.row, column, ListCause::MissingDeclarer);
                self.comparison.faults = found.into_vec();
            }
        }
        if named.is_none() {
            self.since_last_sum.0.fill(Account::default());
            self.values_since_last_sum = 0;
        }
    }

    fn carried(&self, column: usize) -> Option<i64> {
        whole_number(self.carried_over?.cell(column))
    }

    /// What a sum in this column may be: from the top, or from the last sum.
    fn totals(&self, column: usize, named: Option<usize>, is_final: bool) -> Vec<i64> {
        let role = self.layout.columns.roles[column];
        let player = match role {
            Role::Player(..) if self.owners[column].is_none() => return Vec::new(),
            _ => self.owners[column].or(named),
        };
        let mut totals = self.from_top.totals(role, player);
        totals.extend(self.since_last_sum.totals(role, player));
        // The referee knows of players who came and went, and of Bierlachs.
        if let (Some(refereed), Some(player)) = (self.refereed, player)
            && is_final
            && matches!(role, Role::Player(_, Count::Points) | Role::Of(Heading::Entry))
        {
            let player = &refereed.scores.players[player];
            totals.extend([player.total, player.score]);
        }
        totals
    }

    fn check_running_totals(&mut self, row: Row<'a>, own: &[Booking]) {
        let Some(refereed) = self.refereed else { return };
        for (column, cell) in row.cells() {
            let role = self.layout.columns.roles[column];
            if !matches!(role, Role::Player(..) | Role::Of(Heading::Total)) {
                continue;
            }
            let Some(written) = whole_number(cell) else { continue };
            let totals = self.running_totals(row, column, own, refereed);
            if let Some(&counted) = totals.first().filter(|_| !totals.contains(&written)) {
                self.warnings.add_cell(row, column, ListCause::SumDiffers { written, counted });
                self.has_running_slip = true;
            }
        }
    }

    /// What a cell in a deal's row may be, the likeliest first.
    fn running_totals(
        &self,
        row: Row,
        column: usize,
        own: &[Booking],
        refereed: Refereed,
    ) -> Vec<i64> {
        let role = self.layout.columns.roles[column];
        let owner = self.owners[column];
        let is_owners = |booking: &&Booking| owner.is_none_or(|owner| owner == booking.player);
        let entry: i64 = own.iter().filter(is_owners).map(|booking| booking.score).sum();
        let carried = self.carried(column).unwrap_or(0);
        let points = self.from_top.of(owner).points;
        let mut totals = match (role, refereed.cells) {
            (Role::Player(..), _) if owner.is_none() => return Vec::new(),
            (Role::Player(_, Count::Points), Some(Cells::Entries)) => return vec![entry],
            (Role::Player(_, Count::Points), Some(Cells::Running)) => {
                return vec![carried + points];
            }
            // A count may also be a 1 in the row of each game.
            (Role::Player(_, Count::Won), _) => {
                vec![self.from_top.of(owner).won, (entry > 0).into()]
            }
            (Role::Player(_, Count::Lost), _) => {
                vec![self.from_top.of(owner).lost, (entry < 0).into()]
            }
            _ => vec![points, entry, self.since_last_sum.of(owner).points],
        };
        totals.push(carried + totals[0]);
        if let Role::Player(_, Count::Won | Count::Lost) = role {
            return totals;
        }
        // Under no name, a total may be the declarer's.
        let declarers = own.iter().map(|booking| booking.player).filter(|_| owner.is_none());
        for player in owner.into_iter().chain(declarers) {
            totals.extend([
                self.from_top.of(Some(player)).points,
                self.from_top.seeger_fabian(player),
            ]);
            totals.extend(refereed.running_total(row, player));
        }
        totals
    }
}

impl Refereed<'_> {
    /// The list's own running total, which in Bierlachs is not the points.
    fn running_total(self, row: Row, player: usize) -> Option<i64> {
        let games = &self.scores.games;
        let at = games.binary_search_by_key(&row.number, |game| self.rows[game.line - 1]).ok()?;
        games[at].total_of(player)
    }

    pub fn bookings(self) -> Vec<Booking> {
        let mut bookings = Vec::with_capacity(self.scores.games.len());
        for game in &self.scores.games {
            bookings.extend(game.players.iter().map(|&player| Booking {
                row: self.rows[game.line - 1],
                player,
                score: game.score.into(),
                is_ramsch: game.kind == EntryKind::Ramsch,
            }));
        }
        bookings
    }
}
