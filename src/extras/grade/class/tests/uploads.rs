//! Marks and reports, back into the course site.

use super::*;

const CANVAS: &str = "\
Student,ID,SIS User ID,Section,Quiz (4),Hangman (5),Final Score
,,,,,Manual Posting,
    Points Possible,,,,111,10.00,(read only)
\"Doe, Jane\",111,11,A,12,,=1
\"Roe, Sam\",11,12,A,11,3.00,007
\"Wu, Li\",12,111,A,13,EX,
\"Student, Test\",1,,A,14,N/A,
";

fn export(text: &str, column: &str, out_of: Option<f64>) -> Result<Export> {
    Export::parse(text.as_bytes(), UNIX_EPOCH, Some(column), out_of)
}

#[test]
fn canvas_gets_only_our_column_scaled_to_its_maximum_with_her_grades_kept() {
    let class = [
        ("doejane", "111"),
        ("roesam", "11"),
        ("wuli", "12"),
        ("yu", "1111"),
    ];
    let folder = MemoryFolder::default();
    let summary = folder.post(&class.map(|(name, id)| student(name, id, "F")), CANVAS);
    assert_eq!(
        folder.text(GRADEBOOK),
        "Student,ID,SIS User ID,Section,Hangman (5)\n,,,,Manual Posting\n    \
        Points Possible,,,,10.00\n\"Doe, Jane\",111,11,A,9.23\n\"Roe, Sam\",11,12,A,3.00\n\
        \"Wu, Li\",12,111,A,EX\n\"Student, Test\",1,,A,N/A\n"
    );
    assert_eq!(
        folder.sent().keys().collect::<Vec<_>>(),
        ["doejane_111_9111_feedback.txt"]
    );
    assert_contains(
        &summary,
        "replaced:\n  Roe, Sam 11: 3.00, not 9.23\n  Wu, Li 12: EX, not",
    );
    assert_contains(&summary, "  yu 1111: not in the gradebook\n");
    assert!(
        summary.ends_with(
            "only in the gradebook:\n  Student, Test 1\n\n\
        Upload 1 mark, out of 10, and 1 report, in this order:\n  \
        gradebook.csv, under \"Import\", in Grades\n  \
        feedback.zip, under \"Re-Upload Submissions\", in the assignment\n  \
        First see that the assignment is not graded as Complete/Incomplete.\n  \
        Canvas would take every mark above 0 for complete.\n"
        ),
        "{summary}"
    );
}

#[test]
fn a_maximum_may_have_its_thousands_marked() {
    for points in ["\"1,000.00\"", "\"1.000,00\"", "\"1000,00\""] {
        let export = export(&CANVAS.replace("10.00", points), "Hangman (5)", None);
        assert_eq!(export.unwrap().maximum, 1000.0);
    }
}

#[test]
fn moodle_gets_its_worksheet_in_any_language() {
    for word in ["Participant ", "Участник", "Teilnehmer/in"] {
        let text = format!(
            "\u{feff}ID;Name;Nummer;Оценка;Bestwertung\r\n\
            {word}111;Bo Li;11;7,50;20,00\r\n{word}11;José Ruiz;111;;20,00\r\n"
        );
        let folder = MemoryFolder::default();
        let export = Export::parse(text.as_bytes(), UNIX_EPOCH, None, None).ok();
        folder
            .run(&[student("José Ruiz", "11", "F")], &report_on, export)
            .unwrap();
        assert_eq!(folder.text(GRADEBOOK), text.replace(";;", ";18.46;"));
        assert!(
            folder
                .sent()
                .contains_key("José Ruiz_11_assignsubmission_file_/feedback.txt")
        );
    }
}

#[test]
fn a_mark_is_posted_only_where_the_id_and_the_name_both_fit() {
    let class = [
        ("Li 伟", "1"),
        ("Li Wei", "2"),
        ("Ann Lee", "3"),
        ("Participant", "4"),
    ];
    let people = [
        ("1", "Li 芳", ""),
        ("2", "Lisa Weiss", ""),
        ("3", "Ann Lee", ""),
        ("4", "Bo", ""),
    ];
    let folder = MemoryFolder::default();
    let class = class.map(|(name, id)| student(name, id, ""));
    let summary = folder.post(&class, &worksheet(&people));
    assert_eq!(folder.posted(), ["", "", "100", "100"]);
    assert_contains(
        &summary,
        "Li Wei 2: in the gradebook, that id is Lisa Weiss's\n",
    );
}

#[test]
fn ids_and_names_that_she_types_serve_a_download_that_has_none() {
    let class = [student("jd99", "", "F")];
    let folder = MemoryFolder::graded(&class);
    for (column, text) in [("id", "111"), ("student", "Jane Doe")] {
        let export = export(CANVAS, "Hangman (5)", None).ok();
        assert_contains(
            &folder.refusal(&class, export),
            "nobody in the gradebook has",
        );
        folder.type_in(1, column, text);
    }
    let summary = folder.post(&class, CANVAS);
    assert_eq!(folder.posted()[0], "9.23");
    assert_contains(&summary, "no report can be sent to them:\n  jd99 111\n");
}

