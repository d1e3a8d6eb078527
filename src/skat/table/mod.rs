//! The rules of the table, from the cards to the value of a game. Nothing here reads text.

pub(super) mod outcome;
pub(super) mod shuffle;

mod auction;
mod bid;
mod card;
mod cards;
mod contract;
mod deal;
mod game;
mod game_type;
mod illegal;
mod play;
mod position;
mod seat;
mod step;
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
pub use outcome::{Margin, Outcome};
pub use play::Play;
pub use position::{Position, Side};
pub use seat::Seat;
pub use step::{Level, Step};
pub use tops::Tops;
pub use trick::Trick;
pub use value::{Doubles, Value};
