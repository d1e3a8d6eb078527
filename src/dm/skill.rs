//! The two classes of magic, and their hidden skills.

/// A class, whose title the game shows, or one of the four hidden skills within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Skill {
    Priest,
    Identify,
    Heal,
    Influence,
    Defend,
    Wizard,
    Fire,
    Air,
    Earth,
    Water,
}

impl Skill {
    /// Each class, followed by its hidden skills.
    pub const ALL: [Self; 10] = {
        use Skill::*;
        [Priest, Identify, Heal, Influence, Defend, Wizard, Fire, Air, Earth, Water]
    };

    /// Priest or wizard.
    pub fn class(self) -> Self {
        if self < Self::Wizard { Self::Priest } else { Self::Wizard }
    }

    /// The hidden skills within this class. A hidden skill has none.
    pub(super) fn hidden_skills(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |skill| skill.is_hidden() && skill.class() == self)
    }

    /// Whether the game keeps this skill's level from the player.
    pub fn is_hidden(self) -> bool {
        self != self.class()
    }

    /// How much of the experience that practising `self` earns counts towards the level of `other`.
    /// It goes to the skill and its class, and a hidden level comes from the mean of the two.
    pub(super) fn share_for(self, other: Self) -> f64 {
        if self.class() != other.class() {
            0.0
        } else if other.is_hidden() && other != self {
            0.5
        } else {
            1.0
        }
    }
}
