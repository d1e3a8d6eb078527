//! The two classes of magic, their hidden skills, and the titles of their levels.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{MagicCause, cause::by_name};
use crate::text::Faults;

/// A class, whose title the game shows, or one of the four hidden skills within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Skill {
    Priest,
    Identify,
    Heal,
    Influence,
    Defend,
    Wizard,
    Fire,
    Air,
    Earth,
    Water,
}

impl Skill {
    /// Each class, followed by its hidden skills.
    pub const ALL: [Self; 10] = {
        use Skill::*;
        [Priest, Identify, Heal, Influence, Defend, Wizard, Fire, Air, Earth, Water]
    };

    /// Priest or wizard.
    pub fn class(self) -> Self {
        if self < Self::Wizard { Self::Priest } else { Self::Wizard }
    }

    /// Whether the game keeps this skill's level from the player.
    pub fn is_hidden(self) -> bool {
        self != self.class()
    }

    /// How much of the experience that practising `self` earns counts towards the level of `other`.
    /// It goes to the skill and its class, and a hidden level comes from the mean of the two.
    pub(super) fn share_for(self, other: Self) -> f64 {
        match (self.class() == other.class(), self == other || !other.is_hidden()) {
            (false, _) => 0.0,
            (true, false) => 0.5,
            (true, true) => 1.0,
        }
    }
}

impl FromStr for Skill {
    type Err = Faults<MagicCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        by_name(text, Self::ALL.map(|skill| (skill.to_string(), skill)), MagicCause::UnknownSkill)
    }
}

/// What the game shows for the level of a class, from Neophyte to Archmaster.
///
/// ```
/// use kiebitz::dm::{Skill, Title};
///
/// let title: Title = "journeyman".parse()?;
/// assert_eq!(title.levels(Skill::Wizard), 5..=5);
/// assert_eq!(title.levels(Skill::Fire), 4..=5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Title(u32);

/// From level 2 on, as in ScummVM's `InventoryMan::initConstants`.
#[rustfmt::skip]
const TITLES: [&str; 15] = [
    "Neophyte", "Novice", "Apprentice", "Journeyman", "Craftsman", "Artisan", "Adept", "Expert",
    "Lo Master", "Um Master", "On Master", "Ee Master", "Pal Master", "Mon Master", "Archmaster",
];

impl Title {
    pub(super) const HIGHEST: Self = Self(TITLES.len() as u32 + 1);

    /// The titles from the lowest up.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (2..=Self::HIGHEST.0).map(Self)
    }

    /// The title of a class level. Level 1 has none.
    pub fn of(level: u32) -> Option<Self> {
        (level >= 2).then_some(Self(level).min(Self::HIGHEST))
    }

    /// The level of the class.
    pub const fn level(self) -> u32 {
        self.0
    }

    /// The levels that `skill` can have under this title of its class, items aside.
    ///
    /// A hidden skill has between none and all of its class's experience, so the mean of the two is
    /// at least half, which is one level less.
    pub fn levels(self, skill: Skill) -> RangeInclusive<u32> {
        self.0 - u32::from(skill.is_hidden())..=self.0
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(TITLES[self.0 as usize - 2])
    }
}

impl FromStr for Title {
    type Err = Faults<MagicCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        by_name(text, TITLES.into_iter().zip(Self::all()), MagicCause::UnknownTitle)
    }
}

crate::text::serialize_as_text!(Title);
