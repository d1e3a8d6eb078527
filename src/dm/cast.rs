//! One try at a spell: its price, its chance and what it earns.
//!
//! The sums are those of `getChampionSpellCastResult` in ScummVM, `CastSpell` in CSBWin and
//! `CAST_SPELL_PLAYER` in skproject.

use super::{Caster, Effect, Formula, Game, Incantation, Power, Rune, Spell, Spellbook, effect};

/// What comes of an incantation.
///
/// ```
/// use kiebitz::dm::{Cast, Champion, Game};
///
/// let gothmog = "Gothmog".parse::<Champion>()?.caster();
/// let cast = Cast::new(Game::Dm, "Um Ful Ir".parse()?, Some(&gothmog));
/// assert_eq!((cast.spell, cast.mana, cast.chance), (Some("Fireball"), 19, Some(0.5)));
/// assert!(cast.payments[2].rest_first, "his pool is 18");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Cast {
    /// The runes.
    pub runes: Incantation,
    /// The spell's name, unless the runes do nothing.
    pub spell: Option<&'static str>,
    /// The cost of all the runes. A failure refunds none of it.
    pub mana: u32,
    /// The cost rune by rune, from a full pool.
    pub payments: Vec<Payment>,
    /// The caster's level in the spell's skill.
    pub level: Option<u32>,
    /// The level from which it never fails.
    pub level_needed: Option<u32>,
    /// The chance once the runes are paid: 0 if they do nothing, and unknown without a caster or
    /// the spell's difficulty.
    pub chance: Option<f64>,
    /// The mana that one success takes on average.
    pub expected_mana: Option<f64>,
    /// What the try earns, before the factors for the map and for a fight.
    pub experience: Option<Experience>,
    /// The strength and duration, where they are known.
    pub effects: Vec<Effect>,
    /// Whether the pool can pay each rune.
    pub payable: bool,
    /// Whether it can be paid for and never fails.
    pub safe: bool,
}

/// One rune, paid for as it is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "RunePayment"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Payment {
    /// The rune.
    pub rune: Rune,
    /// Its cost.
    pub mana: u32,
    /// Whether too little is left, so that the caster rests. The runes so far stay.
    pub rest_first: bool,
    /// Whether it costs more than the whole pool.
    pub beyond_pool: bool,
}

/// The experience for one try.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Experience {
    /// The least and the most for a success.
    pub success: [u32; 2],
    /// The least and the most for a failure, if this caster can fail.
    pub failure: Option<[u32; 2]>,
    /// The mean over successes and failures, if there is a caster.
    pub expected: Option<f64>,
}

impl Cast {
    /// Works out one try. Without a caster it gives what does not depend on one.
    pub fn new(game: Game, runes: Incantation, caster: Option<&Caster>) -> Self {
        Self::of(Spellbook::new(game).spell(runes.formula()), runes, caster)
    }

    /// The tries at all six powers, from Lo up.
    pub fn at_each_power(game: Game, formula: Formula, caster: Option<&Caster>) -> [Self; 6] {
        let spell = Spellbook::new(game).spell(formula);
        Power::ALL.map(|power| Self::of(spell, Incantation::new(power, formula), caster))
    }

    /// The strongest of some tries that [is safe](Self::safe).
    pub fn highest_safe(casts: &[Self]) -> Option<Power> {
        casts.iter().filter(|cast| cast.safe).map(|cast| cast.runes.power()).max()
    }

    /// Orders casters for one spell, the best first, given each one's tries from the lowest power up.
    /// The surer caster is the better, then the one who rests less, then the one with more levels.
    pub fn rank<T>(casters: &mut [(T, Vec<Self>)]) {
        let merit = |casts: &[Self]| {
            let chance = |cast: &Self| cast.chance.filter(|_| cast.payable).unwrap_or(-1.0);
            let rests =
                casts.iter().flat_map(|cast| &cast.payments).filter(|it| it.rest_first).count();
            let level = casts.first().and_then(|cast| cast.level);
            (casts.iter().map(chance).collect::<Vec<_>>(), std::cmp::Reverse(rests), level)
        };
        casters.sort_by(|(_, a), (_, b)| {
            merit(b).partial_cmp(&merit(a)).expect("chances are numbers")
        });
    }

