//! The same entries, in many layouts.

use std::fs;

use super::{assert_reads, contents, sample};
use crate::support::output;

#[test]
fn one_table_reads_the_same_in_many_layouts() {
    for table in [
        "word,clue\ndog,\"barks, fetches\"\nname,what you go by\n",
        "Hint;TERM\nbarks, fetches;dog\nwhat you go by;name\n",
        "sep=|\ndog|barks, fetches\nname|what you go by\n",
        "name,definition\ndog, \"barks, fetches\" \nname, what you go by\n",
        "\"dog\", \"barks, fetches\", \"\"\n\"name\", \"what you go by\", \"\"\n",
        "dog, barks, fetches\nname, what you go by\n",
        "By,me\nDate,today\n,\n#,Word,Page,Clue\n1,dog,4,\"barks,\nfetches\"\n2,name,5,what you go by\n",
        "dog,\"barks,\nfetches\"\nname,what you go by\n",
        "dog,\"barks,\tfetches\"\nname,what you go by\n",
        "1\tdog\tbarks, fetches\t\n2\tname\twhat you go by\t\n",
        "| Word | Clue |\n|---|:--|\n| **dog** | barks, fetches |\n| name | what you go by |\n",
        "Animal,Clue\ndog,\"barks, fetches\"\nname,what you go by\n",
        "#html:true\n<b>dog</b>[sound:d.mp3]\tbarks,<br>fetches\nname\t<div>what&nbsp;you go by</div>\n",
        "dog\t\x1b[31mbarks\x1b[0m,\x07 fetches\0\nname\twhat you \x1b]0;title\x07go by\n",
    ] {
        assert_reads(table, "DOG\tbarks, fetches\nNAME\twhat you go by\n");
    }
}

#[test]
fn one_list_reads_the_same_in_many_layouts() {
    for list in [
        "# week 3, easy\nfish\nname\n\nsea  lion\nFISH\n",
        "Word\nfish\nname\nsea lion\n",
        "\"fish\"\n\"name\"\n\"sea lion\"\n",
        "fish,\nname,\nsea lion,\n",
        "fish, name, sea lion",
        "1. fish\n2. name\n3) sea lion\n",
        "\t\u{fb01}sh\n\tna\u{ad}me\n\tsea\u{a0}lion\n",
        "Word,Page\nfish,1\nname,2\nsea lion,3\n",
        "3\nfish/S po:noun\nname\tst:name\nsea lion/M\n",
        "Week 3\nSet A\n1 fish\n2 name\nSet B\n3.sea lion\n",
        "<kvtml><e><o>fish</o><t/></e><e><o>name</o></e><e><o>sea lion</o></e></kvtml>",
    ] {
        assert_reads(list, "FISH\nNAME\nSEA LION\n");
    }
}

#[test]
fn a_rare_separator_is_punctuation_and_a_short_line_is_a_phrase() {
    assert_reads("cat\nhello, world\ndog\n", "CAT\nHELLO, WORLD\nDOG\n");
    assert_reads("cat\n\"hello, world\"\ndog\n", "CAT\nHELLO, WORLD\nDOG\n");
    assert_reads("a b c d e f g h i j\n", "A B C D E F G H I J\n");
}

#[test]
fn words_read_the_same_in_json_and_among_counts_quotes_and_headings() {
    for list in [
        r#"{"about": "A list", "words": ["otter", "sea lion", "name"]}"#,
        r#"[{"name": "river", "words": ["otter"]}, {"name": "other", "words": ["sea lion", "name"]}]"#,
        r#"{"a": {"easy": ["otter"]}, "b": {"easy": ["sea lion", "name"]}}"#,
        r#"[["otter"], ["sea lion", "name"]]"#,
        r#"{"a": {"otter": "", "sea lion": ""}, "b": {"name": ""}}"#,
        r#"{"meta": 1, "words": {"otter": 9, "sea lion": 4, "name": 1}}"#,
        r#"{"otter": 9, "sea lion": 4, "name": 1}"#,
        r#"{"1": "otter", "2": "sea lion", "3": "name"}"#,
        r#"[{"id": 1, "text": "otter"}, {"id": 2, "text": "sea lion"}, {"id": 3, "text": "name"}]"#,
        "otter 91\nsea lion 4.5\nname 3\n",
        "'otter',\n'sea lion',\n'name',\n",
        "“otter”\n“sea lion”\n“name”\n",
        "Animals:\n- otter\n- sea lion\n\n== Other ==\n- name\n",
    ] {
        assert_reads(list, "OTTER\nSEA LION\nNAME\n");
    }
}

