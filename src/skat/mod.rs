//! Skat, by the International Skat Order.
//!
//! ```
//! use kiebitz::skat::Cards;
//!
//! let trick: Cards = "Kreuz-Bube, Eichel Ober, Herz 10".parse()?;
//! assert_eq!(trick.points(), 2 + 3 + 10);
//! assert_eq!(trick.to_string(), "Q♣ J♣ 10♥");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod coach;
pub mod iss;
pub mod list;

mod auction;
mod bid;
mod card;
mod cards;
mod chance;
mod contract;
mod deal;
mod game;
mod game_type;
mod illegal;
mod notation;
mod note;
mod outcome;
mod play;
mod position;
mod seat;
mod setup;
mod solver;
mod spelling;
mod step;
mod strength;
mod tops;
mod trick;
mod value;

pub use bid::Bid;
pub use card::{Card, Rank, Suit};
pub use cards::{Cards, CardsIter};
pub use contract::Contract;
pub use deal::Deal;
pub use game::{Game, Interruption, Move};
pub use game_type::GameType;
pub use illegal::IllegalMove;
pub use notation::{CardCause, read_cards};
pub use note::{Note, NoteCause};
pub use outcome::{Margin, Outcome};
pub use play::Play;
pub use position::{Position, Side};
pub use seat::Seat;
pub use setup::{Setup, SetupCause};
pub use solver::{Forecast, Goal, Solver, Unsolved};
pub use spelling::Notation;
pub use step::{Level, Step};
pub use tops::Tops;
pub use trick::Trick;
pub use value::Value;
