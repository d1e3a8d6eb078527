//! What can be wrong with the note of a game.

use crate::skat::{Bid, CardCause, Contract, GameType};
use crate::text::BracketCause;

/// Why a text is not a game that can have happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum NoteCause {
    #[error("not a word for a game, its declaration or its outcome")]
    UnknownWord,
    #[error("a number has to follow")]
    MissingNumber,
    #[error("what does this number count? Put `with`, `bid`, `points` or `tricks` before it")]
    StrayNumber,
    #[error("`schneider` or `schwarz` has to stand before this")]
    NothingAnnounced,
    #[error("the line already says this, or something else in its place")]
    SaidTwice,
    #[error("the game is missing: clubs, spades, hearts, diamonds, grand or null")]
    MissingGame,
    #[error("the tops are missing: add `with N` or `without N`")]
    MissingTops,
    #[error("{game} is played with or without 1 to {most}")]
    ImpossibleTops { game: GameType, most: usize },
    #[error("tops are counted over twelve cards, the skat included, and these are {count}")]
    NotTwelveCards { count: usize },
    #[error("null has no tops, no schneider and no schwarz")]
    NotInNull,
    #[error("no game is worth this, so it cannot be bid")]
    ImpossibleBid,
    #[error("the pack has 120 card points")]
    ImpossiblePoints,
    #[error("a game has 10 tricks")]
    ImpossibleTricks,
    #[error("{tricks} tricks and the skat hold {least} to {most} card points")]
    PointsDoNotFitTricks { tricks: u8, least: u8, most: u8 },
    #[error(
        "a trick can be empty, so this does not tell whether it was schwarz: add `tricks N`, `schneider` or `schwarz`"
    )]
    SchwarzUnclear,
    #[error(
        "this is less than was announced: add `won` if the announcement was made, or write `lost`"
    )]
    AnnouncementUnclear,
    #[error(
        "so many tricks do not fit the outcome, which is `won` unless the line says `lost` or gives the points"
    )]
    TricksDoNotFit,
    #[error(
        "this contradicts the count: 61 card points win, 90 make schneider, all tricks schwarz, and null takes none"
    )]
    ContradictsCount,
    #[error("Re answers a Kontra, and there is none")]
    ReWithoutKontra,
    #[error(
        "{contract} is worth less than the bid of {bid}, so it is written as a lost suit or grand game: add for example `as clubs with 1`"
    )]
    NullBelowBid { contract: Contract, bid: Bid },
    #[error("only a null below the bid is written as another game, and that is a suit or grand")]
    MisplacedAs,
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Card(#[from] CardCause),
}

impl From<BracketCause> for NoteCause {
    fn from(cause: BracketCause) -> Self {
        Self::Card(cause.into())
    }
}
