//! A teacher's CSV file. It is written back with her cells, separator and line ends,
//! and in her encoding where that is possible.

use std::cmp::Reverse;
use std::ops::Range;

use anyhow::{Result, bail, ensure};
use csv::{Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

use crate::extras::file;

const SEPARATORS: [u8; 3] = *b",;\t";
const BYTE_ORDER_MARK: &str = "\u{feff}";

type CsvRow = Vec<String>;

pub struct CsvFile {
    rows: Vec<CsvRow>,
    /// The row that names the columns. A title may stand above it.
    header: usize,
    separator: u8,
    line_end: Terminator,
    encoding: &'static Encoding,
    /// Without one before UTF-8, Excel garbles accented names.
    pub has_byte_order_mark: bool,
}

impl CsvFile {
    pub fn new(columns: &[&str]) -> Self {
        Self {
            rows: vec![columns.iter().map(|&name| name.to_owned()).collect()],
            header: 0,
            separator: b',',
            line_end: Terminator::CRLF,
            encoding: UTF_8,
            has_byte_order_mark: true,
        }
    }

    /// The header is the row that has one of these `names`, or else the first.
    pub fn parse(bytes: &[u8], names: &[&str]) -> Result<Self> {
        // Not the text that `decode` gives, which has lost the invisible characters in her cells.
        let encoding = file::decode(bytes, None)?.encoding;
        let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
        ensure!(!is_damaged, "it is not valid {}", encoding.name());
        let is_windows = text
            .split_once('\n')
            .is_some_and(|(line, _)| line.ends_with('\r'));
        Ok(Self {
            line_end: if is_windows {
                Terminator::CRLF
            } else {
                Terminator::Any(b'\n')
            },
            encoding,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            ..Self::split(&text, names)?
        })
    }

    /// Tries each separator, and takes the one that gives the likeliest header.
    fn split(text: &str, names: &[&str]) -> Result<Self> {
        // The csv crate lets an unclosed quote swallow the rest, which this last row would show.
        let text = format!("{}\nend", text.trim_end_matches(['\r', '\n']));
        let reading = |separator: u8| {
            let rows = rows_of(&text, separator);
            Self {
                header: header_of(&rows, names),
                rows,
                separator,
                ..Self::new(&[])
            }
        };
        let mut readings = Vec::from(SEPARATORS.map(reading));
        readings.sort_by_key(|table| {
            let header = &table.rows[table.header];
            Reverse((has_any(header, names), filled_cells(header)))
        });
        let mut table = readings.remove(0);
        let is_closed = table.rows.pop().is_some_and(|last| last == ["end"]);
        ensure!(is_closed, "a quote in it is never closed");
        ensure!(table.header < table.rows.len(), "it is empty");
        Ok(table)
    }

    /// The cells of such a row may have slipped, as they do after a 12,5 that was typed into the text.
    pub fn ensure_no_row_is_too_long(&self) -> Result<()> {
        let is_too_long = |&row: &usize| self.rows[row].len() > self.columns().len();
        if let Some(row) = self.rows().find(is_too_long) {
            bail!("row {} has more cells than there are columns", row + 1);
        }
        Ok(())
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut csv = WriterBuilder::new()
            .delimiter(self.separator)
            .terminator(self.line_end)
            .flexible(true)
            // This has a cell with a semicolon quoted, since LibreOffice would split it there.
            .comment(Some(b';'))
            .from_writer(Vec::new());
        for row in &self.rows {
            if row.is_empty() {
                csv.write_record(self.columns().map(|_| ""))?;
            } else {
                csv.write_record(row)?;
            }
        }
        let text = String::from_utf8(csv.into_inner()?)?;
        // Her code page was a guess, so only the same one surely gives her text back.
        let (bytes, encoding, lacks_a_letter) = self.encoding.encode(&text);
        if lacks_a_letter || (encoding == UTF_8 && self.has_byte_order_mark) {
            return Ok([BYTE_ORDER_MARK, &text].concat().into());
        }
        Ok(bytes.into_owned())
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.rows[self.header].len()
    }

    /// The rows below the header.
    pub fn rows(&self) -> Range<usize> {
        self.header + 1..self.rows.len()
    }

    pub fn name_of(&self, column: usize) -> &str {
        self.cell(self.header, column)
    }

    /// The first column called `name`, or else the first whose name differs only in case.
    pub fn find(&self, name: &str) -> Option<usize> {
        let is_alike = |&column: &usize| self.name_of(column).eq_ignore_ascii_case(name);
        let alike = self.columns().filter(is_alike);
        alike.min_by_key(|&column| self.name_of(column) != name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.columns().map(|column| self.name_of(column)).collect()
    }

    /// For a message: the names of these `columns`, each on a new line.
    pub fn listing(&self, columns: impl Iterator<Item = usize>) -> String {
        columns
            .map(|column| format!("\n  {}", self.name_of(column)))
            .collect()
    }

    /// The one column called `name`.
    pub fn column(&self, name: &str) -> Result<usize> {
        let Some(column) = self.find(name) else {
            let names = self.listing(self.columns());
            bail!("it has no column \"{name}\". Its columns are:{names}");
        };
        let is_namesake = |&other: &usize| self.name_of(other) == self.name_of(column);
        let count = self.columns().filter(is_namesake).count();
        ensure!(count == 1, "it has {count} columns called \"{name}\"");
        Ok(column)
    }

    /// Without the spaces around it. Excel may leave out the empty cells that end a row.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }

    /// Adds an empty row at the end, and returns its place.
    pub fn add_row(&mut self) -> usize {
        self.rows.push(vec![String::new(); self.columns().len()]);
        self.rows.len() - 1
    }

    pub fn add_column(&mut self, name: &str) {
        self.rows[self.header].push(name.to_owned());
    }

    pub fn keep_columns(&mut self, is_kept: impl Fn(usize) -> bool) {
        for row in &mut self.rows {
            let mut columns = 0..;
            row.retain(|_| columns.next().is_some_and(&is_kept));
        }
    }
}

/// The fullest row that has one of the `names`, or else the first that is not empty.
fn header_of(rows: &[CsvRow], names: &[&str]) -> usize {
    let naming = (0..rows.len()).filter(|&at| has_any(&rows[at], names));
    let fullest = naming.min_by_key(|&at| Reverse(filled_cells(&rows[at])));
    fullest
        .or_else(|| rows.iter().position(|row| filled_cells(row) > 0))
        .unwrap_or(0)
}

fn has_any(row: &[String], names: &[&str]) -> bool {
    let is_named = |cell: &String| {
        names
            .iter()
            .any(|name| cell.trim().eq_ignore_ascii_case(name))
    };
    row.iter().any(is_named)
}

fn filled_cells(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn rows_of(text: &str, separator: u8) -> Vec<CsvRow> {
    let mut rows = Vec::new();
    // Text in memory, with rows of any length, gives the reader nothing to fail at.
    for record in file::csv_reader(text, separator).into_records().flatten() {
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        rows.resize(rows.len() + blank_lines_at(text, start), CsvRow::new());
        rows.push(record.iter().map(str::to_owned).collect());
    }
    rows
}

/// The reader skips blank lines, which she may have left between her rows. They lie between the
/// `start` that it gives for a record and the record's first cell.
fn blank_lines_at(text: &str, start: usize) -> usize {
    let line_feeds_from = |at: usize| {
        let line_ends = text.as_bytes()[at..]
            .iter()
            .take_while(|byte| b"\r\n".contains(byte));
        line_ends.filter(|&&byte| byte == b'\n').count()
    };
    if start == 0 {
        return line_feeds_from(0);
    }
    // The line end of the row above begins one byte back, and is no blank line.
    line_feeds_from(start - 1).saturating_sub(1)
}

/// The number in `cell`, with a decimal point or a decimal comma. Where there are both, as in
/// Canvas's `1,000.00`, the first only groups the digits.
pub fn number(cell: &str) -> Option<f64> {
    // A Japanese keyboard types wide digits, and some spreadsheets save a true minus sign.
    let cell = cell.nfkc().collect::<String>().replace('−', "-");
    let plain = match (cell.find(','), cell.find('.')) {
        (Some(comma), Some(point)) if comma + 4 == point => cell.replace(',', ""),
        (Some(comma), Some(point)) if point + 4 == comma => cell.replace('.', ""),
        _ => cell,
    };
    let number: f64 = plain.replace(',', ".").parse().ok()?;
    if number.is_finite() {
        Some(number)
    } else {
        None
    }
}
