//! A whole match: its log, and the referee that derives everything from it.

mod cause;
mod edit;
mod export;
mod header;
mod import;
mod line;
mod log;
mod mark;
mod marks;
mod molkkout;
mod outline;
mod preview;
mod ranking;
mod reader;
mod referee;
mod rematch;
mod rule;
mod rules;
mod series;
mod set;
mod state;
mod teams;
mod token;

pub use cause::MatchCause;
pub use edit::Edit;
pub use header::Header;
pub use line::{Line, Team};
pub use log::Match;
pub use mark::Mark;
pub use marks::Place;
pub use preview::{Change, Effect, Preview};
pub use rule::{Format, Rule, Starts};
pub(super) use rules::MISS_LIMIT;
pub use rules::Rules;
pub use state::{MatchState, Molkkout, SetSide, SetState, SideState, Turn, Up};
pub use token::NotedMark;