#[test]
fn each_member_of_a_moodle_group_gets_the_groups_mark() {
    let export = "\
Identifier,Full name,Status,Group,Marker,Grade,Maximum grade
Participant 1,Ann,-,Team 2,Ms Wu,,100.00
Participant 2,Bo,-,Team 1,Ms Wu,,100.00
Participant 3,Cy,-,Team 2,Ms Wu,,100.00
Participant 4,Di,-,R&D: x_y ,Ms Wu,,100.00
Participant 5,Ed,-,R&D: x_y ,Ms Wu,55.00,100.00
Participant 6,Flo,-,A_1,Ms Wu,,100.00
Participant 7,Gus,-,A 1,Ms Wu,,100.00
";
    let groups = [
        ("Team 1", "1", "F"),
        ("Team 2", "2", ""),
        ("Ramp;D x y ", "3", ""),
        ("A 1", "6", ""),
    ];
    let folder = MemoryFolder::default();
    let summary = folder.post(
        &groups.map(|(name, id, work)| student(name, id, work)),
        export,
    );
    assert_eq!(
        folder.posted(),
        ["100", "92.31", "100", "100", "55.00", "", ""]
    );
    assert_contains(
        &summary,
        "no report can be sent to them:\n  Ramp;D x y  3\n",
    );
    let teams = [1, 2].map(|id| format!("Team {id}_{id}_assignsubmission_file_/feedback.txt"));
    assert_eq!(folder.sent().into_keys().collect::<Vec<_>>(), teams);
}

#[test]
fn a_student_who_also_marks_is_not_taken_for_a_group() {
    let export = "Identifier,Full name,Status,Marker,Grade,Maximum grade\n\
        Participant 1,Ann,-,,,100.00\nParticipant 2,Bo,-,Ann,,100.00\n";
    let folder = MemoryFolder::default();
    folder.post(&[student("Ann", "1", "")], export);
    assert_eq!(folder.posted(), ["100", ""]);
}

#[test]
fn a_grade_that_moodle_has_locked_gets_no_mark_and_no_report() {
    let folder = MemoryFolder::default();
    let export = worksheet(&[("1", "Ann", "")]).replace("Yes", "No");
    let summary = folder.post(&[student("Ann", "1", "")], &export);
    assert_contains(&summary, "Ann 1: locked, not 100");
    assert_eq!((folder.text(GRADEBOOK), folder.sent().len()), (export, 0));
}

#[test]
fn only_an_empty_cell_or_our_own_last_mark_is_replaced() {
    let folder = MemoryFolder::default();
    for (work, on_site, posted) in [
        ("FF", "", "84.62"),
        ("F", "84.62", "92.31"),
        // She has put the earlier mark back, and then given the one that we once did.
        ("F", "84.62", "84.62"),
        ("P", "92.31", "92.31"),
        ("P", "", "100"),
        ("PF", "\"100,00\"", "92.31"),
    ] {
        let class = ann(work);
        let export = worksheet(&[("1", "Ann", on_site)]);
        folder.post(&class, &export);
        assert_eq!(folder.posted(), [posted]);
        folder.post_again(&class, &export);
        assert_eq!(folder.posted(), [posted]);
    }
}

#[test]
fn a_score_that_is_in_doubt_is_listed_and_not_posted() {
    let class = [student("Ann", "1", "")];
    for (score, cause) in [
        ("", "no score"),
        ("-1", "\"-1\" is no number from 0 to 13"),
        ("13.5", "\"13.5\" is no number from 0 to 13"),
        ("12/13", "\"12/13\" is no number"),
        ("9\nAnn,1,,8", "2 rows of the sheet are for them"),
    ] {
        let folder = MemoryFolder::graded(&class);
        match score.split_once('\n') {
            Some((_, row)) => folder.append(SHEET, row),
            None => folder.type_in(1, "score", score),
        }
        let summary = folder.post(&class, &worksheet(&[("1", "Ann", "")]));
        assert_contains(&summary, &format!("had:\n  Ann 1: {cause}"));
        assert_eq!(
            (folder.posted(), folder.sent().len()),
            (vec![String::new()], 0)
        );
    }
}

#[test]
fn the_maximum_is_the_exports_own_or_else_hers() {
    let moodle = worksheet(&[("1", "Ann", "")]);
    let bare = "Identifier,Full name,Grade\nParticipant 1,Ann,\n";
    assert_eq!(
        export(&moodle, "Grade", Some(100.0)).unwrap().maximum,
        100.0
    );
    assert_eq!(export(bare, "Grade", Some(5.0)).unwrap().maximum, 5.0);
    let scale = moodle.replace("100.00", "\"Poor\nGood\"");
    for (text, column, out_of, cause) in [
        (
            &*moodle,
            "Grade",
            Some(10.0),
            "maximum is 100, but --out-of says 10",
        ),
        (bare, "Grade", None, "add --out-of"),
        (&scale, "Grade", Some(10.0), "graded on a scale"),
        (&moodle, "Maximum grade", Some(10.0), "no place for grades"),
        (&moodle, "Status", Some(10.0), "no place for grades"),
        (CANVAS, "Final Score", Some(10.0), "is read-only"),
        (CANVAS, "SIS User ID", Some(10.0), "is read-only"),
        (CANVAS, "Hangmen", None, "  Quiz (4)\n  Hangman (5)\n"),
        ("Name,Grade\nAnn,\n", "Grade", None, "neither Canvas's"),
    ] {
        assert_contains(
            &export(text, column, out_of).err().unwrap().to_string(),
            cause,
        );
    }
}

#[test]
fn an_upload_that_we_did_not_write_is_not_replaced() {
    for name in [GRADEBOOK, ZIP] {
        let folder = MemoryFolder::default();
        let class = [student("doejane", "111", "")];
        folder.post(&class, CANVAS);
        folder.put(name, "Hers");
        let refusal = folder.refusal(&class, export(CANVAS, "Hangman (5)", None).ok());
        assert_contains(&refusal, &format!("{name} would be replaced"));
    }
}
