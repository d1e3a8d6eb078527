//! A position as one line: `game | declarer | three hands | skat`, and perhaps the cards played.

use std::{fmt, ops::Range, str::FromStr};

use super::notation::CardReader;
use super::{
    Card, CardCause, Cards, Contract, GameType, IllegalMove, Notation, Position, Seat, Side, note,
};
use crate::sorting::Arrange;
use crate::text::{BracketCause, Faults, Field, Findings, nearest};

/// Why a line is not a position that can arise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its cause")]
pub enum SetupCause {
    #[error(
        "a deal has six fields between `|` or tabs: game, declarer, the three hands and the skat; the cards played may follow. This has {count}"
    )]
    WrongFields { count: usize },
    #[error("not a game: clubs, spades, hearts, diamonds, grand or null")]
    UnknownGame,
    #[error("not a seat: fore, middle or rear")]
    UnknownSeat,
    #[error("{seat} has {count} cards where {due} are due")]
    UnevenHands { seat: Seat, count: usize, due: usize },
    #[error(
        "the skat is two cards, not {count}; in an ending, the declarer's tricks may be added to it"
    )]
    WrongSkat { count: usize },
    #[error(
        "a view has three to five fields between `|`: contract, declarer, own cards, cards played, and the discard or the open cards. This has {count}"
    )]
    WrongViewFields { count: usize },
    #[error("{seat} cannot have {card}, having failed to follow that suit before")]
    Revoked { seat: Seat, card: Card },
    #[error("the declarer knows the two cards that he has laid away, and they are missing")]
    DiscardMissing,
    #[error("the declarer's cards lie open in an ouvert, and they are missing")]
    OpenCardsMissing,
    #[error("{seat} cannot have seen these cards")]
    CannotBeSeen { seat: Seat },
    #[error("the unseen cards cannot lie so that all these were legal: someone has revoked")]
    NoLayout,
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Card(#[from] CardCause),
    #[error(transparent)]
    #[strum(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Illegal(#[from] IllegalMove),
}

impl From<BracketCause> for SetupCause {
    fn from(cause: BracketCause) -> Self {
        Self::Card(cause.into())
    }
}

/// A position before a lead, and the cards that were played from it.
///
/// Its text is `game | declarer | forehand | middlehand | rearhand | skat`, with the cards played as a
/// seventh field. For an ending the hands are shorter, the sixth field has all that the declarer has
/// taken, and the declarer's seat may be followed by who leads: `rear, middle leads`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    contract: Contract,
    start: Position,
    played: Vec<Card>,
}

impl Setup {
    /// Reads a line. `notation` settles how `DA` is read; without it, the other cards do.
    ///
    /// # Errors
    /// The fields are wrong, a card appears twice, the hands are uneven or a card is illegal.
    pub fn read(text: &str, notation: Option<Notation>) -> Result<Self, Faults<SetupCause>> {
        let mut found = Findings::new(text);
        let setup = Self::read_fields(&fields(text), notation, &mut found);
        found.finish(setup)
    }

    fn read_fields(
        fields: &[Field],
        notation: Option<Notation>,
        found: &mut Findings<SetupCause>,
    ) -> Option<Self> {
        let (&[game, seats, fore, middle, rear, skat]
        | &[game, seats, fore, middle, rear, skat, _]) = fields
        else {
            found.add(0..found.text.len(), SetupCause::WrongFields { count: fields.len() });
            return None;
        };
        let (contract, mut seats) = (read_contract(game, found), seats.items());
        let declarer = read_seat(seats.next()?, found);
        let leader = seats.next().map_or(Some(Seat::Fore), |leader| {
            read_seat(leader.split_at_word("leads").map_or(leader, |(seat, _)| seat), found)
        });
        seats.for_each(|more| found.add(more, SetupCause::UnknownSeat));
        let (mut reader, faults) = (CardReader::new(found.text, notation), found.count());
        let [hands @ .., taken] =
            [fore, middle, rear, skat].map(|field| reader.read(field.span(), found, |_, _| {}));
        if found.count() == faults {
            let mut lengths = hands.map(Cards::len);
            lengths.arrange_by(Ord::cmp);
            let due = lengths[1].min(10);
            for (seat, field) in Seat::ALL.into_iter().zip([fore, middle, rear]) {
                let count = hands[seat as usize].len();
                if count != due {
                    found.add(field, SetupCause::UnevenHands { seat, count, due });
                }
            }
            if taken.len() % 3 != 2 {
                found.add(skat, SetupCause::WrongSkat { count: taken.len() });
            }
        }
        let start = Position::new(contract?.game(), declarer?, hands, taken, leader?)
            .filter(|_| found.is_clean())?;
        let (mut setup, mut position) = (Self { contract: contract?, ..start.into() }, start);
        for (card, span) in read_played(fields.get(6).copied(), notation, found) {
            position.play(card).map_err(|rule| found.add(span, rule)).ok()?;
            setup.played.push(card);
        }
        Some(setup)
    }

    /// What was declared. The solver heeds only its game.
    pub fn contract(&self) -> Contract {
        self.contract
    }

