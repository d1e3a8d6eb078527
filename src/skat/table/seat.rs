//! The three seats.

/// A place at the table. Forehand sits left of the dealer and leads to the first trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[allow(missing_docs)]
pub enum Seat {
    #[strum(to_string = "forehand")]
    Fore,
    #[strum(to_string = "middlehand")]
    Middle,
    #[strum(to_string = "rearhand")]
    Rear,
}

impl Seat {
    /// The seats in playing order. `seat as usize` is the index.
    pub const ALL: [Self; 3] = [Self::Fore, Self::Middle, Self::Rear];

    /// The seat to the left.
    pub fn next(self) -> Self {
        self.after(1)
    }

    pub(in crate::skat) fn after(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 3]
    }
}
