//! What each column is worth, as the teacher has headed it: `Style (5 points)`.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use super::csv_file::number;
use super::sheet::{AFTER_THE_RULES, BEFORE_THE_RULES, Sheet};
use crate::letter::printable;

/// The rule that only `--exact` and `--transcript` have.
pub const TRANSCRIPT_RULE: &str = "exact-wording";
const UNITS: [&str; 4] = ["points", "point", "pts", "pt"];

pub struct Rubric {
    /// One for each rule, in their order, whether or not it still has a column.
    pub rules: Vec<Criterion>,
    /// Her own columns that count.
    pub own: Vec<Criterion>,
    /// The headings of her other columns.
    pub uncounted: Vec<String>,
}

/// A rule or a column of her own, and what it is worth.
pub struct Criterion {
    pub name: String,
    /// `None` if she has deleted the column.
    pub heading: Option<String>,
    pub points: f64,
}

impl Rubric {
    /// A rule whose column she has deleted is worth what it was at the last run: its `points_before`.
    pub fn read(
        sheet: &Sheet,
        rules: &[&str],
        points_before: &BTreeMap<String, f64>,
    ) -> Result<Self> {
        let without_column = |&rule: &&str| Criterion {
            name: rule.to_owned(),
            heading: None,
            points: points_before.get(rule).copied().unwrap_or(1.0),
        };
        let mut rubric = Self {
            rules: rules.iter().map(without_column).collect(),
            own: Vec::new(),
            uncounted: Vec::new(),
        };
        for heading in sheet.headings() {
            rubric.add_column(heading)?;
        }
        ensure!(rubric.total() > 0.0, "no column in it is worth any points");
        Ok(rubric)
    }

    fn add_column(&mut self, heading: &str) -> Result<()> {
        let (name, points) = split_heading(heading)?;
        let is_it = |criterion: &Criterion| is_same_name(&criterion.name, name);
        let mut counted = self.rules.iter().chain(&self.own);
        let rule = self.rules.iter().position(is_it);
        if rule.is_some() || points.is_some() {
            ensure!(
                !counted.any(|other| is_it(other) && other.heading.is_some()),
                "it has two columns for \"{}\"; rename one, or delete it",
                printable(name)
            );
        }
        if let Some(rule) = rule {
            self.rules[rule].heading = Some(heading.to_owned());
            self.rules[rule].points = points.unwrap_or(1.0);
        } else if let Some(points) = points {
            self.own.push(Criterion {
                name: on_one_line(name),
                heading: Some(heading.to_owned()),
                points,
            });
        } else if !heading.is_empty() && !is_ours(heading) {
            self.uncounted.push(on_one_line(heading));
        }
        Ok(())
    }

    /// What a score is out of.
    pub fn total(&self) -> f64 {
        points_of(self.rules.iter().chain(&self.own))
    }

    pub fn total_for_rules(&self) -> f64 {
        points_of(self.rules.iter())
    }

    /// Whether a score is simply the number of rules that hold.
    pub fn is_plain(&self) -> bool {
        self.own.is_empty() && self.weighted_rules().is_empty()
    }

    /// The rules that she has made worth more or less than a point.
    pub fn weighted_rules(&self) -> Vec<&Criterion> {
        self.rules
            .iter()
            .filter(|rule| rule.points != 1.0)
            .collect()
    }

    pub fn points_by_rule(&self) -> BTreeMap<String, f64> {
        let points = |rule: &Criterion| (rule.name.clone(), rule.points);
        self.rules.iter().map(points).collect()
    }
}

pub fn has_column_for(sheet: &Sheet, rule: &str) -> bool {
    let is_for_it =
        |heading: &&str| split_heading(heading).is_ok_and(|(name, _)| is_same_name(name, rule));
    sheet.headings().iter().any(is_for_it)
}

/// To two decimals, so that 0.1 and 0.2 make 0.3.
pub fn rounded(points: f64) -> f64 {
    // Adding 0 turns a negative zero, which would be shown as -0, into a plain one.
    (points * 100.0).round() / 100.0 + 0.0
}

fn points_of<'a>(criteria: impl Iterator<Item = &'a Criterion>) -> f64 {
    rounded(criteria.map(|criterion| criterion.points).sum())
}

/// `Style (5 points)` gives the name and 5. A heading that speaks of no points is all name.
fn split_heading(heading: &str) -> Result<(&str, Option<f64>)> {
    let Some((name, bracketed)) = heading
        .strip_suffix([')', '）'])
        .and_then(|rest| rest.rsplit_once(['(', '（']))
    else {
        return Ok((heading, None));
    };
    let bracketed = bracketed.trim().to_lowercase();
    let Some(amount) = UNITS.iter().find_map(|unit| bracketed.strip_suffix(unit)) else {
        return Ok((heading, None));
    };
    // The unit is only the end of a longer word, as in `Tries (attempts)`.
    if amount.ends_with(char::is_alphabetic) {
        return Ok((heading, None));
    }
    match number(amount.trim()) {
        Some(points) if points >= 0.0 && !name.trim().is_empty() => Ok((name.trim(), Some(points))),
        _ => bail!(
            "its heading \"{}\" needs a name and a number of 0 or more, as in \
             \"Style (5 points)\"; penalties go under \"Late (0 points)\"",
            on_one_line(heading)
        ),
    }
}

/// She may retype `clears-screen` as `Clears screen`.
fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "-");
    plain(one) == plain(other)
}

fn is_ours(heading: &str) -> bool {
    let mut ours = BEFORE_THE_RULES.iter().chain(&AFTER_THE_RULES);
    ours.any(|name| name.eq_ignore_ascii_case(heading))
}

/// A heading may have been wrapped by hand.
fn on_one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    printable(&words.join(" "))
}
