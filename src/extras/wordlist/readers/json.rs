//! JSON: lists of words, records, and maps from word to clue, in any groups.
//!
//! Values stay slices of the text. A parsed tree would lose their order and
//! their lines, and take many times the memory.

use anyhow::{Context, Result, ensure};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::text::LineCounter;
use crate::extras::wordlist::column_names::{CLUE_NAMES, WORD, WORD_NAMES, is_among, name_in};
use crate::extras::wordlist::sheet::Sheet;

/// Each level reads its text again, and real lists have about three.
const DEEPEST: usize = 10;
/// An object with more keys is a map, even if one of them is "word".
const MOST_FIELDS: usize = 100;
/// The name of the field that holds a record's own key.
const KEY: &str = "\"key\"";

/// `[Animals]` is a heading, and `{{c1::otter}}` a flash card.
pub fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('['), Some('"' | '[' | '{')) | (Some('{'), Some('"'))
    )
}

/// The name given to `--column` may be a field of the records, or the key of the one group to read.
pub fn read(text: &str, column: Option<&str>, sheet: &mut Sheet) -> Result<()> {
    let whole: &RawValue = serde_json::from_str(text).context("the JSON is damaged")?;
    let mut reader = Reader {
        sheet,
        counter: LineCounter::new(text),
        wanted: column.map(name_in),
        first_source: None,
        may_hold_labels: false,
    };
    let is_field = |key: &str| is_among(key, WORD_NAMES) || is_among(key, CLUE_NAMES);
    match members(whole.get()).all(|(key, value)| key.is_some_and(is_field) && is_plain(value)) {
        true => reader.push_record(1, None, whole.get())?,
        false => reader.read_inside(whole.get(), None, 1)?,
    }
    let is_sure = !reader.may_hold_labels || sheet.is_one_group;
    let remedy = "--column with one list's key, or --column key for the keys";
    sheet.decisions.state("JSON");
    if !is_sure {
        sheet.decisions.guess("words in every list", remedy);
    }
    sheet.names.get_or_insert_default();
    Ok(())
}

struct Reader<'a> {
    sheet: &'a mut Sheet,
    counter: LineCounter<'a>,
    wanted: Option<String>,
    /// The key above the first entry, which is empty for a record or a bare list.
    first_source: Option<&'a str>,
    /// Whether words came from under different keys, or from one that does not call them words.
    may_hold_labels: bool,
}

impl<'a> Reader<'a> {
    /// `outer` is a list or an object. The nearest key above it is its `name`.
    fn read_inside(&mut self, outer: &'a str, name: Option<&'a str>, depth: usize) -> Result<()> {
        ensure!(depth <= DEEPEST, "the JSON is nested more than 10 deep");
        let mut asked = members(outer).take_while(|_| self.wanted.is_some());
        if let Some((key, group)) = asked.find(|it| !is_plain(it.1) && self.is_wanted(it.0)) {
            self.sheet.is_one_group = true;
            return self.read_inside(group, key, depth + 1);
        }
        let is_group = is_object(outer) && holds_list(outer);
        let takes_plain = is_list(outer) || parts(outer).all(is_plain);
        let are_rows = holds_rows(outer) && !self.is_wanted(name);
        let (are_alike, wants_keys) = (holds_alike_objects(outer), self.is_wanted(Some(KEY)));
        let is_unnamed = name.is_some_and(|name| !is_among(name, WORD_NAMES));
        for (key, value) in members(outer) {
            let line = self.counter.line_of(value);
            if is_group && is_object(value) && !holds_list(value) {
                let reason = "it stands beside a list, not in one";
                self.sheet.decisions.skip(line, reason);
            } else if is_record(value, key.is_none(), are_alike) || (wants_keys && key.is_some()) {
                self.push_record(line, key, value)?;
                self.note_source("");
            } else if !is_plain(value) && !are_rows {
                self.read_inside(value, key.or(name), depth + 1)?;
            } else if takes_plain {
                // Any other plain value is the name of a group, or a remark on it.
                let cells = key.into_iter().chain(parts(value));
                let cells = cells.chain(Some(value).filter(|_| !are_rows));
                self.sheet.push(line, cells.map(text_of))?;
                self.note_source(name.unwrap_or_default());
                self.may_hold_labels |= is_unnamed;
            }
        }
        Ok(())
    }

