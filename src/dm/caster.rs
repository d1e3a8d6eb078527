//! Whoever speaks the runes: their levels, wisdom and mana.

use super::{Game, MagicCause, Skill, Title};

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

pub(super) fn checked_mana(mana: u32) -> Result<u32, MagicCause> {
    if mana > Caster::MOST_MANA {
        return Err(MagicCause::ManaOutOfRange { most: Caster::MOST_MANA });
    }
    Ok(mana)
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

    /// The caster at the worst and at the best level of `skill` that a title of its class allows.
    pub fn under_title(self, skill: Skill, title: Title) -> [Self; 2] {
        let levels = title.levels(skill);
        [*levels.start(), *levels.end()]
            .map(|level| self.with_level(skill, level).expect("a title's levels are in range"))
    }

    /// Sets the current wisdom.
    ///
    /// # Errors
    /// Past [`Self::MOST_WISDOM`].
    pub fn with_wisdom(self, wisdom: u32) -> Result<Self, MagicCause> {
        if wisdom > Self::MOST_WISDOM {
            return Err(MagicCause::WisdomOutOfRange { most: Self::MOST_WISDOM });
        }
        Ok(Self { wisdom, ..self })
    }

    /// Sets the pool: the mana when fully rested.
    ///
    /// # Errors
    /// Past [`Self::MOST_MANA`].
    pub fn with_mana(self, mana: u32) -> Result<Self, MagicCause> {
        Ok(Self { mana: Some(checked_mana(mana)?), ..self })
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

    pub(super) fn earn(&mut self, game: Game, skill: Skill, experience: f64) {
        for (other, standing) in Skill::ALL.into_iter().zip(&mut self.standing) {
            *standing += skill.share_for(other) * experience / f64::from(game.first_level_up());
        }
    }
}
