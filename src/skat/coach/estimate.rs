//! A figure from samples, with its uncertainty.

/// Standard errors in a 95% interval.
const Z: f64 = 1.96;

/// A mean over sampled deals.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "__typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub value: f64,
    /// How far the truth may be from it, 19 times in 20. It covers the sampling, and in advice the
    /// model's error too. It is 0 for a proof, and where every layout was solved.
    pub margin: f64,
    /// The number of deals, or in advice of skats.
    pub samples: usize,
}

impl Estimate {
    /// Each value comes with its weight.
    pub(super) fn mean(values: impl Iterator<Item = (f64, f64)> + Clone, samples: usize) -> Self {
        let total: f64 = values.clone().map(|(weight, _)| weight).sum();
        let mean = values.clone().map(|(weight, value)| weight * value).sum::<f64>() / total;
        let squares: f64 = values.map(|(weight, value)| (weight * (value - mean)).powi(2)).sum();
        Self { value: mean, margin: Z * squares.sqrt() / total, samples }
    }

    /// For a share of wins among samples with these weights, which add up to 1. The margin reaches the
    /// far end of Wilson's interval, so that 20 wins in 20 are not certainty.
    pub(super) fn of_wins(self, weights: impl Iterator<Item = f64>) -> Self {
        let Self { value, samples, .. } = self;
        let doubt =
            Z * Z * weights.map(|weight| weight * weight).sum::<f64>().max(1.0 / samples as f64);
        let centre = (value + doubt / 2.0) / (1.0 + doubt);
        let radius = (doubt * value * (1.0 - value) + doubt * doubt / 4.0).sqrt() / (1.0 + doubt);
        Self { value, margin: (centre - value).abs() + radius, samples }
    }

    /// With an error that has nothing to do with the sampling.
    pub(super) fn with_error(self, error: f64) -> Self {
        Self { margin: self.margin.hypot(error), ..self }
    }

    pub(super) fn exact_if(self, is_exact: bool) -> Self {
        Self { margin: if is_exact { 0.0 } else { self.margin }, ..self }
    }
}
