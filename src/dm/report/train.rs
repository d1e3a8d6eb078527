//! The way from one level to another.

use crate::dm::{Caster, MagicCause, Plan, Skill, Trainer};

/// A training plan with its two ends.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TrainReport {
    /// What to practise.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub plan: Plan,
    /// The level that the caster has.
    pub from: u32,
    /// The level that the plan reaches.
    pub to: u32,
}

impl TrainReport {
    /// Plans the way to the level `to`.
    ///
    /// # Errors
    /// As for [`Trainer::plan`].
    pub fn new(
        trainer: Trainer,
        caster: &Caster,
        skill: Skill,
        to: u32,
    ) -> Result<Self, MagicCause> {
        Ok(Self { plan: trainer.plan(caster, skill, to)?, from: caster.level(skill), to })
    }
}
