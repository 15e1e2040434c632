//! A value of JSON that is still a slice of its text.
//!
//! A parsed tree would lose the order and the lines of the values, and take many times the memory.

use anyhow::{Context, Result};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::extras::wordlist::table::CELL_END;

/// Text that is known to be one valid value. A key is a value too, with its quotes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct JsonValue<'a>(pub &'a str);

/// A value in a list or an object, with its key if it has one.
#[derive(Clone, Copy)]
pub struct JsonMember<'a> {
    pub key: Option<JsonValue<'a>>,
    pub value: JsonValue<'a>,
}

impl<'a> JsonValue<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let whole: &RawValue = serde_json::from_str(text).context("the JSON is damaged")?;
        Ok(Self(whole.get()))
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    /// Whether it holds no other value.
    pub fn is_plain(self) -> bool {
        !self.is_list() && !self.is_object()
    }

    /// A string or number as it reads, and a list by its first string. Anything else is empty.
    pub fn text(self) -> String {
        if self.0.parse::<f64>().is_ok() {
            return self.0.to_owned();
        }
        let mut string = self;
        if self.is_list() {
            string = self.parts().next().unwrap_or(self);
        }
        let mut text: String = serde_json::from_str(string.0).unwrap_or_default();
        text.retain(|c| c != CELL_END);
        text
    }

    /// There are none in a plain value.
    pub fn members(self) -> impl Iterator<Item = JsonMember<'a>> {
        let mut parts = self.parts();
        std::iter::from_fn(move || {
            let key = if self.is_object() { parts.next() } else { None };
            let value = parts.next()?;
            Some(JsonMember { key, value })
        })
    }

    /// The keys and values directly inside a list or an object.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.strip_prefix(['[', '{']).unwrap_or_default();
        std::iter::from_fn(move || {
            rest = rest.trim_start().trim_start_matches([',', ':']);
            let mut values = Deserializer::from_str(rest).into_iter::<&RawValue>();
            // The closing bracket is no value, and so ends the parts.
            let part = values.next()?.ok()?.get();
            rest = &rest[values.byte_offset()..];
            Some(Self(part))
        })
    }
}
