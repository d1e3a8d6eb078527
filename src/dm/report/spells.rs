//! The pages of a spellbook.

use crate::dm::{Cast, Caster, Spell};

/// Spells with what they cost.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SpellsReport {
    /// The spells in the order in which they were given.
    pub spells: Vec<SpellEntry>,
}

/// A spell at all six powers.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SpellEntry {
    /// The spell.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub spell: Spell,
    /// The mana at each power, from Lo up.
    pub costs: [u32; 6],
    /// The tries at each power, if they were [asked for](SpellsReport::with_casts).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "__typescript", ts(optional))]
    pub casts: Option<[Cast; 6]>,
}

impl SpellsReport {
    /// Takes the spells of a [`Spellbook`](crate::dm::Spellbook), or some of them.
    pub fn new(spells: impl IntoIterator<Item = Spell>) -> Self {
        let entry = |spell: Spell| SpellEntry { spell, costs: spell.costs(), casts: None };
        Self { spells: spells.into_iter().map(entry).collect() }
    }

    /// Adds how each spell goes. Without a caster that is what does not depend on one.
    #[must_use]
    pub fn with_casts(mut self, caster: Option<&Caster>) -> Self {
        for SpellEntry { spell, casts, .. } in &mut self.spells {
            *casts = Some(Cast::at_each_power(spell.game, spell.formula, caster));
        }
        self
    }
}
