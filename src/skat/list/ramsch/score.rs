//! Who loses a Ramsch, and how much.

use super::noted::{MOST_PUSHES, Ramsch};
use super::rules::RamschRules;
use crate::skat::list::ListCause;
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::{Rank, Step};

const ALL: u32 = ALL_POINTS as u32;
const MOST_IN_SKAT: u32 = 2 * Rank::Ace.points() as u32;

/// The entry of a Ramsch.
pub(in crate::skat::list) struct RamschScore {
    /// Which of the named players get it.
    pub players: Vec<usize>,
    pub score: i32,
    pub steps: Vec<Step>,
}

struct Loss {
    losers: Vec<usize>,
    points: u32,
}

impl Ramsch {
    /// `named` is how many players its line names.
    pub(in crate::skat::list) fn score(
        &self,
        named: usize,
        rules: RamschRules,
    ) -> Result<RamschScore, ListCause> {
        if self.pushes > MOST_PUSHES || !self.doubles.are_possible() {
            return Err(ListCause::UnknownRamschWord);
        }
        if self.durchmarsch {
            return self.score_durchmarsch(named, rules);
        }
        let Loss { losers, points } = self.loss(named, rules)?;
        let are_all_level = losers.len() == 3;
        if are_all_level && !rules.all_three_lose {
            let steps = vec![Step::RamschAllLevel];
            return Ok(RamschScore { players: Vec::new(), score: 0, steps });
        }
        let mut score = -(points as i32);
        let loss =
            if are_all_level { Step::RamschAllLose { score } } else { Step::Ramsch { score } };
        let mut steps = vec![loss];
        if self.jungfrau {
            score *= 2;
            steps.push(Step::Jungfrau { score });
        }
        Ok(self.doubled(RamschScore { players: losers, score, steps }, rules))
    }

    fn score_durchmarsch(
        &self,
        named: usize,
        rules: RamschRules,
    ) -> Result<RamschScore, ListCause> {
        if named != 1 || self.points.iter().any(|&points| points < ALL - MOST_IN_SKAT) {
            return Err(ListCause::ImpossibleRamsch);
        }
        let score = ALL_POINTS.into();
        let steps = vec![Step::Durchmarsch { score }];
        Ok(self.doubled(RamschScore { players: vec![0], score, steps }, rules))
    }

    /// Pushes, Kontra, Re and Bock double, and then the cap limits a loss.
    fn doubled(&self, plain: RamschScore, rules: RamschRules) -> RamschScore {
        let RamschScore { players, mut score, mut steps } = plain;
        if self.pushes > 0 {
            score <<= self.pushes;
            steps.push(Step::Pushed { times: self.pushes, score });
        }
        score = self.doubles.apply(score, &mut steps);
        if let Some(cap) = rules.cap.filter(|&cap| score < -(cap as i32)) {
            score = -(cap as i32);
            steps.push(Step::Capped { score });
        }
        RamschScore { players, score, steps }
    }

    fn loss(&self, named: usize, rules: RamschRules) -> Result<Loss, ListCause> {
        let loss = match self.points[..] {
            [points] if named <= 3 => self.shared_loss(points, named, rules),
            [points, same] if named == 2 && points == same => self.shared_loss(points, 2, rules),
            [a, b, c] if named == 3 => self.loss_by_count([a, b, c], rules),
            _ => return Err(ListCause::RamschPointsMissing),
        };
        loss.ok_or(ListCause::ImpossibleRamsch)
    }

    /// All the named players have lost, with these points each.
    fn shared_loss(&self, points: u32, named: usize, rules: RamschRules) -> Option<Loss> {
        // At exactly a third all three are level.
        let least = if self.jungfrau { ALL / 2 } else { ALL / 3 + u32::from(named < 3) };
        let shared_skat = if rules.skat_to_loser && named > 1 { MOST_IN_SKAT } else { 0 };
        let most = ALL / named as u32 + shared_skat;
        (least..=most).contains(&points).then(|| Loss { losers: (0..named).collect(), points })
    }

    fn loss_by_count(&self, points: [u32; 3], rules: RamschRules) -> Option<Loss> {
        let skat = ALL.checked_sub(points.iter().sum())?;
        let most_in_skat = if rules.skat_to_loser { MOST_IN_SKAT } else { 0 };
        if skat > most_in_skat || (self.jungfrau && !points.contains(&0)) {
            return None;
        }
        let most = points.into_iter().max()?;
        let losers = (0..3).filter(|&at| points[at] == most).collect();
        Some(Loss { losers, points: most + skat })
    }
}
