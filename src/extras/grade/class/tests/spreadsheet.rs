//! A spreadsheet program's view of a file, which shares no code with the grader's.

pub struct Spreadsheet {
    pub rows: Vec<Vec<String>>,
}

impl Spreadsheet {
    pub fn of(bytes: &[u8]) -> Self {
        let text = match str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').into(),
            Err(_) => encoding_rs::WINDOWS_1252.decode(bytes).0,
        };
        let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap();
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let mut rows = Vec::new();
        for record in reader.into_records() {
            rows.push(record.unwrap().iter().map(str::to_owned).collect());
        }
        Self { rows }
    }

    /// A heading may go on after the `name`, as in `Style (5 points)`.
    pub fn column(&self, name: &str) -> Option<usize> {
        let with_points = format!("{name} (");
        let is_it = |heading: &String| heading == name || heading.starts_with(&with_points);
        self.rows[0].iter().position(is_it)
    }

    /// Gives the column of this `name` the `heading`. If there is none, she adds it.
    pub fn head(&mut self, name: &str, heading: &str) {
        if let Some(column) = self.column(name) {
            heading.clone_into(&mut self.rows[0][column]);
            return;
        }
        self.rows[0].push(heading.to_owned());
        for row in &mut self.rows[1..] {
            row.push(String::new());
        }
    }

    pub fn remove_column(&mut self, name: &str) {
        if let Some(column) = self.column(name) {
            for row in &mut self.rows {
                row.remove(column);
            }
        }
    }

    pub fn text(&self, separator: u8) -> String {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .flexible(true)
            .from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }
}

/// As Excel saves "CSV" in Western Europe, with `?` for each letter that it lacks.
pub fn in_code_page(text: &str) -> Vec<u8> {
    let letters = text.trim_start_matches('\u{feff}').chars();
    letters.map(|c| u8::try_from(c).unwrap_or(b'?')).collect()
}
