//! How often something happened, out of the times that it could.

/// `None` if it never could.
pub(crate) fn rate(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
