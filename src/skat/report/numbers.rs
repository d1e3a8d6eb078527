//! Values that a report serializes as plain numbers.

use serde::{Serialize, Serializer};

use crate::skat::{Bid, Seat, Tops};

/// 0 to 2, from forehand on.
pub fn seat<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    (*seat as u8).serialize(serializer)
}

/// 0 for a pass.
pub fn bid<S: Serializer>(bid: &Option<Bid>, serializer: S) -> Result<S::Ok, S::Error> {
    bid.map_or(0, Bid::value).serialize(serializer)
}

/// Negative for "without", and 0 in null.
pub fn tops<S: Serializer>(tops: &Option<Tops>, serializer: S) -> Result<S::Ok, S::Error> {
    tops.map_or(0, Tops::signed).serialize(serializer)
}
