//! `--interactive`, scripted through a pipe and typed at a pseudo-terminal.

use crate::support::{Sandbox, Terminal};

fn sandbox() -> Sandbox {
    Sandbox::with_words("crane board hoard award guard slate mound")
}

/// What the coach says in reply to the last of these lines.
fn reply(lines: &[&str]) -> String {
    let session =
        |lines: &[&str]| sandbox().with_file("typed", lines.join("\n")).run("--interactive <typed").ok();
    session(lines).strip_prefix(&session(&lines[..lines.len() - 1])).unwrap().into()
}

#[test]
fn a_guess_gets_tiles_a_keyboard_the_count_and_suggestions() {
    let shown = reply(&["crane bygbb"]);
    for part in [" C  R  A  N  E ", "q w · R t y", "4 words left\n", "guess ", "hoard "] {
        assert!(shown.contains(part), "no {part:?} in {shown}");
    }
    assert_eq!(reply(&["CRANE=bygbb"]), shown);
    assert_eq!(reply(&["crane bygbb", "list"]), "award  board  guard  hoard\n");
}

#[test]
fn colours_alone_stand_for_the_suggested_word() {
    let suggested = sandbox().run("--suggest -m 1").words();
    assert!(reply(&["ggggg"]).contains(&format!("{suggested}=ggggg\n\n")));
}

#[test]
fn a_typo_gets_a_message_and_loses_nothing() {
    for (typo, message) in [
        ("hoard bbgg", "4 colours"),
        ("hoar bbggg", "not a word of 5 letters"),
        ("hoard", "add the colours"),
        ("crane ggggg", "crane=bygbb"),
        ("what do I do", "help"),
    ] {
        assert!(reply(&["crane bygbb", typo]).contains(message), "{typo}");
        assert_eq!(reply(&["crane bygbb", typo, "hoard bgggg"]), reply(&["crane bygbb", "hoard bgggg"]));
    }
}

#[test]
fn undo_ban_and_new_change_the_game() {
    assert_eq!(reply(&["crane bygbb", "hoard bgggg", "undo"]), reply(&["crane bygbb"]));
    assert_eq!(reply(&["undo"]), "there is nothing to undo\n");
    let banned = reply(&["crane bygbb", "ban hoard"]);
    assert!(banned.contains("3 words left") && !banned.contains("hoard"));
    assert!(reply(&["crane bygbb", "new"]).contains("7 words left"));
    assert_eq!(reply(&["quit", "crane bygbb"]), "");
}

#[test]
fn a_guess_that_the_dictionary_lacks_is_accepted() {
    assert!(reply(&["qwxyz bgbbb"]).contains("1 word left\nequally likely: award"));
}

#[test]
fn english_commonness_orders_only_english_lists() {
    let shown = |words| Sandbox::with_words(words).run("--interactive").ok();
    assert!(shown("abeam house zarfs").contains("likeliest: house"));
    assert!(shown("vädur snöar color blåsa").contains("equally likely: blåsa, color, snöar, vädur"));
}

#[test]
fn colours_that_fit_no_word_can_be_taken_back() {
    assert!(reply(&["crane bygbb", "hoard bbbbb"]).contains("clash"));
    let shown = reply(&["crane bygbb", "swift gbbbb"]);
    assert!(
        shown.contains("\n  dropping swift=gbbbb brings back 4 words\n") && shown.contains("undo"),
        "{shown}"
    );
}

/// The editor turns bracketed paste on once it has taken the terminal over.
fn at_prompt(terminal: &mut Terminal) -> &mut Terminal {
    terminal.until("\x1b[?2004h");
    terminal
}

#[test]
fn the_prompt_edits_lines_and_recalls_them() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal(80, "wordle-grep --interactive");
    let shown = at_prompt(&mut terminal).send("rane bygbx\x7fb\x01c\r").until("4 words left");
    assert!(shown.contains("\x1b[42m A ") && shown.contains("\x1b[43m R "), "{shown:?}");
    at_prompt(&mut terminal).send("undo\r").until("7 words left");
    at_prompt(&mut terminal).send("\x1b[A\x1b[A\r").until("4 words left");
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_terminal_as_it_was() {
    for keys in ["cra\x03", "\x04"] {
        let sandbox = sandbox();
        let script = "was=$(stty -g); wordle-grep --interactive && [ $(stty -g) = $was ] && echo clean";
        let shown = at_prompt(&mut sandbox.terminal(80, script)).send(keys).finish();
        assert!(shown.contains("\x1b[?2004l") && shown.ends_with("clean\n"), "{shown:?}");
    }
}

