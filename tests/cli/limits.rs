//! Inputs that are refused, and large ones that are not, under a cap on memory.

use crate::support::{Run, Sandbox, gzipped};

/// Only Linux enforces the cap.
fn capped(sandbox: &Sandbox, megabytes: usize, producer: &str) -> Run {
    let cap =
        if cfg!(target_os = "linux") { format!("ulimit -v {};", megabytes << 10) } else { String::new() };
    sandbox.sh(&format!("({producer}) 2>/dev/null | ({cap} wordle-grep z----)"))
}

#[test]
fn an_endless_line_is_refused_in_every_line_format() {
    for start in ["", "crane\\nslate\\n", "crane,1\\nslate,2\\n", "a b\\nc d\\ne f\\n", "caf\\351s\\n"] {
        let producer = format!("printf '{start}'; yes abcdefghijklmnopqrstuvwxyz | tr -d '\\n'");
        capped(&Sandbox::new(), 512, &producer).assert_refused("line over 16 MiB");
    }
}

#[test]
fn endless_json_is_refused() {
    capped(&Sandbox::new(), 512, "echo [; yes '\"crane\",'").assert_refused("over 256 MiB");
}

#[test]
fn a_binary_file_is_refused() {
    capped(&Sandbox::new(), 512, "cat /dev/zero").assert_refused("binary");
    capped(&Sandbox::new(), 512, "yes crane | head -n 50000; head -c 99 /dev/zero").assert_refused("binary");
    Sandbox::new().with_file("words", b"PK\x03\x04crane\n").run("-----").assert_refused("save it as CSV");
}

#[test]
fn a_truncated_gzip_is_an_error() {
    let whole = gzipped("crane\nslate\n".repeat(5000).as_bytes());
    for end in [5, whole.len() / 2, whole.len() - 1] {
        Sandbox::new().with_file("words", &whole[..end]).run("-c").assert_refused("truncated");
    }
}

#[test]
fn a_gzip_larger_than_memory_streams() {
    let members = gzipped("elephant\n".repeat(1 << 20).as_bytes()).repeat(30);
    let sandbox = Sandbox::new().with_file("large", [members, gzipped(b"zebra\n")].concat());
    capped(&sandbox, 100, "cat large").assert_words("zebra");
}

#[test]
fn a_list_with_no_word_of_the_length_says_so() {
    Sandbox::with_words("cat dog").run("-----").assert_notes(1, "no word of 5 letters & -n");
    Sandbox::with_words("cat crane").assert_finds(&[("z----", "")]);
}
