//! How strong a spell is and how long it lasts, by the sums of PC 3.4 as ReDMCSB has them.

use std::fmt;

use super::{Caster, Game, Kind, Power, Spell};

/// One figure of a successful spell. Potions vary, so it has a least and a most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Effect {
    /// What the figure measures.
    pub measure: Measure,
    /// The lowest figure.
    pub least: u32,
    /// The highest figure.
    pub most: u32,
}

/// What an [`Effect`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Measure {
    /// How long it lasts, in the game's ticks.
    Ticks,
    /// The light that it adds, out of 100.
    Light,
    /// The light that it takes away.
    Darkness,
    /// What a shield adds to the defence.
    Defence,
    /// The energy that a projectile starts with.
    Energy,
    /// The energy that it loses with each step.
    EnergyPerStep,
    /// The strength of a potion.
    Strength,
    /// It restores the maximum divided by this.
    Divisor,
    /// What it adds to its attribute, or to the mana.
    Gain,
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { measure, least, most } = *self;
        let amount = if least == most { least.to_string() } else { format!("{least} to {most}") };
        match measure {
            Measure::Ticks => write!(f, "{amount} ticks"),
            Measure::Light => write!(f, "light {amount}"),
            Measure::Darkness => write!(f, "darkness {amount}"),
            Measure::Defence => write!(f, "defence {amount}"),
            Measure::Energy => write!(f, "energy {amount}"),
            Measure::EnergyPerStep => write!(f, "loses {amount} a step"),
            Measure::Strength => write!(f, "strength {amount}"),
            Measure::Divisor if least == most => write!(f, "restores 1/{least}"),
            Measure::Divisor => write!(f, "restores 1/{most} to 1/{least}"),
            Measure::Gain => write!(f, "adds {amount}"),
        }
    }
}

/// The light at each of its steps: item 562 of `graphics.dat`.
const LIGHT: [u32; 16] = [0, 5, 12, 24, 33, 40, 46, 51, 59, 68, 76, 82, 89, 94, 97, 100];

pub(super) fn of(spell: Spell, power: Power, caster: Option<&Caster>) -> Vec<Effect> {
    use Measure::*;
    let power = power.level();
    let strength = 4 * (power + 1);
    let light = |step: u32| LIGHT[step as usize];
    let figures = match (spell.name, spell.kind) {
        ("Invisibility", _) => vec![(Ticks, 8 * strength)],
        // The sequel's other sums have not been read.
        _ if spell.game == Game::Dm2 => vec![],
        ("Torch", _) => vec![(Light, light(power + 2)), (Ticks, 2000 + 128 * (strength - 3))],
        ("Light", _) => vec![(Light, light(2 * power + 1)), (Ticks, 10_000 + 512 * (strength - 8))],
        ("Darkness", _) => vec![(Darkness, light(power + 1)), (Ticks, 98)],
        ("See Through Walls", _) => vec![(Ticks, (strength / 2).pow(2))],
        ("Party Shield", _) => vec![(Defence, strength), (Ticks, strength.pow(2))],
        ("Magic Footprints", _) => vec![(Ticks, strength.pow(2))],
        ("Fire Shield", _) => {
            let ticks = strength.pow(2) + 100;
            vec![(Defence, ticks / 32), (Ticks, ticks)]
        }
        (_, Kind::Potion) => return potion(spell, power),
        (_, Kind::Projectile) => caster.map(|it| projectile(spell, power, it)).unwrap_or_default(),
        _ => vec![],
    };
    figures.into_iter().map(|(measure, least)| Effect { measure, least, most: least }).collect()
}

fn projectile(spell: Spell, power: u32, caster: &Caster) -> Vec<(Measure, u32)> {
    let level = caster.level(spell.skill) * if spell.name == "Open Door" { 2 } else { 1 };
    let energy = ((power + 2) * (2 * level + 4)).clamp(21, 255);
    let Some(pool) = caster.mana() else { return vec![(Measure::Energy, energy)] };
    let loss = 10 - (pool / 8).min(8);
    let is_feeble = u32::from(energy < 4 * loss);
    vec![(Measure::Energy, energy + 3 * is_feeble), (Measure::EnergyPerStep, loss - is_feeble)]
}

fn potion(spell: Spell, power: u32) -> Vec<Effect> {
    use Measure::*;
    // The game draws the strength, and every other figure follows from it.
    let effect = |measure, figure: fn(u32) -> u32| {
        let figures = (40 * power..40 * power + 16).map(figure);
        let least = figures.clone().fold(u32::MAX, u32::min);
        let most = figures.fold(0, u32::max);
        Effect { measure, least, most }
    };
    let mut effects = vec![effect(Strength, |strength| strength)];
    match spell.name.trim_end_matches(" Potion") {
        "Health" | "Stamina" => effects.push(effect(Divisor, divisor)),
        "Dexterity" | "Wisdom" | "Vitality" => effects.push(effect(Gain, boost)),
        "Strength" => effects.push(effect(Gain, |strength| strength / 35 + 5)),
        "Mana" => effects.push(effect(Gain, |strength| 2 * boost(strength) - 8)),
        "Shield" => {
            effects.push(effect(Defence, defence));
            effects.push(effect(Ticks, |strength| defence(strength).pow(2)));
        }
        _ => {}
    }
    effects
}

fn divisor(strength: u32) -> u32 {
    (511 - strength) / (32 + (strength + 1) / 8) / 2
}

fn boost(strength: u32) -> u32 {
    strength / 25 + 8
}

fn defence(strength: u32) -> u32 {
    boost(strength) + boost(strength) / 2
}
