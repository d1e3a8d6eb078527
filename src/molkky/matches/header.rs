//! What stands before the first throw.

use std::fmt;

use super::{Rule, Rules, Team};
use crate::log::{self, HeaderLine};
use crate::molkky::language::Key;
use crate::text::{Date, joined};

/// What a match says before its first set. It prints as those lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "MatchHeader"))]
#[non_exhaustive]
pub struct Header {
    /// Any text.
    pub title: Option<String>,
    /// The day of play.
    #[cfg_attr(feature = "__typescript", ts(optional = nullable))]
    pub date: Option<Date>,
    /// In throwing order.
    pub sides: Vec<Team>,
    /// How the match is played.
    #[cfg_attr(feature = "__typescript", ts(as = "Vec<Rule>"))]
    pub rules: Rules,
}

impl Header {
    pub(super) fn lines(&self) -> Vec<HeaderLine<Key>> {
        let title = self.title.as_ref().map(|title| (Key::Title, log::title_line(title, false)));
        let date = self.date.map(|date| (Key::Date, date.line()));
        let sides = (Key::Sides, format!("sides: {}", joined(&self.sides, ", ")));
        let rule_line = |rule: Rule| (rule.key(), rule.to_string());
        let rules = self.rules.house_rules().into_iter().map(rule_line);
        title.into_iter().chain(date).chain([sides]).chain(rules).collect()
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().iter().try_for_each(|(_, line)| writeln!(f, "{line}"))
    }
}
