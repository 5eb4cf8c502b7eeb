//! Command lines that worked in a release give the same output and exit code.
//!
//! `released.txt` was printed by version 0.1.0, and is never regenerated: it is the promise.

use crate::support::Sandbox;

#[test]
fn released_command_lines_keep_their_results() {
    let sandbox = Sandbox::new();
    let records: Vec<&str> = include_str!("released.txt").split("\n$ ").skip(1).collect();
    assert!(records.len() > 50);
    for record in records {
        let (script, expected) = record.split_once('\n').unwrap();
        let run = sandbox.sh(&format!("set -f; {script}"));
        assert_eq!(format!("{}[{}]", run.stdout, run.code), expected.trim_end(), "{script}");
    }
}
