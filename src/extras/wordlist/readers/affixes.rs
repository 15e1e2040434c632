//! What Hunspell's `.aff` file says of the flags that make an entry no word.

use std::collections::HashSet;

pub struct Affixes<'a> {
    /// How flags are written: "long" for two characters each, "num" for numbers, else one character.
    style: Option<&'a str>,
    /// Sets of flags that are named by their place here. The first is their count.
    aliases: Vec<&'a str>,
    /// The flags of misspellings, and of parts of compounds.
    banned: Vec<&'a str>,
    /// The flags of stems that need an ending.
    stems: Vec<&'a str>,
    /// Endings that can leave a stem as it is. French marks most of its words
    /// as stems, and then gives them one of these.
    empty_endings: HashSet<&'a str>,
}

impl<'a> Affixes<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut affixes = Self {
            style: values(text, "FLAG").next(),
            aliases: values(text, "AF").collect(),
            banned: first_values(text, ["FORBIDDENWORD", "ONLYINCOMPOUND"]),
            stems: first_values(text, ["NEEDAFFIX", "PSEUDOROOT"]),
            empty_endings: HashSet::new(),
        };
        affixes.empty_endings = text
            .lines()
            .filter_map(|line| affixes.empty_ending(line))
            .collect();
        affixes
    }

    /// Whether an entry with these `flags` is no word on its own.
    pub fn rule_out(&self, flags: &str) -> bool {
        if self.split(flags).any(|flag| self.banned.contains(&flag)) {
            return true;
        }
        let is_stem = self.split(flags).any(|flag| self.stems.contains(&flag));
        is_stem
            && !self
                .split(flags)
                .any(|flag| self.empty_endings.contains(flag))
    }

    /// The flag of a rule, `SFX flag removed added/flags`, if it puts back what it removes.
    fn empty_ending(&self, line: &'a str) -> Option<&'a str> {
        let mut words = line.strip_prefix("SFX")?.split_ascii_whitespace();
        let flag = words.next()?;
        let removed = words.next()?;
        let added = words.next()?;
        let (added, flags) = added.split_once('/').unwrap_or((added, ""));
        if removed != added || self.rule_out(flags) {
            return None;
        }
        Some(flag)
    }

    /// Each of the `flags`, which are written together.
    fn split<'b>(&'b self, flags: &'b str) -> impl Iterator<Item = &'b str> {
        let flags = self.aliased(flags).unwrap_or(flags);
        let mut characters = 0;
        let ends_flag = move |c: char| {
            characters += 1;
            match self.style {
                Some("num") => c == ',',
                Some("long") => characters % 2 == 0,
                _ => true,
            }
        };
        flags
            .split_inclusive(ends_flag)
            .map(|flag| match self.style {
                Some("num") => flag.trim_end_matches(','),
                _ => flag,
            })
    }

    fn aliased(&self, number: &str) -> Option<&'a str> {
        let place: usize = number.parse().ok()?;
        self.aliases.get(place).copied()
    }
}

fn first_values<'a>(text: &'a str, keys: [&'a str; 2]) -> Vec<&'a str> {
    keys.into_iter()
        .filter_map(|key| values(text, key).next())
        .collect()
}

/// What follows `key` on each line that starts with it.
fn values<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| {
        let mut words = line.split_ascii_whitespace();
        if words.next()? == key {
            words.next()
        } else {
            None
        }
    })
}
