//! Random weeks, played on a folder and on a `story` that says what each mark must be.

mod checks;
mod events;
mod story;

use proptest::prelude::*;

use super::super::feedback;
use super::*;
use crate::extras::testing::seeded;
use events::{Happening, NAMES, RowEdit, RunKind, SheetEdit, happening};
use story::{HerComment, RowStory, SheetStory, StudentStory, WEIGHED};

#[derive(Default)]
struct Week {
    folder: MemoryFolder,
    students: [StudentStory; NAMES.len()],
    sheet: SheetStory,
    /// The copy of the sheet that she has left open.
    window: Option<(Vec<u8>, SheetStory)>,
    is_canvas: bool,
    /// Without the record, nothing says which work her comments were about, so they are not sent.
    was_record_lost: bool,
    day: usize,
}

fn id(who: usize) -> String {
    (who + 1).to_string()
}

/// Each report names the work as its file, so that the story can tell which she is writing in.
fn naming_the_work(student: &Student, report: Option<Report>) -> Option<Report> {
    let file = format!("work {}", student.fingerprint).into();
    Some(Report { file, ..report? })
}

impl Week {
    fn play(&mut self, happening: Happening) {
        self.day += 1;
        match happening {
            Happening::HandIn(who, work) => {
                self.students[who].work = Some(format!("{work}/{}", self.day));
            }
            Happening::GradeOnSite(who, grade) => grade.clone_into(&mut self.students[who].on_site),
            Happening::ChangeTranscript(transcript) => self.folder.transcript = Some(transcript),
            Happening::Run(kind) => self.run(kind),
            _ if !self.folder.has(SHEET) => {}
            Happening::LoseRecord => self.lose_record(),
            Happening::EditRow(who, edit) => self.edit_row(who, edit),
            Happening::EditSheet(edit) => self.edit_sheet(edit),
            Happening::EditReport(who) => self.comment(who),
        }
    }

    fn words(&self) -> String {
        format!("day {}, très bien", self.day)
    }

    /// She then deletes the two uploads, as the grader asks.
    fn lose_record(&mut self) {
        for name in [RECORD, GRADEBOOK, ZIP] {
            self.folder.remove(name);
        }
        for student in &mut self.students {
            student.last_put = None;
        }
        self.was_record_lost = true;
    }

    fn edit_row(&mut self, who: usize, edit: RowEdit) {
        let words = self.words();
        let Some(row) = self.sheet.rows.get_mut(&who) else {
            return;
        };
        let (column, text) = match edit {
            RowEdit::Score => {
                row.is_answered = true;
                row.has_new_score = true;
                // No two days have the same score, and none is one that the grader gives.
                ("score", format!("{}.{:02}1", self.day % 13, self.day))
            }
            RowEdit::Note => ("note", words),
            RowEdit::Cell("Style" | "Late", _) if !self.sheet.has_her_columns => return,
            RowEdit::Cell(column, cell) => (column, cell.to_owned()),
            RowEdit::Regrade => {
                row.is_to_be_regraded = true;
                return self.type_in(who, "status", "regrade");
            }
            RowEdit::Seen if row.typed.contains_key("score") => {
                row.is_answered = true;
                row.is_to_be_regraded = false;
                return self.type_in(who, "status", "seen");
            }
            RowEdit::Seen => return,
            RowEdit::Delete => {
                self.sheet.rows.remove(&who);
                return self
                    .folder
                    .edit(|sheet| sheet.rows.retain(|row| row[1] != id(who)));
            }
        };
        row.typed.insert(column, text.clone());
        self.type_in(who, column, &text);
    }

    fn type_in(&self, who: usize, column: &str, text: &str) {
        self.folder.edit(|sheet| {
            if sheet.column(column).is_none() {
                sheet.head(column, column);
            }
            let column = sheet.column(column).unwrap();
            let row = sheet.rows.iter_mut().find(|row| row[1] == id(who));
            text.clone_into(&mut row.unwrap()[column]);
        });
    }

