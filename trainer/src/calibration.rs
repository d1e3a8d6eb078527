//! Stated chances against the share of games won.

use std::fmt;

/// Where each band of stated chances ends.
const BANDS: [f64; 6] = [0.5, 0.7, 0.8, 0.9, 0.95, 1.0];

/// A declaration's stated chance, and 1 if the game was won.
pub struct Calibration(pub Vec<(f64, f64)>);

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let band_of = |stated: f64| BANDS.into_iter().find(|&end| stated <= end);
        for end in BANDS {
            let games = self.0.iter().filter(|(stated, _)| band_of(*stated) == Some(end));
            let stated = 100.0 * mean(games.clone().map(|game| game.0));
            let won = 100.0 * mean(games.clone().map(|game| game.1));
            let (end, count) = (100.0 * end, games.count());
            if count > 0 {
                writeln!(
                    f,
                    "up to {end:3.0}%: {count:5} games, {stated:.1}% stated, {won:.1}% won"
                )?;
            }
        }
        let won = mean(self.0.iter().map(|game| game.1));
        let brier = mean(self.0.iter().map(|(stated, won)| (stated - won).powi(2)));
        write!(f, "Brier score {brier:.4}, and {:.4} for a constant guess", won * (1.0 - won))
    }
}
