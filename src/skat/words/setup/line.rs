//! A position as one line: `game | declarer | three hands | skat`, and perhaps the cards played.

use std::{fmt, str::FromStr};

use super::cause::SetupCause;
use super::declaration::{read_contract, read_seat, seat_word};
use super::start::{Setup, wrong_sizes};
use crate::skat::words::notation::CardReader;
use crate::skat::{Cards, Notation, Position, Seat, Side};
use crate::text::{Faults, Field, Findings};

impl Setup {
    /// Reads a line. `notation` settles how `DA` is read; without it, the other cards do.
    ///
    /// # Errors
    /// The fields are wrong, a card appears twice, the hands are uneven or a card is illegal.
    pub fn read(text: &str, notation: Option<Notation>) -> Result<Self, Faults<SetupCause>> {
        let mut found = Findings::new(text);
        let setup = read_fields(&fields(text), notation, &mut found);
        found.finish(setup)
    }

    /// The line with its cards in `notation`.
    pub fn to_text(&self, notation: Notation) -> String {
        let start = self.start();
        let mut seats = seat_word(start.declarer()).to_owned();
        if start.to_move() != Seat::Fore {
            seats += &format!(", {} leads", seat_word(start.to_move()));
        }
        let pile = |cards: Cards| {
            if cards.is_empty() { "[]".into() } else { notation.names(start.game().sorted(cards)) }
        };
        let mut fields = vec![self.contract().to_string(), seats];
        fields.extend(Seat::ALL.map(|seat| pile(start.hand(seat))));
        fields.push(pile(start.taken(Side::Declarer)));
        if !self.played().is_empty() {
            fields.push(notation.names(self.played().iter().copied()));
        }
        fields.join(" | ")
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

fn read_fields(
    fields: &[Field],
    notation: Option<Notation>,
    found: &mut Findings<SetupCause>,
) -> Option<Setup> {
    let (&[game, seats, fore, middle, rear, skat] | &[game, seats, fore, middle, rear, skat, _]) =
        fields
    else {
        found.add(0..found.text.len(), SetupCause::WrongFields { count: fields.len() });
        return None;
    };
    let contract = read_contract(game, found);
    let seats = read_seats(seats, found);
    let [hands @ .., taken] = read_piles([fore, middle, rear, skat], notation, found)?;
    let (declarer, leader) = seats?;
    let mut setup = Setup::new(contract?, declarer, hands, taken, leader).ok()?;
    if let Some(&played) = fields.get(6).filter(|_| found.is_clean()) {
        play_cards(&mut setup, played, notation, found);
    }
    Some(setup)
}

/// The declarer, and who leads.
fn read_seats(field: Field, found: &mut Findings<SetupCause>) -> Option<(Seat, Seat)> {
    let mut items = field.items();
    let declarer = read_seat(items.next()?, found);
    let leader = items.next().map_or(Some(Seat::Fore), |item| {
        read_seat(item.split_at_word("leads").map_or(item, |(seat, _)| seat), found)
    });
    for surplus in items {
        found.add(surplus, SetupCause::UnknownSeat);
    }
    declarer.zip(leader)
}

/// The three hands and the skat. Their sizes are checked here already, so that a line with a bad
/// game or seat gets all its faults at once.
fn read_piles(
    fields: [Field; 4],
    notation: Option<Notation>,
    found: &mut Findings<SetupCause>,
) -> Option<[Cards; 4]> {
    let faults_before = found.count();
    let mut reader = CardReader::new(found.text, notation);
    let piles = fields.map(|field| reader.read(field.span(), found, |_, _| {}));
    // A pile with a card that cannot be read would only seem to be short.
    if found.count() > faults_before {
        return None;
    }
    let [hands @ .., taken] = piles;
    let [.., skat] = fields;
    for cause in wrong_sizes(hands, taken) {
        match cause {
            SetupCause::UnevenHands { seat, .. } => found.add(fields[seat as usize], cause),
            _ => found.add(skat, cause),
        }
    }
    Some(piles)
}

fn play_cards(
    setup: &mut Setup,
    field: Field,
    notation: Option<Notation>,
    found: &mut Findings<SetupCause>,
) {
    let mut cards = Vec::new();
    let mut reader = CardReader::new(found.text, notation);
    reader.read(field.span(), found, |card, span| cards.push((card, span)));
    // After a card that is unreadable or illegal, the next ones would only seem to be out of turn.
    for (card, span) in cards {
        if !found.is_clean() {
            break;
        }
        if let Err(rule) = setup.play(card) {
            found.add(span, rule);
        }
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