    fn edit_sheet(&mut self, edit: SheetEdit) {
        let folder = &self.folder;
        match edit {
            SheetEdit::AddHerColumns => {
                folder.head("Style", "Style (5 points)");
                folder.head("Late", "Late (0 points)");
                self.sheet.has_her_columns = true;
                let all: Vec<usize> = self.sheet.rows.keys().copied().collect();
                for who in all {
                    self.edit_row(who, RowEdit::Cell("Style", "4"));
                }
            }
            SheetEdit::Weigh(points) => {
                folder.head(WEIGHED, &format!("{WEIGHED} ({points} points)"));
                self.sheet.weight = Some(points);
            }
            SheetEdit::DeleteColumn(name) => {
                // She does not delete the status while an answer of hers is waiting in it.
                let has_answer = |row: &RowStory| row.is_answered || row.is_to_be_regraded;
                if name != "status" || !self.sheet.rows.values().any(has_answer) {
                    folder.edit(|sheet| sheet.remove_column(name));
                }
            }
            SheetEdit::SortBy(column) => {
                folder.edit(|sheet| sheet.rows[1..].sort_by(|a, b| b[column].cmp(&a[column])));
            }
            SheetEdit::SaveAs {
                separator,
                in_code_page: is_in_code_page,
            } => {
                let text = folder.sheet().text(separator).replace("'=", "=");
                if is_in_code_page {
                    folder.put(SHEET, in_code_page(&text));
                } else {
                    folder.put(SHEET, text);
                }
            }
            SheetEdit::Open => {
                self.window = Some((folder.read(SHEET).unwrap(), self.sheet.clone()))
            }
            SheetEdit::SaveStale => {
                if let Some((bytes, story)) = self.window.clone() {
                    folder.put(SHEET, bytes);
                    self.sheet = story;
                }
            }
        }
    }

    fn comment(&mut self, who: usize) {
        let identity = Identity::new(NAMES[who], &id(who));
        let Some(file) = feedback::latest(&self.folder, &identity) else {
            return;
        };
        let text = self.folder.text(&file);
        let work = text.lines().find_map(|line| line.strip_prefix("work "));
        let comment = HerComment {
            words: self.words(),
            work: work.unwrap().to_owned(),
        };
        self.folder.append(&file, &format!("{}\n", comment.words));
        self.students[who].comments.push(comment);
    }

    fn download(&self) -> Vec<Student> {
        let mut class = Vec::new();
        for (who, story) in self.students.iter().enumerate() {
            if let Some(work) = &story.work {
                class.push(student(NAMES[who], &id(who), work));
            }
        }
        class
    }

    fn run(&mut self, kind: RunKind) {
        let class = self.download();
        if class.is_empty() {
            return;
        }
        let grader = |student: &Student| match kind {
            RunKind::Stopped => None,
            RunKind::WithoutPython => naming_the_work(student, lacking_python(student)),
            _ => naming_the_work(student, report_on(student)),
        };
        let is_posting = matches!(kind, RunKind::Killed(_) | RunKind::Posting { .. });
        let mut export = None;
        if is_posting {
            export = Some(self.folder.newly_taken(&self.export()));
        }
        if let RunKind::Killed(writes) = kind {
            self.folder.allow_writes(Some(writes));
        }
        let sheet_before = self.folder.read(SHEET).ok();
        let outcome = self.folder.run(&class, &grader, export);
        self.folder.allow_writes(None);
        if let Err(cause) = &outcome {
            assert_eq!(cause.to_string(), "the disk is full");
        }
        if outcome.is_ok() || self.folder.read(SHEET).ok() != sheet_before {
            self.tell_story_of_run();
        }
        if outcome.is_ok() && is_posting {
            self.check_upload(kind == RunKind::Posting { is_uploaded: true });
        }
        self.check_her_edits();
    }

    fn tell_story_of_run(&mut self) {
        let total = self.sheet.total();
        for (who, student) in self.students.iter().enumerate() {
            if let Some(work) = &student.work {
                let row = self.sheet.rows.entry(who).or_default();
                row.meet(work, self.folder.transcript.unwrap(), total);
            }
        }
    }

    fn export(&self) -> String {
        let mut text = if self.is_canvas {
            "Student,ID,Section,Quiz (4),Hangman (5)\nPoints Possible,,,9,100.00\n".to_owned()
        } else {
            worksheet(&[])
        };
        for (who, name) in NAMES.iter().enumerate() {
            let id = id(who);
            let grade = &self.students[who].on_site;
            text += &if self.is_canvas {
                format!("{name},{id},A,7,{grade}\n")
            } else {
                format!("Participant {id},{name},Submitted,{grade},100.00,Yes\n")
            };
        }
        text
    }
}

fn play_week(is_canvas: bool, happenings: Vec<Happening>) {
    let mut week = Week {
        is_canvas,
        ..Week::default()
    };
    week.folder.transcript = Some("right");
    for happening in happenings {
        week.play(happening);
    }
    week.run(RunKind::Posting { is_uploaded: true });
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn each_posted_mark_is_current_and_no_edit_is_lost(
        is_canvas: bool,
        happenings in prop::collection::vec(happening(), 0..80),
    ) {
        play_week(is_canvas, happenings);
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    #[ignore = "the large run, for .ci/run"]
    fn so_it_is_in_many_longer_weeks(
        is_canvas: bool,
        happenings in prop::collection::vec(happening(), 0..99),
    ) {
        play_week(is_canvas, happenings);
    }
}
