//! The three games that share the runes.

/// A game of the series. Where its versions differ, Kiebitz follows the PC release 3.4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Game {
    #[default]
    #[strum(to_string = "Dungeon Master")]
    Dm,
    #[strum(to_string = "Chaos Strikes Back")]
    Csb,
    #[strum(to_string = "Dungeon Master II")]
    Dm2,
}

impl Game {
    /// The games in the order of their release.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Dm, Self::Csb, Self::Dm2].into_iter()
    }

    /// The experience at which level 2 starts. Each further level takes twice as much.
    pub(super) const fn first_level_up(self) -> u32 {
        match self {
            Self::Dm | Self::Csb => 500,
            Self::Dm2 => 512,
        }
    }
}
