//! How the list's language spells, for guessing at words that the list lacks.
//!
//! `model` gives the chance of each letter after the few before it. Here it is
//! summed over the ways to fill a puzzle's blanks, by the forward-backward method.

mod model;

use super::Sight;
use crate::letter::{self, Accents};
use model::{BOUNDARY, Model, State, Symbol};

/// How many ways of filling the blanks so far are followed.
const BEAM: usize = 1_000;
/// Ways this much less likely than the best are not worth the time.
const NEGLIGIBLE: f32 = 1e-4;

pub struct Spelling {
    /// Sorted. A letter's symbol is its place here, plus one.
    alphabet: Vec<char>,
    accents: Accents,
    model: Model,
    /// For each state, its place in the layer being built. Kept, as it is large.
    places: Vec<u32>,
}

pub struct Forecast {
    /// The chance that a new word would look as the puzzle does.
    pub likelihood: f64,
    /// The chance that each untried letter is in it.
    pub chances: Vec<(char, f64)>,
}

/// One symbol, leading from a place in one layer of states to a place in the next.
struct Step {
    from: usize,
    to: usize,
    symbol: Symbol,
    /// The share of all ways so far that end with this step.
    share: f32,
}

/// The states that the model may be in after some symbols, each with its share.
type Layer = Vec<(State, f32)>;

impl Spelling {
    pub fn learn(words: &[&str], accents: Accents) -> Self {
        let letters = words
            .iter()
            .flat_map(|word| letter::letters(word))
            .map(|letter| accents.fold(letter));
        let mut alphabet = Vec::new();
        for letter in letters {
            if let Err(place) = alphabet.binary_search(&letter) {
                alphabet.insert(place, letter);
            }
        }
        let model = Model::new(alphabet.len() + 1);
        let mut spelling = Self {
            alphabet,
            accents,
            model: Model::new(1),
            places: Vec::new(),
        };
        spelling.model = model.learn(words, |word| {
            letter::letters(word)
                .filter_map(|letter| spelling.symbol(letter))
                .collect()
        });
        spelling.places = vec![0; spelling.model.states()];
        spelling
    }

    pub fn alphabet(&self) -> &[char] {
        &self.alphabet
    }

    pub fn forecast(&mut self, sight: &Sight) -> Forecast {
        let untried: Vec<Symbol> = (1..=self.alphabet.len())
            .filter(|&symbol| !sight.has_tried(self.alphabet[symbol - 1]))
            .collect();
        let mut layers: Vec<(Vec<Step>, Layer)> =
            vec![(Vec::new(), vec![(self.model.start(), 1.0)])];
        let mut likelihood = 1.0;
        let symbols: Vec<Option<Symbol>> = sight
            .letters()
            .filter_map(|seen| seen.map_or(Some(None), |letter| self.symbol(letter).map(Some)))
            .collect();
        for symbol in symbols.into_iter().chain([Some(BOUNDARY)]) {
            let allowed = if symbol.is_some() {
                symbol.as_slice()
            } else {
                &untried
            };
            let mut steps = self.likeliest_steps(&layers[layers.len() - 1].1, allowed);
            let total: f32 = steps.iter().map(|step| step.share).sum();
            likelihood *= f64::from(total);
            steps.iter_mut().for_each(|step| step.share /= total);
            let layer = self.merge(&mut steps);
            layers.push((steps, layer));
        }
        let absent = self.absent_chances(&layers);
        Forecast {
            likelihood,
            chances: untried
                .iter()
                .map(|&symbol| (self.alphabet[symbol - 1], 1.0 - absent[symbol]))
                .collect(),
        }
    }

    fn symbol(&self, letter: char) -> Option<Symbol> {
        self.alphabet
            .binary_search(&self.accents.fold(letter))
            .ok()
            .map(|place| place + 1)
    }

    /// Until they are merged, the steps lead to states instead of places.
    fn likeliest_steps(&self, layer: &Layer, allowed: &[Symbol]) -> Vec<Step> {
        let (mut steps, mut best) = (Vec::new(), 0.0_f32);
        for (from, &(state, share)) in layer.iter().enumerate() {
            for &symbol in allowed {
                let (to, chance) = self.model.follow(state, symbol);
                best = best.max(share * chance);
                if share * chance > best * NEGLIGIBLE {
                    steps.push(Step {
                        from,
                        to,
                        symbol,
                        share: share * chance,
                    });
                }
            }
        }
        if steps.len() > BEAM {
            // Cut by value, so that the result does not hang on how ties are ordered.
            let mut shares: Vec<f32> = steps.iter().map(|step| step.share).collect();
            let least = *shares.select_nth_unstable_by(BEAM, |a, b| b.total_cmp(a)).1;
            steps.retain(|step| step.share >= least);
            steps.truncate(2 * BEAM);
        }
        steps
    }

    /// Gathers the steps that reach the same state.
    fn merge(&mut self, steps: &mut [Step]) -> Layer {
        let mut layer = Layer::new();
        for step in steps {
            let place = &mut self.places[step.to];
            if layer
                .get(*place as usize)
                .is_none_or(|&(state, _)| state != step.to)
            {
                *place = layer.len() as u32;
                layer.push((step.to, 0.0));
            }
            step.to = *place as usize;
            layer[step.to].1 += step.share;
        }
        layer
    }

    /// Walks back from the end, to find how likely each symbol is in each place.
    fn absent_chances(&self, layers: &[(Vec<Step>, Layer)]) -> Vec<f64> {
        let mut absent = vec![1.0; self.alphabet.len() + 1];
        let mut later: Vec<f32> = layers[layers.len() - 1]
            .1
            .iter()
            .map(|&(_, share)| share)
            .collect();
        for pair in layers.windows(2).rev() {
            let (steps, layer) = &pair[1];
            let (mut earlier, mut here) = (vec![0.0; pair[0].1.len()], vec![0.0; absent.len()]);
            for step in steps {
                let chance = later[step.to] * (step.share / layer[step.to].1);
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
}
