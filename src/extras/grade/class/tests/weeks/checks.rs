//! Comparing the folder with the story, after a run.

use super::*;

impl Week {
    pub(super) fn check_upload(&mut self, is_uploaded: bool) {
        let sent = self.folder.sent();
        for (who, cell) in self.folder.posted().into_iter().enumerate() {
            let share = self
                .sheet
                .score(who)
                .map(|score| score / self.sheet.total());
            let mark = share.map(|share| (share * 100.0 * 100.0).round() / 100.0);
            let story = &mut self.students[who];
            let is_our_last =
                story.last_put.is_some() && story.on_site.parse().ok() == story.last_put;
            let is_free = story.on_site.is_empty() || is_our_last;
            match mark {
                Some(mark) if is_free => assert_eq!(cell, mark.to_string(), "student {who}"),
                _ => assert_eq!(cell, story.on_site, "student {who}"),
            }
            if mark.is_some() {
                story.last_put = mark.filter(|_| is_free);
            }
            if is_uploaded {
                story.on_site.clone_from(&cell);
            }
            let in_path = format!("_{}_", id(who));
            let report = sent.iter().find(|(path, _)| path.contains(&in_path));
            match mark.filter(|&mark| cell.parse() == Ok(mark)) {
                Some(mark) => self.check_report(who, report.unwrap().1, mark),
                None => assert_eq!(report, None),
            }
        }
    }

    fn check_report(&self, who: usize, report: &str, mark: f64) {
        let opening = format!("{}\nYour mark is {mark} out of 100.\n", NAMES[who]);
        assert!(report.starts_with(&opening), "{report}");
        let work = self.students[who].work.as_ref().unwrap();
        assert_contains(report, &format!("\nwork {work}\n"));
        assert_eq!(report.matches("rules hold").count(), 1, "{report}");
        for (rule, holds) in RULES.iter().zip(self.sheet.rows[&who].verdicts()) {
            let is_failed = report.contains(&format!("FAIL {}\n", rule.name));
            assert_eq!(is_failed, holds == Some(false), "{} in {report}", rule.name);
        }
        for comment in &self.students[who].comments {
            let is_due = comment.work == *work;
            if !(is_due && self.was_record_lost) {
                assert_eq!(
                    report.contains(&comment.words),
                    is_due,
                    "{} in {report}",
                    comment.words
                );
            }
        }
    }

    pub(super) fn check_her_edits(&self) {
        if !self.folder.has(SHEET) {
            return;
        }
        let mut reports = String::new();
        for (name, bytes) in self.folder.files() {
            if name.ends_with(".txt") {
                reports += &String::from_utf8_lossy(&bytes);
            }
        }
        let sheet = self.folder.sheet();
        assert_eq!(sheet.rows.len(), self.sheet.rows.len() + 1);
        for (&who, story) in &self.sheet.rows {
            let row = sheet.rows.iter().find(|row| row[1] == id(who)).unwrap();
            for (column, text) in &story.typed {
                assert_eq!(row[sheet.column(column).unwrap()], *text);
            }
        }
        for comment in self.students.iter().flat_map(|student| &student.comments) {
            assert_contains(&reports, &comment.words);
        }
    }
}
