//! Headings in two rows: the sides, each over its throwers or over its points and its total.

use super::heading::{given, meaning};
use super::layout::{Kind, Layout, Role};
use super::round_columns::{as_given, give_totals_their_sides};
use crate::molkky::language::Heading;
use crate::sheet::{Column, Headings};
use crate::text::SheetOptions;

/// `None` if the upper row is more likely a title.
pub(super) fn layout<'a>(headings: Headings<'a>, options: &SheetOptions) -> Option<Layout<'a>> {
    let given = given(options, &headings);
    let mut roles = Vec::new();
    let mut says_points = false;
    for columns in headings.columns.chunk_by(|left, right| left.upper == right.upper) {
        let group = Group::of(columns);
        for column in columns {
            let given = given[column.index].map(|it| as_given(it, column.upper));
            let role = given.or_else(|| group.role(column))?;
            says_points |= role.is_throws() && group.points.is_some();
            roles.push(role);
        }
    }
    give_totals_their_sides(&mut roles);
    forget_labels(&mut roles);
    let layout = Layout::new(Kind::RowForEachRound, headings, roles);
    let has_totals = layout.roles.iter().any(|role| matches!(role, Role::Total(Some(_))));
    let is_table = !layout.rounds.is_empty() || has_totals || layout.has_one_throw_a_round();
    (says_points || (layout.sides().len() > 1 && is_table)).then_some(layout)
}

/// What stands under one upper heading.
struct Group {
    has_throwers: bool,
    /// The lower heading that has the points, if no thrower has.
    points: Option<Heading>,
}

impl Group {
    fn of(columns: &[Column]) -> Self {
        let lower = Vec::from_iter(columns.iter().map(|column| meaning(column.lower)));
        let has_throwers = lower.contains(&None);
        // `Throw` is a round's heading elsewhere, and beside throwers `Score` is their total.
        let points = [Heading::Round, Heading::Points, Heading::Score]
            .into_iter()
            .find(|&heading| lower.contains(&Some(heading)))
            .filter(|&heading| heading != Heading::Score || !has_throwers);
        Self { has_throwers, points }
    }

    /// `None` if the two headings do not belong together.
    fn role<'a>(&self, column: &Column<'a>) -> Option<Role<'a>> {
        if column.is_unheaded() {
            return Some(if column.index == 0 { Role::Round } else { Role::NotRead });
        }
        if column.upper.is_empty() {
            return Some(as_given(meaning(column.lower)?, "")).filter(|role| !role.is_throws());
        }
        match meaning(column.upper) {
            Some(heading) => role_beside_the_sides(heading, column),
            None if is_label_or_date(column.upper) => None,
            None => self.role_under_a_side(column),
        }
    }

    fn role_under_a_side<'a>(&self, column: &Column<'a>) -> Option<Role<'a>> {
        let side = column.upper;
        let lower = meaning(column.lower);
        match lower {
            Some(Heading::Set | Heading::Number) => None,
            Some(Heading::Round) if self.has_throwers || column.index == 0 => None,
            Some(_) if lower == self.points => Some(Role::Throws { side, thrower: None }),
            Some(Heading::Total | Heading::Score | Heading::Points) => {
                Some(Role::Total(Some(side)))
            }
            Some(Heading::Remark) => Some(Role::Remark),
            None if self.points.is_none() => {
                let thrower = Some(column.lower).filter(|name| !name.is_empty());
                Some(Role::Throws { side, thrower })
            }
            _ => Some(Role::NotRead),
        }
    }
}

/// Under an upper heading that is no name. Only totals and remarks may stand over names.
fn role_beside_the_sides<'a>(upper: Heading, column: &Column<'a>) -> Option<Role<'a>> {
    let lower = meaning(column.lower);
    let is_over_a_name = lower.is_none() && !column.lower.is_empty();
    match upper {
        Heading::Side | Heading::Thrower | Heading::Points => None,
        Heading::Set | Heading::Round | Heading::Number if is_over_a_name => None,
        _ => Some(as_given(lower.unwrap_or(upper), column.upper)),
    }
}

/// `Player 1` under several sides is nobody's name.
fn forget_labels(roles: &mut [Role]) {
    let mut throwers = Vec::from_iter(roles.iter_mut().filter_map(|role| match role {
        Role::Throws { thrower, .. } if thrower.is_some() => Some(thrower),
        _ => None,
    }));
    throwers.sort();
    if throwers.windows(2).any(|pair| pair[0] == pair[1]) {
        throwers.into_iter().for_each(|thrower| *thrower = None);
    }
}

fn is_label_or_date(heading: &str) -> bool {
    heading.ends_with(':') || heading.matches(char::is_numeric).count() > 3
}
