//! The rune magic of Dungeon Master, Chaos Strikes Back and Dungeon Master II.
//!
//! ```
//! use kiebitz::dm::{Element, Form, Incantation, Power};
//!
//! let fireball = Incantation::new(Power::Um, (Element::Ful, Form::Ir));
//! assert_eq!(fireball.cost(), 19);
//! assert_eq!("um ful ir".parse(), Ok(fireball));
//! ```

mod incantation;
mod notation;
mod rune;

pub use incantation::{Formula, Incantation};
pub use notation::RuneCause;
pub use rune::{Class, Element, Form, Power, Row, Rune};
