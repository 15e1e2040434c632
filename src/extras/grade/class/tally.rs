//! Adding up one row by the rubric.

use super::csv_file::number;
use super::record::StudentRecord;
use super::row_key::RowKey;
use super::rubric::{Criterion, Rubric, rounded};
use super::sheet::{Sheet, cell_for, verdict_in};
use crate::extras::grade::judge::report::Verdict;

#[derive(Default)]
pub struct Tally {
    /// For each rule, with her corrections.
    pub verdicts: Vec<Verdict>,
    /// What the rules that hold are worth.
    pub for_rules: f64,
    /// For each of her own columns, its points, if its cell is in order.
    pub own: Vec<Option<f64>>,
    /// Whether a rule that counts has a CHECK that she has not settled.
    pub is_in_doubt: bool,
    /// What is wrong with each cell of hers that cannot be counted.
    pub faults: Vec<String>,
    has_decimal_comma: bool,
}

impl Tally {
    /// A row that she typed herself has no `key`, and is not `known` to the record.
    pub fn of(
        sheet: &Sheet,
        rubric: &Rubric,
        row: usize,
        key: Option<&RowKey>,
        known: Option<&StudentRecord>,
    ) -> Self {
        let mut tally = Self::default();
        for (at, rule) in rubric.rules.iter().enumerate() {
            let ours = key.map_or(Verdict::Check, |key| key.verdicts[at]);
            let remembered = known.and_then(|known| known.corrections.get(&rule.name));
            let cell = match (&rule.heading, remembered) {
                (Some(heading), _) => sheet.cell(row, heading),
                (None, Some(correction)) => correction,
                (None, None) => cell_for(ours),
            };
            tally.add_rule(rule, cell, ours);
        }
        for column in &rubric.own {
            let heading = column.heading.as_deref().unwrap_or_default();
            tally.add_own(column, sheet.text(row, heading));
        }
        tally
    }

    fn add_rule(&mut self, rule: &Criterion, cell: &str, ours: Verdict) {
        let verdict = verdict_in(cell);
        self.verdicts.push(verdict);
        self.has_decimal_comma |= rule.heading.iter().any(|heading| heading.contains(','));
        match verdict {
            Verdict::Pass => self.for_rules = rounded(self.for_rules + rule.points),
            Verdict::Fail => {}
            Verdict::Check if rule.points == 0.0 => {}
            Verdict::Check if cell.is_empty() && ours == Verdict::Check => self.is_in_doubt = true,
            Verdict::Check => self.faults.push(format!(
                "{} is \"{cell}\"; type 1 or 0 there, or type a score",
                rule.name
            )),
        }
    }

    fn add_own(&mut self, column: &Criterion, cell: &str) {
        self.has_decimal_comma |= cell.contains(',');
        match points_in(column, cell) {
            Ok(points) => self.own.push(Some(points)),
            Err(fault) => {
                self.own.push(None);
                self.faults.push(fault);
            }
        }
    }

    /// There is none while any cell that counts is unsettled, so that no guess gets posted.
    pub fn sum(&self) -> Option<f64> {
        if self.is_in_doubt || !self.faults.is_empty() {
            return None;
        }
        let own: f64 = self.own.iter().flatten().sum();
        Some(rounded((self.for_rules + own).max(0.0)))
    }

    /// The sum for the sheet. A spreadsheet in which she types 2,5 would take 12.5 for a date.
    pub fn sum_as_cell(&self) -> String {
        let cell = self.sum().map(|sum| sum.to_string()).unwrap_or_default();
        if self.has_decimal_comma {
            cell.replace('.', ",")
        } else {
            cell
        }
    }
}

/// The points in a cell of her own `column`, or what is wrong with it.
fn points_in(column: &Criterion, cell: &str) -> Result<f64, String> {
    let name = &column.name;
    let most = column.points;
    match number(cell) {
        Some(points) if points <= most => Ok(points),
        Some(_) if most == 0.0 => Err(format!("{name} is {cell}; a penalty needs a minus sign")),
        Some(_) => Err(format!("{name} is {cell}, above its maximum of {most}")),
        None if cell.is_empty() && most == 0.0 => Ok(0.0),
        None if cell.is_empty() => Err(format!("{name} is empty")),
        None => Err(format!("{name} is \"{cell}\", which is no number")),
    }
}
