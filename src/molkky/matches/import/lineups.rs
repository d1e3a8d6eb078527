//! Who threw for each side, turned into the line-up of each set.

use crate::sheet::Row;
use crate::text::Name;

/// A throw whose thrower the sheet may name.
#[derive(Clone, Copy)]
pub(super) struct Thrown<'a> {
    pub thrower: Option<&'a str>,
    pub row: Row<'a>,
    pub column: usize,
}

/// The throwers in the order in which they take turns. `before` is the line-up of the set before,
/// which stays if it fits. Where they take no turns, it gives the first throw that shows it.
pub(super) fn lineup<'a>(throws: &[Thrown<'a>], before: &[Name]) -> Result<Vec<Name>, Thrown<'a>> {
    if misfit(throws, before).is_none() {
        return Ok(before.to_vec());
    }
    let mut lineup: Vec<Name> = Vec::new();
    let is_new = |lineup: &[Name], name: &str| !lineup.iter().any(|it| it.is_same_as(name));
    for name in throws.iter().map_while(|throw| throw.thrower) {
        if !is_new(&lineup, name) {
            break;
        }
        lineup.push(Name::known(name));
    }
    // In a set that has just begun, the others are yet to throw.
    if lineup.len() == throws.len() {
        let waiting = Vec::from_iter(before.iter().filter(|name| is_new(&lineup, name)).cloned());
        lineup.extend(waiting);
    }
    misfit(throws, &lineup).map_or(Ok(lineup), Err)
}

fn misfit<'a>(throws: &[Thrown<'a>], lineup: &[Name]) -> Option<Thrown<'a>> {
    let mut due = lineup.iter().cycle();
    throws.iter().copied().find(|throw| {
        let due = due.next();
        throw.thrower.is_some_and(|name| !due.is_some_and(|due| due.is_same_as(name)))
    })
}
