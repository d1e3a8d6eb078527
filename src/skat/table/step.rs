//! The steps of the sum behind a list entry.

use super::{Bid, Contract, GameType, Tops};

/// One of the things that each add 1 to the factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Level {
    Game,
    Hand,
    Schneider,
    #[strum(to_string = "schneider announced")]
    SchneiderAnnounced,
    Schwarz,
    #[strum(to_string = "schwarz announced")]
    SchwarzAnnounced,
    Ouvert,
}

/// One step of the sum that leads to a list entry. `Display` words it in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "step", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each wording documents its step")]
pub enum Step {
    #[display("{tops}")]
    Tops { tops: Tops },
    #[display("{level} {factor}")]
    Level { level: Level, factor: u16 },
    #[display("times {game} {base} is {value}")]
    Times { game: GameType, base: u16, value: u16 },
    #[display("{contract} is {value}")]
    Null { contract: Contract, value: u16 },
    #[display("that is below the bid of {bid}, so it is written as a lost game of {game}")]
    NullBelowBid { bid: Bid, game: GameType },
    #[display("the bid was {bid}, so overbid: {value}")]
    Overbid { bid: Bid, value: u16 },
    #[display("the announcement failed")]
    AnnouncementFailed,
    #[display("won: {score}")]
    Won { score: i32 },
    #[display("lost double: {score}")]
    Lost { score: i32 },
    #[display("kontra: {score}")]
    Kontra { score: i32 },
    #[display("re: {score}")]
    Re { score: i32 },
    #[display("bock: {score}")]
    Bock { score: i32 },
    #[display("as noted: {score}")]
    Noted { score: i32 },
    #[display("ramsch: {score}")]
    Ramsch { score: i32 },
    #[display("ramsch with all three level: 0")]
    RamschAllLevel,
    #[display("durchmarsch: {score}")]
    Durchmarsch { score: i32 },
    #[display("jungfrau: {score}")]
    Jungfrau { score: i32 },
    #[display("pushed {times}: {score}")]
    Pushed { times: u32, score: i32 },
    #[display("capped: {score}")]
    Capped { score: i32 },
    #[display("ramsch with all three level, and each loses: {score}")]
    RamschAllLose { score: i32 },
}

impl Step {
    pub(in crate::skat) fn sentence(steps: &[Self]) -> String {
        let mut sentence = String::new();
        let mut separator = "";
        for step in steps {
            sentence += &format!("{separator}{step}");
            separator = match step {
                Self::Times { .. } | Self::Null { .. } => "; ",
                Self::NullBelowBid { .. } => ": ",
                _ => ", ",
            };
        }
        sentence
    }
}
