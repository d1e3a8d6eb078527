//! The games' own data, each table with its sources.

pub mod champions;
pub mod spells;
