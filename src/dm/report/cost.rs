//! What runes cost.

use crate::dm::{Incantation, Row, Rune};

/// The cost of an incantation.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CostReport {
    /// The cost of all the runes.
    pub mana: u32,
    /// The runes.
    pub runes: Incantation,
    /// The cost rune by rune, if it is [explained](Self::explained).
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub steps: Option<Vec<RuneCost>>,
}

/// One rune's part of a cost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct RuneCost {
    /// The rune.
    pub rune: Rune,
    /// Its row.
    pub row: Row,
    /// Its cost at the lowest power.
    pub base: u32,
    /// Its cost at the incantation's power.
    pub mana: u32,
}

impl CostReport {
    /// The cost without its steps.
    pub fn new(runes: Incantation) -> Self {
        Self { mana: runes.cost(), runes, steps: None }
    }

    /// Adds the steps.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { steps: Some(RuneCost::all_of(self.runes)), ..self }
    }
}

impl RuneCost {
    pub(super) fn all_of(runes: Incantation) -> Vec<Self> {
        let power = runes.power();
        let cost =
            |rune: Rune| Self { rune, row: rune.row(), base: rune.base(), mana: rune.cost(power) };
        runes.runes().map(cost).collect()
    }
}
