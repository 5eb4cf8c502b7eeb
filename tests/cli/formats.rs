//! Lists as people keep them give the words of the clean list, or a message.

use encoding_rs::{KOI8_R, WINDOWS_1252};

use crate::support::{Sandbox, gzipped};

const WORDS: &str = "crane señor slate";

/// From a path and from a pipe, however the text is saved.
#[track_caller]
fn assert_reads(text: &str, arguments: &str, words: &str) {
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.into(),
        format!("\u{feff}{}", text.trim_end()).into(),
        text.replace('\n', "\r").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        WINDOWS_1252.encode(text).0.into(),
        gzipped(text.as_bytes()),
    ] {
        let sandbox = Sandbox::new().with_file("list", bytes);
        for script in ["wordle-grep -d list", "cat list | wordle-grep -n 5"] {
            let run = sandbox.sh(&format!("{script} {arguments}"));
            let notes: Vec<&str> =
                run.stderr.lines().filter(|note| !note.contains("guessed to be windows-1252")).collect();
            assert_eq!((&*run.words(), notes), (words, Vec::new()), "{text:?}: {run:?}");
        }
    }
}

#[test]
fn lists_from_an_editor() {
    for text in [
        "crane\nseñor\nslate\n",
        "# my words\n\n  CRANE \n\tSeñor\n\n# other\nslate\ncrane\n",
        "06\ncrane\nice cream\nseñor\nit's\nslate\n",
        "crane/S\nseñor\nslate/DS\n",
        "crane señor slate",
        "crane, señor,\nslate\n",
        "C\ncrane crane crane\nS\nseñor slate\nslate slate slate slate\n",
        "C\ncrane,cat,cathedral\nS\nseñor,so,sun,slate\n",
        "[crane, señor, slate]",
        "words = ('crane', 'señor', 'slate')",
    ] {
        assert_reads(text, "", WORDS);
    }
}

#[test]
fn tables_from_a_spreadsheet() {
    for text in [
        "words,count\ncrane,3\nseñor,2\nslate,1\n",
        "Count;Words\n3,5;CRANE\n;\n2;SEÑOR\n1;SLATE\n",
        "Guess list\n\nindex\twords\tnotes\n1\tcrane\tlarge\n2\tseñor\ttitle\n3\tslate\tstone\n",
        "words count\ncrane 3\nseñor 2\nslate 1\n",
        "\"words\",\"notes\"\n\"crane\",\"bird, or\nhoist\"\n\"señor\",\"\"\"Mr\"\"\"\n\"slate\",stone\n",
        "\"words\"\n\"crane\"\n\"señor\"\n\"slate\"\n",
        "Words\ncrane\nseñor\nslate\n",
        "vocab,count\ncrane,3\nseñor,2\nslate,1\nTotal,6\n",
        "vocab,tally\ncrane,3\nseñor,2\nslate,1\n",
        "cat\ncrane,7\ndog\nseñor\nslate,3\n",
        "words\tnotes\ncrane\ncat\nseñor\trare\ndog\nslate\n",
        "crane,TRUE\nseñor,FALSE\nslate,TRUE\ncat,FALSE\n",
        "Vocab,Taken\ncrane,noun\nseñor,other\nslate,noun\ncat,other\n",
    ] {
        assert_reads(text, "", WORDS);
    }
}

#[test]
fn a_header_over_numbers_alone_is_no_word() {
    assert_eq!(Sandbox::with_words("count 3 2 1").run("-----").assert_notes(1, "no word").stdout, "");
}

#[test]
fn a_bad_count_does_not_cost_its_word() {
    for count in ["about 1200", "#DIV/0!", "inf", "１２"] {
        for header in ["", "word,count\n", "vocab,count\n"] {
            let text = format!("{header}crane,{count}\nseñor,20\nslate,10\nand,7\n");
            let run = Sandbox::new().with_file("words", &text).run("-----");
            assert_eq!(run.assert_notes(0, "1 count").words(), WORDS, "{text}");
        }
    }
}

#[test]
fn two_word_columns_need_a_choice() {
    let text = "english,spanish,count\nbirds,crane,3\nmister,señor,2\nstone,slate,1\n";
    Sandbox::new().with_file("words", text).assert_refuses(&[
        ("-----", "1 (english) & 2 (spanish) & --field"),
        ("--field french", "french & 2 (spanish)"),
        ("--field 4", "'4' & 3 (count)"),
    ]);
    assert_reads(text, "--field Spanish", WORDS);
    assert_reads(text, "--field 2", WORDS);
}

