//! What to practise, to reach a level for the least mana.

use super::caster::start_of;
use super::{
    Cast, Caster, Game, Incantation, Kind, MagicCause, Power, Skill, Spell, Spellbook, Title,
};

/// Plans a caster's practice.
///
/// ```
/// use kiebitz::dm::{Champion, Game, Skill, Spellbook, Trainer};
///
/// let tiggy = "Tiggy".parse::<Champion>()?.caster();
/// let plan = Trainer::new(Spellbook::new(Game::Dm)).plan(&tiggy, Skill::Fire, 4)?;
/// assert_eq!(plan.stages[0].spell, "Torch");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Trainer {
    book: Spellbook,
    has_flask: bool,
}

/// The way to a level. Casts and mana are means, so they have fractions.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Plan {
    /// The skill that is trained.
    pub skill: Skill,
    /// The stages in order.
    pub stages: Vec<Stage>,
    /// The casts of all stages.
    pub casts: f64,
    /// The mana of all stages.
    pub mana: f64,
}

/// One incantation, repeated at one level of the trained skill and with one chance.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Stage {
    /// The level of the trained skill meanwhile.
    pub level: u32,
    /// The runes to press.
    pub runes: Incantation,
    /// Their spell.
    pub spell: &'static str,
    /// That spell's skill. Another skill of the class counts half towards a hidden one.
    pub skill: Skill,
    /// Whether each success fills a flask.
    pub needs_flask: bool,
    /// The chance of each cast.
    pub chance: f64,
    /// What a cast earns towards the trained skill, on average.
    pub experience: f64,
    /// The casts, failed ones included.
    pub casts: f64,
    /// Their mana.
    pub mana: f64,
}

/// A cast that earns something, with its mean experience.
struct Exercise {
    spell: Spell,
    cast: Cast,
    experience: f64,
}

impl Trainer {
    /// A trainer who may choose any spell of the book, potions too.
    pub fn new(book: Spellbook) -> Self {
        Self { book, has_flask: true }
    }

    /// Leaves out the potions.
    #[must_use]
    pub fn without_flask(self) -> Self {
        Self { has_flask: false, ..self }
    }

    /// The cheapest plan found for raising `skill` to the level `target`.
    ///
    /// A stage takes the cast that earns the most for its mana. As a skill may start badly and pay
    /// later, that is tried with the spells of each skill alone as well as with all of them.
    ///
    /// # Errors
    /// If the level is reached or past Archmaster, or the caster can practise no spell that helps.
    pub fn plan(self, caster: &Caster, skill: Skill, target: u32) -> Result<Plan, MagicCause> {
        if !(1..=Title::HIGHEST.level()).contains(&target) {
            return Err(MagicCause::LevelOutOfRange { most: Title::HIGHEST.level() });
        }
        if caster.level(skill) >= target {
            return Err(MagicCause::LevelReached { skill, level: caster.level(skill) });
        }
        let helps = |spell: &Spell| {
            spell.skill.class() == skill.class()
                && spell.difficulty.is_some()
                && (self.has_flask || spell.kind != Kind::Potion)
        };
        let spells: Vec<Spell> = self.book.spells().filter(helps).collect();
        let of_one = |one| spells.iter().copied().filter(|spell| spell.skill == one).collect();
        let choices = [spells.clone()].into_iter().chain(Skill::ALL.map(of_one));
        let plans = choices.filter_map(|spells| self.follow(&spells, *caster, skill, target));
        let cheapest = plans.min_by(|a, b| a.mana.total_cmp(&b.mana));
        cheapest.ok_or_else(|| why_no_plan(&spells, caster, skill))
    }

