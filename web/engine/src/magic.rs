//! The rune pad, the spellbook and the training plan.

use kiebitz::dm::report::{ChoicesReport, PadReport, SpellsReport, TrainReport};
use kiebitz::dm::{Hero, Rune, Skill, Spellbook, Title, Trainer};

use crate::problem::{Checked, Problem, problems};

pub fn magic_choices() -> ChoicesReport {
    ChoicesReport::default()
}

pub fn check_hero(hero: Hero) -> Vec<Problem> {
    problems(hero.caster())
}

pub fn rename_hero(mut hero: Hero, name: String) -> Hero {
    hero.rename(&name);
    hero
}

pub fn title_of(level: u32) -> Option<Title> {
    Title::of(level)
}

pub fn follow_title(mut hero: Hero, of_class: Skill) -> Hero {
    hero.follow_title(of_class);
    hero
}

pub fn spellbook(book: Spellbook, hero: Option<Hero>) -> Checked<SpellsReport> {
    let caster = hero.as_ref().map(Hero::caster).transpose()?;
    Ok(SpellsReport::new(book.spells()).with_casts(caster.as_ref()))
}

pub fn speak(book: Spellbook, hero: Option<Hero>, runes: Vec<Rune>) -> Checked<PadReport> {
    let caster = hero.as_ref().map(Hero::caster).transpose()?;
    Ok(PadReport::new(book, &runes, caster.as_ref())?)
}

pub fn train(
    book: Spellbook,
    hero: Hero,
    skill: Skill,
    to: u32,
    has_flask: bool,
) -> Checked<TrainReport> {
    let trainer = Trainer::new(book);
    let trainer = if has_flask { trainer } else { trainer.without_flask() };
    Ok(TrainReport::new(trainer, &hero.caster()?, skill, to)?)
}
