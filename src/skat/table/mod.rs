//! The rules of the table, from the cards to the value of a game. Nothing here reads text.

pub(super) mod auction;
pub(super) mod outcome;
pub(super) mod shuffle;
pub(super) mod view;

mod bid;
mod calls;
mod card;
mod cards;
mod contract;
mod deal;
mod game;
mod game_type;
mod illegal;
mod layouts;
mod onlooker;
mod play;
mod position;
mod seat;
mod sight;
mod step;
mod tops;
mod trick;
mod value;

pub use bid::Bid;
pub use calls::Calls;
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
pub use view::View;

pub(super) use layouts::{Layout, Layouts};
pub(super) use onlooker::Onlooker;
pub(super) use sight::{Recollection, Sight};
