//! A formula that does something.

use std::fmt;

use super::{Formula, Game, Incantation, Kind, Power, Skill, tables};

/// Something to know before trusting a spell's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its caveat")]
pub enum Caveat {
    #[display("unverified, known only from the notes of the Amiga and FM Towns ports")]
    Unverified,
    #[display("as in PC 3.4; in CSBWin the torch burns 2000 ticks longer")]
    TorchTicks,
    #[display("as in PC 3.4; in CSBWin and ScummVM it lasts an eighth as long")]
    InvisibilityTicks,
    #[display("as in PC 3.4; on the Atari ST it uses the priest's defend skill")]
    AtariSkill,
}

/// A spell of one game. A [`Spellbook`](super::Spellbook) has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Spell {
    /// The customary name. The games themselves name few spells.
    pub name: &'static str,
    /// The game.
    pub game: Game,
    /// The runes after the power.
    pub formula: Formula,
    /// What it brings about.
    pub kind: Kind,
    /// The skill whose level counts, and which casting trains.
    pub skill: Skill,
    /// What it adds to the level that a power needs, where that is known.
    pub difficulty: Option<u32>,
    /// The first map with a scroll that names it, from 0. Only the first game has these.
    pub depth: Option<u32>,
    /// Where the sources are weak, or the game's versions differ.
    pub caveat: Option<Caveat>,
}

impl Spell {
    pub(super) fn all(game: Game) -> impl Iterator<Item = Self> + Clone {
        let rows = tables::spells::SPELLS.iter().filter(move |(.., games)| games.contains(&game));
        rows.map(move |&(runes, name, kind, skill, difficulty, depth, _)| Self {
            name,
            game,
            formula: runes.parse().expect("the table's runes are in order"),
            kind,
            skill,
            difficulty,
            depth: depth.filter(|_| game == Game::Dm),
            caveat: match (name, game) {
                _ if difficulty.is_none() => Some(Caveat::Unverified),
                ("Torch", Game::Dm | Game::Csb) => Some(Caveat::TorchTicks),
                ("Invisibility", Game::Dm | Game::Csb) => Some(Caveat::InvisibilityTicks),
                ("See Through Walls", Game::Dm) => Some(Caveat::AtariSkill),
                _ => None,
            },
        })
    }

    /// The runes to press for this power.
    pub fn at(self, power: Power) -> Incantation {
        Incantation::new(power, self.formula)
    }

    /// The mana at each power, from Lo up.
    pub(super) fn costs(self) -> [u32; 6] {
        Power::ALL.map(|power| self.at(power).cost())
    }

    /// The level from which it never fails at this power, where the difficulty is known.
    pub fn level_needed(self, power: Power) -> Option<u32> {
        Some(self.difficulty? + power.level())
    }
}

impl fmt::Display for Spell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