#[test]
fn a_won_game_ends_with_its_review_and_a_grid() {
    let shown = reply(&["crane bygbb", "hoard ggggg"]);
    let (review, grid) = shown.split_once("wordle-grep 2/6\n").unwrap();
    assert!(review.contains("skill  luck\ncrane=bygbb       7      4 "), "{shown}");
    assert!(grid.starts_with("⬛🟨🟩⬛⬛\n🟩🟩🟩🟩🟩\n\nSolved in 2 guesses."), "{shown}");
}

#[test]
fn every_pasted_line_is_obeyed() {
    for paste in ["crane bygbb\rhoard bgggg\r", "\x1b[200~crane bygbb\rhoard bgggg\x1b[201~\r"] {
        let sandbox = sandbox();
        let mut terminal = sandbox.terminal(80, "wordle-grep --interactive");
        at_prompt(&mut terminal).send(paste).until("4 words left");
        assert!(terminal.until("1 word left").contains("hoard=bgggg"));
    }
}

#[test]
fn with_hint_the_prompt_shows_no_word_until_it_is_asked() {
    let session = |typed: &str| sandbox().with_file("typed", typed).run("--interactive --hint <typed").ok();
    let shown = session("crane bygbb\nhint\nhint\nhint\n");
    assert!(["board", "hoard", "award", "guard"].iter().all(|word| !shown.contains(word)), "{shown}");
    assert!(
        shown.ends_with("4 likely answers left\ntry the letter d (100%)\ntry r in slot 4 (100%)\n"),
        "{shown}"
    );
    assert!(!session("crane bygbb\n").contains("likely"));
    assert!(session("crane bygbb\nlist\n").ends_with("award  board  guard  hoard\n"));
}

#[test]
#[ignore = "slow"]
fn a_dumb_terminal_gets_no_escape_sequence() {
    let sandbox = Sandbox::new();
    let script = "export TERM=dumb; wordle-grep --suggest --strategy optimal --time-limit 1.5; wordle-grep --letter-stats; \
        wordle-grep --solve guard; wordle-grep --interactive crane=bygbb";
    let mut terminal = sandbox.terminal(80, script);
    let shown = terminal.until("\n> ") + &terminal.send("guard ggggg\nquit\n").finish();
    assert!(
        shown.contains("guesses tried") && shown.contains("Solved") && !shown.contains('\x1b'),
        "{shown:?}"
    );
}

#[test]
fn a_signal_at_the_prompt_ends_the_program_and_restores_the_terminal() {
    for (signal, code) in [("TERM", 143), ("HUP", 129), ("INT", 130)] {
        for strategy in ["best", "optimal"] {
            let sandbox = sandbox();
            let script = format!(
                "was=$(stty -g); sh -c 'echo $$ >pid; exec wordle-grep --interactive --strategy {strategy}'; echo code $?; [ $(stty -g) = $was ] && echo clean"
            );
            let mut terminal = sandbox.terminal(80, &script);
            at_prompt(&mut terminal);
            sandbox.sh(&format!("kill -{signal} $(cat pid)")).ok();
            let shown = terminal.finish();
            assert!(
                shown.contains("\x1b[?2004l") && shown.ends_with(&format!("code {code}\nclean\n")),
                "{signal}: {shown:?}"
            );
        }
    }
}

#[test]
fn a_resized_window_does_not_end_the_game_after_a_proof_was_cut_short() {
    let sandbox = Sandbox::new();
    let mut terminal =
        sandbox.terminal(80, "echo $$ >pid; exec wordle-grep --interactive --strategy optimal");
    terminal.until(" s: ");
    terminal.send("\x03").until("not proven");
    at_prompt(&mut terminal);
    sandbox.sh("kill -WINCH $(cat pid)").ok();
    terminal.send("undo\r").until("nothing to undo");
}

