//! Downloads that are damaged, odd or too large.

use super::super::downloads::{Folder, forged, zip};
use super::{first_cells, grade, refusal, rows};
use crate::support::assert_contains;

/// A zip of `files`, in which the one that holds `victim` fails its checksum.
fn damaged(files: &[(&str, &[u8])], victim: &[u8]) -> Vec<u8> {
    forged(zip(files), &rawzip::crc32(victim).to_le_bytes(), b"oops")
}

#[test]
fn a_damaged_entry_costs_only_its_owner_and_a_sound_download_mends_that() {
    let files: [(&str, &[u8]); 3] = [
        ("ann/a.txt", b""),
        ("ann/words.txt", b"spam"),
        ("bo/b.txt", b""),
    ];
    let folder = Folder::of(&[("in", &damaged(&files, b"spam"))]);
    let run = grade(&folder, &[]);
    assert_contains(&run.stderr, "ann/words.txt: the zip is damaged");
    assert_contains(&run.stdout, "hand:\n  ann: not graded: a file is damaged");
    assert_contains(&rows(&folder)[1], "no program");

    folder.write("in", zip(&files));
    grade(&folder, &["--resume"]);
    assert_contains(&rows(&folder)[0], "no program");
}

#[test]
fn a_students_own_zip_is_not_graded_in_part() {
    let own = damaged(
        &[("a.rs", b"fn main() {}"), ("words.txt", b"spam")],
        b"spam",
    );
    let folder = Folder::of(&[("in/ann.zip", &own)]);
    grade(&folder, &[]);
    assert_eq!(first_cells(&folder, 5), ["ann,,,,check"]);
    assert_contains(&rows(&folder)[0], "damaged");
}

#[test]
fn names_read_rightly_in_code_page_437_and_in_utf_8() {
    let download = zip(&[("JosX MuYoz ZZ/a.txt", b""), ("Łukasz/a.txt", b"")]);
    let download = forged(download, b"JosX MuYoz ZZ", b"Jos\x82 Mu\xa4oz \x80\xfd");
    let folder = Folder::of(&[("in", &download)]);
    grade(&folder, &[]);
    assert_eq!(first_cells(&folder, 1), ["José Muñoz Ç²", "Łukasz"]);
}

#[test]
fn an_entry_that_leads_outside_the_zip_is_left_out() {
    let folder = Folder::of(&[]);
    let escape = folder.path("escaped.txt");
    let rooted = format!("@{}", &escape[1..]);
    let climbing = format!("UP/UP/UP/UP{escape}");
    let download = zip(&[("ann.txt", b""), (&rooted, b""), (&climbing, b"")]);
    let download = forged(download, rooted.as_bytes(), escape.as_bytes());
    folder.write("in", forged(download, b"UP/", b"../"));
    let run = grade(&folder, &[]);
    assert_eq!(run.stderr.matches("leads outside").count(), 2, "{run:?}");
    assert_eq!(folder.names_in(""), ["in", "out"]);
    assert_eq!(first_cells(&folder, 1), ["ann"]);
}

#[test]
fn a_zip_is_held_to_the_limit_by_its_table_of_contents() {
    let size: u32 = 0x1_2345;
    let honest = zip(&[("a.txt", &vec![0; size as usize])]);
    let claiming = |claim: u32| forged(honest.clone(), &size.to_le_bytes(), &claim.to_le_bytes());
    for (download, cause) in [
        (claiming(2 << 30), "more than the limit of 1024 MiB"),
        (honest[..50].to_vec(), "no zip, or a damaged one"),
        (zip(&[]), "it holds no submission"),
    ] {
        let folder = Folder::of(&[("in", &download)]);
        assert_contains(&refusal(&folder, &[]), cause);
        assert_eq!(folder.names_in(""), ["in"]);
    }
    let folder = Folder::of(&[("in", &claiming(5))]);
    assert_contains(&grade(&folder, &[]).stderr, "a.txt: the zip is damaged");
}
