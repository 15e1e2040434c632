//! What the readers share: lines and their numbers.

/// A format is recognised by this many characters at the start of a file.
const SAMPLE_CHARS: usize = 100_000;

pub fn sample(text: &str) -> &str {
    let end = text.char_indices().nth(SAMPLE_CHARS);
    end.map_or(text, |(end, _)| &text[..end])
}

/// The lines that are neither blank nor comments, trimmed, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Finds the lines of ever later places in a text, without counting from the top for each.
pub struct LineCounter<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            counted: 0,
            line: 1,
        }
    }

    /// The line on which `part` starts. It must be a slice of the text itself.
    pub fn line_of(&mut self, part: &str) -> usize {
        let place = (part.as_ptr().addr() - self.text.as_ptr().addr()).max(self.counted);
        self.line += self.text[self.counted..place].matches('\n').count();
        self.counted = place;
        self.line
    }
}
