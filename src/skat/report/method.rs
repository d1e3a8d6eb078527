//! Where the coach's chances come from, and how they err.

/// How every chance is found, in English.
pub const METHOD: &str =
    "Chances come from open-card play of sampled deals; ± is the 95% margin of the sampling alone.";

/// The way in which the chances of a report err most. `Display` words it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Bias {
    /// In advice.
    #[display(
        "Real defenders cannot see your cards, so most closed games, null above all, are won more \
         often than this."
    )]
    DefendersSeeAll,
    /// In a hint for the declarer.
    #[display(
        "Real defenders cannot see your cards, and you cannot see theirs: a guess always seems to \
         come off."
    )]
    GuessesComeOff,
    /// In a hint for a defender.
    #[display(
        "The bidding is ignored, so the declarer seems weaker than he is: trust the order more \
         than the chances."
    )]
    BiddingIgnored,
}

impl Bias {
    pub(super) fn with_method(self) -> String {
        format!("{METHOD} {self}")
    }
}
