//! What can be wrong with a record.

use crate::skat::{Card, IllegalMove};

/// Why a line is not the record of a legal game with the right result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum RecordCause {
    #[error("not an ISS record, which starts with `(;`")]
    NotARecord,
    #[error("the record is cut off: it has to end with `;)`")]
    CutOff,
    #[error("not a property of the form NAME[value]")]
    BadProperty,
    #[error("the record already has this property")]
    PropertyTwice,
    #[error("the line goes on after the record's end; write one record a line")]
    TextAfterRecord,
    #[error("the record is not of a game of Skat")]
    NotSkat,
    #[error("the record has no moves: MV[…] is missing or does not start with the deal")]
    NoDeal,
    #[error("a deal has 32 cards, and this one has {count}")]
    ShortDeal { count: usize },
    #[error("the record shows one player's view, and hidden cards cannot be refereed")]
    HiddenCards,
    #[error("not a card in ISS notation")]
    UnknownCard,
    #[error("{card} appears twice")]
    CardTwice { card: Card },
    #[error("move {number} is not by seat 0, 1 or 2, or by `w`, the server")]
    UnknownMover { number: usize },
    #[error("move {number} is not a move that can be made at this point")]
    UnknownMove { number: usize },
    #[error("move {number} is not a bid: no game is worth this")]
    ImpossibleBid { number: usize },
    #[error("move {number} shows another skat than was dealt")]
    WrongSkat { number: usize },
    #[error("move {number} is illegal: {rule}")]
    IllegalMove { number: usize, rule: IllegalMove },
    #[error("the moves stop before the game is over")]
    Unfinished,
    #[error("the recorded result differs from the moves, which give `{computed}`")]
    ResultDiffers { computed: String },
    #[error("the game is over, so nobody is to move")]
    GameOver,
    #[error("cards are missing or hidden that the seat to move has seen")]
    OwnCardsHidden,
    #[error("the unseen cards cannot lie in any way that fits the play")]
    NoLayout,
}

impl RecordCause {
    /// The rule that an illegal move breaks.
    pub fn rule(&self) -> Option<IllegalMove> {
        if let Self::IllegalMove { rule, .. } = self { Some(*rule) } else { None }
    }
}
