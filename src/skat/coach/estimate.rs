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
    /// How far the mean over all deals may be from it, 19 times in 20. It covers the sampling only,
    /// and is 0 where every layout was solved.
    pub margin: f64,
    /// The number of deals.
    pub samples: usize,
}

impl Estimate {
    pub(super) fn mean(values: impl Iterator<Item = f64> + Clone) -> Self {
        let samples = values.clone().count();
        let count = samples as f64;
        let mean = values.clone().sum::<f64>() / count;
        let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
        let variance = squares / (count - 1.0).max(1.0);
        Self { value: mean, margin: Z * (variance / count).sqrt(), samples }
    }

    /// The margin reaches the far end of Wilson's interval, so that 20 wins in 20 are not certainty.
    pub(super) fn chance(wins: impl Iterator<Item = bool> + Clone) -> Self {
        let Self { value, samples, .. } = Self::mean(wins.map(f64::from));
        let doubt = Z * Z / samples as f64;
        let centre = (value + doubt / 2.0) / (1.0 + doubt);
        let radius = (doubt * value * (1.0 - value) + doubt * doubt / 4.0).sqrt() / (1.0 + doubt);
        Self { value, margin: (centre - value).abs() + radius, samples }
    }

    pub(super) fn exact_if(self, is_exact: bool) -> Self {
        Self { margin: if is_exact { 0.0 } else { self.margin }, ..self }
    }
}
