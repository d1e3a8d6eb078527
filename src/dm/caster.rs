//! Whoever speaks the runes: their levels, wisdom and mana.

use std::{fmt, str::FromStr};

use super::tables::champions::{CHAMPIONS, Row};
use super::{Game, MagicCause, Skill, Title, cause::by_name};
use crate::text::Faults;

/// The values that decide how a spell goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caster {
    /// For each skill, the experience that its level comes from, in units of the first level-up.
    pub(super) standing: [f64; 10],
    wisdom: u32,
    mana: Option<u32>,
}

/// The standing at which a level starts.
pub(super) fn start_of(level: u32) -> f64 {
    if level < 2 { 0.0 } else { f64::from(1 << (level - 2)) }
}

impl Caster {
    /// An Archmaster with the complete Firestaff and one more item.
    pub const HIGHEST_LEVEL: u32 = Title::HIGHEST.level() + 3;
    /// The game stores it in a byte.
    pub const MOST_WISDOM: u32 = 255;
    /// The game's cap on the pool.
    pub const MOST_MANA: u32 = 900;

    /// Someone at level 1 in everything, whose mana is not known and sets no limit.
    ///
    /// # Errors
    /// Past [`Self::MOST_WISDOM`].
    pub fn new(wisdom: u32) -> Result<Self, MagicCause> {
        Self { standing: [0.0; 10], wisdom: 0, mana: None }.with_wisdom(wisdom)
    }

    /// Sets the level of one skill. A new level starts with the least experience that gives it.
    ///
    /// # Errors
    /// For 0, and past [`Self::HIGHEST_LEVEL`].
    pub fn with_level(mut self, skill: Skill, level: u32) -> Result<Self, MagicCause> {
        if !(1..=Self::HIGHEST_LEVEL).contains(&level) {
            return Err(MagicCause::LevelOutOfRange { most: Self::HIGHEST_LEVEL });
        }
        if level != self.level(skill) {
            self.standing[skill as usize] = start_of(level);
        }
        Ok(self)
    }

    /// Sets the current wisdom.
    ///
    /// # Errors
    /// Past [`Self::MOST_WISDOM`].
    pub fn with_wisdom(self, wisdom: u32) -> Result<Self, MagicCause> {
        let refusal = MagicCause::WisdomOutOfRange { most: Self::MOST_WISDOM };
        (wisdom <= Self::MOST_WISDOM).then_some(Self { wisdom, ..self }).ok_or(refusal)
    }

    /// Sets the pool: the mana when fully rested.
    ///
    /// # Errors
    /// Past [`Self::MOST_MANA`].
    pub fn with_mana(self, mana: u32) -> Result<Self, MagicCause> {
        let refusal = MagicCause::ManaOutOfRange { most: Self::MOST_MANA };
        (mana <= Self::MOST_MANA).then_some(Self { mana: Some(mana), ..self }).ok_or(refusal)
    }

    /// The level of a class or a hidden skill.
    pub fn level(&self, skill: Skill) -> u32 {
        (self.standing[skill as usize] as u32).checked_ilog2().map_or(1, |doublings| doublings + 2)
    }

    /// The current wisdom.
    pub fn wisdom(&self) -> u32 {
        self.wisdom
    }

    /// The pool, if it is known.
    pub fn mana(&self) -> Option<u32> {
        self.mana
    }
}

/// One of the 24 heroes of the first game.
///
/// ```
/// use kiebitz::dm::{Champion, Skill};
///
/// let gothmog = "gothmog".parse::<Champion>()?.caster();
/// assert_eq!((gothmog.level(Skill::Wizard), gothmog.level(Skill::Fire)), (5, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Champion(&'static Row);

impl Champion {
    /// All of them, by name.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CHAMPIONS.iter().map(Self)
    }

    /// The name, such as `Halk`.
    pub fn name(self) -> &'static str {
        self.0.0
    }

    /// What follows the name, such as `the Barbarian`. It may be empty.
    pub fn epithet(self) -> &'static str {
        self.0.1
    }

    /// The values at the start: resurrected, and without items.
    pub fn caster(self) -> Caster {
        let &(_, _, mana, wisdom, priest, wizard) = self.0;
        let mut caster = Caster { standing: [0.0; 10], wisdom, mana: Some(mana) };
        let hidden = Skill::ALL.into_iter().filter(|skill| skill.is_hidden());
        for (skill, experience) in hidden.zip([priest, wizard].concat()) {
            caster.earn(Game::Dm, skill, experience.into());
        }
        caster
    }
}

impl Caster {
    pub(super) fn earn(&mut self, game: Game, skill: Skill, experience: f64) {
        for (other, standing) in Skill::ALL.into_iter().zip(&mut self.standing) {
            *standing += skill.share_for(other) * experience / f64::from(game.first_level_up());
        }
    }
}

impl fmt::Display for Champion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Champion {
    type Err = Faults<MagicCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let short = Self::all().map(|hero| (hero.name().to_owned(), hero));
        let full = Self::all().map(|hero| (format!("{hero} {}", hero.epithet()), hero));
        by_name(text, short.chain(full), MagicCause::UnknownChampion)
    }
}

crate::text::serialize_as_text!(Champion);
