//! How the list's language spells, for guessing at words that the list lacks.
//!
//! `model` gives the chance of each letter after the few before it. Here it is
//! summed over the ways to fill a puzzle's blanks, by the forward-backward method.

mod model;

use std::collections::BTreeMap;

use super::sight::Sight;
use crate::letter;
use model::{BOUNDARY, Model, State, Symbol};

/// About how many ways of filling the blanks so far are followed.
const BEAM: usize = 400;
/// A large alphabet offers millions of steps, so they are thinned whenever there are this many.
const MOST_STEPS: usize = 50_000;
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

/// A long puzzle keeps millions of these, so its numbers are small ones.
#[derive(Clone, Copy)]
struct Step {
    /// A place in the layer before.
    from: u32,
    symbol: u32,
    /// A state, which `merge` replaces with its place in this layer.
    to: u32,
    /// The share of all ways so far that end with this step.
    share: f32,
}

impl Spelling {
    pub fn learn(words: &[&str], alphabet: &[char]) -> Self {
        let symbols: BTreeMap<char, Symbol> = alphabet.iter().copied().zip(1..).collect();
        let spell = |word: &str| {
            letter::letters(word)
                .map(|letter| symbols[&letter])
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
        thin(&mut steps);
        steps.truncate(2 * BEAM);
        // The layer stays to the end of the puzzle, and must not keep the room that it was built in.
        steps.shrink_to_fit();
        let total: f32 = steps.iter().map(|step| step.share).sum();
        for step in &mut steps {
            step.share /= total;
        }
        layers.push(self.merge(steps));
    }

    fn steps_from(&self, layer: &Layer, allowed: &[Symbol]) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut best: f32 = 0.0;
        let mut least: f32 = 0.0;
        for (from, &(state, share)) in (0..).zip(&layer.states) {
            for &symbol in allowed {
                let (to, chance) = self.model.follow(state, symbol);
                let step = Step {
                    from,
                    symbol: symbol as u32,
                    to: to as u32,
                    share: share * chance,
                };
                best = best.max(step.share);
                if step.share > best * NEGLIGIBLE && step.share >= least {
                    steps.extend([step, self.restarted(step)]);
                }
            }
            if steps.len() > MOST_STEPS {
                least = thin(&mut steps);
            }
        }
        steps.retain(|step| step.share > best * NEGLIGIBLE);
        steps
    }

    fn restarted(&self, step: Step) -> Step {
        let (_, word_ends) = self.model.follow(step.to as State, BOUNDARY);
        let chance = RESTART_ANYWHERE + RESTART_AFTER_WORD * word_ends;
        Step {
            to: self.model.start() as u32,
            share: step.share * chance,
            ..step
        }
    }

    /// Gathers the steps that reach the same state.
    fn merge(&mut self, mut steps: Vec<Step>) -> Layer {
        let mut states: Vec<(State, f32)> = Vec::new();
        for step in &mut steps {
            let reached = step.to as State;
            // This may be left over from an earlier layer, so it is checked.
            let place = &mut self.places[reached];
            if states
                .get(*place as usize)
                .is_none_or(|&(state, _)| state != reached)
            {
                *place = states.len() as u32;
                states.push((reached, 0.0));
            }
            step.to = *place;
            states[*place as usize].1 += step.share;
        }
        Layer { states, steps }
    }
}

/// Keeps the likeliest steps in their order, and returns the least share that it keeps.
fn thin(steps: &mut Vec<Step>) -> f32 {
    if steps.len() <= BEAM {
        return 0.0;
    }
    // Cut by value, so that the result does not hang on how a sort orders ties.
    let mut shares: Vec<f32> = steps.iter().map(|step| step.share).collect();
    let (_, &mut least, _) = shares.select_nth_unstable_by(BEAM, |a, b| b.total_cmp(a));
    let mut kept = 0;
    steps.retain(|step| {
        let keep = step.share > least || (step.share == least && kept < 2 * BEAM);
        if keep {
            kept += 1;
        }
        keep
    });
    least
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
        let mut earlier = vec![0.0; before.states.len()];
        let mut here = vec![0.0; symbols];
        for step in &layer.steps {
            let to = step.to as usize;
            let (_, share_of_state) = layer.states[to];
            let chance = later[to] * (step.share / share_of_state);
            earlier[step.from as usize] += chance;
            here[step.symbol as Symbol] += chance;
        }
        for symbol in 0..symbols {
            absent[symbol] *= f64::from(1.0 - here[symbol]).max(0.0);
        }
        later = earlier;
    }
    absent
}
