//! What stands before the first draw.

use std::fmt;

use super::{Criterion, Stage};
use crate::log::{self, HeaderLine, Lot, Names, Seeding, list_lines};
use crate::molkky::language::{DeskKey, Key};
use crate::molkky::{Format, Rule, Rules, Team};
use crate::text::{Date, Entrant, Name, joined};

/// What a tournament says before its first draw. It prints as those lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MolkkyTournamentHeader"))]
#[non_exhaustive]
pub struct Header {
    /// Any text.
    pub title: Option<String>,
    /// The day of play.
    pub date: Option<Date>,
    /// Any text. Chance comes from it, or else from the title and the date.
    pub seed: Option<String>,
    /// The strongest first.
    pub sides: Vec<Team>,
    /// Whether the first draw shuffles the sides.
    pub random_draw: bool,
    /// 0 for a knockout alone. By default there are as many as are drawn, or else one.
    pub pools: Option<u32>,
    /// By default half the sides.
    pub lanes: Option<u32>,
    /// How many of each pool reach the knockout. By default 0 with one pool, and 2 with several.
    pub advance: Option<u32>,
    /// What ranks a pool.
    pub ranking: Vec<Criterion>,
    /// The format of a pool's matches.
    pub pool_format: Format,
    /// That of the knockout.
    pub knockout_format: Format,
    /// By default the knockout's.
    pub final_format: Option<Format>,
    /// Whether the losers of the semi-finals meet.
    pub third_place: bool,
    /// The rules of every match, but for its format.
    #[cfg_attr(feature = "__typescript", ts(as = "Vec<Rule>"))]
    pub rules: Rules,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            title: None,
            date: None,
            seed: None,
            sides: Vec::new(),
            random_draw: false,
            pools: None,
            lanes: None,
            advance: None,
            ranking: Criterion::USUAL.into(),
            pool_format: Format::BySets(2),
            knockout_format: Format::FirstTo(2),
            final_format: None,
            third_place: false,
            rules: Rules::default(),
        }
    }
}

impl Header {
    /// Adds entrants as sides. Those of one team make one side, and are its throwers. A side that is
    /// there already gets only the throwers that it lacks.
    pub fn enter(&mut self, entrants: &[Entrant]) {
        let known = Names::from_iter(self.sides.iter().map(|side| &side.name));
        for entrant in entrants {
            let name = entrant.team.as_ref().unwrap_or(&entrant.name);
            let named_first = Some(&entrant.name).filter(|person| *person != name);
            let throwers = named_first.into_iter().chain(&entrant.others).cloned();
            let was_known = known.find(name).is_some();
            let is_its_side = |side: &&mut Team| {
                (was_known || named_first.is_some()) && side.name.is_same_as(name)
            };
            match self.sides.iter_mut().find(is_its_side) {
                Some(side) if was_known => {
                    let is_new = |new: &Name| !side.throwers.iter().any(|it| it.is_same_as(new));
                    side.throwers.extend(Vec::from_iter(throwers.filter(is_new)));
                }
                Some(side) => side.throwers.extend(throwers),
                None => self.sides.push(Team::new(name.clone(), throwers)),
            }
        }
    }

    /// The format of the matches of a stage.
    pub(super) fn format_of(&self, stage: Stage) -> Format {
        match stage {
            Stage::Pool => self.pool_format,
            Stage::Knockout | Stage::ThirdPlace => self.knockout_format,
            Stage::Final => self.final_format.unwrap_or(self.knockout_format),
        }
    }

    pub(super) fn lane_count(&self) -> usize {
        self.lanes.map_or(self.sides.len() / 2, |lanes| lanes as usize).max(1)
    }

    pub(super) fn advance_with(&self, pools: usize) -> usize {
        self.advance.map_or(if pools > 1 { 2 } else { 0 }, |advance| advance as usize)
    }

    pub(super) fn with_lot_of(&self, old: &Self) -> Self {
        Self { seed: self.seeding().seed_after(old.seeding()), ..self.clone() }
    }

    pub(super) fn lot(&self) -> Lot {
        self.seeding().lot()
    }

    fn seeding(&self) -> Seeding<'_> {
        Seeding { seed: self.seed.as_deref(), title: self.title.as_deref(), date: self.date }
    }

    pub(super) fn lines(&self) -> Vec<HeaderLine<DeskKey>> {
        let title = self.title.iter().map(|title| (Key::Title, log::title_line(title, false)));
        let caption = title.chain(self.date.map(|date| (Key::Date, date.line())));
        let seed = self.seed.iter().map(|seed| (DeskKey::Seed, log::seed_line(seed)));
        let rules =
            self.rules.house_rules().into_iter().filter(|it| !matches!(it, Rule::Format(_)));
        let rules = rules.map(|rule| (rule.key(), rule.to_string()));
        let sides = list_lines("sides", self.sides.iter().map(Team::to_string));
        let sides = sides.into_iter().map(|line| (Key::Sides, line));
        let of_match = |(key, line)| (DeskKey::OfMatch(key), line);
        let usual = Self::default().settings();
        let settings = self.settings().into_iter().filter(|line| !usual.contains(line));
        caption
            .map(of_match)
            .chain(seed)
            .chain(settings)
            .chain(rules.chain(sides).map(of_match))
            .collect()
    }

    fn settings(&self) -> Vec<HeaderLine<DeskKey>> {
        let count = |count: u32| if count == 0 { "none".into() } else { count.to_string() };
        let format = |format| Rule::Format(format).value();
        let settings = [
            (DeskKey::Draw, "draw", self.random_draw.then(|| "random".into())),
            (DeskKey::Pools, "pools", self.pools.map(count)),
            (DeskKey::Lanes, "lanes", self.lanes.map(count)),
            (DeskKey::Advance, "advance", self.advance.map(count)),
            (DeskKey::Ranking, "ranking", Some(joined(&self.ranking, ", "))),
            (DeskKey::PoolFormat, "pool format", Some(format(self.pool_format))),
            (DeskKey::KnockoutFormat, "knockout format", Some(format(self.knockout_format))),
            (DeskKey::FinalFormat, "final format", self.final_format.map(format)),
            (DeskKey::ThirdPlace, "third place", self.third_place.then(|| "on".into())),
        ];
        let line =
            |(key, word, value): (_, _, Option<String>)| Some((key, format!("{word}: {}", value?)));
        settings.into_iter().filter_map(line).collect()
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().iter().try_for_each(|(_, line)| writeln!(f, "{line}"))
    }
}
