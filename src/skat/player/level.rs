//! How well the player plays.

use super::belief::Trust;
use crate::skat::table::Sight;
use crate::skat::{Cards, Deal, Rank, Side};

/// How well a [`Player`](super::Player) plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Bids only on a sure hand, plays its first thought, and remembers only jacks, aces and tens.
    Novice,
    /// Bids a little timidly, plays its first thought, and remembers every card.
    Club,
    /// Works out where the cards lie, and thinks ahead.
    #[default]
    Expert,
}

impl Level {
    /// The weakest first.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Club, Self::Expert];

    /// The level that prints as `name`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.to_string().eq_ignore_ascii_case(name))
    }
}

/// All that sets one player apart from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits {
    /// By so many points a game has to promise more than passing.
    pub timidity: f32,
    /// How much better it declares than the first thoughts that the model has learnt from, in log-odds.
    pub edge: f32,
    /// The skats that a bid allows for.
    pub skats: usize,
    /// Whether it forgets low cards and who has failed to follow.
    pub is_forgetful: bool,
    /// The layouts that are weighed by the play. With none, it plays its first thought.
    pub pool: usize,
    /// The layouts in which each card is played out.
    pub played_out: usize,
    /// The layouts in which each card of the first trick is solved.
    pub solved: usize,
    /// The solver's share in the judgement of a card.
    pub solver_share: f32,
    /// How far it reads the others.
    pub trust: Trust,
}

impl Habits {
    /// With so many layouts played out, and the rest in proportion.
    pub(in crate::skat) fn with_samples(self, samples: usize) -> Self {
        let scaled = |count: usize| {
            (count as u64 * samples as u64).div_ceil(self.played_out as u64) as usize
        };
        Self { pool: scaled(self.pool), solved: scaled(self.solved), played_out: samples, ..self }
    }

    /// With each card fewer a deal is solved several times faster.
    pub(in crate::skat) fn solved_with(&self, cards_in_hand: usize) -> usize {
        let tricks_played = (Deal::HAND_SIZE - cards_in_hand) as u32;
        self.solved.saturating_mul(2usize.pow(tricks_played)).min(self.played_out)
    }
}

impl From<Level> for Habits {
    fn from(level: Level) -> Self {
        let expert = Self {
            timidity: 0.0,
            // The mean of what it has against defenders of the three levels: 1, 0.8 and 0.
            edge: 0.6,
            skats: usize::MAX,
            is_forgetful: false,
            pool: 200,
            played_out: 120,
            solved: 6,
            solver_share: 0.5,
            trust: Trust { bidding: 0.45, play: 0.6, slip: 0.03 },
        };
        match level {
            Level::Expert => expert,
            Level::Club => Self { timidity: 15.0, edge: 0.0, pool: 0, ..expert },
            Level::Novice => {
                Self { timidity: 40.0, edge: 0.0, pool: 0, is_forgetful: true, ..expert }
            }
        }
    }
}

/// The sight of one who takes the low cards of earlier tricks to be still out, and their points not
/// to be made.
pub(super) fn half_remembered(mut sight: Sight) -> Sight {
    let ranks = [Rank::Jack, Rank::Ace, Rank::Ten].map(Cards::of_rank);
    let memorable = ranks.into_iter().fold(sight.table.trick.cards(), |all, cards| all | cards);
    for side in [Side::Declarer, Side::Defenders] {
        sight.table.tricks[side as usize] &= memorable;
    }
    sight.table.played = sight.table.played.map(|cards| cards & memorable);
    sight.table.lacks = [Cards::EMPTY; 3];
    sight
}