    /// Plays one more card.
    ///
    /// # Errors
    /// As for [`Position::play`].
    pub fn play(&mut self, card: Card) -> Result<(), IllegalMove> {
        self.position().play(card).map(|_| self.played.push(card))
    }

    /// The position before the first of the cards.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The cards that were played, in order.
    pub fn played(&self) -> &[Card] {
        &self.played
    }

    /// The position after them.
    pub fn position(&self) -> Position {
        self.played.iter().fold(self.start, |position, &card| position.after(card))
    }

    /// The line with its cards in `notation`.
    pub fn to_text(&self, notation: Notation) -> String {
        let (start, game) = (&self.start, self.start.game());
        let mut seats = seat_word(start.declarer()).to_owned();
        if start.to_move() != Seat::Fore {
            seats += &format!(", {} leads", seat_word(start.to_move()));
        }
        let piles =
            Seat::ALL.map(|seat| start.hand(seat)).into_iter().chain([start.taken(Side::Declarer)]);
        let piles = piles.map(|cards| {
            if cards.is_empty() { "[]".into() } else { notation.names(game.sorted(cards)) }
        });
        let played = (!self.played.is_empty()).then(|| notation.names(self.played.iter().copied()));
        Vec::from_iter([self.contract.to_string(), seats].into_iter().chain(piles).chain(played))
            .join(" | ")
    }
}

/// The fields of a line. Around a bar, tabs are only white space.
pub(super) fn fields(text: &str) -> Vec<Field<'_>> {
    let line = Field::of_line(text);
    match line.split_once(b'|') {
        Some(_) => line.split(b'|').take(100).collect(),
        None => line.split(b'\t').filter(|field| !field.is_empty()).take(100).collect(),
    }
}

pub(super) fn read_contract(field: Field, found: &mut Findings<SetupCause>) -> Option<Contract> {
    let contract = note::contract_named(field.text());
    if contract.is_none() {
        found.add_with(field, SetupCause::UnknownGame, |typed| {
            nearest(typed, Contract::all().map(|contract| contract.to_string()))
        });
    }
    contract
}

fn read_game(field: Field, found: &mut Findings<SetupCause>) -> Option<GameType> {
    let game = note::game_named(&field.phrase());
    if game.is_none() {
        found.add_with(field, SetupCause::UnknownGame, |typed| {
            nearest(typed, GameType::ALL.map(|game| game.to_string()))
        });
    }
    game
}

const SEAT_WORDS: [[&str; 3]; 3] = [
    ["fore", "forehand", "vorhand"],
    ["middle", "middlehand", "mittelhand"],
    ["rear", "rearhand", "hinterhand"],
];

fn seat_word(seat: Seat) -> &'static str {
    SEAT_WORDS[seat as usize][0]
}

pub(super) fn read_seat(field: Field, found: &mut Findings<SetupCause>) -> Option<Seat> {
    let phrase = field.phrase();
    let seat = Seat::ALL.into_iter().find(|&seat| SEAT_WORDS[seat as usize].contains(&&*phrase));
    if seat.is_none() {
        found.add_with(field, SetupCause::UnknownSeat, |typed| {
            nearest(typed, SEAT_WORDS.as_flattened())
        });
    }
    seat
}

fn read_played(
    field: Option<Field>,
    notation: Option<Notation>,
    found: &mut Findings<SetupCause>,
) -> Vec<(Card, Range<usize>)> {
    let (mut played, span) = (Vec::new(), field.map_or(0..0, Field::span));
    CardReader::new(found.text, notation).read(span, found, |card, span| played.push((card, span)));
    // After a card that cannot be read, the next ones would only seem to be out of turn.
    if found.is_clean() { played } else { Vec::new() }
}

impl FromStr for Seat {
    type Err = Faults<SetupCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_whole(text, read_seat)
    }
}

impl FromStr for Contract {
    type Err = Faults<SetupCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_whole(text, read_contract)
    }
}

fn read_whole<T>(
    text: &str,
    read: fn(Field, &mut Findings<SetupCause>) -> Option<T>,
) -> Result<T, Faults<SetupCause>> {
    let mut found = Findings::new(text);
    let value = read(Field::of_line(text), &mut found);
    found.finish(value)
}

impl FromStr for GameType {
    type Err = Faults<SetupCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_whole(text, read_game)
    }
}

/// The cards of the open trick go back into the hands, and count as played.
impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            contract: Contract::new(position.game()),
            start: position.before_trick(),
            played: position.trick().plays().map(|(_, card)| card).collect(),
        }
    }
}

impl From<&super::Play> for Setup {
    fn from(play: &super::Play) -> Self {
        Self { contract: play.contract(), start: *play.start(), played: play.cards().collect() }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(Notation::Symbols))
    }
}

impl FromStr for Setup {
    type Err = Faults<SetupCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text, None)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(*self).fmt(f)
    }
}

impl FromStr for Position {
    type Err = Faults<SetupCause>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(|setup: Setup| setup.position())
    }
}
