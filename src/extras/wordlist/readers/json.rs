//! JSON: lists of words, records, and maps from word to clue, in any groups.
//!
//! Values stay slices of the text. A parsed tree would lose their order and
//! their lines, and take many times the memory.

use anyhow::{Context, Result, ensure};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::text::LineCounter;
use crate::extras::wordlist::names::{names_clues, names_words, plainly_names_words};
use crate::extras::wordlist::sheet::{Sheet, Top};

/// Each level reads its text again, and real lists have about three.
const DEEPEST: usize = 10;
/// An object with more keys is a map, even if one of them is "word".
const MOST_FIELDS: usize = 100;

/// `[Animals]` is a heading, and `{{c1::otter}}` a flash card.
pub fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('['), Some('"' | '[' | '{')) | (Some('{'), Some('"'))
    )
}

pub fn read(text: &str) -> Result<Sheet> {
    let whole: &RawValue = serde_json::from_str(text).context("the JSON is damaged")?;
    let mut reader = Reader {
        sheet: Sheet::new("JSON", Top::Unknown),
        fields: Vec::new(),
        counter: LineCounter::new(text),
    };
    let whole = whole.get();
    let is_field = |key: &str| names_words(key) || names_clues(key);
    if is_record(whole, false, false) && members(whole).all(|(key, _)| key.is_some_and(is_field)) {
        reader.push_record(1, None, whole)?;
    } else {
        reader.read_inside(whole, 1)?;
    }
    reader.sheet.top = Top::Names(reader.fields);
    Ok(reader.sheet)
}

struct Reader<'a> {
    sheet: Sheet,
    /// The keys of the records so far, which name the columns.
    fields: Vec<String>,
    counter: LineCounter<'a>,
}

impl Reader<'_> {
    fn read_inside(&mut self, outer: &str, depth: usize) -> Result<()> {
        ensure!(
            depth <= DEEPEST,
            "the JSON is nested more than {DEEPEST} deep"
        );
        let is_group = is_object(outer) && members(outer).any(is_list_of_words);
        let is_map = is_object(outer) && !members(outer).any(|(_, value)| is_object(value));
        let (are_rows, are_alike) = (holds_rows(outer), holds_alike_objects(outer));
        for (key, value) in members(outer) {
            let line = self.counter.line_of(value);
            let is_stray =
                || is_object(value) && !holds_list(value) && !is_list_of_words((key, value));
            if is_group && is_stray() {
                self.sheet
                    .skipped
                    .add(line, "it stands beside a list, not in one");
            } else if is_record(value, key.is_none(), are_alike) {
                self.push_record(line, key, value)?;
            } else if are_rows {
                self.sheet.push(line, parts(value).map(text_of))?;
            } else if is_list(value) || is_object(value) {
                if key.is_some() {
                    self.sheet.headings.add(line, "");
                }
                self.read_inside(value, depth + 1)?;
            } else if is_list(outer) || (is_map && !is_group) {
                self.sheet
                    .push(line, key.into_iter().chain([value]).map(text_of))?;
            } else {
                // The name of a group, or a remark on it.
                self.sheet.headings.add(line, "");
            }
        }
        Ok(())
    }

    /// A record that stands under a key has that key as one more field.
    fn push_record(&mut self, line: usize, key: Option<&str>, record: &str) -> Result<()> {
        let own = members(record).filter_map(|(field, value)| Some((text_of(field?), value)));
        let mut cells: Vec<String> = Vec::new();
        for (field, value) in key
            .map(|key| ("key".to_owned(), key))
            .into_iter()
            .chain(own)
        {
            let column = self.column_of(field)?;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text_of(value);
        }
        self.sheet.push(line, cells)
    }

    fn column_of(&mut self, field: String) -> Result<usize> {
        let known = self.fields.iter().position(|known| *known == field);
        let column = known.unwrap_or(self.fields.len());
        ensure!(
            column < MOST_FIELDS,
            "the records have more than the limit of {MOST_FIELDS} keys"
        );
        self.fields.extend(known.is_none().then_some(field));
        Ok(column)
    }
}

/// Whether `value` is one entry with named fields. An object that holds a list
/// is a group, unless it also has a "word" of its own.
fn is_record(value: &str, is_in_list: bool, is_like_its_neighbour: bool) -> bool {
    let has_field = |is_named: fn(&str) -> bool| {
        let mut texts = members(value).filter(|(_, value)| value.starts_with('"'));
        texts.any(|(key, _)| key.is_some_and(is_named))
    };
    // Under a key, "name" may as well be a word of a map.
    let is_likely = || {
        is_like_its_neighbour || has_field(names_clues) || (is_in_list && has_field(names_words))
    };
    is_object(value)
        && members(value).nth(MOST_FIELDS).is_none()
        && (has_field(plainly_names_words) || (!holds_list(value) && is_likely()))
}

/// Whether the first two values in `outer` are objects of plain values that start with the same key.
fn holds_alike_objects(outer: &str) -> bool {
    let objects = members(outer)
        .map(|(_, value)| value)
        .filter(|value| is_object(value));
    let mut keys = objects.map(|object| {
        members(object)
            .next()
            .filter(|(_, value)| !is_object(value))
            .map(|(key, _)| key)
    });
    keys.next()
        .flatten()
        .is_some_and(|first| keys.next().flatten() == Some(first))
}

/// Whether `outer` is a table: several lists of plain values, all of one length.
fn holds_rows(outer: &str) -> bool {
    let width = |row: &str| {
        let is_flat = is_list(row) && !parts(row).any(|cell| is_list(cell) || is_object(cell));
        is_flat.then(|| parts(row).count())
    };
    let mut widths = parts(outer).map(width);
    let first = widths.next().flatten();
    first.is_some() && widths.next() == Some(first) && widths.all(|width| width == first)
}

/// A list, or a map under the key "words".
fn is_list_of_words((key, value): (Option<&str>, &str)) -> bool {
    is_list(value) || (is_object(value) && key == Some("\"words\""))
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
