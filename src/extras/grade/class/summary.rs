//! What the teacher is told after a run: a few sentences, and then lists under headings.

use std::fmt::{self, Display};

use crate::letter::printable;

#[derive(Default)]
pub struct Summary {
    sentences: Vec<String>,
    lists: Vec<(String, Vec<String>)>,
}

impl Summary {
    pub fn say(&mut self, sentence: &str) {
        self.sentences.push(sentence.to_owned());
    }

    /// Adds `item` under `heading`. Headings stand in the order in which they were first used.
    pub fn list(&mut self, heading: &str, item: impl Display) {
        // An item may quote a cell, which may hold anything.
        let item = printable(&item.to_string().replace(['\r', '\n'], " "));
        match self.lists.iter_mut().find(|(known, _)| known == heading) {
            Some((_, items)) => items.push(item),
            None => self.lists.push((heading.to_owned(), vec![item])),
        }
    }
}

impl Display for Summary {
    fn fmt(&self, output: &mut fmt::Formatter<'_>) -> fmt::Result {
        for sentence in &self.sentences {
            writeln!(output, "{sentence}")?;
        }
        for (heading, items) in &self.lists {
            writeln!(output, "\n{heading}\n  {}", items.join("\n  "))?;
        }
        Ok(())
    }
}
