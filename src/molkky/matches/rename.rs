//! Gives sides and throwers other names, wherever they stand.

use std::ops::Range;

use super::reader::{Statement, WrittenTeam};
use super::teams::Teams;
use super::token::{Token, side_as_written};
use super::{Match, MatchCause, Team};
use crate::log::Names;
use crate::molkky::language::Key;
use crate::text::{EntryCause, Fault, Faults, Field, Findings, Name, quoted};

impl Match {
    pub(super) fn renamed(&self, sides: &[Team]) -> Result<Self, Faults<MatchCause>> {
        let old = self.refereed_before(None).series.teams;
        let renaming = Renaming { old: &old, new: sides };
        renaming.check().map_err(|cause| Fault::of_line(1, cause.into()))?;
        Ok(Self { log: self.lines().map(|line| renaming.line(line)).collect() })
    }
}

struct Renaming<'a> {
    old: &'a Teams,
    new: &'a [Team],
}

/// A part of a line, and what is to stand there.
type Rewriting = (Range<usize>, String);

impl Renaming<'_> {
    fn check(&self) -> Result<(), EntryCause> {
        let old_sizes = self.old.squads.iter().map(|squad| squad.throwers.len());
        if !old_sizes.eq(self.new.iter().map(|team| team.throwers.len())) {
            return Err(EntryCause::NoSuchEntry);
        }
        let sides = Vec::from_iter(self.new.iter().map(|team| team.name.clone()));
        let are_apart = |names: &Vec<Name>| Names::from_iter(names).len() == names.len();
        let mut groups = self.new.iter().map(|team| &team.throwers).chain([&sides]);
        if groups.all(are_apart) { Ok(()) } else { Err(EntryCause::NameTwice) }
    }

    fn line(&self, text: &str) -> String {
        let mut line = text.to_owned();
        for (span, name) in self.rewritings(text).into_iter().rev() {
            line.replace_range(span, &name);
        }
        line
    }

    /// From left to right.
    fn rewritings(&self, text: &str) -> Vec<Rewriting> {
        // What cannot be read stays as it is, and is the referee's to report.
        let mut found = Findings::new(text);
        let Some(Statement { key, value, .. }) = Statement::read(text, &mut found) else {
            return Vec::new();
        };
        match key {
            Key::Sides | Key::Lineup | Key::Order => {
                let teams = WrittenTeam::sides(value, &mut found);
                teams.iter().flat_map(|team| self.team(team)).collect()
            }
            Key::Set | Key::Molkkout => Token::all(value).filter_map(|it| self.token(it)).collect(),
            _ => Vec::new(),
        }
    }

    fn team(&self, written: &WrittenTeam) -> Vec<Rewriting> {
        let Some(side) = find(&self.old.names, written.name) else { return Vec::new() };
        let (old, new) = (&self.old.squads[side].throwers, &self.new[side].throwers);
        let thrower = |&field: &Field| {
            let at = find(old, field)?;
            (*new[at] != *old.get(at)).then(|| (field.span(), quoted(&new[at]).into_owned()))
        };
        let name = self.side(side).map(|name| (written.name.span(), quoted(name).into_owned()));
        name.into_iter().chain(written.throwers.iter().filter_map(thrower)).collect()
    }

    fn token(&self, token: Token) -> Option<Rewriting> {
        let written = token.side?;
        let name = self.side(find(&self.old.names, written)?)?;
        Some((written.span(), side_as_written(name)))
    }

    /// The side's new name, if it gets one.
    fn side(&self, side: usize) -> Option<&str> {
        Some(&*self.new[side].name).filter(|&name| name != self.old.names.get(side))
    }
}

fn find(names: &Names, written: Field) -> Option<usize> {
    names.find(&written.name().ok()?)
}
