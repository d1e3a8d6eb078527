//! A game as a list-keeper notes it: `hearts hand with 1 bid 36 points 75`.

mod cause;
mod draft;
mod words;

use std::{fmt, str::FromStr};

pub use cause::NoteCause;
use draft::{Draft, Part};
pub(in crate::skat) use words::{add_double, game_named, names_a_game, starts_with_tops};

use crate::skat::table::value::Doubles;
use crate::skat::{Bid, Contract, GameType, Margin, Outcome, Tops, Value};
use crate::text::{Faults, Findings};

/// A finished game in a few words, English or German, in any order. Only a game that can have
/// happened is read.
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
    contract: Contract,
    /// The game that a null below the bid is written as.
    written_as: Option<GameType>,
    tops: Option<Tops>,
    bid: Option<Bid>,
    points: Option<u8>,
    tricks: Option<u8>,
    outcome: Outcome,
    doubles: Doubles,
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

    /// Reads one field of a line.
    pub(in crate::skat) fn read<C: From<NoteCause>>(
        field: std::ops::Range<usize>,
        found: &mut Findings<C>,
    ) -> Option<Self> {
        let (mut draft, mut in_field) =
            (Draft::default(), Findings::<NoteCause>::new(&found.text[..field.end]));
        words::read_into(&mut draft, field, &mut in_field);
        let note = draft.check(&mut in_field).filter(|_| in_field.is_clean());
        found.absorb(in_field);
        note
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
}

/// The contract that the text names, if it says nothing else.
pub(in crate::skat) fn contract_named(text: &str) -> Option<Contract> {
    let (mut draft, mut found) = (Draft::default(), Findings::new(text));
    words::read_into(&mut draft, 0..text.len(), &mut found);
    draft.only_contract().filter(|_| found.is_clean())
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = vec![self.contract.to_string()];
        parts.extend(self.written_as.map(|game| format!("as {game}")));
        parts.extend(self.tops.map(|tops| tops.to_string()));
        parts.extend(self.bid.map(|bid| format!("bid {bid}")));
        parts.extend(self.points.map(|points| format!("points {points}")));
        parts.extend(self.tricks.map(|tricks| format!("tricks {tricks}")));
        // The outcome in words, as far as the count does not say it.
        let is_null = self.contract.game() == GameType::Null;
        let is_counted = self.points.is_some() && !is_null;
        let margin = self.outcome.margin();
        let is_unsaid = match (self.points, self.tricks) {
            (None, _) => !self.outcome.makes(margin) || margin > self.contract.announced(),
            (Some(points), tricks) => {
                tricks.is_none()
                    && (margin == Margin::Schwarz
                        || points % crate::skat::table::outcome::ALL_POINTS == 0)
            }
        };
        let Doubles { kontra, re, bock } = self.doubles;
        let words = [
            ("lost", !is_counted && !self.outcome.makes(Margin::Plain)),
            ("schneider", is_unsaid && margin == Margin::Schneider),
            ("schwarz", is_unsaid && margin == Margin::Schwarz),
            ("kontra", kontra),
            ("re", re),
            ("bock", bock),
        ];
        parts.extend(words.into_iter().filter(|word| word.1).map(|word| word.0.to_owned()));
        f.pad(&parts.join(" "))
    }
}

impl FromStr for Note {
    type Err = Faults<NoteCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut found = Findings::new(text);
        let note = Self::read(0..text.len(), &mut found);
        found.finish(note)
    }
}

crate::text::serialize_as_text!(Note);
