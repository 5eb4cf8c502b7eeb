//! The chain as stages of a `sh` pipeline.

use super::chain::{Query, Sense};
use super::clue::Fact;
use super::predicate::Predicate;
use super::slot_regex::{self, any_of};
use crate::alphabet::{Alphabet, Letter, LetterSet, is_letter, joined, printable};

/// One command of a pipeline, and what it is for.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub command: String,
    pub comment: String,
}

impl Stage {
    pub fn new(command: impl Into<String>, comment: impl AsRef<str>) -> Self {
        // A line break would end the comment and start a command.
        Self { command: command.into(), comment: printable(comment.as_ref()) }
    }
}

/// Makes text one `sh` word that stands for itself.
pub fn shell_word(text: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "_-./".contains(c);
    if !text.is_empty() && text.chars().all(is_safe) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// The stages that turn a list of one entry a line into the query's words, repeats included.
pub fn stages(query: &Query) -> Vec<Stage> {
    let length = query.length();
    let mut stages = vec![
        Stage::new(r"tr '\r' '\n'", "any line ending"),
        Stage::new("sed 's,/.*,,; s/^[[:space:]]*//; s/[[:space:]]*$//'", "no flags or padding"),
    ];
    if query.dropped().names {
        stages.push(Stage::new("grep -v '^[[:upper:]][[:lower:]]'", "no names"));
    }
    stages.push(Stage::new("tr '[:upper:]' '[:lower:]'", "lower case"));
    stages.push(Stage::new(format!("grep -E '^[[:alpha:]]{{{length}}}$'"), format!("{length} letters")));

    let tests = query.chain().iter().map(|predicate| LineTest::of(predicate, query));
    match query.sense() {
        Sense::Matching => stages.extend(tests.map(LineTest::grep)),
        Sense::Failing => stages.push(any_fails(tests.collect())),
    }
    stages
}

/// A predicate as an extended regex that a line must match, or must not.
struct LineTest {
    pattern: String,
    sense: Sense,
    dialect: Dialect,
    comment: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    LowerCase,
    AnyCase,
    /// Syntax that `grep -E` lacks or reads otherwise.
    Perl,
}

impl LineTest {
    fn of(predicate: &Predicate, query: &Query) -> Self {
        use Sense::{Failing, Matching};
        let spell = |letters: &LetterSet| spellings(letters, &query.alphabet);
        let repeated = |letter: Letter, times| vec![any_of(&spell(&[letter].into())); times].join(".*");
        let (pattern, sense, meaning) = match predicate {
            Predicate::Slots(_) => {
                (slot_regex::pattern(&query.constraints.slots, spell), Matching, "the slots".into())
            }
            &Predicate::Contains { letter, times } => {
                (repeated(letter, times), Matching, Fact::AtLeast(letter, times).to_string())
            }
            &Predicate::ContainsAtMost { letter, times } => {
                (repeated(letter, times + 1), Failing, Fact::AtMost(letter, times).to_string())
            }
            Predicate::ContainsNone(letters) => {
                (any_of(&spell(letters)), Failing, format!("none of {}", joined(letters)))
            }
            Predicate::Only(letters) => {
                (format!("[^{}]", spell(letters)), Failing, Fact::Only(letters.clone()).to_string())
            }
            Predicate::Distinct => (r"(.).*\1".into(), Failing, Fact::Distinct.to_string()),
            Predicate::Regexp { typed, .. } => (typed.clone(), Matching, "your regex".into()),
        };
        let dialect = match predicate {
            Predicate::Regexp { typed, .. } if reads_alike_in_grep(typed) => Dialect::AnyCase,
            Predicate::Regexp { .. } => Dialect::Perl,
            _ => Dialect::LowerCase,
        };
        let sees_accents = matches!(predicate, Predicate::Distinct | Predicate::Regexp { .. });
        let caveat = if dialect == Dialect::Perl {
            "; no exact grep form, this is the nearest"
        } else if sees_accents && query.alphabet.folds_accents() {
            "; no exact grep form, as grep keeps accents apart"
        } else if !pattern.is_ascii() {
            "; exact on a lower-case NFC list in a UTF-8 locale"
        } else {
            ""
        };
        let clues = query.constraints.clues_stating(|fact| predicate.enforces(fact)).join(", ");
        Self { pattern, sense, dialect, comment: format!("{meaning} ({clues}){caveat}") }
    }

    fn grep(self) -> Stage {
        let invert = if self.sense == Sense::Failing { "v" } else { "" };
        let dialect = match self.dialect {
            Dialect::LowerCase => "E",
            Dialect::AnyCase => "iE -e",
            Dialect::Perl => "iP -e",
        };
        Stage::new(format!("grep -{invert}{dialect} {}", shell_word(&self.pattern)), self.comment)
    }
}

/// A chain of greps can only say "and", so the words that fail any test need `sed`.
fn any_fails(tests: Vec<LineTest>) -> Stage {
    let mut command = String::from("sed -nE -e ''");
    let mut comments = Vec::new();
    for test in tests {
        // `sed` can write files and run commands, so it gets no text that could leave the regex.
        let is_inert = |c: char| is_letter(c) || c.is_ascii_digit() || "^$.*+?|()[]{},-".contains(c);
        let is_usable = test.dialect == Dialect::LowerCase
            || (test.dialect == Dialect::AnyCase && test.pattern.chars().all(is_inert));
        if !is_usable {
            comments.push(format!("{}, left out: no exact grep form", test.comment));
            continue;
        }
        let unless = if test.sense == Sense::Matching { "!" } else { "" };
        let pattern = if test.pattern.is_empty() { "^".into() } else { test.pattern.to_lowercase() };
        command += &format!(" -e {}", shell_word(&format!("/{pattern}/{unless}{{p;d;}}")));
        comments.push(test.comment);
    }
    Stage::new(command, format!("words that fail any of: {}", comments.join("; ")))
}

/// Every lower-case character that stands for one of `letters`.
fn spellings(letters: &LetterSet, alphabet: &Alphabet) -> String {
    let mut all = joined(letters);
    if alphabet.folds_accents() {
        // Accented Latin, Greek and Cyrillic letters end here.
        let accented = ('À'..='ῼ').filter(|c| c.is_lowercase() && !all.contains(*c));
        let variants: String = accented.filter(|&c| letters.contains(&alphabet.letter(c))).collect();
        all += &variants;
    } else if all.contains('σ') {
        all.push('ς');
    }
    all
}

fn reads_alike_in_grep(regexp: &str) -> bool {
    let rust_only = ["\\", "(?", "*?", "+?", "??", "}?", "&&", "--", "~~", "\n"];
    let mut depth = 0;
    let has_nested_class = regexp.chars().any(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth > 1
    });
    !has_nested_class && !rust_only.iter().any(|syntax| regexp.contains(syntax))
}
