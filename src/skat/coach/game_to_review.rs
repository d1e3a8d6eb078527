//! The two forms in which a game comes to be reviewed.

use std::str::FromStr;

use crate::skat::iss::{Record, RecordCause};
use crate::skat::{Bid, Cards, IllegalMove, Notation, Setup, SetupCause};
use crate::text::Faults;

/// A game as people keep it: one line, in either of two forms.
///
/// ```
/// use kiebitz::skat::coach::GameToReview;
///
/// let game: GameToReview = "grand | fore | CJ SA | SJ S7 | ST HA | CA CT | SA S7".parse()?;
/// assert!(game.record().is_none());
/// assert_eq!(game.setup()?.played().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameToReview {
    /// A record of the server, finished or not.
    Record(Record),
    /// A deal with the cards that were played.
    Deal(Setup),
}

/// Why a line is no game to review.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum ReviewCause {
    /// It is a bad record.
    #[error(transparent)]
    #[strum(transparent)]
    Record(#[from] RecordCause),
    /// It is a bad deal.
    #[error(transparent)]
    #[strum(transparent)]
    Deal(#[from] SetupCause),
}

const RECORD_START: &str = "(;";

impl GameToReview {
    /// Reads a line. `notation` settles how `DA` is read in a deal.
    ///
    /// # Errors
    /// Those of a record if the line has the `(;` that opens one, and else those of a deal.
    pub fn read(line: &str, notation: Option<Notation>) -> Result<Self, Faults<ReviewCause>> {
        match Setup::read(line, notation) {
            Ok(setup) => Ok(Self::Deal(setup)),
            Err(_) if line.contains(RECORD_START) => {
                Record::from_str(line).map(Self::Record).map_err(Faults::convert)
            }
            Err(faults) => Err(faults.convert()),
        }
    }

    /// Whether the line tries to be a record or a deal.
    pub(crate) fn is_meant_by(line: &str) -> bool {
        line.contains(RECORD_START) || line.contains(['|', '\t'])
    }

    /// The record, if it is one.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Record(record) => Some(record),
            Self::Deal(_) => None,
        }
    }

    /// The position before the first card, and the cards played.
    ///
    /// # Errors
    /// No game was declared.
    pub fn setup(&self) -> Result<Setup, SetupCause> {
        match self {
            Self::Record(record) => {
                Ok(record.game().card_play().ok_or(IllegalMove::NotDeclared)?.into())
            }
            Self::Deal(setup) => Ok(setup.clone()),
        }
    }

    /// Only a record tells the bid.
    pub(in crate::skat) fn bid(&self) -> Option<Bid> {
        self.record()?.game().bid()
    }

    /// Only a record tells which two cards were dealt to the skat.
    pub(in crate::skat) fn dealt_skat(&self) -> Option<Cards> {
        self.record().map(|record| record.game().deal().skat())
    }
}

impl FromStr for GameToReview {
    type Err = Faults<ReviewCause>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        Self::read(line, None)
    }
}
