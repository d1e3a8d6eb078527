//! The one check that a draft is a possible game.

use super::draft::Topic;
use super::outcome::Count;
use super::{Note, NoteCause, NoteDraft};
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::{Bid, Contract, GameType, Margin, Tops};
use crate::text::{Fault, Faults};

/// What is wrong, and the part that is to blame.
pub(in crate::skat) type Objection = (Topic, NoteCause);

impl NoteDraft {
    /// The note, by the same check as for one that is parsed.
    ///
    /// # Errors
    /// Everything that makes the game impossible.
    pub fn check(&self) -> Result<Note, Faults<NoteCause>> {
        self.check_parts().map_err(|objections| {
            let faults = objections.into_iter().map(|(_, cause)| Fault::of_line(1, cause));
            Faults::of(faults.collect()).expect("a draft is refused for a reason")
        })
    }

    pub(in crate::skat) fn check_parts(&self) -> Result<Note, Vec<Objection>> {
        let mut check = Check { draft: self, objections: Vec::new() };
        match check.note() {
            Some(note) if check.objections.is_empty() => Ok(note),
            _ => Err(check.objections),
        }
    }

    /// The contract, if the draft says nothing else.
    pub(super) fn only_contract(&self) -> Option<Contract> {
        let Self { game, hand, ouvert, announced, .. } = *self;
        let declared = Self { game, hand, ouvert, announced, ..Self::default() };
        let mut check = Check { draft: self, objections: Vec::new() };
        check.contract().filter(|_| check.objections.is_empty() && *self == declared)
    }
}

struct Check<'a> {
    draft: &'a NoteDraft,
    objections: Vec<Objection>,
}

impl Check<'_> {
    /// Goes on after an objection wherever it can, to find them all.
    fn note(&mut self) -> Option<Note> {
        let bid = self.bid();
        let count = self.count();
        let doubles = self.draft.doubles;
        if !doubles.are_possible() {
            self.object(Topic::Re, NoteCause::ReWithoutKontra);
        }
        let contract = self.contract()?;
        let written_as = self.passed(written_as(self.draft, contract, bid));
        let tops = match written_as {
            // Nobody knows which game's tops these are.
            None if contract.game() == GameType::Null => None,
            _ => self.passed(tops(self.draft, written_as.flatten().unwrap_or(contract.game()))),
        };
        let outcome = self.passed(count.outcome(self.draft, contract));
        let Count { points, tricks } = count;
        let note = Note {
            contract,
            written_as: written_as?,
            tops: tops?,
            bid,
            points,
            tricks,
            outcome: outcome?,
            doubles,
        };
        if self.objections.is_empty() && self.draft.won == Some(false) && note.value().is_won() {
            self.object(Topic::Won, NoteCause::ContradictsCount);
        }
        Some(note)
    }

    fn object(&mut self, topic: Topic, cause: NoteCause) {
        self.objections.push((topic, cause));
    }

    fn passed<T>(&mut self, result: Result<T, Objection>) -> Option<T> {
        result.map_err(|objection| self.objections.push(objection)).ok()
    }

    fn bid(&mut self) -> Option<Bid> {
        let bid = u16::try_from(self.draft.bid?).ok().and_then(Bid::new);
        self.passed(bid.ok_or((Topic::Bid, NoteCause::ImpossibleBid)))
    }

    fn count(&mut self) -> Count {
        let too_many_points = (Topic::Points, NoteCause::ImpossiblePoints);
        let too_many_tricks = (Topic::Tricks, NoteCause::ImpossibleTricks);
        Count {
            points: self.at_most(self.draft.points, ALL_POINTS, too_many_points),
            tricks: self.at_most(self.draft.tricks, 10, too_many_tricks),
        }
    }

    fn at_most(&mut self, number: Option<u32>, most: u8, objection: Objection) -> Option<u8> {
        let number = u8::try_from(number?).ok().filter(|&number| number <= most);
        self.passed(number.ok_or(objection))
    }

    fn contract(&mut self) -> Option<Contract> {
        let NoteDraft { game, hand, ouvert, announced, margin, .. } = *self.draft;
        let game = self.passed(game.ok_or((Topic::Game, NoteCause::MissingGame)))?;
        let mut contract = Contract::new(game);
        if hand {
            contract = contract.hand();
        }
        if ouvert {
            contract = contract.ouvert();
        }
        match contract.announcing(announced) {
            Some(announcing) => contract = announcing,
            None => self.object(Topic::Announced(announced), NoteCause::NotInNull),
        }
        if game == GameType::Null && margin != Margin::Plain {
            self.object(Topic::Margin(margin), NoteCause::NotInNull);
        }
        Some(contract)
    }
}

fn written_as(
    draft: &NoteDraft,
    contract: Contract,
    bid: Option<Bid>,
) -> Result<Option<GameType>, Objection> {
    let is_missed = |bid: &Bid| contract.is_null_below(*bid);
    match (draft.written_as, bid.filter(is_missed)) {
        (Some(game), Some(_)) if game != GameType::Null => Ok(Some(game)),
        (Some(_), _) => Err((Topic::As, NoteCause::MisplacedAs)),
        (None, Some(bid)) => Err((Topic::Bid, NoteCause::NullBelowBid { contract, bid })),
        (None, None) => Ok(None),
    }
}

fn tops(draft: &NoteDraft, game: GameType) -> Result<Option<Tops>, Objection> {
    let most = game.trumps().len();
    let tops = match (draft.tops, draft.cards) {
        (Some(_), Some(_)) => Err(NoteCause::SaidTwice),
        (Some(_), None) if most == 0 => Err(NoteCause::NotInNull),
        (Some(signed), None) => {
            let tops = i8::try_from(signed).ok().and_then(|signed| Tops::new(game, signed));
            tops.map(Some).ok_or(NoteCause::ImpossibleTops { game, most })
        }
        (None, Some(cards)) if cards.len() == 12 => Ok(Tops::of(game, cards)),
        (None, Some(cards)) => Err(NoteCause::NotTwelveCards { count: cards.len() }),
        (None, None) if most > 0 => Err(NoteCause::MissingTops),
        (None, None) => Ok(None),
    };
    tops.map_err(|cause| (Topic::Tops, cause))
}
