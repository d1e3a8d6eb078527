//! Stakes, fees, the cap, and the fewest payments that settle an evening.

mod amount;
mod cap;
mod currency;
mod fee;
mod payments;
mod stake;

pub use amount::Money;
pub use cap::MoneyCap;
pub use currency::Currency;
pub use fee::Fee;
pub use payments::Payment;
pub(super) use payments::payments;
pub use stake::Stake;
