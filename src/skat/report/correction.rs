//! A correction of an entered deal, and what else it changes.

use crate::skat::coach::refit;
use crate::skat::{Card, Notation, Seat, Setup, SetupCause, Trick};
use crate::text::{Faults, Field};

/// A corrected deal, with the later cards kept wherever the rules allow.
///
/// ```
/// use kiebitz::skat::report::CorrectionReport;
///
/// let deal = "grand | fore | CJ SA | SJ S7 | ST S8 | CA CT";
/// let corrected = format!("{deal} | SA S7 S8").parse()?;
/// let report = CorrectionReport::of(&format!("{deal} | SA S7 ST CJ SJ S8"), &corrected)?;
/// assert_eq!(report.text, format!("{deal} | SA S7 S8 CJ SJ ST"));
/// assert_eq!(report.cards[0].trick, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CorrectionReport {
    /// The new line, with the comment of the old one.
    pub text: String,
    /// The later cards that cannot stay as they were noted.
    pub cards: Vec<ChangedCard>,
    /// The tricks that go to another seat, so that the next is played in another order.
    pub tricks: Vec<ChangedTrick>,
}

/// A card that gives up its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ChangedCard {
    /// Its trick, from 1 to 10.
    pub trick: usize,
    /// Who played it.
    pub seat: Seat,
    /// The card that was noted.
    pub was: Card,
    /// The card in its place. None if the play now ends before it.
    pub now: Option<Card>,
}

/// A trick that goes to another seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ChangedTrick {
    /// From 1 to 10.
    pub trick: usize,
    /// Who took it.
    pub was: Seat,
    /// Who takes it now.
    pub now: Seat,
}

impl CorrectionReport {
    /// Corrects the deal in `line`. `corrected` has the right contract, declarer and hands, and as
    /// many of the first cards as are certain. The rest of the play comes from the line.
    ///
    /// # Errors
    /// The line is no deal.
    pub fn of(line: &str, corrected: &Setup) -> Result<Self, Faults<SetupCause>> {
        let noted: Setup = line.parse()?;
        Ok(Self::between(line, &noted, &refit(&noted, corrected), &corrected.tricks()))
    }

    /// Keeps only the first `count` cards of the play in `line`.
    ///
    /// # Errors
    /// The line is no deal.
    pub fn cut(line: &str, count: usize) -> Result<Self, Faults<SetupCause>> {
        let noted: Setup = line.parse()?;
        let kept = noted.played().get(..count).unwrap_or(noted.played());
        let cut = noted.clone().with_played(kept).expect("these cards have been played");
        Ok(Self::between(line, &noted, &cut, &[]))
    }

    fn between(line: &str, noted: &Setup, new: &Setup, named: &[Trick]) -> Self {
        let comparison = Comparison {
            first_trick: new.start().trick_number(),
            before: noted.tricks(),
            after: new.tricks(),
        };
        let comment = line[Field::of_line(line).span().end..].trim_end();
        Self {
            text: new.to_text(Notation::Iss) + comment,
            cards: comparison.cards(named),
            tricks: comparison.tricks(),
        }
    }
}

struct Comparison {
    first_trick: usize,
    before: Vec<Trick>,
    after: Vec<Trick>,
}

impl Comparison {
    /// The cards of the tricks that are `named` are the correction itself.
    fn cards(&self, named: &[Trick]) -> Vec<ChangedCard> {
        let mut changed = Vec::new();
        for (at, trick) in self.before.iter().enumerate() {
            for (seat, was) in trick.plays() {
                let card_in = |tricks: &[Trick]| tricks.get(at)?.card_of(seat);
                let now = card_in(&self.after);
                if now != Some(was) && card_in(named).is_none() {
                    changed.push(ChangedCard { trick: self.first_trick + at, seat, was, now });
                }
            }
        }
        changed
    }

    fn tricks(&self) -> Vec<ChangedTrick> {
        let followed = self.before.len().saturating_sub(1);
        let change = |at: usize| {
            let was = self.before[at].winner()?;
            let now = self.after.get(at)?.winner()?;
            (was != now).then_some(ChangedTrick { trick: self.first_trick + at, was, now })
        };
        (0..followed).filter_map(change).collect()
    }
}
