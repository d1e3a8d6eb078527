//! A deal for the solver.

use crate::skat::{Cards, GameType, Notation, Position, Seat, Setup, Side};

/// A position as one line, and in its parts.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct DealReport {
    /// The line, as [`Setup`] reads it.
    pub deal: String,
    /// The suit, grand or null.
    pub game: GameType,
    /// The seat that plays alone. It serializes as 0 to 2.
    #[cfg_attr(feature = "serde", serde(serialize_with = "super::numbers::seat"))]
    pub declarer: Seat,
    /// From forehand on.
    pub hands: [Cards; 3],
    /// The skat, and any tricks of the declarer's.
    pub skat: Cards,
}

impl DealReport {
    /// Reports a position, with the cards of its line in `notation`.
    pub fn of(position: &Position, notation: Notation) -> Self {
        Self {
            deal: Setup::from(*position).to_text(notation),
            game: position.game(),
            declarer: position.declarer(),
            hands: Seat::ALL.map(|seat| position.hand(seat)),
            skat: position.taken(Side::Declarer),
        }
    }
}
