//! The parts of a note, and the one check that they make a possible game.

use std::{mem::discriminant, ops::Range};

use super::{Note, NoteCause};
use crate::skat::table::outcome::ALL_POINTS;
use crate::skat::table::value::Doubles;
use crate::skat::{Bid, Cards, Contract, GameType, Margin, Outcome, Rank, Tops};
use crate::text::Findings;

/// One thing that a note says, not yet checked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Game(GameType),
    As(GameType),
    Hand,
    Ouvert,
    Announced(Margin),
    Tops(i64),
    /// `None` if they could not be read.
    Cards(Option<Cards>),
    Bid(u32),
    Points(u32),
    Tricks(u32),
    Won(bool),
    Margin(Margin),
    Kontra,
    Re,
    Bock,
}

impl Part {
    /// Whether a note cannot have both. `schneider schwarz` is how players say it, and is fine.
    fn rivals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Tops(_) | Self::Cards(_), Self::Tops(_) | Self::Cards(_)) => true,
            (Self::Margin(_) | Self::Announced(_), _) => self == other,
            _ => discriminant(&self) == discriminant(&other),
        }
    }
}

/// What a line or a row says about a game, each part with its place.
#[derive(Default)]
pub(super) struct Draft {
    parts: Vec<(Part, Range<usize>)>,
    /// A word could not be read, so a missing part is no second fault.
    pub is_garbled: bool,
}

/// The first part that matches a pattern: what the pattern yields, and the place.
macro_rules! find {
    ($draft:expr, $pattern:pat => $value:expr) => {
        $draft.parts.iter().find_map(|(part, span)| match *part {
            $pattern => Some(($value, span.clone())),
            _ => None,
        })
    };
}

/// A place and what is wrong there.
type Objection = (Range<usize>, NoteCause);

impl Draft {
    pub fn add(&mut self, part: Part, span: Range<usize>, found: &mut Findings<NoteCause>) {
        if self.parts.iter().any(|(earlier, _)| part.rivals(*earlier)) {
            found.add(span, NoteCause::SaidTwice);
        } else {
            self.parts.push((part, span));
        }
    }

    pub fn has(&self, part: Part) -> bool {
        self.place(part).is_some()
    }

    fn place(&self, wanted: Part) -> Option<Range<usize>> {
        self.parts.iter().find(|(part, _)| *part == wanted).map(|(_, span)| span.clone())
    }

    /// The note, unless a fault was found.
    pub fn check(&self, found: &mut Findings<NoteCause>) -> Option<Note> {
        let mut objections = Vec::new();
        let note = self.note(&mut objections);
        let is_clean = objections.is_empty() && !self.is_garbled;
        for (span, cause) in objections {
            match cause {
                NoteCause::MissingGame | NoteCause::MissingTops if self.is_garbled => {}
                NoteCause::MissingGame | NoteCause::MissingTops => found.add_missing(cause),
                NoteCause::ImpossibleBid => found.add_with(span, cause, |_| self.nearest_bid()),
                _ => found.add(span, cause),
            }
        }
        note.filter(|_| is_clean)
    }

    pub fn only_contract(&self) -> Option<Contract> {
        let declares = |(part, _): &(Part, _)| {
            matches!(part, Part::Game(_) | Part::Hand | Part::Ouvert | Part::Announced(_))
        };
        let mut objections = Vec::new();
        self.contract(&mut objections)
            .filter(|_| objections.is_empty() && self.parts.iter().all(declares))
    }

    fn nearest_bid(&self) -> Option<String> {
        let (value, _) = find!(self, Part::Bid(value) => value)?;
        Bid::all()
            .min_by_key(|bid| u32::from(bid.value()).abs_diff(value))
            .map(|bid| format!("bid {bid}"))
    }

