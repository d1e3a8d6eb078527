//! Stakes, fees, the cap, and the fewest payments that settle an evening.

mod amount;
mod cap;
mod fee;
mod payments;
mod stake;

pub use amount::Money;
pub use cap::MoneyCap;
pub use fee::Fee;
pub use payments::Payment;
pub(super) use payments::payments;
pub use stake::Stake;
