//! One of the player's networks while it is being fitted.

use candle_core::{Device, Result, Tensor, Var};
use candle_nn::ops::log_softmax;
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use kiebitz::skat::player::training::{Lesson, NARROW, Network, Subject, WIDE};

use crate::batch::Batch;

pub struct Pupil {
    subject: Subject,
    /// The first layer, for the features that candidates share and for their own.
    shared: Var,
    own: Var,
    second: Var,
    second_bias: Var,
    last: Var,
    last_bias: Var,
    optimizer: AdamW,
}

impl Pupil {
    /// Goes on from `network`, as large as `example` needs it.
    pub fn new(subject: Subject, network: &Network, example: &Lesson) -> Result<Self> {
        let [first, second, last] = network.layers().map(|(weights, length)| {
            Tensor::from_slice(weights, (weights.len() / length, length), &Device::Cpu)
        });
        let (first, second, last) = (first?, second?, last?.t()?);
        let (shared_width, width) = example.widths;
        let rows = |layer: &Tensor, start, count| {
            Var::from_tensor(&layer.narrow(0, start, count)?.force_contiguous()?)
        };
        let all = [
            rows(&first, 0, shared_width)?,
            rows(&first, shared_width, width - shared_width)?,
            rows(&second, 0, WIDE)?,
            rows(&second, WIDE, 1)?,
            rows(&last, 0, NARROW)?,
            rows(&last, NARROW, 1)?,
        ];
        let optimizer = AdamW::new(all.to_vec(), ParamsAdamW::default())?;
        let [shared, own, second, second_bias, last, last_bias] = all;
        Ok(Self { subject, shared, own, second, second_bias, last, last_bias, optimizer })
    }

    pub fn network(&self) -> Result<Network> {
        let stacked = |upper: &Var, lower: &Var| Tensor::cat(&[upper.as_tensor(), lower], 0);
        let flat = |layer: Tensor| layer.flatten_all()?.to_vec1::<f32>();
        Ok(Network::new([
            &flat(stacked(&self.shared, &self.own)?)?,
            &flat(stacked(&self.second, &self.second_bias)?)?,
            &flat(stacked(&self.last, &self.last_bias)?.t()?)?,
        ]))
    }

    /// Goes through the lessons once, and gives the mean loss on each before it was learnt.
    pub fn learn(&mut self, lessons: &[Lesson], rate: f64, rng: &mut Rng) -> Result<f32> {
        self.optimizer.set_learning_rate(rate);
        let mut shuffled = Vec::from_iter(lessons);
        rng.shuffle(&mut shuffled);
        let mut total = 0.0;
        for step in shuffled.chunks(self.lessons_a_step()) {
            let loss = self.loss(&Batch::of(step)?)?;
            total += loss.to_scalar::<f32>()?;
            self.optimizer.backward_step(&loss)?;
        }
        Ok(total / lessons.len() as f32)
    }

    /// A game gives many lessons on cards, and few on hands.
    fn lessons_a_step(&self) -> usize {
        match self.subject {
            Subject::Declaring | Subject::Defending => 512,
            Subject::Null | Subject::Outcome => 256,
            Subject::Habit | Subject::Bidding => 96,
        }
    }

    /// By candidate and output.
    fn outputs(&self, batch: &Batch) -> Result<Tensor> {
        let shared = batch.shared.matmul(&self.shared)?.index_select(&batch.owners, 0)?;
        let wide = (batch.candidates.matmul(&self.own)? + shared)?.relu()?;
        let narrow = wide.matmul(&self.second)?.broadcast_add(&self.second_bias)?.relu()?;
        narrow.matmul(&self.last)?.broadcast_add(&self.last_bias)
    }

    fn loss(&self, batch: &Batch) -> Result<Tensor> {
        let outputs = self.outputs(batch)?;
        let surprise = |scores: Tensor| {
            (log_softmax(&scores, 1)? * batch.targets.reshape(scores.shape())?)?.neg()
        };
        let losses = match self.subject {
            Subject::Outcome => surprise(outputs)?,
            Subject::Habit => surprise(outputs.reshape((batch.lessons, ()))?)?,
            Subject::Bidding => ((outputs - &batch.targets)?.sqr()? * &batch.known)?,
            // Only how the cards differ matters, and the luck of the deal is common to all.
            Subject::Declaring | Subject::Defending | Subject::Null => {
                let errors = (outputs - &batch.targets)?;
                (&errors - batch.lesson_means(&errors)?)?.sqr()?
            }
        };
        losses.sum_all()
    }
}

/// A network that knows nothing yet.
pub fn untaught(features: usize, outputs: usize, rng: &mut Rng) -> Network {
    let mut layer = |count: usize, spread: f32| {
        Vec::from_iter((0..count).map(|_| spread * (2.0 * rng.f32() - 1.0)))
    };
    Network::new([
        &layer(features * WIDE, 0.06),
        &layer((WIDE + 1) * NARROW, 0.15),
        &layer(outputs * (NARROW + 1), 0.05),
    ])
}