#[test]
fn without_an_editor_the_prompt_still_reads_the_terminal() {
    for script in [
        "TERM=dumb wordle-grep -d - --new-game guard <list",
        "cat list | wordle-grep -d - --new-game guard | tee log",
    ] {
        let sandbox = Sandbox::new().with_list("list", "guard award");
        let mut terminal = sandbox.terminal(80, script);
        let shown = terminal.until("\n> ") + &terminal.send("guard\n").finish();
        assert!(shown.contains("Solved in 1 guess") && !shown.contains('\x1b'), "{shown:?}");
    }
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal(80, "trap : INT; TERM=dumb wordle-grep --interactive; echo code $?");
    terminal.until("\n> ");
    assert!(terminal.send("\x03").finish().ends_with("code 130\n"));
}

#[test]
fn control_d_leaves_also_while_the_opening_is_worked_out() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.terminal(80, "wordle-grep --interactive --hard -d builtin; echo left with $?");
    terminal.until("\n> ");
    let screen = terminal.send("crane bygbb\r\x04").finish();
    assert!(screen.contains("crane=bygbb") && screen.contains("left with 0"), "{screen}");
}

#[test]
fn typing_is_taken_while_the_opening_is_worked_out() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.terminal(80, "wordle-grep --interactive --hard -d builtin");
    assert!(!terminal.until("\n> ").contains("guesses to finish"));
    terminal.send("cra").until("guesses to finish");
    assert!(at_prompt(&mut terminal).send("ne bygbb\r").until(" words").contains("crane=bygbb"));
}

#[test]
fn the_prompt_takes_what_the_command_line_takes() {
    let sandbox = Sandbox::with_words("crane slate guard award moist house react trace");
    let typed = |options: &str, line: &str| {
        sandbox.sh(&format!("echo '{line}' | wordle-grep --interactive {options} 2>&1")).stdout
    };
    for line in ["crane=bygbb hoard=bbggg", "crane bygbb hoard bbggg", "crane bygbb, hoard=⬛⬛🟩🟩🟩"]
    {
        assert!(typed("", line).contains("crane=bygbb\n H  O  A  R  D   hoard=bbggg"), "{line}");
    }
    assert!(typed("--multi 2", "crane=bygbb,bbbbb hoard=bbggg,bgbbb").contains("hoard  bbggg  bgbbb"));
    assert!(typed("", "crane=bygbb,bbbbb").contains("--multi 2"));
    let shown = typed("", "crane=bygbb hoard=bbgbg\nundo");
    assert!(shown.contains("did you mean hoard=bbggg") && shown.contains("nothing to undo"), "{shown}");
    assert!(typed("", "crane=bygbb moist=bbbyb").contains("did you mean moist=bbbbb"));
    assert!(typed("--hard", "crane=bygbb quips=bgbbb").contains("hard mode needs a in slot 3"));
    assert!(!typed("--hard", "crane=bygbb hoard=bbggg").contains("hard mode"));
}

#[test]
fn colours_on_their_own_line_belong_to_the_word_typed_before() {
    let sandbox = Sandbox::with_words("crane slate guard award moist house react trace");
    let typed = |options: &str, lines: &str| {
        sandbox.sh(&format!("printf '%s\\n' {lines} | wordle-grep --interactive {options}")).stdout
    };
    for (options, lines) in [
        ("--opening crane", "moist bbbbb"),
        ("--opening crane", "house moist hint bbbb bbbbb"),
        ("--hint", "moist bbbbb"),
    ] {
        assert!(typed(options, lines).contains("moist=bbbbb"), "{options} {lines}");
    }
    let next_turn = typed("", "moist house=bybbb undo bbbbb");
    assert!(next_turn.contains("=bbbbb") && !next_turn.contains("moist=bbbbb"), "{next_turn}");
    let mistyped = typed("", "bbbbt bbbbb");
    assert!(mistyped.contains("type the guess before") && !mistyped.contains("=bbbbb"), "{mistyped}");
}
