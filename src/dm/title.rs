//! The names of a class's levels.

use std::{fmt, ops::RangeInclusive};

use super::Skill;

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
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Title(u32);

/// From level 2 on, as in ScummVM's `InventoryMan::initConstants`.
#[rustfmt::skip]
pub(super) const TITLES: [&str; 15] = [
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

crate::text::serialize_as_text!(Title);
