//! JSON: lists of words, records, and maps from word to clue, in any groups.

mod value;

use anyhow::{Result, ensure};

use super::text::LineCounter;
use crate::extras::wordlist::account::Account;
use crate::extras::wordlist::column_names::{WORD, WORD_NAMES, is_among, name_in};
use crate::extras::wordlist::table::{ListFormat, WordTable};
use value::{JsonMember, JsonValue};

/// Each level reads its text again, and real lists have about three.
const DEEPEST: usize = 10;
/// An object with more keys is a map, even if one of them is "word".
const MOST_FIELDS: usize = 100;
/// The names of the fields that a map's keys and values are put in.
const KEY: &str = "key";
const VALUE: &str = "value";

/// `[Animals]` is a heading, and `{{c1::otter}}` a flash card. Text that only starts
/// like JSON is most likely damaged JSON, unless the user says that it `may_be_lines`.
pub fn is_json(text: &str, may_be_lines: bool) -> bool {
    let signs = text.chars().filter(|c| !c.is_whitespace());
    let start: String = signs.take(2).collect();
    let starts_like_json = ["[\"", "[[", "[{", "{\""].contains(&start.as_str());
    starts_like_json && (!may_be_lines || JsonValue::parse(text).is_ok())
}

/// The name given to `--column` may be a field of the records, or the key of the one group to read.
pub fn read(text: &str, table: &mut WordTable, account: &mut Account) -> Result<()> {
    let whole = JsonValue::parse(text)?;
    account.state("it is JSON");
    let mut reader = JsonReader {
        table,
        counter: LineCounter::new(text),
        wanted: account.told.column_name().map(name_in),
        lists: 0,
        last_list: None,
        has_records: false,
    };
    reader.read_inside(whole, None, 1)?;
    if reader.has_joined_lists() {
        account.guess("several lists in it were joined");
        let last_list = reader.last_list.map(JsonValue::text);
        if let Some(name) = last_list.filter(|name| !name.is_empty()) {
            account.offer("to play one list, name it", |told| told.column = Some(name));
        }
        let case = "if the keys are the words";
        account.offer(case, |told| told.column = Some(KEY.to_owned()));
    }
    table.format = ListFormat::Json;
    table.names.get_or_insert_default();
    Ok(())
}

struct JsonReader<'a> {
    table: &'a mut WordTable,
    counter: LineCounter<'a>,
    /// The name that was given to `--column`.
    wanted: Option<String>,
    /// How many lists, tables or maps of plain values gave entries.
    lists: usize,
    /// The key above the last of those.
    last_list: Option<JsonValue<'a>>,
    has_records: bool,
}

impl<'a> JsonReader<'a> {
    /// Records name their parts, but one plain list among others may hold labels or clues.
    fn has_joined_lists(&self) -> bool {
        let has_several = self.lists > 1 || (self.lists == 1 && self.has_records);
        has_several && !self.table.is_one_group
    }

    /// `outer` is a list or an object. The nearest key above it is its `name`.
    fn read_inside(
        &mut self,
        outer: JsonValue<'a>,
        name: Option<JsonValue<'a>>,
        depth: usize,
    ) -> Result<()> {
        ensure!(depth <= DEEPEST, "the JSON is nested more than 10 deep");
        if let Some(group) = self.wanted_group(outer) {
            self.table.is_one_group = true;
            return self.read_inside(group, name, depth + 1);
        }
        // In {"about": "A list", "words": [...]}, the plain value is a remark and no entry.
        let takes_plain_values = outer.is_list() || outer.parts().all(JsonValue::is_plain);
        let are_alike = holds_alike_objects(outer);
        let are_rows = holds_rows(outer) && !self.is_wanted(name);
        let wants_keys = outer.is_object() && self.wanted == Some(name_in(KEY));
        let mut is_plain_list = false;
        for member in outer.members() {
            let line = self.counter.line_of(member.value.0);
            if wants_keys || self.has_wanted_field(member.value) || is_record(member, are_alike) {
                self.push_record(line, member)?;
                self.has_records = true;
            } else if !member.value.is_plain() && !are_rows {
                self.read_inside(member.value, member.key.or(name), depth + 1)?;
            } else if takes_plain_values {
                self.push_plain(line, member)?;
                is_plain_list = true;
                self.last_list = name;
            }
        }
        if is_plain_list {
            self.lists += 1;
        }
        Ok(())
    }

    fn is_wanted(&self, key: Option<JsonValue<'_>>) -> bool {
        self.wanted.is_some() && self.wanted == key.map(|key| name_in(&key.text()))
    }

