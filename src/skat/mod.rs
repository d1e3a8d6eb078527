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

mod card;
mod cards;
mod notation;
mod spelling;

pub use card::{Card, Rank, Suit};
pub use cards::{Cards, CardsIter};
pub use notation::{CardCause, read_cards};
pub use spelling::Notation;
