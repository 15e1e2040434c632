//! The chance of a letter after the few before it, smoothed as Kneser and Ney do.

/// A letter's number, from 1.
pub type Symbol = usize;
/// A context: the last few symbols, as far back as the list has seen them.
pub type State = usize;

/// Stands before and after every word.
pub const BOUNDARY: Symbol = 0;
const EMPTY: State = 0;
const LONGEST_CONTEXT: usize = 5;
/// Learning stops at this size, of 32 MB.
const MOST_EDGES: usize = 4_000_000;

#[derive(Clone, Copy, Default)]
struct Edge {
    next: u32,
    /// A count while learning, and a chance afterwards.
    weight: f32,
}

struct Context {
    length: usize,
    /// The same context without its oldest symbol. It always has a lower number.
    shorter: State,
}

pub struct Model {
    symbols: usize,
    contexts: Vec<Context>,
    /// By state, then symbol.
    edges: Vec<Edge>,
}

impl Model {
    pub fn learn(symbols: usize, words: &[&str], spell: impl Fn(&str) -> Vec<Symbol>) -> Self {
        let contexts = vec![Context {
            length: 0,
            shorter: EMPTY,
        }];
        let mut model = Self {
            symbols,
            contexts,
            edges: vec![Edge::default(); symbols],
        };
        model.count_words(words, spell);
        model.smoothed()
    }

    pub fn states(&self) -> usize {
        self.contexts.len()
    }

    pub fn start(&self) -> State {
        self.follow(EMPTY, BOUNDARY).0
    }

    /// The state after `symbol`, and the chance of `symbol`.
    pub fn follow(&self, state: State, symbol: Symbol) -> (State, f32) {
        let edge = self.edges[state * self.symbols + symbol];
        (edge.next as State, edge.weight)
    }

    fn count_words(&mut self, words: &[&str], spell: impl Fn(&str) -> Vec<Symbol>) {
        // In strides, so that a long sorted list is sampled from A to Z before the model is full.
        const STRIDE: usize = 64;
        let start = self.extend(EMPTY, BOUNDARY);
        for word in (0..STRIDE).flat_map(|first| words.iter().skip(first).step_by(STRIDE)) {
            let mut state = start;
            for symbol in spell(word) {
                if self.edges.len() > MOST_EDGES {
                    return;
                }
                self.count(state, symbol);
                state = self.extend(state, symbol);
            }
            self.count(state, BOUNDARY);
        }
    }

    /// A shorter context counts only how many longer ones have seen the symbol.
    fn count(&mut self, state: State, symbol: Symbol) {
        let edge = &mut self.edges[state * self.symbols + symbol];
        edge.weight += 1.0;
        if edge.weight == 1.0 && state != EMPTY {
            self.count(self.contexts[state].shorter, symbol);
        }
    }

    /// The context after `symbol`, which is made if it is new.
    fn extend(&mut self, state: State, symbol: Symbol) -> State {
        let Context { length, shorter } = self.contexts[state];
        if length == LONGEST_CONTEXT {
            return self.extend(shorter, symbol);
        }
        let (known, _) = self.follow(state, symbol);
        if known != EMPTY {
            return known;
        }
        let shorter = if state == EMPTY {
            EMPTY
        } else {
            self.extend(shorter, symbol)
        };
        let new = self.contexts.len();
        self.edges[state * self.symbols + symbol].next = new as u32;
        self.contexts.push(Context {
            length: length + 1,
            shorter,
        });
        self.edges
            .resize(self.contexts.len() * self.symbols, Edge::default());
        new
    }

    /// Turns counts into chances, and lets each context fall back on its shorter one.
    fn smoothed(mut self) -> Self {
        let even_chance = Edge {
            next: 0,
            weight: 1.0 / self.symbols as f32,
        };
        let even = vec![even_chance; self.symbols];
        for (state, context) in self.contexts.iter().enumerate() {
            let (done, rest) = self.edges.split_at_mut(state * self.symbols);
            let fallback = if state == EMPTY {
                &even
            } else {
                &done[context.shorter * self.symbols..]
            };
            smooth(&mut rest[..self.symbols], fallback);
        }
        self
    }
}

fn smooth(edges: &mut [Edge], fallback: &[Edge]) {
    // What a count gives up to the symbols not yet seen. It grows with the count,
    // because a list repeats each stem in all its inflections.
    let discount = |count: f32| 0.9 * count.sqrt();
    let total: f32 = edges.iter().map(|edge| edge.weight).sum();
    let given_up: f32 = edges.iter().map(|edge| discount(edge.weight)).sum();
    for (edge, fallback) in edges.iter_mut().zip(fallback) {
        let kept = edge.weight - discount(edge.weight);
        edge.weight = if total > 0.0 {
            (kept + given_up * fallback.weight) / total
        } else {
            fallback.weight
        };
        if edge.next == 0 {
            edge.next = fallback.next;
        }
    }
}
