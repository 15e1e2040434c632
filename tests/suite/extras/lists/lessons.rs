//! A language teacher's list: notes, two answers, sentences, and a chosen column of clues.

use super::{assert_reads, assert_reads_in_silence, contents, warnings, words};
use crate::support::{Scratch, assert_contains, output, run};

/// The transcript of `game` on a list of these `entries`.
fn play(game: &[&str], entries: &str, script: &str) -> String {
    let list = Scratch::new(entries);
    output(&[game, &["--words", list.path()]].concat(), script)
}

#[test]
fn notes_sides_and_sentences_are_not_odd() {
    assert_reads_in_silence(
        &contents("answer-variants.csv"),
        "(to) SWIM\tnadar\nGREY/GRAY\tgris\nDE OTTER\tnutria\nSEAL (animal)\tfoca\n",
    );
    assert_reads_in_silence(
        &contents("phrases-with-signs.csv"),
        "¿QUÉ TAL?\tHow are you?\nSÍ, CLARO\tOf course\n¡HASTA LUEGO!\tSee you\n",
    );
    assert_reads_in_silence(
        "Ça va ?\nWell... yes.\nTV / television\ngo (went, gone)\nsee (saw, seen)\nbe (was, been)\n",
        "ÇA VA ?\nWELL... YES.\nTV / TELEVISION\nGO (went, gone)\nSEE (saw, seen)\nBE (was, been)\n",
    );
}

#[test]
fn the_same_signs_are_odd_anywhere_else() {
    for entry in [
        "mÃ¡s",
        "a,b",
        "otter,",
        "otter.png",
        "? otter",
        "seal (a",
        "(seal)",
        "a // b",
        "bueno/a",
    ] {
        let said = warnings(format!("heron\nbadger\n{entry}\n"));
        assert_contains(&said, "line 3 looks odd");
    }
}

#[test]
fn a_note_that_gives_its_word_away_is_odd() {
    let said = warnings("go (went)\nsee (saw)\nput (put)\n");
    assert_contains(&said, "line 3 looks odd");
}

#[test]
fn length_counts_each_answer_by_itself() {
    let list = "grey/gray\nelephant\n";
    for (length, shown) in [("4", "\n----/----\n"), ("8", "\n--------\n")] {
        let solo = ["solo", "--length", length, "--guesses", "1"];
        let transcript = play(&solo, list, "z\ny\n");
        assert_eq!(transcript.matches(shown).count(), 2, "{transcript}");
    }
}

#[test]
fn a_slash_on_most_lines_may_be_a_separator() {
    let list = "otter/nutria\nbadger/tejón\n";
    assert_contains(&warnings(list), "line 1 looks odd");
    assert_contains(&words(list, &[]).stderr, " --separator /\n");
}

#[test]
fn solo_shows_a_note_and_does_not_count_its_letters() {
    let transcript = play(&["solo", "--length", "4"], "(to) swim", "t\n?\nswim\n");
    assert_contains(&transcript, "\n(to) ----\n");
    assert_contains(&transcript, "guess: t\nWrong!");
    assert_contains(&transcript, "Hint: try S.");
    assert_contains(&transcript, "answer: (to) SWIM\nYou win");
}

#[test]
fn every_view_shows_a_note_from_the_start() {
    for (view, shown) in [("spoken", "(to), space, blank"), ("drawn", "(to)   _ _\n")] {
        assert_contains(&play(&["solo", "--view", view], "(to) go", ""), shown);
    }
}

#[test]
fn either_side_wins_when_it_is_typed_or_spelled_out() {
    for script in ["grey\n", "gray\n", "g\nr\na\ny\n"] {
        let transcript = play(&["solo"], "grey/gray", script);
        assert_contains(&transcript, ": GREY/GRAY\n");
        assert_contains(&transcript, "You win");
    }
    for script in ["grey\n", "gray\n"] {
        assert_contains(&play(&["jumble"], "grey/gray", script), "You guessed it!");
    }
}

#[test]
fn jumble_leaves_a_note_as_it_is() {
    let transcript = play(&["jumble"], "ox (animal)", "animal\nox\ny\n\n");
    assert_contains(&transcript, "Jumbled word: XO (animal)\n");
    assert_contains(&transcript, "animal\nSorry");
    assert_contains(&transcript, "ox\nYou guessed it!");
    assert_contains(&transcript, "The word was OX (animal).");
}

