//! The rune pad, the spellbook and the training plan.

use std::collections::BTreeMap;

use kiebitz::dm::{
    Cast, Caster, Champion, Game, Incantation, Plan, Power, Row, Rune, Skill, Spell, Spellbook,
    Title, Trainer,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::boundary::Named;
use crate::problem::{Checked, Problem, problems};

/// A member of the party. The app stores this as it is.
#[derive(Serialize, Deserialize, TS)]
pub struct Hero {
    name: String,
    wisdom: u32,
    mana: u32,
    /// By the skill's name.
    levels: BTreeMap<String, u32>,
}

impl Hero {
    fn of(champion: Champion) -> Self {
        let caster = champion.caster();
        Self {
            name: champion.to_string(),
            wisdom: caster.wisdom(),
            mana: caster.mana().unwrap_or_default(),
            levels: Skill::ALL.map(|skill| (skill.to_string(), caster.level(skill))).into(),
        }
    }

    /// A champion keeps the experience that they start with, in each skill whose level is unchanged.
    fn caster(&self) -> Checked<Caster> {
        let start = self.name.parse().map(Champion::caster).or_else(|_| Caster::new(0))?;
        let mut caster = start.with_wisdom(self.wisdom)?.with_mana(self.mana)?;
        for (skill, &level) in &self.levels {
            caster = caster.with_level(skill.parse()?, level)?;
        }
        Ok(caster)
    }
}

#[derive(Deserialize, TS)]
pub struct Book {
    game: Named<Game>,
    depth: Option<u32>,
}

impl Book {
    fn open(&self) -> Checked<Spellbook> {
        let book = Spellbook::new(self.game.0);
        Ok(self.depth.map_or(Ok(book), |depth| book.to_depth(depth))?)
    }
}

#[derive(Serialize, TS)]
pub struct MagicChoices {
    /// Each with whether the depths of its scrolls are known.
    games: Vec<(Game, bool)>,
    deepest: u32,
    rows: Vec<(Row, [Rune; 6])>,
    /// Each with its class.
    skills: Vec<(Skill, Skill)>,
    /// Each with its level, and the lowest that a hidden skill can have under it.
    titles: Vec<(u32, String, u32)>,
    champions: Vec<Hero>,
}

pub fn magic_choices() -> MagicChoices {
    MagicChoices {
        games: Game::all().map(|game| (game, Spellbook::new(game).to_depth(0).is_ok())).collect(),
        deepest: Spellbook::DEEPEST,
        rows: Row::ALL.map(|row| (row, row.runes())).into(),
        skills: Skill::ALL.map(|skill| (skill, skill.class())).into(),
        titles: Title::all()
            .map(|title| (title.level(), title.to_string(), *title.levels(Skill::Fire).start()))
            .collect(),
        champions: Champion::all().map(Hero::of).collect(),
    }
}

pub fn check_hero(hero: Hero) -> Vec<Problem> {
    problems(hero.caster())
}

/// A spell at all six powers.
#[derive(Serialize, TS)]
pub struct Page {
    spell: Spell,
    casts: [Cast; 6],
}

pub fn spellbook(book: Book, hero: Option<Hero>) -> Checked<Vec<Page>> {
    let caster = hero.as_ref().map(Hero::caster).transpose()?;
    let casts = |spell: Spell| Cast::at_each_power(spell.game, spell.formula, caster.as_ref());
    Ok(book.open()?.spells().map(|spell| Page { spell, casts: casts(spell) }).collect())
}

/// The runes that have been pressed so far.
#[derive(Serialize, TS)]
pub struct Spoken {
    mana: u32,
    /// What each rune of the next row would cost.
    next: Vec<(Rune, u32)>,
    /// The cost rune by rune, from the second rune on. Only with `spell` may more of it be shown.
    cast: Option<Cast>,
    /// The spell, if the book has it.
    spell: Option<Spell>,
    nearest: Option<Spell>,
}

pub fn speak(book: Book, hero: Option<Hero>, runes: Vec<String>) -> Checked<Spoken> {
    let (book, caster) = (book.open()?, hero.as_ref().map(Hero::caster).transpose()?);
    let power = runes.first().map(|rune| rune.parse::<Power>()).transpose()?;
    let spoken = (runes.len() > 1).then(|| runes.join(" ").parse::<Incantation>()).transpose()?;
    let next = Row::ALL.get(runes.len()).into_iter().flat_map(|row| row.runes());
    let spell = spoken.and_then(|runes| book.spell(runes.formula()));
    Ok(Spoken {
        mana: spoken
            .map(Incantation::cost)
            .or(power.map(|it| Rune::from(it).cost(it)))
            .unwrap_or(0),
        next: next.map(|rune| (rune, rune.cost(power.unwrap_or(Power::Lo)))).collect(),
        cast: spoken.map(|runes| Cast::new(book.game(), runes, caster.as_ref())),
        spell,
        nearest: spoken.filter(|_| spell.is_none()).and_then(|runes| book.nearest(runes.formula())),
    })
}

pub fn train(
    book: Book,
    hero: Hero,
    skill: Named<Skill>,
    target: u32,
    has_flask: bool,
) -> Checked<Plan> {
    let trainer = Trainer::new(book.open()?);
    let trainer = if has_flask { trainer } else { trainer.without_flask() };
    Ok(trainer.plan(&hero.caster()?, skill.0, target)?)
}