#[test]
fn counts_rank_the_words_and_ranks_do_not() {
    for text in [
        "slate 7\ncrane 23135851162\nseñor 120\n",
        "1,slate,0.01\n2,crane,0.05\n3,señor,0.02\n",
        "      1 slate\n      3 crane\n      2 señor\n",
        "slate: 1\ncrane: 3\nseñor: 2\n",
        "cat\ndog\nseñor,2\nslate\nant\nbee\ncrane,9\n",
        r#"{"slate": {"count": 1, "pos": "n"}, "crane": {"count": 9, "pos": "other"}, "señor": {"count": 2}}"#,
        "slate,3\ncrane,2\nseñor,4\nCRANE,3\n",
        "{\"slate\": 1, \"crane\": 30, \"señor\": 2}",
        "[{\"word\": \"slate\", \"count\": 1}, {\"word\": \"crane\", \"count\": 9}, {\"word\": \"señor\", \"count\": 2}]",
    ] {
        assert_reads(text, "--sort common", WORDS);
    }
    assert_reads("1,house\n2,sheva\n3,xyzzy\n", "--sort common -m 1", "house");
}

#[test]
fn lists_from_a_games_source() {
    for text in [
        r#"["crane","se\u00f1or","slate"]"#,
        "{\n  \"words\": [\"crane\"],\n  \"valid\": [\"señor\", \"slate\"]\n}\n",
        "const words=['crane','señor','slate'];",
        "// Every valid guess\nexport const WORDS: string[] = [\n  \"crane\", /* first */\n  \"señor\",\n  \"slate\",\n];\n",
        "const words = \"crane señor slate\".split(\" \");",
        "first='crane\\nseñor'.split('\\n'),other=['slate']",
        "export const words = `\ncrane\nseñor\nslate\n`.trim().split(/\\s+/);\n",
        r#"[{"name": "crane", "score": 3}, {"name": "señor", "score": 2}, {"name": "slate", "score": 1}]"#,
        r#"{"about": {"title": "Daily", "build": 2}, "words": ["crane", "señor", "slate"]}"#,
        "var La=[\"crane\"],Ta=[\"señor\",\"slate\"]",
    ] {
        assert_reads(text, "", WORDS);
    }
    assert_reads(r#"{"valid": ["other"], "answers": ["crane", "señor", "slate"]}"#, "--field answers", WORDS);
    Sandbox::new().with_file("words", r#"["crane", "sla"#).run("-c").assert_refused("not valid JSON");
}

#[test]
fn words_on_both_sides_of_an_object_get_a_note() {
    let text = r#"{"crane": "hoist", "señor": "title", "slate": "stone"}"#;
    let run = Sandbox::new().with_file("words", text).run("-----");
    assert_eq!(run.assert_notes(0, "--field @keys").words(), "hoist title stone");
    assert_reads(text, "--field @keys", WORDS);
    assert_reads(text, "--field @values", "hoist title stone");
    assert_reads(r#"{"crane": ["hoist"], "señor": {"word": "title"}, "slate": 1}"#, "--field @keys", WORDS);
}

#[test]
fn lines_that_are_skipped_for_a_number_get_a_note() {
    let sandbox = Sandbox::new().with_file("words", "cat\ncrane 3\ndog\nseñor\nant\nbee\n7 slate\n");
    assert_eq!(sandbox.run("-----").assert_notes(0, "skipped & --format words").words(), "señor");
    sandbox.assert_finds(&[("--format words", WORDS)]);
}

#[test]
fn prose_gets_a_note_even_if_one_line_is_a_word() {
    let text = "The crane flew by the old house\nand then it sat on the roof for a while\nalone\n";
    let run = Sandbox::new().with_file("words", text).run("-----");
    assert_eq!(run.assert_notes(0, "--format words").words(), "alone");
}

#[test]
fn the_layout_can_be_declared() {
    let prose = "The crane flew by.\nIt met a señor on the old slate roof,\nand sat.\n";
    Sandbox::new().with_file("words", prose).run("-----").assert_notes(1, "2 lines & --format words");
    assert_reads(prose, "--format words", WORDS);
    assert_reads("crane\nother words\nseñor\nslate\n", "--format lines", WORDS);
}

#[test]
fn a_legacy_accent_may_come_late() {
    let text = "abc\n".repeat(1 << 20) + "señor\n";
    let run = Sandbox::new().with_file("words", WINDOWS_1252.encode(&text).0).run("se-or");
    assert_eq!(run.assert_notes(0, "windows-1252").words(), "señor");
}

#[test]
fn a_stray_byte_costs_its_line_only() {
    let run = Sandbox::new().with_file("words", b"se\xc3\xb1or\ncr\xffne\nslate\n").run("-----");
    assert_eq!(run.assert_notes(0, "skipped 1 line").words(), "señor slate");
}

#[test]
fn a_doubtful_encoding_is_named() {
    let text = "слово\nкнига\nвремя\nчеловек\nработа\nжизнь\nвопрос\nсторона\n";
    let sandbox = Sandbox::new().with_file("words", KOI8_R.encode(text).0);
    assert_eq!(sandbox.run("к----").assert_notes(0, "KOI8 & --encoding").words(), "книга");
    sandbox.assert_finds(&[("к---- --encoding koi8-r", "книга")]);
}

#[test]
fn encodings_that_pass_for_latin_1_are_doubted() {
    let french = "abbés\nélève\nétude\ndéjà\nmétro\nbébés\ncafés\nlycée\nmusée\népées\nrésumé\n".repeat(9);
    let sandbox = Sandbox::new().with_file("words", encoding_rs::MACINTOSH.encode(&french).0);
    sandbox.run("-c").assert_notes(0, "--encoding");
    sandbox.assert_finds(&[("abb-s --encoding macintosh", "abbés")]);
}

#[test]
fn markup_that_cannot_be_read_is_named() {
    for (text, kind) in [
        (
            "<!DOCTYPE html>\n<title>Words</title>\n<p>This page was not found, so try another.<ul><li>about</li></ul>\n",
            "HTML",
        ),
        ("<?xml version=\"1.0\"?>\n<words>\n<w>crane</w>\n</words>\n", "XML"),
        (
            "<d>\n<e><en>house</en><fr>foyer</fr></e>\n<e><en>apple</en><fr>pomme</fr></e>\n</d>\n",
            "en (house) & --field",
        ),
        ("{\\rtf1\\ansi\ncrane\\par\nslate\\par\n}", "RTF"),
        ("INSERT INTO t VALUES('crane','noun');\nINSERT INTO t VALUES('slate','other');\n", "SQL"),
    ] {
        Sandbox::new().with_file("words", text).run("-----").assert_refused(kind);
    }
}

#[test]
fn another_length_is_offered_only_if_the_list_has_one() {
    assert!(!Sandbox::with_words("12 34").run("-----").assert_notes(1, "no word").stderr.contains("-n"));
}

#[test]
fn definitions_are_read_by_the_option_that_the_note_names() {
    let text =
        "CRANE a bird, or else a hoist\nSEÑOR a title, among other things\nSLATE a stone which splits\n";
    Sandbox::new().with_file("words", text).run("-----").assert_notes(1, "3 lines & line 1 & --field 1");
    assert_reads(text, "--field 1", WORDS);
}

#[test]
fn a_least_count_applies_to_the_sum_and_needs_counts() {
    assert_reads("crane,2\nother,3\nCRANE,2\nseñor,4\nslate,9\n", "--min-count 4", WORDS);
    Sandbox::with_words(WORDS)
        .assert_refuses(&[("--min-count 4", "no counts"), ("-d builtin --min-count 4", "no counts")]);
}

#[test]
fn brackets_without_end_are_refused() {
    Sandbox::new()
        .with_file("words", format!("f({}", "([ ".repeat(300_000)))
        .run("-----")
        .assert_refused("deep");
}

#[test]
#[ignore = "needs Debian's word lists"]
fn no_system_dictionary_gets_a_note_about_its_lines() {
    for entry in std::fs::read_dir("/usr/share/dict").unwrap().map(|entry| entry.unwrap().path()) {
        if !entry.is_file() || entry.to_string_lossy().contains("README") {
            continue;
        }
        for length in [2, 3, 5, 8] {
            let run = Sandbox::new().run(&format!("-d {} -n {length} -c", entry.display()));
            assert!(run.code < 2 && !run.stderr.contains("to hold a word"), "{run:#?}");
        }
    }
}

#[test]
fn a_long_table_loses_no_row_to_its_fast_path() {
    let filler = "elephant,1\n".repeat(3000);
    let text = format!(
        "{filler}**crane**,2\n{filler}cat,1,\"long\nother,1\n\"\nseñor,3\n{filler}cat,1\nslate\n{filler}Total,12007"
    );
    assert_reads(&text, "", WORDS);
    let sandbox =
        Sandbox::new().with_file("table", format!("crane,2\n{}slate,many\n{filler}", filler.repeat(5)));
    sandbox.run("-d table -----").assert_notes(0, "line 15002");
}

#[test]
fn a_comment_of_any_length_does_not_decide_the_layout() {
    for (opener, line, closer, list) in [
        ("/*", " * Anyone may copy these words.", " */", "const words = [\"crane\", \"slate\"];"),
        ("#", "# Anyone may copy these words.", "#", "crane,5\nslate,3\n"),
        ("//", "// Anyone may copy these words.", "//", "words = [\n  'crane',\n  'slate',\n]\n"),
    ] {
        for lines in [1, 530, 20_000] {
            let sandbox = Sandbox::new().with_file(
                "words",
                format!("{opener}\n{}{closer}\n{list}", format!("{line}\n").repeat(lines)),
            );
            sandbox.assert_finds(&[("-----", "crane slate")]);
            sandbox.sh("cat words | wordle-grep -----").assert_words("crane slate");
        }
    }
}

#[test]
fn a_note_counts_its_lines_exactly() {
    let sandbox =
        Sandbox::new().with_file("json", b"[\"se\xc3\xb1or\",\n\"caf\xe9s\",\n\"na\xefve\"]\n").with_file(
            "table",
            "crane,5\n#slate,4\nplant,n/a\n#react,1\n#word,count\nhouse,many\nguard,1\naward,2\n",
        );
    sandbox.run("-d json -----").assert_notes(0, "2 lines");
    sandbox
        .run("-d table -----")
        .assert_notes(0, "2 lines & first is line 2 & 2 counts & first is on line 3");
}

#[test]
fn why_not_and_dead_boards_name_the_option_to_blame() {
    let sandbox = Sandbox::with_words("guard award moist")
        .with_file("counts", "Crane,7\ncrane,2\nslate,9\n")
        .with_list("past", "guard award");
    let why = |options: &str| sandbox.sh(&format!("wordle-grep --why-not crane {options} <counts")).stdout;
    assert_eq!(why("--min-count 10"), "crane has a count of 9, which --min-count 10 drops\n");
    assert_eq!(why("--min-count 9"), "crane matches\n");
    assert_eq!(why("--min-count 9 --no-names"), "crane has a count of 2, which --min-count 9 drops\n");
    for options in ["-x d", "--without past", "-x d --suggest"] {
        sandbox.run(&format!("crane=bygbb,bbbbb {options}")).assert_refused("board 1 & some fit its colours");
    }
}

#[test]
fn a_dictionary_is_found_as_hunspell_finds_it() {
    let sandbox = Sandbox::new()
        .with_file("data/hunspell/xx_YY.dic", "1\ncrane\n")
        .with_file("data/hunspell/xx_YY.aff", "SET UTF-8\n");
    sandbox.assert_finds(&[("-d data/hunspell/xx_YY", "crane")]);
    for variable in ["XDG_DATA_DIRS=/nowhere:$HOME/data", "XDG_DATA_HOME=$HOME/data"] {
        sandbox.sh(&format!("{variable} wordle-grep -d xx_YY")).assert_words("crane");
    }
}

#[test]
fn an_installed_list_gets_no_note_on_its_encoding_and_the_user_s_own_comes_first() {
    for bytes in [&b"sm\xe5tt\n"[..], "smått\n".as_bytes()] {
        let sandbox = Sandbox::new().with_file("data/dict/swedish", bytes);
        for list in ["-d swedish", "--language sv", "-d $HOME/data/dict/swedish", "-d builtin -d swedish"] {
            sandbox
                .sh(&format!("XDG_DATA_HOME=$HOME/data wordle-grep {list} -n 5 -e ^småt"))
                .assert_words("smått");
        }
    }
}

#[test]
fn a_declared_encoding_ranks_after_a_mark_and_the_option() {
    for declaration in ["<?xml version='1.0' encoding='ISO-8859-2'?>", "<html><meta charset=iso-8859-2>"] {
        let text = format!("{declaration}\n<ul><li>často</li><li>město</li></ul>");
        let sandbox = Sandbox::new()
            .with_file("declared", encoding_rs::ISO_8859_2.encode(&text).0)
            .with_file("marked", format!("\u{feff}{text}"))
            .with_file("named", text);
        sandbox.assert_finds(
            &["-d declared", "-d marked", "-d named --encoding utf-8"].map(|list| (list, "často město")),
        );
    }
}

#[test]
fn what_a_reader_cannot_see_is_no_part_of_a_word() {
    assert_reads("crane\nse\u{ad}ñor\nsl\u{ad}ate\n", "", WORDS);
    assert_reads("word,count\ncrane,9\nse\u{ad}ñor,5\nsl\u{ad}ate,2\n", "", WORDS);
    assert_reads("[\"crane\", \"sen\\u200b\\u0303or\", \"sl\\u2060ate\"]", "", WORDS);
    assert_reads("<ul><li>crane<li>se&shy;ñor<li>sl&ZeroWidthSpace;ate</ul>", "", WORDS);
}

#[test]
fn a_gzip_is_named_as_its_plain_file_is() {
    Sandbox::new()
        .with_file("t.csv.gz", gzipped(b"words\ncrane\nslate\n"))
        .with_file("k.dic.gz", gzipped(b"1\ncat/A\n"))
        .with_file("k.aff", "SFX A Y 1\nSFX A 0 s .\n")
        .assert_finds(&[("-d t.csv.gz", "crane slate"), ("-d k.dic.gz -n 1-", "cat cats")]);
}