    /// The list or object that stands in `outer` under the key that `--column` names.
    fn wanted_group(&self, outer: JsonValue<'a>) -> Option<JsonValue<'a>> {
        self.wanted.as_ref()?;
        outer
            .members()
            .find(|member| !member.value.is_plain() && self.is_wanted(member.key))
            .map(|member| member.value)
    }

    /// `--column answer` makes a record of `{"answer": "saw", "options": ["saw", "seen"]}`.
    fn has_wanted_field(&self, value: JsonValue<'_>) -> bool {
        let is_wanted = |field: JsonMember<'_>| field.value.is_plain() && self.is_wanted(field.key);
        self.wanted.is_some() && value.members().any(is_wanted)
    }

    /// A pair of a map, a row of a table, or a word of a list.
    fn push_plain(&mut self, line: usize, member: JsonMember<'_>) -> Result<()> {
        if member.key.is_some() {
            self.push_record(line, member)
        } else if member.value.is_list() {
            self.table
                .push(line, member.value.parts().map(JsonValue::text))
        } else {
            self.table.push(line, [member.value.text()])
        }
    }

    /// A record that stands under a key has that key as one more field, so a map
    /// from words to clues is read as records with a "key" and a "value".
    fn push_record(&mut self, line: usize, record: JsonMember<'_>) -> Result<()> {
        let mut cells = Vec::new();
        if let Some(key) = record.key {
            self.fill(&mut cells, KEY, key)?;
        }
        if record.value.is_object() {
            for field in record.value.members() {
                let name = field.key.map(JsonValue::text).unwrap_or_default();
                self.fill(&mut cells, &name, field.value)?;
            }
        } else {
            self.fill(&mut cells, VALUE, record.value)?;
        }
        self.table.push(line, cells)
    }

    /// Puts `value` in the cell for `field`. A field that no record had before gets a new column.
    fn fill(&mut self, cells: &mut Vec<String>, field: &str, value: JsonValue<'_>) -> Result<()> {
        let names = self.table.names.get_or_insert_default();
        let known = names.iter().position(|name| name == field);
        let column = known.unwrap_or(names.len());
        ensure!(
            column < MOST_FIELDS,
            "the records are over the limit of 100 keys"
        );
        if known.is_none() {
            names.push(field.to_owned());
        }
        if cells.len() <= column {
            cells.resize(column + 1, String::new());
        }
        cells[column] = value.text();
        Ok(())
    }
}

/// Whether `member` is one entry with named fields. An object that holds a list
/// is a group, unless it also has a "word" of its own.
fn is_record(member: JsonMember<'_>, is_like_its_neighbour: bool) -> bool {
    let object = member.value;
    if !object.is_object() || object.members().nth(MOST_FIELDS).is_some() {
        return false;
    }
    if has_text_field(object, WORD) {
        return true;
    }
    if object.parts().any(JsonValue::is_list) {
        return false;
    }
    // In {"nouns": {"name": "nombre"}}, "name" is a word. Only in a list is it a field.
    is_like_its_neighbour || (member.key.is_none() && has_text_field(object, WORD_NAMES))
}

fn has_text_field(object: JsonValue<'_>, names: &[&str]) -> bool {
    object
        .members()
        .filter(|field| field.value.is_string())
        .filter_map(|field| field.key)
        .any(|key| is_among(key.0, names))
}

/// Whether the first two objects in `outer` start with the same key, and with no object under it.
fn holds_alike_objects(outer: JsonValue<'_>) -> bool {
    let mut objects = outer.parts().filter(|value| value.is_object());
    let first = objects.next().and_then(first_field_name);
    first.is_some() && first == objects.next().and_then(first_field_name)
}

fn first_field_name(object: JsonValue<'_>) -> Option<JsonValue<'_>> {
    let field = object.members().next()?;
    field.key.filter(|_| !field.value.is_object())
}

/// Whether `outer` is a table, as `[["otter", "swims"], ["badger", "digs"]]` is. That takes
/// at least two rows, all of one width.
fn holds_rows(outer: JsonValue<'_>) -> bool {
    if !outer.is_list() {
        return false;
    }
    let mut widths = outer.parts().map(width_as_row);
    let first = widths.next().flatten();
    first.is_some() && widths.next() == Some(first) && widths.all(|width| width == first)
}

/// `None` unless `value` is a list of plain values.
fn width_as_row(value: JsonValue<'_>) -> Option<usize> {
    if !value.is_list() || !value.parts().all(JsonValue::is_plain) {
        return None;
    }
    Some(value.parts().count())
}
