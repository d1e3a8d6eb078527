//! What is on the table, as people write it: cards, the note of a game, and a deal.

pub(super) mod language;
pub(super) mod notation;
pub(super) mod note;
pub(super) mod setup;
pub(super) mod spelling;

mod cards;

pub use notation::{CardCause, read_cards};
pub use note::{Note, NoteCause, NoteDraft};
pub use setup::{Impossible, Setup, SetupCause};
pub use spelling::Notation;
