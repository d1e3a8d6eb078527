//! Whole answers, as the command prints them in JSON and as the app shows them.

mod cast;
mod champions;
mod choices;
mod cost;
mod pad;
mod spells;
mod title;
mod train;

pub use cast::{CastRange, CastReport, Powers};
pub use champions::{ChampionEntry, ChampionsReport, RankedChampion, RankingReport};
pub use choices::{ChoicesReport, ClassChoice, GameChoice};
pub use cost::{CostReport, RuneCost};
pub use pad::{PadKey, PadReport};
pub use spells::{SpellEntry, SpellsReport};
pub use title::TitleReport;
pub use train::TrainReport;
