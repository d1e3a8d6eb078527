//! What can be wrong with a question about magic.

use super::{Game, RuneCause, Skill};
use crate::text::{Fault, Faults, fold, nearest};

/// Why a name or a value was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum MagicCause {
    #[error("neither runes nor a spell of this spellbook")]
    UnknownSpell,
    #[error("fits several spells: {}", spells.join(", "))]
    AmbiguousSpell { spells: Vec<&'static str> },
    #[error("a spell of {found}, not of {game}")]
    SpellOfAnotherGame { game: Game, found: Game },
    #[error("not one of the 24 champions")]
    UnknownChampion,
    #[error("not a class (priest, wizard) or a hidden skill such as heal, defend, fire or air")]
    UnknownSkill,
    #[error("not a title; they run from Neophyte to Archmaster")]
    UnknownTitle,
    #[error("not a kind of spell: potion, projectile, summon, map or other")]
    UnknownKind,
    #[error("a level is from 1 to {most}")]
    LevelOutOfRange { most: u32 },
    #[error("wisdom is from 0 to {most}")]
    WisdomOutOfRange { most: u32 },
    #[error("mana is from 0 to {most}")]
    ManaOutOfRange { most: u32 },
    #[error("a depth is from 0, the Hall of Champions, to {most}")]
    DepthOutOfRange { most: u32 },
    #[error("where the scrolls lie is known for the first game only, not for {game}")]
    DepthsUnknown { game: Game },
    #[error("{skill} is at level {level} already")]
    LevelReached { skill: Skill, level: u32 },
    #[error("no spell that is allowed here trains {skill}")]
    NothingToPractise { skill: Skill },
    #[error("the cheapest spell that helps needs a pool of {needed} mana")]
    PoolTooSmall { needed: u32 },
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Rune(#[from] RuneCause),
}

/// A name without its case, spaces and punctuation.
pub(super) fn letters(name: &str) -> String {
    fold(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Finds what `text` names, or refuses it with the nearest name.
pub(super) fn by_name<T>(
    text: &str,
    named: impl IntoIterator<Item = (impl AsRef<str>, T), IntoIter: Clone>,
    cause: MagicCause,
) -> Result<T, Faults<MagicCause>> {
    let (named, typed) = (named.into_iter(), letters(text));
    let found = named.clone().find(|(name, _)| letters(name.as_ref()) == typed);
    found.map(|(_, value)| value).ok_or_else(|| {
        let mut fault = Fault::new(text, 1, 0..text.len(), cause);
        let meant = nearest(text.trim(), named.map(|(name, _)| name));
        fault.suggest(meant.as_ref().map(AsRef::as_ref));
        fault.into()
    })
}
