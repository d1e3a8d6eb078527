//! A position as one line: `game | declarer | three hands | skat`, and perhaps the cards played.

mod cause;
mod declaration;

use std::{fmt, ops::Range, str::FromStr};

pub use cause::SetupCause;
use declaration::seat_word;
pub(in crate::skat) use declaration::{read_contract, read_seat};

use super::notation::CardReader;
use crate::skat::{Card, Cards, Contract, IllegalMove, Notation, Position, Seat, Side};
use crate::text::{Faults, Field, Findings};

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
            lengths.sort();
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
pub(in crate::skat) fn fields(text: &str) -> Vec<Field<'_>> {
    let line = Field::of_line(text);
    match line.split_once(b'|') {
        Some(_) => line.split(b'|').take(100).collect(),
        None => line.split(b'\t').filter(|field| !field.is_empty()).take(100).collect(),
    }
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

impl From<&crate::skat::Play> for Setup {
    fn from(play: &crate::skat::Play) -> Self {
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