    fn note(&self, objections: &mut Vec<Objection>) -> Option<Note> {
        let at_most = |most| move |count| u8::try_from(count).ok().filter(|&count| count <= most);
        let bid = |value| u16::try_from(value).ok().and_then(Bid::new);
        let bid =
            checked(find!(self, Part::Bid(n) => n), bid, NoteCause::ImpossibleBid, objections);
        let points = checked(
            find!(self, Part::Points(n) => n),
            at_most(ALL_POINTS),
            NoteCause::ImpossiblePoints,
            objections,
        );
        let tricks = checked(
            find!(self, Part::Tricks(n) => n),
            at_most(10),
            NoteCause::ImpossibleTricks,
            objections,
        );
        let doubles = Doubles {
            kontra: self.has(Part::Kontra),
            re: self.has(Part::Re),
            bock: self.has(Part::Bock),
        };
        let lone_re = self.place(Part::Re).filter(|_| !doubles.kontra);
        objections.extend(lone_re.map(|span| (span, NoteCause::ReWithoutKontra)));

        let contract = self.contract(objections)?;
        let written_as =
            self.written_as(contract, bid).map_err(|objection| objections.push(objection));
        let is_tops_game_known = written_as.is_ok() || contract.game() != GameType::Null;
        let written_as = written_as.unwrap_or_default();
        let tops = self
            .tops(written_as.unwrap_or(contract.game()))
            .map_err(|objection| objections.extend(is_tops_game_known.then_some(objection)));
        let outcome =
            self.outcome(contract, points, tricks).map_err(|objection| objections.push(objection));
        let (tops, outcome) = (tops.ok()?, outcome.ok()?);
        let note = Note { contract, written_as, tops, bid, points, tricks, outcome, doubles };
        let false_loss =
            self.place(Part::Won(false)).filter(|_| objections.is_empty() && note.value().is_won());
        objections.extend(false_loss.map(|span| (span, NoteCause::ContradictsCount)));
        Some(note).filter(|_| find!(self, Part::Cards(None) => ()).is_none())
    }

    fn contract(&self, objections: &mut Vec<Objection>) -> Option<Contract> {
        let Some((game, _)) = find!(self, Part::Game(game) => game) else {
            objections.push((0..0, NoteCause::MissingGame));
            return None;
        };
        Some(self.parts.iter().fold(Contract::new(game), |contract, (part, span)| match *part {
            Part::Hand => contract.hand(),
            Part::Ouvert => contract.ouvert(),
            Part::Announced(_) | Part::Margin(_) if game == GameType::Null => {
                objections.push((span.clone(), NoteCause::NotInNull));
                contract
            }
            Part::Announced(margin) => contract.announcing(margin).unwrap_or(contract),
            _ => contract,
        }))
    }

    fn written_as(
        &self,
        contract: Contract,
        bid: Option<Bid>,
    ) -> Result<Option<GameType>, Objection> {
        let missed_bid =
            bid.filter(|bid| contract.null_value().is_some_and(|value| value < bid.value()));
        match (find!(self, Part::As(game) => game), missed_bid) {
            (Some((game, _)), Some(_)) if game != GameType::Null => Ok(Some(game)),
            (Some((_, span)), _) => Err((span, NoteCause::MisplacedAs)),
            (None, Some(bid)) => {
                let span = self.place(Part::Bid(bid.value().into())).unwrap_or_default();
                Err((span, NoteCause::NullBelowBid { contract, bid }))
            }
            (None, None) => Ok(None),
        }
    }

    fn tops(&self, game: GameType) -> Result<Option<Tops>, Objection> {
        let most = game.trumps().len();
        match find!(self, part @ (Part::Tops(_) | Part::Cards(_)) => part) {
            Some((Part::Tops(_), span)) if most == 0 => Err((span, NoteCause::NotInNull)),
            Some((Part::Tops(signed), span)) => {
                let tops = i8::try_from(signed).ok().and_then(|signed| Tops::new(game, signed));
                tops.map(Some).ok_or((span, NoteCause::ImpossibleTops { game, most }))
            }
            Some((Part::Cards(Some(cards)), span)) if cards.len() != 12 => {
                Err((span, NoteCause::NotTwelveCards { count: cards.len() }))
            }
            Some((Part::Cards(Some(cards)), _)) => Ok(Tops::of(game, cards)),
            None if most > 0 => Err((0..0, NoteCause::MissingTops)),
            _ => Ok(None),
        }
    }

