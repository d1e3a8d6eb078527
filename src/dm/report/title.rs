//! What a title tells.

use crate::dm::{Skill, Title};

/// The levels behind a title.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TitleReport {
    /// The title.
    pub title: Title,
    /// The level of the class.
    pub level: u32,
    /// The least and the most that a hidden skill of that class has, items aside.
    pub hidden_levels: [u32; 2],
}

impl TitleReport {
    /// The same holds for both classes.
    pub fn new(title: Title) -> Self {
        let hidden_levels = title.levels(Skill::Fire).into_inner().into();
        Self { title, level: title.level(), hidden_levels }
    }
}
