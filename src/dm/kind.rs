//! The sorts of spells.

/// What sort of thing a spell brings about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// It needs an empty flask in a hand.
    Potion,
    /// It flies ahead.
    Projectile,
    /// It calls a minion.
    Summon,
    /// It needs the magic map in the action hand.
    Map,
    /// Light, shields and the rest.
    Other,
}
