//! Random weeks. A model of the story says what each mark must be, without reading the record.

use proptest::prelude::*;

use super::*;
use crate::extras::testing::seeded;

/// Names that a code page confuses, namesakes, and one that a spreadsheet would run.
const NAMES: [&str; 5] = ["Li 芳", "Li 伟", "Zoé Roe", "Zoé Roe", "=Sam"];
/// What the first two rules may come to.
const WORKS: [&str; 5] = ["PP", "FP", "FF", "CP", "CF"];
const OPTIONAL_COLUMNS: [&str; 3] = ["file", "status", "said-on-loss"];

#[derive(Clone, Debug)]
enum Event {
    HandIn(usize, &'static str),
    TypeScore(usize),
    TypeNote(usize),
    TypeFirstRule(usize, bool),
    TypeInHerColumn(usize),
    EditReport(usize),
    DeleteRow(usize),
    DeleteColumn(&'static str),
    Sort(usize),
    SaveAs(u8, bool),
    GradeOnSite(usize, &'static str),
    Run(Run),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Run {
    Stopped,
    WithoutPython,
    Whole,
    /// She takes an export, and then does or does not upload what comes of it.
    Posting(bool),
}

fn event() -> impl Strategy<Value = Event> {
    use proptest::sample::select;
    let who = || 0..NAMES.len();
    let runs = [
        Run::Stopped,
        Run::WithoutPython,
        Run::Whole,
        Run::Posting(false),
    ];
    prop_oneof![
        6 => (who(), select(&WORKS[..])).prop_map(|(who, work)| Event::HandIn(who, work)),
        4 => who().prop_map(Event::TypeScore),
        1 => who().prop_map(Event::TypeNote),
        2 => (who(), any::<bool>()).prop_map(|(who, holds)| Event::TypeFirstRule(who, holds)),
        1 => who().prop_map(Event::TypeInHerColumn),
        1 => who().prop_map(Event::EditReport),
        2 => who().prop_map(Event::DeleteRow),
        1 => select(&OPTIONAL_COLUMNS[..]).prop_map(Event::DeleteColumn),
        1 => (0..5_usize).prop_map(Event::Sort),
        2 => (select(&b",;\t"[..]), any::<bool>()).prop_map(|(by, old)| Event::SaveAs(by, old)),
        2 => (who(), select(&["", "EX", "55.00", "100.00"][..]))
            .prop_map(|(who, grade)| Event::GradeOnSite(who, grade)),
        3 => select(runs.to_vec()).prop_map(Event::Run),
        3 => Just(Event::Run(Run::Posting(true))),
    ]
}

/// What is true of one student.
#[derive(Default)]
struct Story {
    work: Option<String>,
    row: Option<Row>,
    on_site: String,
    last_put: Option<f64>,
    /// What she has written in reports, each with the work that it was about.
    comments: Vec<(String, String)>,
}

#[derive(Default)]
struct Row {
    /// The work that the latest run saw.
    work: String,
    is_graded: bool,
    is_held: bool,
    /// By column.
    typed: BTreeMap<&'static str, String>,
}

impl Row {
    fn score(&self) -> Option<f64> {
        if let Some(typed) = self.typed.get("score") {
            return typed.parse().ok().filter(|_| !self.is_held);
        }
        let first = match (self.typed.get("sample-game"), &self.work[..1]) {
            (Some(cell), _) => cell.parse().unwrap(),
            (None, "C") => return None,
            (None, letter) => f64::from(letter == "P"),
        };
        (!self.is_held).then(|| first + f64::from(&self.work[1..2] == "P") + 11.0)
    }
}

#[derive(Default)]
struct Week {
    folder: InMemory,
    stories: [Story; NAMES.len()],
    is_canvas: bool,
    day: usize,
}

fn id(who: usize) -> String {
    (who + 1).to_string()
}

impl Week {
    fn play(&mut self, event: Event) {
        self.day += 1;
        let words = format!("day {}, très bien", self.day);
        match event {
            Event::HandIn(who, work) => {
                self.stories[who].work = Some(format!("{work}/{}", self.day))
            }
            Event::GradeOnSite(who, grade) => self.stories[who].on_site = grade.to_owned(),
            Event::Run(run) => self.run(run),
            _ if !self.folder.has(SHEET) => {}
            // No two days have the same score, and none is one that the grader gives.
            Event::TypeScore(who) => {
                self.type_in(who, "score", format!("{}.{:02}1", self.day % 13, self.day))
            }
            Event::TypeNote(who) => self.type_in(who, "note", words),
            Event::TypeFirstRule(who, holds) => self.correct_first_rule(who, holds),
            Event::TypeInHerColumn(who) => self.type_in(who, "style", words),
            Event::EditReport(who) => self.comment(who, words),
            Event::DeleteRow(who) => {
                self.folder
                    .edit(|sheet| sheet.rows.retain(|row| row[1] != id(who)));
                self.stories[who].row = None;
            }
            Event::DeleteColumn(name) => self.folder.edit(|sheet| sheet.remove_column(name)),
            Event::Sort(by) => self
                .folder
                .edit(|it| it.rows[1..].sort_by(|a, b| b[by].cmp(&a[by]))),
            Event::SaveAs(separator, is_code_page) => {
                let text = self.folder.sheet().text(separator).replace("'=", "=");
                let bytes = if is_code_page {
                    in_code_page(&text)
                } else {
                    text.into()
                };
                self.folder.put(SHEET, bytes);
            }
        }
    }

    fn type_in(&mut self, who: usize, column: &'static str, text: String) {
        if self.stories[who].row.is_none() {
            return;
        }
        self.folder.edit(|sheet| {
            if sheet.column(column).is_none() {
                sheet
                    .rows
                    .iter_mut()
                    .for_each(|row| row.push(String::new()));
                *sheet.rows[0].last_mut().unwrap() = column.to_owned();
            }
            let column = sheet.column(column).unwrap();
            let row = sheet.rows.iter_mut().find(|row| row[1] == id(who));
            row.unwrap()[column] = text.clone();
        });
        let row = self.stories[who].row.as_mut().unwrap();
        row.is_held &= column != "score";
        row.typed.insert(column, text);
    }

    /// Typing what the grader found is no correction, so she leaves such a cell alone.
    fn correct_first_rule(&mut self, who: usize, holds: bool) {
        let is_correction = |row: &Row| {
            let found = if holds { 'P' } else { 'F' };
            row.is_graded && !row.is_held && !row.work.starts_with(found)
        };
        if self.stories[who].row.as_ref().is_some_and(is_correction) {
            self.type_in(who, "sample-game", u8::from(holds).to_string());
        }
    }

    fn comment(&mut self, who: usize, words: String) {
        let Some(row) = self.stories[who].row.as_ref().filter(|row| row.is_graded) else {
            return;
        };
        let who_it_is = student(NAMES[who], &id(who), "").who;
        let file = super::super::feedback::latest(&self.folder, &who_it_is).unwrap();
        self.folder.append(&file, &format!("{words}\n"));
        self.stories[who].comments.push((words, row.work.clone()));
    }

    fn run(&mut self, run: Run) {
        let handed_in = |(who, story): (usize, &Story)| {
            Some(student(NAMES[who], &id(who), story.work.as_ref()?))
        };
        let class: Vec<Student> = self
            .stories
            .iter()
            .enumerate()
            .filter_map(handed_in)
            .collect();
        if class.is_empty() {
            return;
        }
        for story in &mut self.stories {
            let Some(work) = &story.work else { continue };
            let row = story.row.get_or_insert_default();
            if row.work != *work {
                row.is_held |= row.typed.keys().any(|&column| column != "style");
                (row.work, row.is_graded) = (work.clone(), false);
            }
            row.is_graded |= !matches!(run, Run::Stopped | Run::WithoutPython);
        }
        match run {
            Run::Stopped => drop(self.folder.run(&class, &|_| None, None).unwrap()),
            Run::WithoutPython => drop(self.folder.run(&class, &lacking_python, None).unwrap()),
            Run::Whole => drop(self.folder.resume(&class)),
            Run::Posting(uploads) => {
                self.folder.post(&class, &self.export());
                self.check_upload(uploads);
            }
        }
        self.check_her_edits();
    }

    fn export(&self) -> String {
        let ids: Vec<String> = (0..NAMES.len()).map(id).collect();
        let person = |who: usize| (&*ids[who], NAMES[who], &*self.stories[who].on_site);
        let people: Vec<_> = (0..NAMES.len()).map(person).collect();
        if !self.is_canvas {
            return worksheet(&people);
        }
        let rows = people
            .iter()
            .map(|(id, name, grade)| format!("{name},{id},A,7,{grade}\n"));
        let top = "Student,ID,Section,Quiz (4),Hangman (5)\nPoints Possible,,,9,100.00\n";
        top.to_owned() + &rows.collect::<String>()
    }

    fn check_upload(&mut self, uploads: bool) {
        let (posted, sent) = (self.folder.posted(), self.folder.sent());
        for (who, (story, cell)) in self.stories.iter_mut().zip(posted).enumerate() {
            let score = story.row.as_ref().and_then(Row::score);
            let mark = score.map(|score| (score * 10_000.0 / 13.0).round() / 100.0);
            let on_site = story.on_site.parse().ok();
            let is_free =
                story.on_site.is_empty() || on_site.is_some() && on_site == story.last_put;
            match mark {
                Some(mark) if is_free => assert_eq!(cell, mark.to_string(), "student {who}"),
                _ => assert_eq!(cell, story.on_site, "student {who}"),
            }
            if mark.is_some() {
                story.last_put = mark.filter(|_| is_free);
            }
            let report = sent
                .iter()
                .find(|(path, _)| path.contains(&format!("_{}_", id(who))));
            let mark = mark.filter(|mark| cell.parse() == Ok(*mark));
            assert_eq!(report.is_some(), mark.is_some(), "student {who}");
            if let Some(((_, report), mark)) = report.zip(mark) {
                check_report(report, mark, score.unwrap(), story);
            }
            if uploads {
                story.on_site = cell;
            }
        }
    }

    fn check_her_edits(&self) {
        let files = self.folder.files.lock().unwrap().clone();
        let reports = files.iter().filter(|(name, _)| name.ends_with(".txt"));
        let reports: String = reports.map(|(_, it)| String::from_utf8_lossy(it)).collect();
        let sheet = self.folder.sheet();
        for (who, story) in self.stories.iter().enumerate() {
            let rows = Vec::from_iter(sheet.rows.iter().filter(|row| row[1] == id(who)));
            assert_eq!(rows.len(), usize::from(story.row.is_some()));
            for (column, text) in story.row.iter().flat_map(|row| &row.typed) {
                assert_eq!(rows[0][sheet.column(column).unwrap()], *text);
            }
            for (words, _) in &story.comments {
                assert_contains(&reports, words);
            }
        }
    }
}

fn check_report(report: &str, mark: f64, score: f64, story: &Story) {
    assert!(report.starts_with(&format!("Your mark is {mark} out of 100.\n")));
    let work = story.work.as_ref().unwrap();
    for line in report.lines() {
        assert!(
            !line.contains("Seen in") || line.ends_with(&format!(" {work}.")),
            "{report}"
        );
        assert!(!line.contains("rules hold") || line == format!("{score} of 13 rules hold."));
    }
    assert!(
        score.floor() + report.matches("FAIL").count() as f64 <= 13.0,
        "{report}"
    );
    for (words, about) in &story.comments {
        assert_eq!(report.contains(words), about == work, "{words} in {report}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_posted_mark_is_current_and_no_edit_is_lost(
        is_canvas: bool,
        events in prop::collection::vec(event(), 0..70),
    ) {
        let mut week = Week { is_canvas, ..Week::default() };
        for event in events.into_iter().chain([Event::Run(Run::Posting(true))]) {
            week.play(event);
        }
    }
}
