//! A player as an experiment names it: a level, and changes to its habits.

use std::str::FromStr;

use anyhow::{Context, Result, bail};
use kiebitz::skat::player::training::{Habits, Model, player};
use kiebitz::skat::player::{Level, Player};

use crate::fit::read_model;

#[derive(Clone, PartialEq)]
pub struct Entrant {
    model: Model,
    habits: Habits,
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(',');
        let level =
            parts.next().and_then(Level::named).context("a player begins with its level")?;
        let mut habits = Habits::from(level);
        let mut model = None;
        for part in parts {
            let (name, value) = part.split_once('=').context("a change is NAME=VALUE")?;
            match name {
                "weights" => model = Some(read_model(&value.into())?),
                "timidity" => habits.timidity = value.parse()?,
                "edge" => habits.edge = value.parse()?,
                "skats" => habits.skats = value.parse()?,
                "pool" => habits.pool = value.parse()?,
                "played-out" => habits.played_out = value.parse()?,
                "solved" => habits.solved = value.parse()?,
                "solver-share" => habits.solver_share = value.parse()?,
                "trust-bidding" => habits.trust.bidding = value.parse()?,
                "trust-play" => habits.trust.play = value.parse()?,
                "slip" => habits.trust.slip = value.parse()?,
                _ => bail!("there is no habit `{name}`"),
            }
        }
        Ok(Self { model: model.unwrap_or_else(|| Model::fitted().clone()), habits })
    }
}

impl Entrant {
    pub fn player(&self) -> Player<'_> {
        player(&self.model, self.habits)
    }
}
