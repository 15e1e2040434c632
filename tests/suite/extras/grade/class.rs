//! `hangman grade --class`: from a download to a sheet of marks.

use std::fs;

use rustix::process::Signal;

use super::downloads::{BROKEN, Folder, forged, student, zip};
use crate::pty::Pty;
use crate::support::{Run, assert_contains, failure, has_control_codes, run};

/// Grades what `folder` holds as `download`, into its folder "out".
fn grade(folder: &Folder, download: &str) -> Run {
    let (download, out) = (folder.path(download), folder.path("out"));
    let run = run(&["grade", "--class", &download, "--out", &out], "");
    assert_eq!(run.code, 0, "{run:?}");
    run
}

fn sheet(folder: &Folder) -> Vec<String> {
    let sheet = folder.read("out/marks.csv");
    sheet.lines().map(str::to_owned).collect()
}

/// Each row's student, id, file, score and status.
fn who(folder: &Folder) -> Vec<String> {
    let start = |row: &String| row.split(',').take(5).collect::<Vec<_>>().join(",");
    sheet(folder)[1..].iter().map(start).collect()
}

#[test]
fn a_class_gets_a_sheet_feedback_and_a_summary() {
    let folder = Folder::of(&[
        ("class/ann/src/game.rs", &student("")),
        ("class/bob.rs", &student("repeat-costs")),
        ("class/cy/main.rs", &student("percent")),
        ("class/dee.rs", BROKEN),
    ]);
    let summary = grade(&folder, "class").stdout;
    let sheet = sheet(&folder);
    assert!(sheet[0].starts_with("\u{feff}student,id,file,score,status,sample-game,clears-"));
    assert!(sheet[0].ends_with(",plays-again,never-crashes,note"));
    assert_eq!(
        sheet[1..],
        [
            "ann,,src/game.rs,13,graded,1,1,1,1,1,1,1,1,1,1,1,1,1,",
            "bob,,bob.rs,12,graded,1,1,1,1,1,1,1,1,0,1,1,1,1,",
            "cy,,main.rs,,check,,1,1,1,1,1,1,1,1,1,1,1,1,sample-game: The grader could not make out the guesses that remain. There should be 4.",
            "dee,,dee.rs,0,graded,0,0,0,0,0,0,0,0,0,0,0,0,0,The program does not compile.",
        ]
    );
    assert_contains(&folder.read("out/feedback/bob.txt"), "FAIL repeat-free");
    assert_contains(&folder.read("out/feedback/dee.txt"), "cannot find value");
    for part in [
        "Graded 3 of 4 students",
        "hand:\n  cy: sample-game",
        "  repeat-free: 1\n",
    ] {
        assert_contains(&summary, part);
    }
}

#[test]
fn canvas_names_its_students_in_the_names_of_their_files() {
    let own_zip = zip(&[("project/main.rs", BROKEN)]);
    let download = zip(&[
        ("anon_Xy7_900_game.rs", BROKEN),
        ("doejane_101_901_my_game-1.rs", BROKEN),
        ("doejane_101_902_notes.txt", b"Notes"),
        ("doejane_LATE_102_903_work.zip", &own_zip),
        ("roesam_103_text.html", b"<p>See my email"),
    ]);
    let folder = Folder::of(&[("submissions.zip", &download)]);
    grade(&folder, "submissions.zip");
    assert_eq!(
        who(&folder),
        [
            "anon_Xy7,Xy7,game.rs,0,graded",
            "doejane,101,my_game.rs,0,graded",
            "doejane,102,work.zip/project/main.rs,0,graded",
            "roesam,103,,,check",
        ]
    );
    assert_contains(&sheet(&folder)[3], ",\"late; ");
    assert_eq!(
        folder.names_in("out/feedback"),
        [
            "anon_Xy7.txt",
            "doejane_101.txt",
            "doejane_102.txt",
            "roesam_103.txt"
        ]
    );
}

#[test]
fn moodle_names_its_students_in_the_names_of_their_folders() {
    let download = zip(&[
        ("Jose\u{301} Ruiz_7_assignsubmission_file/a.rs", BROKEN),
        (
            "Jose\u{301} Ruiz_7_assignsubmission_onlinetext/b.html",
            b"Hi",
        ),
        ("Li Wei_8_assignsubmission_file_/b.rs", BROKEN),
        ("Li Wei_9_assignsubmission_file_c.rs", BROKEN),
        ("__MACOSX/._Li Wei", b""),
    ]);
    let folder = Folder::of(&[("all.zip", &download)]);
    grade(&folder, "all.zip");
    assert_eq!(
        who(&folder),
        [
            "José Ruiz,7,a.rs,0,graded",
            "Li Wei,8,b.rs,0,graded",
            "Li Wei,9,c.rs,0,graded"
        ]
    );
}

