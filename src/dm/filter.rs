//! Which spells of a book a player cares for.

use super::caster::checked_mana;
use super::{Kind, MagicCause, Power, Skill, Spell};

/// Narrows spells down. The default admits all of them.
///
/// ```
/// use kiebitz::dm::{Game, Kind, Skill, SpellFilter, Spellbook};
///
/// let filter = SpellFilter::default().of_kind(Kind::Potion).of_skill(Skill::Priest).within_mana(4)?;
/// let spells = Spellbook::new(Game::Dm).spells().filter(|&spell| filter.admits(spell));
/// assert!(spells.map(|spell| spell.name).eq(["Stamina Potion", "Health Potion"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpellFilter {
    kind: Option<Kind>,
    skill: Option<Skill>,
    mana: Option<u32>,
}

impl SpellFilter {
    /// Admits only this kind.
    #[must_use]
    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Admits only this skill. A class takes in its hidden skills.
    #[must_use]
    pub fn of_skill(self, skill: Skill) -> Self {
        Self { skill: Some(skill), ..self }
    }

    /// Admits only what this much mana pays for at some power, without a rest.
    ///
    /// # Errors
    /// Past [`Caster::MOST_MANA`](super::Caster::MOST_MANA).
    pub fn within_mana(self, mana: u32) -> Result<Self, MagicCause> {
        Ok(Self { mana: Some(checked_mana(mana)?), ..self })
    }

    /// Whether the mana, if it is limited, covers `cost`.
    pub fn pays_for(self, cost: u32) -> bool {
        self.mana.is_none_or(|mana| cost <= mana)
    }

    /// Whether the spell meets every condition.
    pub fn admits(self, spell: Spell) -> bool {
        self.kind.is_none_or(|kind| kind == spell.kind)
            && self.skill.is_none_or(|skill| skill == spell.skill || skill == spell.skill.class())
            && self.pays_for(spell.at(Power::Lo).cost())
    }
}
