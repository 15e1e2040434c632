//! What Hunspell's `.aff` file says of the flags that make an entry no word.

use std::collections::HashSet;

#[derive(Default)]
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
        let firsts =
            |keys: [&'a str; 2]| keys.into_iter().filter_map(|key| values(text, key).next());
        let mut affixes = Self {
            style: values(text, "FLAG").next(),
            aliases: values(text, "AF").collect(),
            banned: firsts(["FORBIDDENWORD", "ONLYINCOMPOUND"]).collect(),
            stems: firsts(["NEEDAFFIX", "PSEUDOROOT"]).collect(),
            ..Self::default()
        };
        affixes.empty_endings = text
            .lines()
            .filter_map(|line| affixes.empty_ending(line))
            .collect();
        affixes
    }

    pub fn rule_out(&self, flags: &str) -> bool {
        let has = |wanted: &[&str]| self.split(flags).any(|flag| wanted.contains(&flag));
        let stands_alone = || {
            self.split(flags)
                .any(|flag| self.empty_endings.contains(flag))
        };
        has(&self.banned) || (has(&self.stems) && !stands_alone())
    }

    /// The flag of a rule, `SFX flag removed added/flags`, if it puts back what it removes.
    fn empty_ending(&self, line: &'a str) -> Option<&'a str> {
        let mut words = line.strip_prefix("SFX")?.split_ascii_whitespace();
        let (flag, removed, added) = (words.next()?, words.next()?, words.next()?);
        let (added, flags) = added.split_once('/').unwrap_or((added, ""));
        (removed == added && !self.rule_out(flags)).then_some(flag)
    }

    fn split<'b>(&'b self, flags: &'b str) -> impl Iterator<Item = &'b str> {
        let alias = flags
            .parse()
            .ok()
            .and_then(|place: usize| self.aliases.get(place));
        let mut count = 0;
        let ends_flag = move |c: char| {
            count += 1;
            match self.style {
                Some("num") => c == ',',
                Some("long") => count % 2 == 0,
                _ => true,
            }
        };
        let flags = alias.map_or(flags, |set| set).split_inclusive(ends_flag);
        flags.map(|flag| match self.style {
            Some("num") => flag.trim_end_matches(','),
            _ => flag,
        })
    }
}

/// What follows `key` on each line that starts with it.
fn values<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = text.lines().map(str::split_ascii_whitespace);
    lines.filter_map(move |mut words| words.next().filter(|&first| first == key).and(words.next()))
}
