//! What each site's export may look like, and where its grades go.

use super::*;

const CANVAS: &str = "Student,ID,Section,Quiz (4),Quiz (6),Hangman (5)\n\
    Points Possible,,,4,6,26\nAnn,1,A,,,\n";

fn parse(text: &str, column: Option<&str>) -> Result<Export> {
    Export::parse(
        text.as_bytes(),
        UNIX_EPOCH + Duration::from_secs(1_800_000_000),
        column,
        None,
    )
}

#[track_caller]
fn refusal(text: &str, column: Option<&str>) -> String {
    parse(text, column).err().unwrap().to_string()
}

/// The summary and gradebook.csv.
fn post(class: &[Student], text: &str) -> (String, String) {
    let folder = MemoryFolder::default();
    let export = parse(text, None).unwrap();
    let summary = folder.run(class, &report_on, Some(export)).unwrap();
    (summary, folder.text(GRADEBOOK))
}

#[test]
fn canvas_takes_an_assignments_title_with_or_without_its_number() {
    for (column, maximum) in [("hangman", 26.0), ("Hangman (5)", 26.0), ("Quiz (6)", 6.0)] {
        assert_eq!(parse(CANVAS, Some(column)).unwrap().maximum, maximum);
    }
    assert!(refusal(CANVAS, Some("Quiz")).ends_with("these:\n  Quiz (4)\n  Quiz (6)"));
    assert_contains(
        &refusal(CANVAS, None),
        "add --grade-column with the assignment's title",
    );
}

#[test]
fn canvas_may_give_the_names_two_columns_and_then_drops_their_suffixes() {
    let export = "LastName,FirstName,ID,Section,Hangman (5)\nPoints Possible,,,,26\n\
        O'Neil,Al,3,A,\nDoe,John,4,A,\nRoe,Sam,5,A,\n";
    let class = [("oneilal", "3"), ("doejohnjr", "4"), ("roesamantha", "5")];
    let folder = MemoryFolder::default();
    folder.post(&class.map(|(name, id)| student(name, id, "F")), export);
    assert_eq!(folder.posted(), ["24", "24", ""]);
}

#[test]
fn moodles_grades_are_found_before_the_maximum_unless_that_is_unclear() {
    let header = "ID,Name,Nummer,Status,Bewertung,Bestwertung,Änderbar,Kommentar\n";
    for rows in [
        "Teilnehmer1,Ann,7,-,,20,Ja,\n",
        "Teilnehmer1,Ann,7,-,15,20,Ja,\nTeilnehmer2,Bo,8,-,15,20,Ja,\n",
        "Teilnehmer1,Ann,7,-,,20,Ja,a;b;c;d;e;f;g;h;i;j\n",
    ] {
        assert_eq!(
            parse(&format!("{header}{rows}"), None).unwrap().maximum,
            20.0
        );
    }
    let unclear =
        "ID,Name,Abteilung,Nummer,Status,Bewertung,Bestwertung\nTeilnehmer1,Ann,,7,-,,20\n";
    assert_contains(&refusal(unclear, None), "add --grade-column");
}

#[test]
fn moodle_gets_a_date_that_it_can_read_beside_each_mark_of_ours() {
    let date = "\"Freitag, 2. Oktober 2026, 14:03\"";
    let export = format!(
        "ID,Name,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Kommentar\n\
        Teilnehmer1,Ann,,13,Ja,{date},{date},\n\
        Teilnehmer2,Bo,,13,Ja,{date},-,\n\
        Teilnehmer3,Cy,5,13,Ja,{date},{date},\n"
    );
    let class = [("Ann", "1"), ("Bo", "2"), ("Cy", "3")].map(|(name, id)| student(name, id, ""));
    let (_, gradebook) = post(&class, &export);
    assert_contains(
        &gradebook,
        &format!("Ann,13,13,Ja,{date},2027-01-15T08:00:00Z,\n"),
    );
    assert_contains(&gradebook, &format!("Bo,13,13,Ja,{date},-,\n"));
    assert_contains(&gradebook, &format!("Cy,5,13,Ja,{date},{date},\n"));

    let english = export.replace("Bewertet", "Last modified (grade)");
    assert!(!post(&class, &english).1.contains("2027"));
}

#[test]
fn a_group_is_found_beyond_moodles_markers_who_may_not_store_a_0() {
    for header in [
        "Identifier,Full name,Status,Group,Marker 1,Marker 2,Grade,Maximum grade",
        "ID,Name,Status,Gruppe,Bewerter/in 1,Bewerter/in 2,Bewertung,Bestwertung",
    ] {
        let export = format!("{header}\nP 7,Ann,-,1,,,,13\nP 8,Bo,-,2,1,,,13\n");
        let (summary, gradebook) = post(&[student("1", "1", "F")], &export);
        assert_contains(&gradebook, "Ann,-,1,,,12,13\nP 8,Bo,-,2,1,,,13\n");
        assert!(!summary.contains("mark of 0"));
        let (summary, _) = post(&[student("1", "1", &"F".repeat(13))], &export);
        assert_contains(&summary, "may not store a mark of 0");
    }
}

#[test]
fn an_export_whose_columns_were_moved_is_refused_for_that() {
    for (text, column) in [
        (
            "Full name,Identifier,Grade,Maximum grade\nAnn,Participant 1,,9\n",
            None,
        ),
        (
            "Identifier,Full name,Maximum grade,Grade\nParticipant 1,Ann,9,\n",
            None,
        ),
        (
            "ID,Student,Section,Hangman (5)\n1,Ann,A,\n",
            Some("Hangman"),
        ),
        (
            "Student,Hangman (5),ID,Section\nAnn,,1,A\n",
            Some("Hangman"),
        ),
        (
            "Student,Section,ID,Hangman (5)\nAnn,A,1,\n",
            Some("Hangman"),
        ),
    ] {
        assert_contains(&refusal(text, column), "not in the order");
    }
}