#[test]
fn evil_moves_only_among_entries_with_the_same_notes() {
    let list = "(to) cut\n(to) sit\n(my) cat\nhat\n";
    let script = "cut\ncat\nhat\nz\ny\n".repeat(4);
    let evil = ["solo", "--evil", "--guesses", "1", "--seed", "1"];
    let transcript = play(&evil, list, &script);
    assert_contains(&transcript, "answer: (my) CAT");
    assert_contains(&transcript, "answer: HAT");
    assert_contains(&transcript, "The puzzle was (to) SIT.");
    assert!(!transcript.contains("CUT"), "{transcript}");
}

#[test]
fn the_solver_guesses_no_letter_for_a_note_and_needs_only_one_side() {
    let list = Scratch::new("seal (animal)\nseal (wax)\ngrey/gray\n");
    let rated = run(&["solve", "--all", list.path(), "--words", list.path()], "");
    assert_eq!(rated.stderr, "The solver won 3 of 3 (100.00%).\n");
    assert_contains(&rated.stdout, "SEAL (wax)\twon\t0\t");
    let aloud = output(&["solve", "seal (wax)", "--words", list.path()], "");
    assert_contains(&aloud, "---- (wax) (1 word still fits: SEAL)");
}

#[test]
fn the_column_of_clues_can_be_chosen() {
    let wide = contents("wide-no-header.csv");
    let clued = "OTTER\ta river mammal\nBADGER\ta digging mammal\nHERON\ta wading bird\n";
    let chosen = ["--column", "1", "--clue-column", "2"];
    assert_eq!(words(&wide, &chosen).stdout, clued);
    let details = words(&wide, &["--column", "1"]).stderr;
    assert_contains(&details, " --column 1 --clue-column 2\n");
    for list in [
        "Title\nsana;suomi;clue\notter;saukko;swims\n",
        r#"[{"word": "otter", "clue": "swims", "suomi": "saukko"}]"#,
    ] {
        let read = words(list, &["--clue-column", "Suomi"]).stdout;
        assert_eq!(read, "OTTER\tsaukko\n");
    }
    assert_contains(&words("", &chosen).stderr, "no playable entry");
    for (column, cause) in [("9", "matches no column"), ("1", "the column of the words")] {
        let refusal = words(&wide, &["--column", "1", "--clue-column", column]);
        assert_eq!(refusal.code, 1);
        assert_contains(&refusal.stderr, cause);
    }
}

#[test]
fn an_example_is_the_clue_only_if_there_is_no_other() {
    assert_reads_in_silence(
        &contents("sentence-column.csv"),
        "OTTER\tThe otter swam away.\nHERON\tA heron stood still.\n",
    );
    for header in ["word,example,clue", "English,Example,French"] {
        assert_reads(
            format!("{header}\notter,It swam.,loutre\n"),
            "OTTER\tloutre\n",
        );
    }
}

#[test]
fn a_row_that_does_not_match_its_header_is_odd() {
    let stray_cell = contents("stray-cell-as-clue.csv");
    assert_reads(&stray_cell, "OTTER\nBADGER\nSHY\nHERON\n");
    assert_contains(&warnings(&stray_cell), "line 4 looks odd");
    let wrapped = contents("quizlet-wrapped-clue.txt");
    assert_contains(&warnings(wrapped), "line 3 looks odd");
    assert_eq!(
        warnings("word,kind,clue\ncat,noun,\ndog,noun\nfox,,sly,,\n"),
        ""
    );
}

#[test]
fn a_doubt_names_the_earliest_line() {
    for list in [
        &contents("foreign-header-wide.csv"),
        "sana, vihje\nsaukko, otter\nR2-D2, robot\n",
    ] {
        assert_contains(&warnings(list), "but line 1 was taken for an entry");
    }
}

#[test]
fn lines_without_a_bullet_are_headings_if_most_have_one() {
    assert_reads(
        contents("bullets-headings.txt"),
        "DER OTTER, -\tvydra\nDER DACHS, -E\tjezevec\nDIE MAUS\tmyš\nSCHWIMMEN\tplavat\nGRABEN\tkopat\n",
    );
    assert_reads("otter\n- badger\nheron\n", "OTTER\n'- BADGER\nHERON\n");
}

#[test]
fn a_separator_is_its_whole_run_of_signs() {
    let list = contents("triple-colon.txt");
    assert_contains(&warnings(&list), "the lines were split at \":::\"");
    for run in [":::", ":=", "==>", "<=>", "-->", "---", "<->"] {
        assert_reads(
            list.replace(":::", run),
            "OTTER\tnutria\nBADGER\ttejón\nHERON\tgarza\n",
        );
    }
    assert_reads("one:-a\ntwo:-b\n", "ONE\t'-a\nTWO\t'-b\n");
}
