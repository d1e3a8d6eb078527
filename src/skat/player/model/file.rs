//! The weights as bytes. Each layer is its number of rows, and for each row a scale and a signed byte
//! for each weight.

use super::network::{NARROW, Network, WIDE};
use super::{Model, Subject};

impl Model {
    /// `None` if the bytes are too few or too many.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut read_network = || {
            let [first, second, last] =
                [WIDE, NARROW, NARROW + 1].map(|it| read_layer(&mut bytes, it));
            Some(Network::new([&first?, &second?, &last?]))
        };
        let networks: Option<Vec<_>> = Subject::ALL.iter().map(|_| read_network()).collect();
        Some(Self(networks?.try_into().ok()?)).filter(|_| bytes.is_empty())
    }

    /// Each weight is rounded to a 127th of the largest in its row.
    #[cfg(feature = "__training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (weights, length) in self.0.iter().flat_map(Network::layers) {
            bytes.extend(((weights.len() / length) as u16).to_le_bytes());
            for row in weights.chunks(length) {
                let scale = row.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
                bytes.extend(scale.to_le_bytes());
                bytes.extend(row.iter().map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        bytes
    }
}

fn read_layer(bytes: &mut &[u8], length: usize) -> Option<Vec<f32>> {
    let rows = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
    let mut weights = Vec::new();
    for _ in 0..rows {
        let scale = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
        weights
            .extend(bytes.split_off(..length)?.iter().map(|&byte| scale * f32::from(byte as i8)));
    }
    Some(weights)
}
