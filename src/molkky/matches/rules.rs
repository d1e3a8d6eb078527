//! The headers that say how a match is played.

use super::referee::Key;
use crate::molkky::score::{FALL_BACK, Overshoot, TARGET};

/// How a match is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// By the first side to win so many sets.
    FirstTo(u32),
    /// By the total score over so many sets.
    ByTotal(u32),
    /// By the sets won out of so many. One set is the default.
    BySets(u32),
}

/// Who starts the later sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Starts {
    Rotate,
    Reverse,
    Same,
    LowestFirst,
    /// Rotate, but when all are one set from the match, the highest total starts.
    DeciderByTotal,
}

/// The rules of one match. The default is the official game, of one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) format: Format,
    pub(super) starts: Starts,
    pub(super) rounds: Option<u32>,
    pub(super) target: u16,
    /// `None` is half the target.
    pub(super) overshoot: Option<Overshoot>,
    pub(super) miss_limit: Option<u8>,
    /// The score that the last miss leads to, if it does not put the side out.
    pub(super) last_miss_to: Option<u16>,
    pub(super) plays_for_places: bool,
    pub(super) molkkout_throws: Option<u32>,
}

/// The official number of misses in a row that put a side out.
pub(in crate::molkky) const MISS_LIMIT: u8 = 3;
/// The 37 rule bites this far from the target.
const FAULT_ZONE: u16 = 13;

impl Default for Rules {
    fn default() -> Self {
        Self {
            format: Format::BySets(1),
            starts: Starts::Rotate,
            rounds: None,
            target: TARGET.into(),
            overshoot: None,
            miss_limit: Some(MISS_LIMIT),
            last_miss_to: None,
            plays_for_places: false,
            molkkout_throws: None,
        }
    }
}

impl Rules {
    /// How the match is decided.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The score that wins a set.
    pub fn target(&self) -> u16 {
        self.target
    }

    /// The limit of rounds in a set.
    pub fn rounds(&self) -> Option<u32> {
        self.rounds
    }

    /// Whether a set is played to 50, with the fall to 25, and out after three misses.
    pub fn is_official(&self) -> bool {
        let official = (TARGET.into(), Overshoot::To(FALL_BACK.into()), Some(MISS_LIMIT), None);
        (self.target, self.overshoot(), self.miss_limit, self.last_miss_to) == official
    }

    pub(super) fn overshoot(&self) -> Overshoot {
        self.overshoot.unwrap_or(Overshoot::To(self.target / 2))
    }

    /// The 37 rule: the score after a foot fault, a wrong thrower or a throw out of turn.
    pub(super) fn after_fault(&self, score: u16) -> u16 {
        let fall_back =
            if let Overshoot::To(score) = self.overshoot() { score } else { self.target / 2 };
        if score + FAULT_ZONE >= self.target { fall_back.min(score) } else { score }
    }

    /// Whether every score that a side can be set to is below the target.
    pub(super) fn is_playable(&self) -> bool {
        let fall_back = if let Overshoot::To(score) = self.overshoot() { score } else { 0 };
        fall_back.max(self.last_miss_to.unwrap_or(0)) < self.target
    }

    /// Sets a rule from its folded value, or gives an example of what the header takes.
    pub(super) fn set(&mut self, key: Key, value: &str) -> Result<(), &'static str> {
        let count =
            |text: &str| text.parse().ok().filter(|count| (1..=1_000_000u32).contains(count));
        let is_none = matches!(value, "none" | "off" | "no");
        let words = Vec::from_iter(value.split(' '));
        match key {
            Key::Format => {
                let format = match words[..] {
                    ["first", "to", sets] | ["first", "to", sets, "sets" | "set"] => {
                        count(sets).map(Format::FirstTo)
                    }
                    ["best", "of", sets] => count(sets)
                        .filter(|sets| sets % 2 == 1)
                        .map(|sets| Format::FirstTo(sets / 2 + 1)),
                    ["1" | "one", "set"] => Some(Format::BySets(1)),
                    [sets, "set" | "sets", "by", "total" | "totals" | "points"] => {
                        count(sets).map(Format::ByTotal)
                    }
                    [sets, "set" | "sets", "by", "wins" | "sets"]
                    | [sets, "set" | "sets", "by", "sets", "won"] => {
                        count(sets).map(Format::BySets)
                    }
                    _ => None,
                };
                self.format =
                    format.ok_or("format: first to 2`, `2 sets by total` or `2 sets by wins")?;
            }
            Key::Starts => {
                self.starts = match value {
                    "rotate" | "alternate" => Starts::Rotate,
                    "reverse" => Starts::Reverse,
                    "same" => Starts::Same,
                    "lowest" | "lowest first" => Starts::LowestFirst,
                    "decider by total" => Starts::DeciderByTotal,
                    _ => {
                        return Err(
                            "starts: rotate`, `reverse`, `same`, `lowest first` or `decider by total",
                        );
                    }
                };
            }
            Key::Rounds if is_none => self.rounds = None,
            Key::Rounds => self.rounds = Some(count(value).ok_or("rounds: 12")?),
            Key::Target => {
                self.target = count(value)
                    .filter(|target| (13..=1000).contains(target))
                    .ok_or("target: 50`, from 13 to 1000, or `target: 30")?
                    as u16
            }
            Key::FallBack => {
                self.overshoot = Some(match value {
                    "stay" => Overshoot::Stay,
                    "bounce" => Overshoot::Bounce,
                    "halve" => Overshoot::Halve,
                    _ => Overshoot::To(
                        value
                            .parse()
                            .map_err(|_| "fall-back: 25`, `0`, `stay`, `bounce` or `halve")?,
                    ),
                });
            }
            Key::Misses if is_none => self.miss_limit = None,
            Key::Misses => {
                self.miss_limit =
                    Some(count(value).filter(|&misses| misses < 100).ok_or("misses: 3` or `none")?
                        as u8)
            }
            Key::LastMiss if value == "out" => self.last_miss_to = None,
            Key::LastMiss => {
                self.last_miss_to = Some(
                    value
                        .trim_start_matches("to ")
                        .parse()
                        .map_err(|_| "last miss: out`, `0` or `25")?,
                )
            }
            Key::Places if is_none || matches!(value, "on" | "yes" | "play on") => {
                self.plays_for_places = !is_none
            }
            Key::Places => return Err("places: on"),
            _ => {
                self.molkkout_throws =
                    Some(count(value).filter(|&throws| throws <= 100).ok_or("molkkout throws: 3")?)
            }
        }
        Ok(())
    }
}
