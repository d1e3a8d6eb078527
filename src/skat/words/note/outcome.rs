//! How a noted game ended, from its count and its words.

use super::draft::Topic;
use super::{NoteCause, NoteDraft};
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::{Contract, GameType, Margin, Outcome, Rank};

/// The declarer's card points and tricks, as far as they were noted.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub points: Option<u8>,
    pub tricks: Option<u8>,
}

/// Any number of tricks that leaves both sides one.
const SOME_TRICKS: u8 = 5;

impl Count {
    pub fn outcome(
        self,
        draft: &NoteDraft,
        contract: Contract,
    ) -> Result<Outcome, (Topic, NoteCause)> {
        self.check_points_against_tricks().map_err(|cause| (Topic::Points, cause))?;
        let counted = match contract.game() {
            GameType::Null => self.null_outcome(),
            _ => self.trump_outcome(draft.margin).map_err(|cause| (Topic::Points, cause))?,
        };
        let outcome = match counted {
            Some(outcome) => outcome,
            None => self
                .outcome_in_words(draft, contract.announced())
                .map_err(|cause| (Topic::Margin(draft.margin), cause))?,
        };
        if draft.margin > outcome.margin() {
            Err((Topic::Margin(draft.margin), NoteCause::ContradictsCount))
        } else if draft.won == Some(true) && !outcome.makes(contract.announced()) {
            Err((Topic::Won, NoteCause::ContradictsCount))
        } else if counted.is_none() && self.tricks.is_some_and(|tricks| !fits(outcome, tricks)) {
            Err((Topic::Tricks, NoteCause::TricksDoNotFit))
        } else {
            Ok(outcome)
        }
    }

    fn check_points_against_tricks(self) -> Result<(), NoteCause> {
        let (Some(points), Some(tricks)) = (self.points, self.tricks) else { return Ok(()) };
        let (least, most) = (least_points(tricks), most_points(tricks));
        if (least..=most).contains(&points) {
            Ok(())
        } else {
            Err(NoteCause::PointsDoNotFitTricks { tricks, least, most })
        }
    }

    fn null_outcome(self) -> Option<Outcome> {
        let has_a_trick = self.points.is_some_and(|points| points > most_points(0));
        self.tricks.or(has_a_trick.then_some(1)).map(Outcome::of_null)
    }

    /// `None` if the count does not settle it.
    fn trump_outcome(self, said: Margin) -> Result<Option<Outcome>, NoteCause> {
        let (points, tricks) = match (self.points, self.tricks) {
            (Some(points), Some(tricks)) => (points, tricks),
            (None, Some(tricks @ (0 | 10))) => (least_points(tricks), tricks),
            (None, _) => return Ok(None),
            (Some(0 | ALL_POINTS), None) if said == Margin::Plain => {
                return Err(NoteCause::SchwarzUnclear);
            }
            (Some(ALL_POINTS), None) if said == Margin::Schwarz => (ALL_POINTS, 10),
            (Some(points), None) if said == Margin::Schwarz && points <= most_points(0) => {
                (points, 0)
            }
            (Some(points), None) => (points, SOME_TRICKS),
        };
        Ok(Some(Outcome::from_count(points, tricks)))
    }

    fn outcome_in_words(self, draft: &NoteDraft, announced: Margin) -> Result<Outcome, NoteCause> {
        let says_less = Margin::Plain < draft.margin && draft.margin < announced;
        if draft.won == Some(false) {
            Ok(Outcome::Defenders(draft.margin))
        } else if says_less && draft.won.is_none() {
            Err(NoteCause::AnnouncementUnclear)
        } else if self.tricks.is_some() && announced == Margin::Schwarz {
            // With a trick for each side, schwarz announced is lost without a word.
            Ok(Outcome::Defenders(Margin::Plain))
        } else {
            Ok(Outcome::Declarer(draft.margin.max(announced)))
        }
    }
}

/// Whether a declarer with 1 to 9 tricks can have had this outcome.
fn fits(outcome: Outcome, tricks: u8) -> bool {
    let worst = Outcome::from_count(least_points(tricks), tricks);
    let best = Outcome::from_count(most_points(tricks), tricks);
    match outcome.margin() {
        Margin::Schwarz => false,
        Margin::Schneider => outcome == worst || outcome == best,
        Margin::Plain => !outcome.makes(Margin::Plain) || best.makes(Margin::Plain),
    }
}

/// The card points of all 32 cards, the highest first.
fn card_points() -> impl DoubleEndedIterator<Item = u8> {
    Rank::ALL.into_iter().flat_map(|rank| [rank.points(); 4])
}

/// The most card points that the skat and so many tricks can hold.
fn most_points(tricks: u8) -> u8 {
    card_points().take(2 + 3 * usize::from(tricks)).sum()
}

fn least_points(tricks: u8) -> u8 {
    card_points().rev().take(2 + 3 * usize::from(tricks)).sum()
}
