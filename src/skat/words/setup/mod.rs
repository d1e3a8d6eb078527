//! A position to start from, and the cards played from it: the value, and its text.

mod cause;
mod declaration;
mod line;
mod start;

pub use cause::{Impossible, SetupCause};
pub(in crate::skat) use declaration::{read_contract, read_seat};
pub(in crate::skat) use line::fields;
pub use start::Setup;
