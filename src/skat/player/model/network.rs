//! A small neural network over features that are present or absent.

use super::features::Features;

/// The units of the two hidden layers.
pub const WIDE: usize = 96;
/// See [`WIDE`].
pub const NARROW: usize = 32;

/// The first layer before its activation. Features add up in it, so candidates can share a part.
#[derive(Clone, Copy)]
pub struct Sum([f32; WIDE]);

impl Sum {
    pub const ZERO: Self = Self([0.0; WIDE]);
}

/// Two hidden layers of rectified units. The second and the last layer end in a row of biases.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    first: Vec<[f32; WIDE]>,
    second: Vec<[f32; NARROW]>,
    /// A column for each output.
    last: Vec<[f32; NARROW + 1]>,
}

impl Network {
    /// Each layer row by row; the last one output by output.
    pub fn new([first, second, last]: [&[f32]; 3]) -> Self {
        Self {
            first: first.as_chunks().0.to_vec(),
            second: second.as_chunks().0.to_vec(),
            last: last.as_chunks().0.to_vec(),
        }
    }

    /// The layers as [`new`](Self::new) takes them, each with the length of its rows.
    #[cfg(feature = "__training")]
    pub fn layers(&self) -> [(&[f32], usize); 3] {
        [
            (self.first.as_flattened(), WIDE),
            (self.second.as_flattened(), NARROW),
            (self.last.as_flattened(), NARROW + 1),
        ]
    }

    pub(in crate::skat) fn add(&self, Sum(mut sum): Sum, features: &Features) -> Sum {
        for &feature in features.present() {
            let row = &self.first[usize::from(feature)];
            sum.iter_mut().zip(row).for_each(|(unit, weight)| *unit += weight);
        }
        Sum(sum)
    }

    pub(in crate::skat) fn outputs<const N: usize>(&self, Sum(sum): Sum) -> [f32; N] {
        let mut hidden = self.second[WIDE];
        // Most units are idle. Listing the others first costs no branch that could be mispredicted.
        let mut active = [0; WIDE + 1];
        let mut count = 0;
        for (unit, &input) in sum.iter().enumerate() {
            active[count] = unit;
            count += usize::from(input > 0.0);
        }
        for &unit in &active[..count] {
            let row = &self.second[unit];
            hidden.iter_mut().zip(row).for_each(|(it, weight)| *it += sum[unit] * weight);
        }
        let hidden = hidden.map(|unit| if unit > 0.0 { unit } else { 0.0 });
        std::array::from_fn(|output| {
            let column = &self.last[output];
            column[NARROW] + dot(&hidden, column)
        })
    }
}

/// In four lanes, since the compiler may not reorder a sum of floats itself.
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut lanes = [0.0; 4];
    for (left, right) in left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0) {
        (0..4).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

/// Turns scores into chances that add up to 1.
pub(in crate::skat) fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}
