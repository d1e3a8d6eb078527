//! Lessons as tensors.

use std::ops::Range;

use candle_core::{Device, Result, Tensor};
use kiebitz::skat::player::training::Lesson;

/// The candidates of all its lessons stand one below the other.
pub struct Batch {
    pub lessons: usize,
    /// By lesson, and by candidate: how often each feature is present.
    pub shared: Tensor,
    pub candidates: Tensor,
    /// By candidate: the number of its lesson, and its share of that lesson's candidates.
    pub owners: Tensor,
    pub shares: Tensor,
    /// By candidate and output. `known` is 0 where there is no target.
    pub targets: Tensor,
    pub known: Tensor,
}

impl Batch {
    pub fn of(lessons: &[&Lesson]) -> Result<Self> {
        let (shared_width, width) = lessons[0].widths;
        let candidates = lessons.iter().flat_map(|lesson| &lesson.candidates);
        let owners = Vec::from_iter(
            lessons
                .iter()
                .zip(0u32..)
                .flat_map(|(lesson, number)| std::iter::repeat_n(number, lesson.candidates.len())),
        );
        let shares = owners.iter().map(|&it| 1.0 / lessons[it as usize].candidates.len() as f32);
        let targets = lessons.iter().flat_map(|lesson| &lesson.targets);
        let by_output = |number: fn(&f32) -> f32| {
            Tensor::from_iter(targets.clone().map(number), &Device::Cpu)?
                .reshape((owners.len(), ()))
        };
        Ok(Self {
            lessons: lessons.len(),
            shared: counts(lessons.iter().map(|lesson| &lesson.shared), 0..shared_width)?,
            candidates: counts(candidates, shared_width..width)?,
            owners: Tensor::new(owners.as_slice(), &Device::Cpu)?,
            shares: Tensor::from_iter(shares, &Device::Cpu)?.unsqueeze(1)?,
            targets: by_output(|&target| if target.is_nan() { 0.0 } else { target })?,
            known: by_output(|target| f32::from(!target.is_nan()))?,
        })
    }

    /// For each candidate, the mean of `figures` over its lesson.
    pub fn lesson_means(&self, figures: &Tensor) -> Result<Tensor> {
        let sums = Tensor::zeros((self.lessons, 1), figures.dtype(), &Device::Cpu)?;
        sums.index_add(&self.owners, &(figures * &self.shares)?, 0)?.index_select(&self.owners, 0)
    }
}

fn counts<'a>(
    rows: impl Iterator<Item = &'a Vec<u16>> + Clone,
    features: Range<usize>,
) -> Result<Tensor> {
    let shape = (rows.clone().count(), features.len());
    let mut counts = vec![0.0f32; shape.0 * shape.1];
    for (row, present) in rows.enumerate() {
        for &feature in present {
            counts[row * shape.1 + usize::from(feature) - features.start] += 1.0;
        }
    }
    Tensor::from_vec(counts, shape, &Device::Cpu)
}
