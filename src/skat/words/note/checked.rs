//! A game that can have happened.

use super::NoteDraft;
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::{Bid, Contract, Doubles, GameType, Margin, Outcome, Tops, Value};

/// A finished game in a few words, English or German, in any order. Only a game that can have
/// happened is read. From values, a [`NoteDraft`] makes one.
///
/// ```
/// use kiebitz::skat::Note;
///
/// let note: Note = "Grand Hand ohne 1 gereizt 48 Augen 58".parse()?;
/// assert_eq!(note.value().score(), -144);
/// assert_eq!(note.to_string(), "grand hand without 1 bid 48 points 58");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Note {
    pub(super) contract: Contract,
    /// The game that a null below the bid is written as.
    pub(super) written_as: Option<GameType>,
    pub(super) tops: Option<Tops>,
    pub(super) bid: Option<Bid>,
    pub(super) points: Option<u8>,
    pub(super) tricks: Option<u8>,
    pub(super) outcome: Outcome,
    pub(super) doubles: Doubles,
}

impl Note {
    /// What the game is worth.
    pub fn value(self) -> Value {
        let bid = self.bid.unwrap_or(Bid::LOWEST);
        let value = match self.written_as {
            Some(game) => Value::of_null_below_bid(self.contract, game, self.tops, bid),
            None => Value::with_tops(self.contract, self.tops, bid, self.outcome),
        };
        value.doubled(self.doubles)
    }

    pub(in crate::skat) fn doubles(self) -> Doubles {
        self.doubles
    }

    /// What was declared.
    pub fn contract(self) -> Contract {
        self.contract
    }

    /// The bid, if it was noted.
    pub fn bid(self) -> Option<Bid> {
        self.bid
    }

    /// The declarer's card points, if they were noted.
    pub fn points(self) -> Option<u8> {
        self.points
    }

    /// All that the note says, to look at or to change. Its check gives this note again.
    pub fn draft(self) -> NoteDraft {
        let is_counted = self.points.is_some() && self.contract.game() != GameType::Null;
        let is_lost_in_words = !is_counted && !self.outcome.makes(Margin::Plain);
        NoteDraft {
            game: Some(self.contract.game()),
            hand: self.contract.is_hand(),
            ouvert: self.contract.is_ouvert(),
            announced: self.contract.announced(),
            written_as: self.written_as,
            tops: self.tops.map(|tops| tops.signed().into()),
            cards: None,
            bid: self.bid.map(|bid| bid.value().into()),
            points: self.points.map(u32::from),
            tricks: self.tricks.map(u32::from),
            won: is_lost_in_words.then_some(false),
            margin: self.margin_in_words(),
            doubles: self.doubles,
        }
    }

    /// The margin, unless the count or the announcement implies it.
    fn margin_in_words(self) -> Margin {
        let margin = self.outcome.margin();
        let needs_words = match (self.points, self.tricks) {
            (None, _) => !self.outcome.makes(margin) || margin > self.contract.announced(),
            (Some(0 | ALL_POINTS), None) => true,
            (Some(_), None) => margin == Margin::Schwarz,
            (Some(_), Some(_)) => false,
        };
        if needs_words { margin } else { Margin::Plain }
    }
}