    /// The plan that takes the best of `spells` at each stage, if the caster can practise any.
    fn follow(self, spells: &[Spell], caster: Caster, skill: Skill, target: u32) -> Option<Plan> {
        let game = self.book.game();
        let mut caster = with_implied_levels(caster, skill);
        let mut stages = Vec::<Stage>::new();
        while caster.level(skill) < target {
            let best = exercises(spells, &caster)
                .max_by(|a, b| a.gain_for_mana(skill).total_cmp(&b.gain_for_mana(skill)))?;
            // The choice can change whenever any skill of the class gains a level.
            let casts = best.casts_to_any_level(&caster, game);
            let stage = Stage {
                level: caster.level(skill),
                runes: best.cast.runes,
                spell: best.spell.name,
                skill: best.spell.skill,
                needs_flask: best.spell.kind == Kind::Potion,
                chance: best.cast.chance?,
                experience: best.gain(skill),
                casts,
                mana: casts * f64::from(best.cast.mana),
            };
            // A little more, so that rounding cannot leave the caster just short of the level.
            caster.earn(game, stage.skill, casts * best.experience + 1e-6);
            match stages.last_mut() {
                Some(last) if last.goes_on_with(&stage) => {
                    last.casts += stage.casts;
                    last.mana += stage.mana;
                }
                _ => stages.push(stage),
            }
        }
        // `sum` would give a negative zero for no stages.
        let casts = stages.iter().fold(0.0, |sum, stage| sum + stage.casts);
        let mana = stages.iter().fold(0.0, |sum, stage| sum + stage.mana);
        Some(Plan { skill, stages, casts, mana })
    }
}

impl Stage {
    fn goes_on_with(&self, next: &Self) -> bool {
        self.level == next.level && self.runes == next.runes && self.chance == next.chance
    }
}

impl Exercise {
    /// What one cast earns towards `skill`.
    fn gain(&self, skill: Skill) -> f64 {
        self.experience * self.spell.skill.share_for(skill)
    }

    fn gain_for_mana(&self, skill: Skill) -> f64 {
        self.gain(skill) / f64::from(self.cast.mana)
    }

    /// The casts until the first of the caster's skills gains a level.
    fn casts_to_any_level(&self, caster: &Caster, game: Game) -> f64 {
        let casts_to_next = |skill: Skill| {
            let missing = start_of(caster.level(skill) + 1) - caster.standing[skill as usize];
            missing * f64::from(game.first_level_up()) / self.gain(skill)
        };
        Skill::ALL.into_iter().map(casts_to_next).fold(f64::INFINITY, f64::min)
    }

    fn dearest_rune(&self) -> Option<u32> {
        self.cast.payments.iter().map(|payment| payment.mana).max()
    }
}

fn why_no_plan(spells: &[Spell], caster: &Caster, skill: Skill) -> MagicCause {
    let rich = caster.with_mana(Caster::MOST_MANA).expect("the cap is in range");
    match exercises(spells, &rich).filter_map(|exercise| exercise.dearest_rune()).min() {
        Some(needed) => MagicCause::PoolTooSmall { needed },
        None => MagicCause::NothingToPractise { skill },
    }
}

fn exercises<'a>(spells: &'a [Spell], caster: &'a Caster) -> impl Iterator<Item = Exercise> + 'a {
    let tries = spells.iter().flat_map(|&spell| Power::ALL.map(|power| (spell, power)));
    tries.filter_map(|(spell, power)| {
        let cast = Cast::of(Some(spell), spell.at(power), Some(caster));
        let experience = cast.experience?.expected.filter(|&mean| mean > 0.0 && cast.payable)?;
        Some(Exercise { spell, cast, experience })
    })
}

/// Raises the class's other skills to what the level of `known` implies: a class has at least the
/// experience of each hidden skill, and each of those counts half of its class's.
fn with_implied_levels(mut caster: Caster, known: Skill) -> Caster {
    let least = caster.standing[known as usize];
    for (other, standing) in Skill::ALL.into_iter().zip(&mut caster.standing) {
        *standing = standing.max(least * known.share_for(other));
    }
    caster
}
