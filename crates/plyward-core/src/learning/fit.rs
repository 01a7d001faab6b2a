//! The network in floating point, fitted by Adam to the squared error.

use fastrand::Rng;

use super::features::STAGES;
use super::row::{HIDDEN, HIDDEN_ONE, Row};
use super::weights::{OUTPUT_ONE, Origin, Weights};
use crate::cpu::Fast;
use crate::on_cpu;

/// Where each kind of weight lies. All stages share a row of output weights, so that a stage with
/// few samples borrows from the rest.
const HIDDEN_BIAS: usize = 0;
const SHARED_OUTPUT: usize = 1;
const OUTPUT_BIAS: usize = 2;
const STAGE_OUTPUTS: usize = 3;
const FEATURES: usize = STAGE_OUTPUTS + STAGES;

type Floats = [f32; HIDDEN];

#[derive(Clone)]
#[repr(align(32))]
struct Learner {
    weights: Floats,
    gradient: Floats,
    momentum: Floats,
    variance: Floats,
    /// Whether it has a gradient. Most features of a large game have none in one batch.
    is_touched: bool,
}

impl Learner {
    fn new(weights: Floats) -> Learner {
        let zeros = [0.0; HIDDEN];
        Learner { weights, gradient: zeros, momentum: zeros, variance: zeros, is_touched: false }
    }

    #[inline(always)]
    fn blame(&mut self, gradient: &Floats) {
        add(&mut self.gradient, gradient);
        self.is_touched = true;
    }
}

#[inline(always)]
fn add(sum: &mut Floats, row: &Floats) {
    for unit in 0..HIDDEN {
        sum[unit] += row[unit];
    }
}

fn noise(random: &mut Rng) -> Floats {
    std::array::from_fn(|_| (random.f32() - 0.5) * 0.15)
}

pub(super) struct Fit {
    rows: Vec<Learner>,
    random: Rng,
    steps: u32,
}

impl Fit {
    pub fn new(seed: u64) -> Fit {
        let (mut rows, mut random) =
            (vec![Learner::new([0.0; HIDDEN]); FEATURES], Rng::with_seed(seed));
        (rows[HIDDEN_BIAS].weights, rows[SHARED_OUTPUT].weights) =
            ([0.2; HIDDEN], noise(&mut random));
        Fit { rows, random, steps: 0 }
    }

    pub fn resuming(weights: &Weights, seed: u64) -> Fit {
        let learner =
            |row: &Row, one: f32| Learner::new(row.0.map(|weight| f32::from(weight) / one));
        let (mut fit, hidden_one, output_one) =
            (Fit::new(seed), HIDDEN_ONE.into(), OUTPUT_ONE as f32);
        fit.rows[HIDDEN_BIAS] = learner(&weights.bias, hidden_one);
        fit.rows[SHARED_OUTPUT].weights = [0.0; HIDDEN];
        for stage in 0..STAGES {
            fit.rows[OUTPUT_BIAS].weights[stage] =
                f32::from(weights.output_bias[stage]) / output_one;
            fit.rows[STAGE_OUTPUTS + stage] = learner(&weights.outputs[stage], output_one);
        }
        fit.rows
            .extend(weights.rows[..weights.features()].iter().map(|row| learner(row, hidden_one)));
        fit
    }

    pub fn weights(&self, origin: Origin) -> Weights {
        let rounded = |row: Floats, one: f32| Row(row.map(|weight| (weight * one).round() as i16));
        let (hidden_one, output_one) = (HIDDEN_ONE.into(), OUTPUT_ONE as f32);
        let mut weights = Weights::zeros(origin, self.rows.len() - FEATURES);
        for (row, learner) in weights.rows.iter_mut().zip(&self.rows[FEATURES..]) {
            *row = rounded(learner.weights, hidden_one);
        }
        weights.bias = rounded(self.rows[HIDDEN_BIAS].weights, hidden_one);
        *weights.outputs =
            std::array::from_fn(|stage| rounded(self.output_weights(stage), output_one));
        weights
            .output_bias
            .copy_from_slice(&rounded(self.rows[OUTPUT_BIAS].weights, output_one).0[..STAGES]);
        weights
    }

    #[inline(always)]
    fn output_weights(&self, stage: usize) -> Floats {
        let mut weights = self.rows[SHARED_OUTPUT].weights;
        add(&mut weights, &self.rows[STAGE_OUTPUTS + stage].weights);
        weights
    }

    /// Adds a sample to the batch, and gives the network's error on it.
    pub fn add_sample(&mut self, features: &[usize], stage: usize, label: f32) -> f32 {
        let wanted = FEATURES + features.iter().max().map_or(0, |highest| highest + 1);
        while self.rows.len() < wanted {
            self.rows.push(Learner::new(noise(&mut self.random)));
        }
        on_cpu!(Fast::detect(), |_cpu| self.add_gradient(features, stage, label))
    }

    #[inline(always)]
    fn add_gradient(&mut self, features: &[usize], stage: usize, label: f32) -> f32 {
        let mut hidden = self.rows[HIDDEN_BIAS].weights;
        for feature in features {
            add(&mut hidden, &self.rows[FEATURES + feature].weights);
        }
        let (weights, mut sums) = (self.output_weights(stage), [0.0; 8]);
        hidden = hidden.map(|unit| unit.clamp(0.0, 1.0));
        for (hidden, weights) in hidden.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += hidden[lane] * hidden[lane] * weights[lane];
            }
        }
        let error = sums.iter().sum::<f32>() + self.rows[OUTPUT_BIAS].weights[stage] - label;

        let (mut of_weights, mut of_hidden) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for unit in 0..HIDDEN {
            of_weights[unit] = error * hidden[unit] * hidden[unit];
            of_hidden[unit] =
                if hidden[unit] < 1.0 { 2.0 * error * weights[unit] * hidden[unit] } else { 0.0 };
        }
        self.rows[OUTPUT_BIAS].gradient[stage] += error;
        self.rows[OUTPUT_BIAS].is_touched = true;
        self.rows[SHARED_OUTPUT].blame(&of_weights);
        self.rows[STAGE_OUTPUTS + stage].blame(&of_weights);
        self.rows[HIDDEN_BIAS].blame(&of_hidden);
        for feature in features {
            self.rows[FEATURES + feature].blame(&of_hidden);
        }
        error
    }

    /// Learns from the batch.
    pub fn step(&mut self, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        // Until Adam has seen how large the gradients are, it would overshoot.
        let rate = rate * (self.steps as f32 / 100.0).min(1.0);
        on_cpu!(Fast::detect(), |_cpu| {
            for row in self.rows.iter_mut().filter(|row| row.is_touched) {
                row.is_touched = false;
                let Learner { weights, gradient, momentum, variance, .. } = row;
                for unit in 0..HIDDEN {
                    // The tiny terms keep unused weights out of the slow subnormal range.
                    let gradient = std::mem::take(&mut gradient[unit]);
                    momentum[unit] = 0.9 * momentum[unit] + 0.1 * gradient + 1e-20;
                    variance[unit] = 0.995 * variance[unit] + 0.005 * gradient * gradient + 1e-10;
                    let change = rate * momentum[unit] / variance[unit].sqrt();
                    weights[unit] = (weights[unit] - change).clamp(-4.0, 4.0);
                }
            }
        });
    }
}
