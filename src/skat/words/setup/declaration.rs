//! Who plays what, in words: a seat, a game and a contract.

use std::str::FromStr;

use super::SetupCause;
use crate::skat::words::language::SEATS;
use crate::skat::words::note;
use crate::skat::{Contract, GameType, Seat};
use crate::text::{Faults, Field, Findings, nearest};

pub(in crate::skat) fn read_contract(
    field: Field,
    found: &mut Findings<SetupCause>,
) -> Option<Contract> {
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

pub(super) fn seat_word(seat: Seat) -> &'static str {
    SEATS.words_for(seat).next().unwrap_or_default()
}

pub(in crate::skat) fn read_seat(field: Field, found: &mut Findings<SetupCause>) -> Option<Seat> {
    let seat = SEATS.get(&field.phrase());
    if seat.is_none() {
        found.add_with(field, SetupCause::UnknownSeat, |typed| nearest(typed, SEATS.words()));
    }
    seat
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
