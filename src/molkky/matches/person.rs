//! Who is who, from one match to the next.

use std::collections::HashMap;

use super::{MatchState, SideState};
use crate::text::phrase;

/// A member of a team, or a side that names no throwers. A name is one person, unless it stands twice
/// in a match; then the team tells the two apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Person {
    /// `Anna`, or `Anna (Red)` in a match that has another.
    pub name: String,
    /// The same for each way to write the name, so that something can be filed under it.
    pub key: String,
}

impl MatchState {
    /// For each side, its people in the order of its `throwers`.
    ///
    /// ```
    /// let state = kiebitz::molkky::Match::from("sides: Red (Anna, Ben), anna").score()?;
    /// let names = Vec::from_iter(state.people().concat().into_iter().map(|person| person.name));
    /// assert_eq!(names, ["Anna (Red)", "Ben", "anna"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn people(&self) -> Vec<Vec<Person>> {
        let mut bearers = HashMap::<String, usize>::new();
        for name in self.sides.iter().flat_map(members) {
            *bearers.entry(phrase(name)).or_default() += 1;
        }
        let person = |side: &SideState, name: &String| {
            let needs_team = bearers[&phrase(name)] > 1 && !side.throwers.is_empty();
            let name = if needs_team { format!("{name} ({})", side.name) } else { name.clone() };
            Person { key: phrase(&name), name }
        };
        let people_of = |side| members(side).iter().map(|name| person(side, name)).collect();
        self.sides.iter().map(people_of).collect()
    }
}

fn members(side: &SideState) -> &[String] {
    if side.throwers.is_empty() { std::slice::from_ref(&side.name) } else { &side.throwers }
}
