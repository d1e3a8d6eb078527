//! Books entries to the players.

use super::rules::Rules;
use super::table::Table;
use super::{Entry, EntryKind, GameRecord, Player, Scores, Scoring, money, scores};

/// Seeger-Fabian's reward for a win, and its charge for a loss.
pub(in crate::skat) const WIN_BONUS: i64 = 50;

#[derive(Default)]
pub(super) struct Tally {
    pub scores: Scores,
    /// For each player, the points by which he is ahead of the others, summed over the deals that
    /// he sat at the table for. At a fixed table this is n times his total, less the sum of all.
    leads: Vec<i64>,
}

impl Tally {
    pub fn add_player(&mut self, name: &str) {
        self.scores.players.push(Player { name: name.to_owned(), ..Player::default() });
        self.leads.push(0);
    }

    /// Books an entry, and fills in its running totals.
    pub fn book(&mut self, entry: &mut Entry, table: &Table, scoring: Scoring) {
        let (score, is_declared) = (i64::from(entry.score), entry.kind != EntryKind::Ramsch);
        let mut gains = [0; 5];
        for (&index, gain) in table.seated().iter().zip(&mut gains) {
            let (player, is_own) =
                (&mut self.scores.players[index], entry.players.contains(&index));
            let (points, total) = (player.points, player.total);
            if is_own {
                let (won, lost) = (u32::from(score > 0), u32::from(score < 0));
                player.add_record(GameRecord { kind: entry.kind, won, lost, points: score });
                player.points += score;
                if is_declared {
                    (player.won, player.lost) = (player.won + won, player.lost + lost);
                }
            } else if is_declared && score < 0 {
                player.bonus += table.bonus();
            }
            player.total = player.points
                + WIN_BONUS * (i64::from(player.won) - i64::from(player.lost))
                + player.bonus;
            let mut defenders =
                entry.deal.active.iter().filter(|active| !entry.players.contains(active)).take(2);
            *gain = match scoring {
                Scoring::Plain => player.points - points,
                Scoring::SeegerFabian => player.total - total,
                Scoring::Bierlachs { .. } if is_own => score.min(0),
                Scoring::Bierlachs { .. } if defenders.any(|&defender| defender == index) => {
                    -score.max(0)
                }
                Scoring::Bierlachs { .. } => 0,
            };
            player.score += *gain;
            match scoring {
                Scoring::Bierlachs { .. } if *gain != 0 => entry.totals.push((index, player.score)),
                Scoring::Plain | Scoring::SeegerFabian if is_own => {
                    entry.totals.push((index, player.points))
                }
                _ => {}
            }
        }
        let (seats, sum) = (table.seated().len() as i64, gains.iter().sum::<i64>());
        for (&index, gain) in table.seated().iter().zip(gains) {
            self.leads[index] += seats * gain - sum;
        }
        if let (Scoring::Bierlachs { target }, []) = (scoring, &self.scores.losers[..]) {
            let reached = entry.totals.iter().filter(|&&(_, total)| -total >= target.into());
            self.scores.losers.extend(reached.map(|&(index, _)| index));
        }
    }

    pub fn finish(mut self, rules: &Rules) -> Scores {
        let Scores { players, payments, scoring, .. } = &mut self.scores;
        *scoring = rules.scoring;
        scores::rank(players, rules.scoring);
        if let Some(stake) = rules.stake {
            let shares = stake.shares(&self.leads);
            *payments = money::payments(&shares);
            players.iter_mut().zip(shares).for_each(|(player, share)| player.money = Some(share));
        }
        players
            .iter_mut()
            .for_each(|player| player.fees = rules.fee.map(|fee| fee.for_lost_games(player.lost)));
        self.scores
    }
}
