//! The champions side by side.

use crate::dm::{Cast, Caster, Champion, Hero, Power, Spell};

/// Champions with their values.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ChampionsReport {
    /// The champions in the order in which they were given.
    pub champions: Vec<ChampionEntry>,
}

/// One champion's values.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ChampionEntry {
    /// The name and the values.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub hero: Hero,
    /// What follows the name. It may be empty.
    pub epithet: &'static str,
}

impl ChampionsReport {
    /// Takes each champion with the values that they have by now.
    pub fn new(champions: impl IntoIterator<Item = (Champion, Caster)>) -> Self {
        let entry = |(champion, caster)| ChampionEntry {
            hero: Hero::of(champion, &caster),
            epithet: champion.epithet(),
        };
        Self { champions: champions.into_iter().map(entry).collect() }
    }
}

/// Who casts a spell best.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RankingReport {
    /// The spell's name.
    pub spell: &'static str,
    /// The champions in the order of [`Cast::rank`].
    pub champions: Vec<RankedChampion>,
}

/// How one champion fares with a spell.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RankedChampion {
    /// The champion.
    pub name: Champion,
    /// The pool, if it is known.
    pub mana: Option<u32>,
    /// The current wisdom.
    pub wisdom: u32,
    /// The tries from the lowest power up.
    pub casts: Vec<Cast>,
}

impl RankingReport {
    /// Ranks champions, each with the values that they have by now, at one power or at all six.
    pub fn new(
        spell: Spell,
        power: Option<Power>,
        champions: impl IntoIterator<Item = (Champion, Caster)>,
    ) -> Self {
        let powers = power.map_or(Power::ALL.to_vec(), |power| vec![power]);
        let mut ranking = Vec::new();
        for (champion, caster) in champions {
            let cast = |&power| Cast::of(Some(spell), spell.at(power), Some(&caster));
            ranking.push(((champion, caster), powers.iter().map(cast).collect()));
        }
        Cast::rank(&mut ranking);
        let champions = ranking.into_iter().map(|((name, caster), casts)| RankedChampion {
            name,
            mana: caster.mana(),
            wisdom: caster.wisdom(),
            casts,
        });
        Self { spell: spell.name, champions: champions.collect() }
    }
}
