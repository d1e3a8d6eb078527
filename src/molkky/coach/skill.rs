//! What comes of an aim.

use crate::molkky::Pin;

/// What a side aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Aim {
    /// One pin alone.
    #[display("pin {_0}")]
    Pin(Pin),
    /// Two to six pins together.
    #[display("group {_0}")]
    Group(u8),
}

crate::text::serialize_as_text!(Aim);

impl Aim {
    pub(super) const GROUPS: [Self; 5] =
        [Self::Group(2), Self::Group(3), Self::Group(4), Self::Group(5), Self::Group(6)];

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Pin::all().map(Self::Pin).chain(Self::GROUPS)
    }

    /// What it scores if it comes off.
    pub fn points(self) -> u8 {
        match self {
            Self::Pin(pin) => pin.number(),
            Self::Group(count) => count,
        }
    }
}

/// How a pin stands for the throw at hand. The effects are assumptions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lie {
    /// As the skill has it.
    #[default]
    Usual,
    /// Nothing is near it, so a throw at it hits it or misses, in the skill's ratio.
    Free,
    /// Half of the hits become misses.
    Far,
    /// It cannot be hit alone, and is no aim.
    Covered,
}

/// Three assumed levels of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Preset {
    Novice,
    Club,
    Expert,
}

impl Preset {
    /// From the weakest up.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Club, Self::Expert];
}

/// The five numbers of a player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS), ts(rename = "ThrowingSkill"))]
pub struct Skill {
    hit: f64,
    miss: f64,
    wrong: f64,
    group_miss: f64,
    spread: f64,
}

impl From<Preset> for Skill {
    fn from(preset: Preset) -> Self {
        let [hit, miss, wrong, group_miss, spread] = match preset {
            Preset::Novice => [0.25, 0.45, 0.5, 0.15, 0.65],
            Preset::Club => [0.55, 0.30, 0.3, 0.04, 0.45],
            Preset::Expert => [0.80, 0.14, 0.2, 0.01, 0.30],
        };
        Self { hit, miss, wrong, group_miss, spread }
    }
}

/// The chances of 0 to 12 points.
pub(super) type Odds = [f64; 13];

impl Skill {
    /// A throw at a pin hits it alone with the chance `hit` and fells nothing with `miss`. Of the
    /// rest, the share `wrong` fells another single pin, and the others two or three pins. A throw at
    /// a group fells nothing with `group_miss`; each pin more or fewer than aimed at is `spread` times
    /// as likely.
    ///
    /// `None` unless all are from 0 to 1 and `hit` and `miss` sum to at most 1. Both chances to miss
    /// have to be at least 0.001, since a duel of sides that cannot miss need not end.
    pub fn new(hit: f64, miss: f64, wrong: f64, group_miss: f64, spread: f64) -> Option<Self> {
        let are_chances = [hit, miss, wrong, group_miss, spread]
            .iter()
            .all(|chance| (0.0..=1.0).contains(chance));
        (are_chances && hit + miss <= 1.0 + 1e-12 && miss.min(group_miss) >= 0.001)
            .then_some(Self { hit, miss, wrong, group_miss, spread })
    }

    pub(super) fn odds(self, aim: Aim, lie: Lie) -> Odds {
        let mut odds = [0.0; 13];
        if let Aim::Group(count) = aim {
            let weight = |fallen: usize| self.spread.powi((fallen as i32 - i32::from(count)).abs());
            let share = (1.0 - self.group_miss) / (1..=12).map(weight).sum::<f64>();
            // A single pin is any of the twelve alike.
            odds.fill(share * weight(1) / 12.0);
            (2..=12).for_each(|fallen| odds[fallen] += share * weight(fallen));
            odds[0] = self.group_miss;
            return odds;
        }
        let (hit, miss) = match lie {
            Lie::Free => (self.hit / (self.hit + self.miss), self.miss / (self.hit + self.miss)),
            Lie::Far => (self.hit / 2.0, self.miss + self.hit / 2.0),
            _ => (self.hit, self.miss),
        };
        let stray = (1.0 - hit - miss).max(0.0);
        odds.fill(stray * self.wrong / 11.0);
        (odds[0], odds[usize::from(aim.points())]) = (miss, hit);
        odds[2] += stray * (1.0 - self.wrong) * 0.75;
        odds[3] += stray * (1.0 - self.wrong) * 0.25;
        odds
    }
}

/// How often each result came, by the points that were needed. Row 0 is for more than 12.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::molkky) struct Evidence([[u32; 13]; 13]);

impl Evidence {
    pub fn add(&mut self, needed: u16, points: u8) {
        self.0[if needed > 12 { 0 } else { needed.into() }][usize::from(points)] += 1;
    }

    /// Within reach, a side is taken to aim at what it needs; before that, at a high pin or a group.
    pub fn likeliest(&self) -> Preset {
        let log_likelihood = |preset: Preset| -> f64 {
            let of_row = |(needed, counts): (u8, &[u32; 13])| {
                let is_likely = |aim: &Aim| {
                    if needed == 0 {
                        matches!(aim, Aim::Group(4..)) || aim.points() >= 10
                    } else {
                        aim.points() == needed
                    }
                };
                let odds = Vec::from_iter(
                    Aim::all()
                        .filter(is_likely)
                        .map(|aim| Skill::from(preset).odds(aim, Lie::Usual)),
                );
                // Some throws had another aim altogether.
                let chance = |points: usize| {
                    0.9 * odds.iter().map(|odds| odds[points]).sum::<f64>() / odds.len() as f64
                        + 0.1 / 13.0
                };
                (0..13).map(|points| f64::from(counts[points]) * chance(points).ln()).sum::<f64>()
            };
            (0..).zip(&self.0).map(of_row).sum()
        };
        Preset::ALL
            .into_iter()
            .max_by(|&a, &b| log_likelihood(a).total_cmp(&log_likelihood(b)))
            .unwrap_or(Preset::Club)
    }
}
