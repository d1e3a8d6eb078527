//! The rules that a move can break.

use super::{Bid, Card, Contract, Seat, Suit};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum IllegalMove {
    #[error("the game is already over")]
    GameOver,
    #[error("{seat} moves out of turn: {due} is due")]
    OutOfTurn { seat: Seat, due: Seat },
    #[error("the auction is still going on")]
    AuctionNotOver,
    #[error("the auction is over")]
    AuctionOver,
    #[error("{seat} has to call a number or pass; there is no call to hold")]
    NothingToHold { seat: Seat },
    #[error("{seat} has to hold {bid} or pass")]
    MustAnswer { seat: Seat, bid: Bid },
    #[error("a call has to be higher than {highest}")]
    BidTooLow { highest: Bid },
    #[error("the skat has already been taken")]
    SkatAlreadyTaken,
    #[error("no game has been declared yet")]
    NotDeclared,
    #[error("the game has already been declared")]
    AlreadyDeclared,
    #[error("{contract} needs an unseen skat, and the declarer has taken it")]
    HandAfterPickup { contract: Contract },
    #[error("without taking the skat, only a hand game can be declared")]
    SkatNotTaken,
    #[error("{due} cards have to be laid away, not {count}")]
    WrongDiscard { count: usize, due: usize },
    #[error("{contract} is worth less than the bid of {bid}")]
    NullBelowBid { contract: Contract, bid: Bid },
    #[error("{seat} does not hold {card}")]
    CardNotHeld { seat: Seat, card: Card },
    #[error("{seat} plays {card} but must follow {}", suit.map_or("trumps".into(), |s| s.to_string()))]
    MustFollow {
        seat: Seat,
        card: Card,
        /// `None` for trumps.
        suit: Option<Suit>,
    },
    #[error("with fewer than nine cards, the declarer may give up only if a defender agrees")]
    ConcessionNeedsConsent,
}

impl IllegalMove {
    pub(in crate::skat) fn must_follow(
        game: super::GameType,
        seat: Seat,
        card: Card,
        led: Card,
    ) -> Self {
        Self::MustFollow { seat, card, suit: (!game.trumps().contains(led)).then_some(led.suit()) }
    }
}
