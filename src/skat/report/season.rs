//! Several lists together.

use crate::skat::list::{Player, Scoring, Season};

/// The table of a season.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeasonReport {
    /// How many lists it sums.
    pub lists: usize,
    /// The scoring that they all share, or else Seeger-Fabian.
    pub scoring: Scoring,
    /// The best first.
    pub players: Vec<SeasonPlayerReport>,
}

/// One player's season.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SeasonPlayerReport {
    /// The sums.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub player: Player,
    /// How many lists the player is on.
    pub lists: usize,
}

impl SeasonReport {
    /// Ranks the season's players.
    pub fn of(season: &Season) -> Self {
        let standings = season.standings().into_iter();
        Self {
            lists: season.list_count(),
            scoring: season.scoring(),
            players: standings
                .map(|(player, lists)| SeasonPlayerReport { player, lists })
                .collect(),
        }
    }
}
