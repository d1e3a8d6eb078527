//! What can be wrong with runes, or with a question about magic.

use super::{Game, Row, Rune, Skill};
use crate::text::BracketCause;

/// Why a text is not a sequence of runes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum RuneCause {
    #[error("not a rune")]
    UnknownRune,
    #[error("a power rune comes first: {}", names(Row::Power))]
    PowerComesFirst,
    #[error("a rune of the {found} row, where the {due} rune is due: {}", names(*due))]
    WrongRow { due: Row, found: Row },
    #[error("the {due} rune is missing: {}", names(*due))]
    MissingRune { due: Row },
    #[error("one rune too many")]
    TooManyRunes,
    #[error("only the last rows can stay unused, and this rune follows an unused one")]
    RuneAfterUnusedRow,
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Bracket(#[from] BracketCause),
}

impl RuneCause {
    /// Why `rune` cannot stand where the row with the index `due` is due.
    #[cold]
    pub(super) fn misplaced(rune: Rune, due: usize) -> Self {
        match Row::ALL.get(due) {
            None => Self::TooManyRunes,
            Some(&due) if due == rune.row() => Self::RuneAfterUnusedRow,
            Some(Row::Power) => Self::PowerComesFirst,
            Some(&due) => Self::WrongRow { due, found: rune.row() },
        }
    }
}

fn names(row: Row) -> String {
    let [most @ .., last] = row.runes().map(Rune::name);
    format!("{} or {last}", most.join(", "))
}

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
