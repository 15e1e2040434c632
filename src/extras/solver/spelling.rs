//! How the list's language spells, for guessing at words that the list lacks.
//!
//! `model` gives the chance of each letter after the few before it. Here it is
//! summed over the ways to fill a puzzle's blanks, by the forward-backward method.

mod model;

use std::collections::BTreeMap;

use super::sight::Sight;
use crate::letter::{self, Accents};
use model::{BOUNDARY, Model, State, Symbol};

/// About how many ways of filling the blanks so far are followed.
const BEAM: usize = 400;
/// Ways this much less likely than the best are not worth the time.
const NEGLIGIBLE: f32 = 1e-3;
/// New words are made of old ones, so a word may start afresh inside another:
/// after what could be a whole word (SUN, FISH), and less often anywhere (UN, TIE).
const RESTART_AFTER_WORD: f32 = 0.3;
const RESTART_ANYWHERE: f32 = 0.02;

pub struct Spelling {
    symbols: BTreeMap<char, Symbol>,
    model: Model,
    /// For each state, its place in the layer being built. Kept, as it is large.
    places: Vec<u32>,
}

/// The states that the model may be in after some symbols, and the steps to them.
struct Layer {
    states: Vec<(State, f32)>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    /// A place in the layer before.
    from: usize,
    symbol: Symbol,
    /// A state, which `merge` replaces with its place in this layer.
    to: usize,
    /// The share of all ways so far that end with this step.
    share: f32,
}

impl Spelling {
    pub fn learn(words: &[&str], alphabet: &[char], accents: Accents) -> Self {
        let symbols: BTreeMap<char, Symbol> = alphabet.iter().copied().zip(1..).collect();
        let spell = |word: &str| {
            letter::letters(word)
                .map(|letter| symbols[&accents.fold(letter)])
                .collect()
        };
        let model = Model::learn(symbols.len() + 1, words, spell);
        Self {
            places: vec![0; model.states()],
            symbols,
            model,
        }
    }

    /// The chance that each letter is in the puzzle.
    pub fn hit_chances(&mut self, sight: &Sight) -> BTreeMap<char, f64> {
        let untried = self
            .symbols
            .iter()
            .filter(|&(&letter, _)| !sight.has_tried(letter));
        let untried: Vec<Symbol> = untried.map(|(_, &symbol)| symbol).collect();
        let mut layers = vec![Layer {
            states: vec![(self.model.start(), 1.0)],
            steps: Vec::new(),
        }];
        for seen in sight.letters() {
            match seen.and_then(|letter| self.symbols.get(&letter)) {
                Some(&symbol) => self.add_layer(&mut layers, &[symbol]),
                None => self.add_layer(&mut layers, &untried),
            }
        }
        self.add_layer(&mut layers, &[BOUNDARY]);
        let absent = absent_chances(&layers, self.symbols.len() + 1);
        self.symbols
            .iter()
            .map(|(&letter, &symbol)| (letter, 1.0 - absent[symbol]))
            .collect()
    }

    fn add_layer(&mut self, layers: &mut Vec<Layer>, allowed: &[Symbol]) {
        let mut steps = self.steps_from(&layers[layers.len() - 1], allowed);
        keep_likeliest(&mut steps);
        let total: f32 = steps.iter().map(|step| step.share).sum();
        steps.iter_mut().for_each(|step| step.share /= total);
        layers.push(self.merge(steps));
    }

    fn steps_from(&self, layer: &Layer, allowed: &[Symbol]) -> Vec<Step> {
        let (mut steps, mut best) = (Vec::new(), 0.0_f32);
        for (from, &(state, share)) in layer.states.iter().enumerate() {
            for &symbol in allowed {
                let (to, chance) = self.model.follow(state, symbol);
                let step = Step {
                    from,
                    symbol,
                    to,
                    share: share * chance,
                };
                best = best.max(step.share);
                if step.share > best * NEGLIGIBLE {
                    steps.extend([step, self.restarted(step)]);
                }
            }
        }
        steps.retain(|step| step.share > best * NEGLIGIBLE);
        steps
    }

    fn restarted(&self, step: Step) -> Step {
        let chance = RESTART_ANYWHERE + RESTART_AFTER_WORD * self.model.follow(step.to, BOUNDARY).1;
        Step {
            to: self.model.start(),
            share: step.share * chance,
            ..step
        }
    }

    /// Gathers the steps that reach the same state.
    fn merge(&mut self, mut steps: Vec<Step>) -> Layer {
        let mut states: Vec<(State, f32)> = Vec::new();
        for step in &mut steps {
            let place = &mut self.places[step.to];
            if states
                .get(*place as usize)
                .is_none_or(|&(state, _)| state != step.to)
            {
                *place = states.len() as u32;
                states.push((step.to, 0.0));
            }
            step.to = *place as usize;
            states[step.to].1 += step.share;
        }
        Layer { states, steps }
    }
}

fn keep_likeliest(steps: &mut Vec<Step>) {
    if steps.len() > BEAM {
        // Cut by value, so that the result does not hang on how a sort orders ties.
        let mut shares: Vec<f32> = steps.iter().map(|step| step.share).collect();
        let least = *shares.select_nth_unstable_by(BEAM, |a, b| b.total_cmp(a)).1;
        steps.retain(|step| step.share >= least);
        steps.truncate(2 * BEAM);
    }
}

/// Walks back from the end, to find the chance that each symbol is in no place.
fn absent_chances(layers: &[Layer], symbols: usize) -> Vec<f64> {
    let mut absent = vec![1.0; symbols];
    let mut later: Vec<f32> = layers[layers.len() - 1]
        .states
        .iter()
        .map(|&(_, share)| share)
        .collect();
    for (before, layer) in layers.iter().zip(&layers[1..]).rev() {
        let (mut earlier, mut here) = (vec![0.0; before.states.len()], vec![0.0; symbols]);
        for step in &layer.steps {
            let chance = later[step.to] * (step.share / layer.states[step.to].1);
            earlier[step.from] += chance;
            here[step.symbol] += chance;
        }
        absent
            .iter_mut()
            .zip(here)
            .for_each(|(absent, here)| *absent *= f64::from(1.0 - here).max(0.0));
        later = earlier;
    }
    absent
}
