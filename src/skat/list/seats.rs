//! The players of a list, and who of them is at the table.

use super::ListCause;
use super::table::Table;
use crate::log::Names;
use crate::text::{Field, Findings, Name};

const MOST_PLAYERS: usize = 32;

#[derive(Default)]
pub(super) struct Seats {
    /// Everyone who has been at the table. A player is an index of these.
    pub names: Names,
    pub table: Table,
}

impl Seats {
    /// Seats a player to the left of the one at `place`, or else to the right of the dealer.
    pub fn seat(&mut self, name: &str, place: Option<usize>) -> Result<(), ListCause> {
        if self.names.len() == MOST_PLAYERS && self.names.find(name).is_none() {
            return Err(ListCause::TooManyPlayers { limit: MOST_PLAYERS });
        }
        let player = self.names.include(name);
        if self.table.place_of(player).is_some() {
            return Err(ListCause::AlreadyAtTable);
        }
        self.table.seat(player, place);
        Ok(())
    }

    pub fn join(&mut self, player: Field, after: Option<Field>, found: &mut Findings<ListCause>) {
        let place = after.and_then(|other| self.place_of(other, found));
        let name = player.name().map_err(ListCause::from);
        if let Err(cause) = name.and_then(|name| self.seat(&name, place)) {
            found.add(player, cause);
        }
    }

    /// Those at the table, clockwise from the dealer.
    pub fn seated(&self) -> impl Iterator<Item = Name> {
        self.table.seated().iter().map(|&player| Name::known(self.names.get(player)))
    }

    /// Where the named player sits. Otherwise the fault is noted.
    pub fn place_of(&self, name: Field, found: &mut Findings<ListCause>) -> Option<usize> {
        let player = self.names.look_up(name, ListCause::UnknownPlayer, found)?;
        let place = self.table.place_of(player);
        if place.is_none() {
            found.add(name, ListCause::NotAtTable);
        }
        place
    }
}
