//! What can be wrong with a deal or a view.

use crate::skat::{Card, CardCause, IllegalMove, Seat};
use crate::text::{BracketCause, joined};

/// Why a line is not a position that can arise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum SetupCause {
    #[error(
        "a deal has six fields between `|` or tabs: game, declarer, the three hands and the skat; the cards played may follow. This has {count}"
    )]
    WrongFields { count: usize },
    #[error("not a game: clubs, spades, hearts, diamonds, grand or null")]
    UnknownGame,
    #[error("not a seat: fore, middle or rear")]
    UnknownSeat,
    #[error("{seat} has {count} cards where {due} are due")]
    UnevenHands { seat: Seat, count: usize, due: usize },
    #[error(
        "the skat is two cards, not {count}; in an ending, the declarer's tricks may be added to it"
    )]
    WrongSkat { count: usize },
    #[error(
        "a view has three to five fields between `|`: contract, declarer, own cards, cards played, and the discard or the open cards. This has {count}"
    )]
    WrongViewFields { count: usize },
    #[error("{seat} cannot have {card}, having failed to follow that suit before")]
    Revoked { seat: Seat, card: Card },
    #[error("the declarer knows the two cards that he has laid away, and they are missing")]
    DiscardMissing,
    #[error("the declarer's cards lie open in an ouvert, and they are missing")]
    OpenCardsMissing,
    #[error("{seat} cannot have seen these cards")]
    CannotBeSeen { seat: Seat },
    #[error("the unseen cards cannot lie so that all these were legal: someone has revoked")]
    NoLayout,
    #[error("{seat} is the declarer, and so has called or held the highest number")]
    Outbid { seat: Seat },
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Card(#[from] CardCause),
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Illegal(#[from] IllegalMove),
}

impl From<BracketCause> for SetupCause {
    fn from(cause: BracketCause) -> Self {
        Self::Card(cause.into())
    }
}

/// Why some values are not a position that can arise. Text gets the same causes, with their places.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", joined(.0, "\n"))]
pub struct Impossible(pub(in crate::skat) Vec<SetupCause>);

impl Impossible {
    pub(super) fn if_any(causes: Vec<SetupCause>) -> Result<(), Self> {
        if causes.is_empty() { Ok(()) } else { Err(Self(causes)) }
    }

    /// All that is wrong: at least one cause.
    pub fn causes(&self) -> &[SetupCause] {
        &self.0
    }
}