    fn outcome(
        &self,
        contract: Contract,
        points: Option<u8>,
        tricks: Option<u8>,
    ) -> Result<Outcome, Objection> {
        let points_span = || find!(self, Part::Points(_) => ()).map_or(0..0, |found| found.1);
        if let (Some(points), Some(tricks)) = (points, tricks) {
            let (least, most) = point_range(tricks);
            if !(least..=most).contains(&points) {
                return Err((
                    points_span(),
                    NoteCause::PointsDoNotFitTricks { tricks, least, most },
                ));
            }
        }
        let said = [Margin::Schwarz, Margin::Schneider]
            .into_iter()
            .find(|&margin| self.has(Part::Margin(margin)));
        let said_span =
            || said.and_then(|margin| self.place(Part::Margin(margin))).unwrap_or_default();
        let counted = match (contract.game(), points, tricks) {
            (GameType::Null, _, Some(tricks)) => Some(Outcome::of_null(tricks)),
            (GameType::Null, points, None) => {
                points.filter(|&points| points > point_range(0).1).map(|_| Outcome::of_null(1))
            }
            (_, Some(points), Some(tricks)) => Some(Outcome::from_count(points, tricks)),
            (_, None, Some(tricks @ (0 | 10))) => {
                Some(Outcome::from_count(point_range(tricks).0, tricks))
            }
            (_, Some(0 | ALL_POINTS), None) if said.is_none() => {
                return Err((points_span(), NoteCause::SchwarzUnclear));
            }
            (_, Some(points), None) => Some(Outcome::from_count(
                points,
                match points {
                    _ if said != Some(Margin::Schwarz) => 5,
                    ALL_POINTS => 10,
                    _ if points <= point_range(0).1 => 0,
                    _ => 5,
                },
            )),
            (_, None, _) => None,
        };
        let (margin, announced) = (said.unwrap_or(Margin::Plain), contract.announced());
        let outcome = match counted {
            Some(outcome) => outcome,
            None if self.has(Part::Won(false)) => Outcome::Defenders(margin),
            None if said.is_some() && margin < announced && !self.has(Part::Won(true)) => {
                return Err((said_span(), NoteCause::AnnouncementUnclear));
            }
            // With a trick for each side, schwarz announced is lost without a word.
            None if tricks.is_some() && announced == Margin::Schwarz => {
                Outcome::Defenders(Margin::Plain)
            }
            None => Outcome::Declarer(margin.max(announced)),
        };
        let fits_tricks = |tricks| {
            let (least, most) = point_range(tricks);
            let ends = [least, most].map(|points| Outcome::from_count(points, tricks));
            let is_schneider = outcome.margin() == Margin::Schneider;
            outcome.margin() != Margin::Schwarz
                && (!is_schneider || ends.contains(&outcome))
                && (!outcome.makes(Margin::Plain) || ends[1].makes(Margin::Plain))
        };
        let tricks_span = find!(self, Part::Tricks(_) => ()).map(|found| found.1);
        match self.place(Part::Won(true)) {
            _ if margin > outcome.margin() => Err((said_span(), NoteCause::ContradictsCount)),
            Some(span) if !outcome.makes(announced) => Err((span, NoteCause::ContradictsCount)),
            _ if counted.is_none() && !tricks.is_none_or(fits_tricks) => {
                Err((tricks_span.unwrap_or_default(), NoteCause::TricksDoNotFit))
            }
            _ => Ok(outcome),
        }
    }
}

fn checked<T>(
    part: Option<(u32, Range<usize>)>,
    check: impl FnOnce(u32) -> Option<T>,
    cause: NoteCause,
    objections: &mut Vec<Objection>,
) -> Option<T> {
    let (number, span) = part?;
    let value = check(number);
    objections.extend(value.is_none().then_some((span, cause)));
    value
}

/// The fewest and the most card points that the skat and so many tricks can hold.
fn point_range(tricks: u8) -> (u8, u8) {
    let highest_first = || Rank::ALL.into_iter().flat_map(|rank| [rank.points(); 4]);
    let cards = 2 + 3 * usize::from(tricks);
    (highest_first().rev().take(cards).sum(), highest_first().take(cards).sum())
}
