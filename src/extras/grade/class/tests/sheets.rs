//! The sheet, however the teacher and her spreadsheet have saved it.

use super::*;

fn class() -> [Student; 2] {
    [student("Ann", "1", "F"), student("Zoé", "2", "FF")]
}

#[test]
fn all_that_she_changed_stays_however_her_spreadsheet_saved_it() {
    let graded = MemoryFolder::graded(&class());
    graded.type_in(1, "score", "7");
    graded.type_in(2, "score", "12,5");
    graded.resume(&class());
    let keys = graded.cells("row-key");
    let hers = format!(
        "Week 3;Period 2;Room 4;a;b;c;d\n\
        ;;;;;\n\
        Seen;Score;student;ID;row-key;note\n\
        =B3*2;12,5;Zoé;2.00;{};\"très; \"\"bien\"\"\nindeed\"\n\
        ;;;;;\n\
        yes;7;Ann Lee;1;{}\n\
        ;=B3+B5;Total;;;\n",
        keys[1], keys[0]
    );
    let savings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{}", text.replace(';', "\t")).into(),
        in_code_page,
    ];
    for saved in savings {
        for empty_row in [";;;;;", ""] {
            let sheet = hers.replace("\n;;;;;\n", &format!("\n{empty_row}\n"));
            let folder = MemoryFolder::with_sheet(saved(&sheet));
            folder.put(RECORD, graded.text(RECORD));
            let summary = folder.resume(&[student("Late", "3", "")]);
            assert_contains(&summary, "  Ann Lee 1\n  Total\n");
            let sheet = folder.read(SHEET).unwrap();
            let shown = String::from_utf8_lossy(&sheet);
            assert!(
                sheet.starts_with(&saved(&format!("{hers};13;Late;3;"))),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_sheet_becomes_utf_8_if_its_encoding_cannot_be_kept() {
    let hers = "student,id,score,note,row-key\nZoé,,9,très bien,\n";
    let marked = format!("\u{feff}{hers}");
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [in_code_page(hers), utf_16] {
        let folder = MemoryFolder::with_sheet(saved);
        folder.resume(&[student("Юлия", "", "")]);
        assert!(folder.text(SHEET).starts_with(&format!("{marked}Юлия,")));
    }
}

#[test]
fn a_students_text_stays_text_after_a_spreadsheet_has_dropped_its_apostrophe() {
    let class = [student("=1+1", "", "")];
    let folder = MemoryFolder::graded(&class);
    let sheet = folder.text(SHEET);
    folder.put(SHEET, sheet.replace("'=", "="));
    folder.resume(&class);
    assert_eq!(folder.cells("student"), ["'=1+1"]);
    assert_eq!(folder.text(SHEET), sheet);
}

#[test]
fn a_sheet_that_could_be_misread_is_refused() {
    for (sheet, cause) in [
        ("student,id,mark\n", "no column \"score\""),
        ("", "it is empty"),
        ("\n\n", "it is empty"),
        ("student,id,score,score\n", "2 columns called \"score\""),
        ("student,id,score\nAnn,1,12,5\n", "row 2 has more cells"),
        ("student,id,score\nAnn,1,\"9\nBo,2,8\n", "never closed"),
        ("student,id,score,exact-wording\n", "graded with --exact"),
    ] {
        assert_contains(
            &MemoryFolder::with_sheet(sheet).refusal(&class(), None),
            cause,
        );
    }
}

#[test]
fn a_sheet_whose_keys_are_lost_or_mixed_up_is_refused() {
    type Mishap = fn(&mut Spreadsheet);
    let changes: [(Mishap, &str); 4] = [
        (
            |sheet| sheet.remove_column("row-key"),
            "lost its column \"row-key\"",
        ),
        (
            |sheet| sheet.rows[2].last_mut().unwrap().push('x'),
            "row 3 (Zoé 2) has a row-key that was changed",
        ),
        (
            |sheet| sheet.rows.push(sheet.rows[1].clone()),
            "row 4 (Ann 1) has the same row-key as row 2",
        ),
        (
            |sheet| sheet.rows[1][0] = "Zoé".into(),
            "row 2 (Zoé 1) has the row-key of Ann 1",
        ),
    ];
    for (change, cause) in changes {
        let folder = MemoryFolder::graded(&class());
        folder.edit(change);
        assert_contains(&folder.refusal(&class(), None), cause);
    }
}

#[test]
fn a_row_whose_key_she_emptied_is_held_since_nothing_says_what_it_is_about() {
    let folder = MemoryFolder::graded(&class());
    folder.type_in(2, "row-key", "");
    folder.resume(&class());
    assert_eq!(folder.cells("status"), ["graded", "held"]);
}

#[test]
fn a_record_that_cannot_be_read_is_refused() {
    for (record, cause) in [
        ("{\"format\":5}", "another release"),
        ("{\"for", "damaged; put back a copy"),
    ] {
        let folder = MemoryFolder::graded(&class());
        folder.put(".record.json", record);
        assert_contains(&folder.refusal(&class(), None), cause);
    }
}

#[test]
fn rows_that_were_sorted_without_their_keys_are_refused_whatever_the_names() {
    // The second pair is told apart only by its ids, as is any pair that was saved as "??".
    for class in [[("李明", ""), ("王芳", "")], [("Li", "1"), ("Li", "2")]] {
        let class = class.map(|(name, id)| student(name, id, ""));
        let folder = MemoryFolder::graded(&class);
        let keys = folder.cells("row-key");
        folder.type_in(1, "row-key", &keys[1]);
        folder.type_in(2, "row-key", &keys[0]);
        assert_contains(&folder.refusal(&class, None), "only some of the columns");
    }
}
