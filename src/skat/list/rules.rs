//! The headers that say how a list is scored.

use super::ListCause;
use super::bock::Trigger;
use super::line::Key;
use super::money::{Fee, Stake};
use super::ramsch::RamschRules;
use crate::text::{EntryCause, Field, Findings};

/// What decides the ranking and the money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "name", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Scoring {
    /// The sum of a player's entries.
    Plain,
    /// The tournament score: the entries, 50 for a win, minus 50 for a loss, and a bonus for each
    /// game that another player loses.
    #[default]
    SeegerFabian,
    /// Minus points only.
    Bierlachs {
        /// The first to have this many pays.
        target: u32,
    },
}

/// The house rules of one list. All are off by default.
#[derive(Default)]
pub(super) struct Rules {
    pub scoring: Scoring,
    pub bock: Vec<Trigger>,
    pub ramsch: Option<RamschRules>,
    pub stake: Option<Stake>,
    pub fee: Option<Fee>,
}

const OFF: [&str; 4] = ["off", "no", "aus", "nein"];
/// Each is looked at after every game.
const MOST_TRIGGERS: usize = 32;
const ON: [&str; 5] = ["on", "yes", "usual", "an", "ja"];

impl Rules {
    pub fn set(&mut self, key: Key, value: Field, found: &mut Findings<ListCause>) {
        let mut read = |field: Field, example, parse: &mut dyn FnMut(&str) -> Option<()>| {
            if parse(&field.phrase()).is_none() {
                found.add(field, EntryCause::BadSetting { example });
            }
        };
        match key {
            Key::Scoring => {
                read(value, "scoring: plain`, `seeger-fabian` or `bierlachs 501", &mut |text| {
                    scoring(text).map(|scoring| self.scoring = scoring)
                })
            }
            _ if OFF.contains(&&*value.phrase()) => {}
            Key::Stake => read(value, "stake: 0.25 cents", &mut |text| {
                Stake::read(text).map(|stake| self.stake = Some(stake))
            }),
            Key::Fee => read(value, "fee: 0.50, 1.00 after 3", &mut |text| {
                Fee::read(text).map(|fee| self.fee = Some(fee))
            }),
            Key::Bock => value.items().for_each(|item| {
                read(
                    item,
                    "bock: 60:60, grand hand, kontra, re, schneider, value 96, triple, hundreds",
                    &mut |text| {
                        let triggers = if ON.contains(&text) {
                            Trigger::USUAL.to_vec()
                        } else {
                            vec![Trigger::read(text)?]
                        };
                        (self.bock.len() < MOST_TRIGGERS).then(|| self.bock.extend(triggers))
                    },
                );
            }),
            _ => value.items().for_each(|item| {
                read(
                    item,
                    "ramsch: on`, or any of `schieben, cap 250, skat to loser, after bock",
                    &mut |text| {
                        let rules = self.ramsch.get_or_insert_default();
                        if ON.contains(&text) { Some(()) } else { rules.set(text) }
                    },
                );
            }),
        }
    }
}

fn scoring(text: &str) -> Option<Scoring> {
    match text {
        "plain" | "einfach" => Some(Scoring::Plain),
        "seeger-fabian" | "seeger fabian" | "seeger" | "tournament" | "turnier" => {
            Some(Scoring::SeegerFabian)
        }
        "bierlachs" => Some(Scoring::Bierlachs { target: 501 }),
        _ => number_after(text, &["bierlachs"]).map(|target| Scoring::Bierlachs { target }),
    }
}

/// The number in a phrase such as `cap 250`.
pub(super) fn number_after(text: &str, words: &[&str]) -> Option<u32> {
    let (word, number) = text.split_once(' ')?;
    number.parse().ok().filter(|number| words.contains(&word) && (1..=1_000_000).contains(number))
}