    fn note_source(&mut self, key: &'a str) {
        self.may_hold_labels |= *self.first_source.get_or_insert(key) != key;
    }

    fn is_wanted(&self, key: Option<&str>) -> bool {
        self.wanted.is_some() && self.wanted == key.map(|key| name_in(&text_of(key)))
    }

    /// A record that stands under a key has that key as one more field.
    fn push_record(&mut self, line: usize, key: Option<&str>, record: &str) -> Result<()> {
        let own = members(record).filter_map(|(field, value)| Some((field?, value)));
        let clue = Some(("\"clue\"", record)).filter(|_| !is_object(record));
        let fields = self.sheet.names.get_or_insert_default();
        let mut cells: Vec<String> = Vec::new();
        for (field, value) in key.map(|key| (KEY, key)).into_iter().chain(own).chain(clue) {
            let field = text_of(field);
            let known = fields.iter().position(|known| *known == field);
            let column = known.unwrap_or(fields.len());
            ensure!(
                column < MOST_FIELDS,
                "the records are over the limit of 100 keys"
            );
            fields.extend(known.is_none().then_some(field));
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text_of(value);
        }
        self.sheet.push(line, cells)
    }
}

/// Whether `value` is one entry with named fields. An object that holds a list
/// is a group, unless it also has a "word" of its own.
fn is_record(value: &str, is_in_list: bool, is_like_its_neighbour: bool) -> bool {
    let has_field = |names: &str| {
        let mut texts = members(value).filter(|(_, value)| value.starts_with('"'));
        texts.any(|(key, _)| key.is_some_and(|key| is_among(key, names)))
    };
    // Under a key, "name" may as well be a word of a map.
    let is_likely =
        || is_like_its_neighbour || has_field(CLUE_NAMES) || (is_in_list && has_field(WORD_NAMES));
    is_object(value)
        && members(value).nth(MOST_FIELDS).is_none()
        && (has_field(WORD) || (!holds_list(value) && is_likely()))
}

/// Whether the first two values in `outer` are objects of plain values that start with the same key.
fn holds_alike_objects(outer: &str) -> bool {
    let objects = parts(outer).filter(|value| is_object(value));
    let mut firsts = objects.map(|object| members(object).next().filter(|it| !is_object(it.1)));
    matches!((firsts.next(), firsts.next()), (Some(Some(one)), Some(Some(other))) if one.0 == other.0)
}

/// Whether `outer` is a table: several lists of plain values, all of one length.
fn holds_rows(outer: &str) -> bool {
    let width = |row: &str| (is_list(row) && parts(row).all(is_plain)).then(|| parts(row).count());
    let mut widths = parts(outer).map(width);
    let first = widths.next().flatten();
    first.is_some() && widths.next() == Some(first) && widths.all(|width| width == first)
}

fn is_plain(value: &str) -> bool {
    !is_list(value) && !is_object(value)
}

fn holds_list(value: &str) -> bool {
    parts(value).any(is_list)
}

fn is_list(value: &str) -> bool {
    value.starts_with('[')
}

fn is_object(value: &str) -> bool {
    value.starts_with('{')
}

/// A string or number as it reads, and a list by its first string. Anything else is empty.
fn text_of(value: &str) -> String {
    if value.parse::<f64>().is_ok() {
        return value.to_owned();
    }
    let first = is_list(value).then(|| parts(value).next()).flatten();
    serde_json::from_str(first.unwrap_or(value)).unwrap_or_default()
}

/// The values in a list or an object, each with its key if it has one.
fn members(outer: &str) -> impl Iterator<Item = (Option<&str>, &str)> {
    let mut parts = parts(outer);
    std::iter::from_fn(move || {
        let key = is_object(outer).then(|| parts.next()).flatten();
        Some((key, parts.next()?))
    })
}

/// The keys and values directly inside a list or an object, which is known to be valid.
fn parts(outer: &str) -> impl Iterator<Item = &str> {
    let mut rest = outer.strip_prefix(['[', '{']).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start().trim_start_matches([',', ':']);
        let mut values = Deserializer::from_str(rest).into_iter::<&RawValue>();
        let part = values.next()?.ok()?.get();
        rest = &rest[values.byte_offset()..];
        Some(part)
    })
}