    pub(super) fn of(spell: Option<Spell>, runes: Incantation, caster: Option<&Caster>) -> Self {
        let power = runes.power();
        let level = spell.zip(caster).map(|(spell, caster)| caster.level(spell.skill));
        let level_needed = spell.and_then(|spell| spell.level_needed(power));
        let tests = spell.zip(caster).and_then(|(spell, caster)| Tests::of(spell, power, caster));
        let chance = if spell.is_some() { tests.map(Tests::chance) } else { Some(0.0) };
        let payments = payments(runes, caster.and_then(Caster::mana));
        let payable = !payments.iter().any(|payment| payment.beyond_pool);
        let mana = runes.cost();
        Self {
            runes,
            spell: spell.map(|spell| spell.name),
            mana,
            payments,
            level,
            level_needed,
            chance,
            expected_mana: tests.filter(|_| payable).map(|it| f64::from(mana) / it.chance()),
            experience: spell.and_then(|spell| experience(spell, power, tests)),
            effects: spell.map(|spell| effect::of(spell, power, caster)).unwrap_or_default(),
            payable,
            safe: payable && tests.is_some_and(|tests| tests.count == 0),
        }
    }
}

/// A test of wisdom for each level that the caster lacks.
#[derive(Clone, Copy)]
struct Tests {
    count: u32,
    wisdom: u32,
}

impl Tests {
    fn of(spell: Spell, power: Power, caster: &Caster) -> Option<Self> {
        let count = spell.level_needed(power)?.saturating_sub(caster.level(spell.skill));
        Some(Self { count, wisdom: caster.wisdom() })
    }

    /// A test draws from 0 to 127, and passes up to and including wisdom + 15, or 115.
    fn chance(self) -> f64 {
        let pass = f64::from((self.wisdom + 15).min(115) + 1) / 128.0;
        (0..self.count).map(|_| pass).product()
    }
}

fn payments(runes: Incantation, pool: Option<u32>) -> Vec<Payment> {
    let pool = pool.unwrap_or(u32::MAX);
    let mut left = pool;
    let pay = |rune: Rune| {
        let mana = rune.cost(runes.power());
        let beyond_pool = mana > pool;
        let rest_first = mana > left && !beyond_pool;
        if rest_first {
            left = pool;
        }
        left = left.saturating_sub(mana);
        Payment { rune, mana, rest_first, beyond_pool }
    };
    runes.runes().map(pay).collect()
}

fn experience(spell: Spell, power: Power, tests: Option<Tests>) -> Option<Experience> {
    let needed = spell.level_needed(power)?;
    let difficulty = spell.difficulty?;
    let least = 16 * needed + 8 * difficulty * (power.level() - 1) + needed * needed;
    // The sequel gives nothing for a spell whose busy time rounds to 0, and only this one's does.
    let is_instant = spell.name == "Magical Marker" && power < Power::Mon;
    let rolls: [u32; 8] =
        std::array::from_fn(|roll| if is_instant { 0 } else { least + roll as u32 });
    let halved = |times: u32| rolls.map(|roll| roll >> times);
    let span = |rolls: [u32; 8]| [rolls[0], rolls[7]];
    let mean = |rolls: [u32; 8]| f64::from(rolls.iter().sum::<u32>()) / 8.0;
    Some(Experience {
        success: span(rolls),
        failure: tests.filter(|tests| tests.count > 0).map(|tests| span(halved(tests.count))),
        expected: tests.map(|tests| {
            tests.chance() * mean(rolls) + (1.0 - tests.chance()) * mean(halved(tests.count))
        }),
    })
}
