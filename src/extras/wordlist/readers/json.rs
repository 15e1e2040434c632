//! JSON: lists of words, records, and maps from word to clue, in any groups.
//!
//! Values stay slices of the text. A parsed tree would lose their order and
//! their lines, and take many times the memory.

use anyhow::{Context, Result, ensure};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::text::LineCounter;
use crate::extras::wordlist::account::Account;
use crate::extras::wordlist::column_names::{WORD, WORD_NAMES, is_among, name_in};
use crate::extras::wordlist::table::{CELL_END, ListFormat, WordTable};

/// Each level reads its text again, and real lists have about three.
const DEEPEST: usize = 10;
/// An object with more keys is a map, even if one of them is "word".
const MOST_FIELDS: usize = 100;
/// The name of the field that holds a record's own key.
const KEY: &str = "\"key\"";

/// `[Animals]` is a heading, and `{{c1::otter}}` a flash card. Text that only starts
/// like JSON is most likely damaged JSON, unless the user says that it `may_be_lines`.
pub fn is_json(text: &str, may_be_lines: bool) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('['), Some('"' | '[' | '{')) | (Some('{'), Some('"'))
    ) && (!may_be_lines || serde_json::from_str::<&RawValue>(text).is_ok())
}

/// The name given to `--column` may be a field of the records, or the key of the one group to read.
pub fn read(text: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    let whole: &RawValue = serde_json::from_str(text).context("the JSON is damaged")?;
    account.state("it is JSON");
    let mut reader = Reader {
        table,
        counter: LineCounter::new(text),
        wanted: account.told.column_name().map(name_in),
        lists: 0,
        last_list: "",
        has_records: false,
    };
    reader.read_inside(whole.get(), "", 1)?;
    // Records name their parts, but one plain list among others may hold labels or clues.
    if reader.lists + usize::from(reader.has_records) > 1 && !reader.table.is_one_group {
        account.guess("several lists in it were joined");
        let last = text_of(reader.last_list);
        for (case, key) in [
            ("to play one list, name it", last),
            ("if the keys are the words", text_of(KEY)),
        ] {
            if !key.is_empty() {
                account.offer(case, |it| it.column = Some(key));
            }
        }
    }
    table.format = ListFormat::Json;
    table.names.get_or_insert_default();
    Ok(())
}

struct Reader<'a> {
    table: &'a mut WordTable,
    counter: LineCounter<'a>,
    wanted: Option<String>,
    /// How many lists, tables or maps of plain values gave entries, and the key above the last.
    lists: usize,
    last_list: &'a str,
    has_records: bool,
}

impl<'a> Reader<'a> {
    /// `outer` is a list or an object. The nearest key above it is its `name`.
    fn read_inside(&mut self, outer: &'a str, name: &'a str, depth: usize) -> Result<()> {
        ensure!(depth <= DEEPEST, "the JSON is nested more than 10 deep");
        let mut asked = members(outer).take_while(|_| self.wanted.is_some());
        if let Some((_, group)) = asked.find(|it| !is_plain(it.1) && self.is_wanted(it.0)) {
            self.table.is_one_group = true;
            return self.read_inside(group, name, depth + 1);
        }
        // In an object that holds more than these, a plain value names a group or remarks on it.
        let takes_plain = is_list(outer) || parts(outer).all(is_plain);
        let (are_alike, wants_keys) = (holds_alike_objects(outer), self.is_wanted(Some(KEY)));
        let are_rows = is_list(outer) && holds_rows(outer) && !self.is_wanted(Some(name));
        let mut has_plain = false;
        for (key, value) in members(outer) {
            let line = self.counter.line_of(value);
            let is_asked_for = (wants_keys && key.is_some()) || self.has_wanted_field(value);
            if is_asked_for || is_record(value, key.is_none(), are_alike) {
                self.push_record(line, key, value)?;
                self.has_records = true;
            } else if !is_plain(value) && !are_rows {
                self.read_inside(value, key.unwrap_or(name), depth + 1)?;
            } else if takes_plain {
                match key {
                    Some(_) => self.push_record(line, key, value)?,
                    None if are_rows => self.table.push(line, parts(value).map(text_of))?,
                    None => self.table.push(line, [text_of(value)])?,
                }
                (has_plain, self.last_list) = (true, name);
            }
        }
        self.lists += usize::from(has_plain);
        Ok(())
    }

    fn is_wanted(&self, key: Option<&str>) -> bool {
        self.wanted.is_some() && self.wanted == key.map(|key| name_in(&text_of(key)))
    }

    /// `--column answer` makes a record of `{"answer": "saw", "options": ["saw", "seen"]}`.
    fn has_wanted_field(&self, value: &str) -> bool {
        let mut fields = members(value).take_while(|_| self.wanted.is_some());
        fields.any(|(key, value)| is_plain(value) && self.is_wanted(key))
    }

    /// A record that stands under a key has that key as one more field, so a map
    /// from words to clues is read as records with a "key" and a "value".
    fn push_record(&mut self, line: usize, key: Option<&str>, record: &str) -> Result<()> {
        let own = members(record).filter_map(|(field, value)| Some((field?, value)));
        let value = Some(("\"value\"", record)).filter(|_| !is_object(record));
        let fields = self.table.names.get_or_insert_default();
        let mut cells: Vec<String> = Vec::new();
        for (field, value) in key
            .map(|key| (KEY, key))
            .into_iter()
            .chain(own)
            .chain(value)
        {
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
        self.table.push(line, cells)
    }
}

/// Whether `value` is one entry with named fields. An object that holds a list
/// is a group, unless it also has a "word" of its own.
fn is_record(value: &str, is_in_list: bool, is_like_its_neighbour: bool) -> bool {
    let has_field = |names: &[&str]| {
        let mut texts = members(value).filter(|(_, value)| value.starts_with('"'));
        texts.any(|(key, _)| key.is_some_and(|key| is_among(key, names)))
    };
    // Under a key, "name" may as well be a word of a map.
    let is_likely = || is_like_its_neighbour || (is_in_list && has_field(WORD_NAMES));
    is_object(value)
        && members(value).nth(MOST_FIELDS).is_none()
        && (has_field(WORD) || (!parts(value).any(is_list) && is_likely()))
}

/// Whether the first two values in `outer` are objects of plain values that start with the same key.
fn holds_alike_objects(outer: &str) -> bool {
    let objects = parts(outer).filter(|value| is_object(value));
    let mut firsts = objects.map(|object| members(object).next().filter(|it| !is_object(it.1)));
    matches!((firsts.next(), firsts.next()), (Some(Some(one)), Some(Some(other))) if one.0 == other.0)
}

/// Whether `outer` is a table, as `[["otter", "swims"], ["badger", "digs"]]` is.
fn holds_rows(outer: &str) -> bool {
    let width = |row: &str| (is_list(row) && parts(row).all(is_plain)).then(|| parts(row).count());
    let mut widths = parts(outer).map(width);
    let first = widths.next().flatten();
    first.is_some() && widths.next() == Some(first) && widths.all(|width| width == first)
}

fn is_plain(value: &str) -> bool {
    !is_list(value) && !is_object(value)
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
    let mut text: String = serde_json::from_str(first.unwrap_or(value)).unwrap_or_default();
    text.retain(|c| c != CELL_END);
    text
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
