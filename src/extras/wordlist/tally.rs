//! Counting the lines of a file that have something in common.

const LINES_NAMED: usize = 5;

/// How many lines there are, and the first few, each with a remark.
#[derive(Debug, Default)]
pub struct Tally {
    pub count: usize,
    pub first: Vec<(usize, &'static str)>,
}

impl Tally {
    pub fn add(&mut self, line: usize, remark: &'static str) {
        self.count += 1;
        if self.first.len() < LINES_NAMED {
            self.first.push((line, remark));
        }
    }

    /// Such as "line 4", or "lines 4, 9". Naming lines and never words spoils no puzzle.
    pub fn lines(&self) -> String {
        let mut lines: Vec<String> = self
            .first
            .iter()
            .map(|(line, _)| line.to_string())
            .collect();
        lines.dedup();
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        let more = if self.count > LINES_NAMED {
            ", …"
        } else {
            ""
        };
        format!("{noun} {}{more}", lines.join(", "))
    }
}

impl FromIterator<usize> for Tally {
    fn from_iter<Lines: IntoIterator<Item = usize>>(lines: Lines) -> Self {
        let mut tally = Self::default();
        lines.into_iter().for_each(|line| tally.add(line, ""));
        tally
    }
}
