//! The rune magic of Dungeon Master, Chaos Strikes Back and Dungeon Master II.
//!
//! An [`Incantation`] has a cost. A [`Spellbook`] knows which ones do something, a [`Cast`] how one
//! goes for a [`Caster`] such as a [`Champion`], and a [`Trainer`] how to get better.
//!
//! ```
//! use kiebitz::dm::{Element, Form, Incantation, Power};
//!
//! let fireball = Incantation::new(Power::Um, (Element::Ful, Form::Ir));
//! assert_eq!(fireball.cost(), 19);
//! assert_eq!("um ful ir".parse(), Ok(fireball));
//! ```

mod cast;
mod caster;
mod cause;
mod effect;
mod game;
mod incantation;
mod notation;
mod rune;
mod skill;
mod spell;
mod spellbook;
mod tables;
mod training;

pub use cast::{Cast, Experience, Payment};
pub use caster::{Caster, Champion};
pub use cause::MagicCause;
pub use effect::{Effect, Measure};
pub use game::Game;
pub use incantation::{Formula, Incantation};
pub use notation::RuneCause;
pub use rune::{Class, Element, Form, Power, Row, Rune};
pub use skill::{Skill, Title};
pub use spell::{Caveat, Kind, Spell};
pub use spellbook::Spellbook;
pub use training::{Plan, Stage, Trainer};
