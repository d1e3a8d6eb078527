//! The sides and their throwers.

use std::collections::HashMap;

use super::MatchCause;
use crate::log::Names;
use crate::text::{EntryCause, Field, Findings, phrase};

const MOST_NAMES: usize = 1000;

#[derive(Default)]
pub(super) struct Team {
    pub throwers: Names,
    /// The throwers in their order for the present set.
    lineup: Vec<usize>,
    /// Who has been warned for slow play in this match.
    warned: Vec<Option<usize>>,
}

impl Team {
    /// Each side has its own cycle, so sides may differ in size.
    pub fn thrower(&self, turns_taken: usize) -> Option<usize> {
        turns_taken.checked_rem(self.lineup.len()).map(|at| self.lineup[at])
    }

    pub fn size(&self) -> usize {
        self.lineup.len().max(1)
    }

    /// Notes slow play, and says whether it is the thrower's first.
    pub fn warn(&mut self, thrower: Option<usize>) -> bool {
        let is_first = !self.warned.contains(&thrower);
        self.warned.extend(is_first.then_some(thrower));
        is_first
    }
}

#[derive(Default)]
pub(super) struct Teams {
    pub names: Names,
    pub teams: Vec<Team>,
    /// Each thrower's side, since a name stands for one person throughout the match.
    side_of: HashMap<String, usize>,
}

/// Adds a name that must not be in `taken`.
fn add_name(
    names: &mut Names,
    field: Field,
    taken: impl Fn(usize) -> bool,
) -> Result<usize, MatchCause> {
    let name = field.name()?;
    match names.find(&name) {
        Some(known) if taken(known) => Err(EntryCause::NameTwice.into()),
        None if names.len() == MOST_NAMES => Err(MatchCause::TooManyNames { limit: MOST_NAMES }),
        _ => Ok(names.include(&name)),
    }
}

impl Teams {
    /// Reads `Red (P, Q), Blue`: new sides, or new line-ups for known ones.
    pub fn read(&mut self, list: Field, are_new: bool, found: &mut Findings<MatchCause>) {
        for item in list.items().take(MOST_NAMES + 1) {
            let (name, throwers) =
                item.split_once(b'(').map_or((item, None), |(name, rest)| (name, Some(rest)));
            let side = match are_new {
                true => add_name(&mut self.names, name, |_| true)
                    .map_err(|cause| found.add(name, cause))
                    .ok(),
                false => self.names.look_up(name, MatchCause::UnknownSide, found),
            };
            self.teams.resize_with(self.names.len(), Team::default);
            let throwers = match throwers.map(|rest| rest.split_once(b')')) {
                None if are_new => continue,
                Some(Some((throwers, after))) if after.is_empty() => throwers,
                _ => {
                    found.add(item, MatchCause::BadTeam);
                    continue;
                }
            };
            let Some(side) = side else { continue };
            let Team { throwers: known, lineup, .. } = &mut self.teams[side];
            lineup.clear();
            for thrower in throwers.items().take(MOST_NAMES + 1) {
                let added =
                    add_name(known, thrower, |index| lineup.contains(&index)).and_then(|index| {
                        let home = *self.side_of.entry(phrase(known.get(index))).or_insert(side);
                        if home == side { Ok(index) } else { Err(EntryCause::NameTwice.into()) }
                    });
                lineup.extend(added.map_err(|cause| found.add(thrower, cause)));
            }
        }
    }
}
