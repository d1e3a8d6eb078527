//! Figures with a fraction. One that rounds to zero has no sign.

use std::io;

use serde_json::ser::{CompactFormatter, Formatter};

/// With so many digits after the point.
pub fn decimal(value: f64, digits: usize) -> String {
    let size = format!("{:.digits$}", value.abs());
    if value < 0.0 && !is_zero(&size) { format!("-{size}") } else { size }
}

/// The same with a plus before a gain.
pub fn signed(value: f64, digits: usize) -> String {
    let figure = decimal(value, digits);
    if value > 0.0 && !is_zero(&figure) { format!("+{figure}") } else { figure }
}

fn is_zero(figure: &str) -> bool {
    figure.chars().all(|digit| matches!(digit, '0' | '.'))
}

/// Writes JSON without `-0.0`, which is what the sum of no numbers is.
pub struct UnsignedZero;

impl Formatter for UnsignedZero {
    fn write_f64<W: ?Sized + io::Write>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        CompactFormatter.write_f64(writer, if value == 0.0 { 0.0 } else { value })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Out;

    #[test]
    fn zero_has_no_sign() {
        let values = [-0.0, -0.04, 0.04, -0.06, 0.06];
        assert_eq!(values.map(|it| decimal(it, 1)), ["0.0", "0.0", "0.0", "-0.1", "0.1"]);
        assert_eq!(values.map(|it| signed(it, 1)), ["0.0", "0.0", "0.0", "-0.1", "+0.1"]);
        assert_eq!([-0.5, -0.6, 10.0].map(|it| signed(it, 0)), ["0", "-1", "+10"]);
        let mut out = Out::default();
        out.json(&[-0.0, -0.04]);
        assert_eq!(out.bytes, b"[0.0,-0.04]\n");
    }
}