#[test]
fn clues_read_the_same_in_json_and_after_any_sign() {
    for list in [
        r#"{"otter": "swims, dives", "x-ray": "sees: bones"}"#,
        r#"{"a": {"otter": "swims, dives"}, "b": {"x-ray": "sees: bones"}}"#,
        r#"{"about": {"by": "me"}, "all": [{"word": "otter", "clue": "swims, dives"}, {"word": "x-ray", "clue": "sees: bones"}]}"#,
        r#"{"otter": {"clue": "swims, dives"}, "x-ray": {"clue": "sees: bones"}}"#,
        r#"[{"otter": "swims, dives"}, {"x-ray": "sees: bones"}]"#,
        r#"[{"hint": "swims, dives", "word": "otter"}, {"word": "x-ray", "level": 2, "hint": "sees: bones"}]"#,
        r#"[{"word": "otter", "hints": ["swims, dives", "b"]}, {"word": "x-ray", "hints": ["sees: bones"]}]"#,
        r#"[{"dica": "swims, dives", "palavra": "otter"}, {"dica": "sees: bones", "palavra": "x-ray"}]"#,
        r#"[["otter", "swims, dives"], ["x-ray", "sees: bones"]]"#,
        "question;answer\nswims, dives;otter\nsees: bones;x-ray\n",
        "otter - swims, dives\nx-ray – sees: bones\n",
        "otter\u{a0}-\u{a0}swims, dives\nx-ray - sees: bones\n",
        "otter—swims, dives\nx-ray—sees: bones\n",
        "[Week 1]\n1. **otter**: swims, dives\n2. **x-ray**: sees: bones\n",
        "otter = swims, dives\nx-ray=sees: bones\n",
        "[Animals]\notter;swims, dives\n# a comment; with a separator\nx-ray;sees: bones\n",
        "#id;word;clue\n1;otter;swims, dives\n#2;gone;for now\n3;x-ray;sees: bones\n",
        "#separator:Semicolon\n#columns:Clue;Word;Tags\n#tags column:3\nswims, dives;otter;a\nsees: bones;x-ray;b\n",
        "| A | B |\n|-|-|\n| otter | swims, dives |\n\n| A | B |\n|-|-|\n| x-ray | sees: bones |\n|-|-|\n",
        "| otter | swims, dives |\n| x-ray | sees: bones |\n",
    ] {
        assert_reads(list, "OTTER\tswims, dives\nX-RAY\tsees: bones\n");
    }
}

#[test]
fn one_entry_keeps_its_clue() {
    for list in [
        "otter\tswims, dives\n",
        r#"[{"word": "otter", "clue": "swims, dives"}]"#,
    ] {
        assert_reads(list, "OTTER\tswims, dives\n");
    }
}

#[test]
fn the_second_language_of_kvtml_is_the_clue_only_without_a_comment() {
    let list = contents("two-languages.kvtml")
        .replace("Otter</text>", "Otter</text><comment>swims</comment>");
    assert_reads(
        list.replace("Dachs</text>", "Dachs</text><comment/>"),
        "OTTER\tswims\nDACHS\tblaireau\n",
    );
}

#[test]
fn a_control_code_is_removed_however_it_is_spelled() {
    for list in [
        "<kvtml><e><o>ot&#155;ter</o><t>sw&#x202e;ims</t></e><e><o>cat</o></e></kvtml>",
        r#"{"ot\u001b[31mter": "sw\u009bims", "cat": ""}"#,
        "word,clue\not&#x200b;ter,sw&#x202e;ims\ncat\n",
    ] {
        assert_reads(list, "OTTER\tswims\nCAT\n");
    }
}

#[test]
fn hunspell_leaves_out_what_its_affix_file_rules_out() {
    assert_eq!(
        output(&["words", &sample("forbidden.dic")], ""),
        "OTTER\nLANTERN\n"
    );
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list.dic");
    for (affixes, kept, banned) in [
        ("ONLYINCOMPOUND o", "S", "So"),
        ("FLAG long\nFORBIDDENWORD Fw", "aFwb", "abFw"),
        ("FLAG num\nNEEDAFFIX 7", "17,70", "17,7"),
        ("AF 2\nAF S\nAF Sd\nFORBIDDENWORD d", "1", "2"),
        (
            "NEEDAFFIX h\nONLYINCOMPOUND o\nSFX a er er .\nSFX b 0 0/o .\nSFX b 0 s .",
            "ha",
            "hb",
        ),
    ] {
        fs::write(list.with_extension("aff"), affixes).unwrap();
        fs::write(
            &list,
            format!("3 words\notter/{kept}\nbadj/{banned} po:noun\nlantern\tst:lantern\n"),
        )
        .unwrap();
        let words = output(&["words", list.to_str().unwrap()], "");
        assert_eq!(words, "OTTER\nLANTERN\n", "{affixes}");
    }
}