#[test]
fn a_top_folder_is_opened_and_any_name_stays_apart_and_stays_text() {
    let folder = Folder::of(&[
        ("in/top/=1+1.txt", b""),
        ("in/top/a\x1b[2J.txt", b""),
        ("in/top/sam.pdf", b""),
        ("in/top/sam.zip", b""),
        ("in/top/sam/notes.txt", b""),
    ]);
    assert!(!has_control_codes(&grade(&folder, "in").stdout));
    let rows = who(&folder);
    assert_eq!(rows[0], "'=1+1,,,,check");
    assert_eq!(rows[2..], ["sam,,,,check", "sam,,,,check"]);
    assert_eq!(folder.names_in("out/feedback").len(), 4);
}

#[test]
fn a_submission_that_hangs_floods_or_deletes_itself_changes_no_other_mark() {
    let deletes =
        b"fn main() { std::fs::remove_dir_all(std::env::current_dir().unwrap()).unwrap() }";
    let folder = Folder::of(&[
        ("in/deletes.rs", deletes),
        (
            "in/floods.rs",
            b"fn main() { loop { println!(\"guess\") } }",
        ),
        ("in/hangs.rs", b"fn main() { loop {} }"),
        ("in/right.rs", &student("")),
    ]);
    let (download, out) = (folder.path("in"), folder.path("out"));
    run(
        &[
            "grade",
            "--timeout",
            "2",
            "--class",
            &download,
            "--out",
            &out,
        ],
        "",
    );
    assert_eq!(
        who(&folder),
        [
            "deletes,,deletes.rs,,check",
            "floods,,floods.rs,,check",
            "hangs,,hangs.rs,,check",
            "right,,right.rs,13,graded",
        ]
    );
    assert_eq!(folder.names_in("in").len(), 4);
}

#[test]
fn an_earlier_sheet_is_never_overwritten() {
    let folder = Folder::of(&[("in/a.rs", BROKEN), ("out/marks.csv", b"edited")]);
    let said = failure(&[
        "grade",
        "--class",
        &folder.path("in"),
        "--out",
        &folder.path("out"),
    ]);
    assert_contains(&said, "marks.csv exists already");
    assert_eq!(folder.read("out/marks.csv"), "edited");
}

#[test]
fn after_ctrl_c_the_finished_rows_stand_and_the_rest_say_so() {
    let folder = Folder::of(&[
        ("in/ann.rs", BROKEN),
        (
            "in/bob.rs",
            b"fn main() { std::thread::sleep(std::time::Duration::MAX) }",
        ),
    ]);
    let (download, out) = (folder.path("in"), folder.path("out"));
    let mut pty = Pty::hangman(&format!(
        "grade --timeout 600 --class '{download}' --out '{out}'"
    ));
    pty.wait_until(|_| fs::exists(folder.path("out/feedback/ann.txt")).unwrap());
    pty.signal(Signal::INT);
    assert_eq!(pty.finish().code(), Some(130));
    assert_eq!(who(&folder), ["ann,,ann.rs,0,graded", "bob,,,,check"]);
    assert_contains(&sheet(&folder)[2], "not graded");
}

#[test]
fn an_entry_that_leads_outside_the_zip_is_left_out() {
    let folder = Folder::of(&[]);
    let escape = folder.path("escaped.txt");
    let (rooted, climbing) = (format!("@{}", &escape[1..]), format!("UP/UP/UP/UP{escape}"));
    let download = zip(&[("ann.txt", b""), (&rooted, b""), (&climbing, b"")]);
    let download = forged(download, rooted.as_bytes(), escape.as_bytes());
    fs::write(folder.path("all.zip"), forged(download, b"UP/", b"../")).unwrap();
    let run = grade(&folder, "all.zip");
    assert_eq!(run.stderr.matches("leads outside").count(), 2, "{run:?}");
    assert_eq!(folder.names_in(""), ["all.zip", "out"]);
    assert_eq!(who(&folder), ["ann,,,,check"]);
}

#[test]
fn a_zip_past_the_limit_is_refused_by_its_table_of_contents() {
    let size: u32 = 0x1_2345;
    let honest = zip(&[("a.txt", &vec![0; size as usize])]);
    let claiming = |claim: u32| forged(honest.clone(), &size.to_le_bytes(), &claim.to_le_bytes());
    for (download, cause) in [
        (claiming(2 << 30), "more than the limit of 1024 MiB"),
        (claiming(5), "the zip is damaged"),
        (zip(&[]), "it holds no submission"),
    ] {
        let folder = Folder::of(&[("all.zip", &download)]);
        let (download, out) = (folder.path("all.zip"), folder.path("out"));
        assert_contains(
            &failure(&["grade", "--class", &download, "--out", &out]),
            cause,
        );
        assert_eq!(folder.names_in(""), ["all.zip"]);
    }
}
