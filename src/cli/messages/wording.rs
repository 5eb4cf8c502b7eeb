//! The library's errors and notes in the command line's terms. The library says what is wrong, and this adds the option that fixes it.

#[cfg(feature = "cli")]
use super::shell::shell_word;
use crate::alphabet::AlphabetError;
use crate::alphabet::is_gap;
#[cfg(feature = "cli")]
use crate::analysis::points::PointsError;
use crate::error::{Cause, Error};
use crate::game::RuleError;
use crate::list::{FoundFields, Problem};
use crate::puzzle::{DeadBoard, GuessError, Unhidden};
use crate::query::{ClueError, ClueKind, Contradiction, Label, SlotFix};
#[cfg(feature = "cli")]
use crate::words::{ListNote, Note, Remedy};

fn option(kind: ClueKind) -> &'static str {
    match kind {
        ClueKind::Required => "required",
        ClueKind::Excluded => "excluded",
        ClueKind::Only => "--only",
        ClueKind::MadeOf => "--made-of",
        ClueKind::Anagram => "--anagram",
        ClueKind::Regexp => "-e",
        ClueKind::NotMatching => "--not-matching",
        ClueKind::Length => "-n",
        ClueKind::KeptApart => "--fold-accents",
    }
}

pub fn label(label: &Label) -> String {
    match label {
        Label::Given(ClueKind::Length, lengths) => format!("-n {lengths}"),
        Label::Given(kind, text) => format!("{} '{text}'", option(*kind)),
        Label::Distinct => "--distinct".into(),
        Label::Plain(text) => text.clone(),
    }
}

pub fn error(error: &Error) -> String {
    let cause = &*error.cause;
    let with_fix =
        |fix: Option<String>| fix.map_or_else(|| cause.to_string(), |fix| format!("{cause}; {fix}"));
    error.worded(match cause {
        Cause::Alphabet(error) => alphabet(error),
        Cause::Clue(error) => clue(error),
        Cause::Contradiction(Contradiction { problem, clues }) => {
            format!(
                "the clues clash: {problem}; check {}",
                clues.iter().map(label).collect::<Vec<_>>().join(" and ")
            )
        }
        Cause::DeadBoard(DeadBoard::ByOtherClues { .. }) => format!("{cause}, such as -x and --without"),
        Cause::Regex(error) if error.reason.ends_with("not supported") => {
            format!(
                "{} {error}; for repeated letters use -u, -r or a pattern with digits, such as 1221",
                option(error.kind)
            )
        }
        Cause::Regex(error) if error.typed.starts_with('*') => {
            format!("{} {error}; in a regex, write .* for any letters", option(error.kind))
        }
        Cause::Regex(error) => {
            format!(
                "{} {error}; put a backslash before a character that is meant as itself",
                option(error.kind)
            )
        }
        Cause::List(error) => {
            list_fix(&error.problem).map_or_else(|| error.to_string(), |fix| format!("{error}{fix}"))
        }
        Cause::Rules(error) => rules(error),
        Cause::Guess(_) if error.has_corrections() => cause.to_string(),
        Cause::Guess(error) => with_fix(guess_fix(error)),
        Cause::NoStrategy(_) => with_fix(Some("allow more with --max-guesses".into())),
        Cause::DeadBoard(_) | Cause::Arguments(_) => cause.to_string(),
    })
}

fn alphabet(error: &AlphabetError) -> String {
    match error {
        AlphabetError::Tiles(_) => format!("{error}; write --extra-tiles 'ij ch -'"),
        AlphabetError::Respelling(_) => format!("{error}; write --respell ö=oe,ё=е"),
        AlphabetError::TwoSpellings(_) => format!("{error}, as in --respell ö=oe"),
        AlphabetError::NoLetter(character) => format!("{error}; add --extra-tiles '{character}'"),
        AlphabetError::NoSuchAlphabet(_) | AlphabetError::NoSuchLanguage(_) => error.to_string(),
    }
}

fn clue(error: &ClueError) -> String {
    // These messages name a clue, which here is an option.
    let renamed =
        |plain: &dyn ToString, typed: &str| error.to_string().replacen(&plain.to_string(), typed, 1);
    match error {
        ClueError::NotLetters { kind, .. }
        | ClueError::TooFewTiles { kind, .. }
        | ClueError::NoTiles(kind) => renamed(kind, option(*kind)),
        ClueError::NoWordHolds { kind, needed, .. } => {
            let fix = match needed {
                _ if is_gap(*needed) => ", or add --keep-phrases",
                '0'..='9' => ", or add --alphabet digits",
                _ => "",
            };
            renamed(kind, option(*kind)) + fix
        }
        ClueError::Length { other, .. } => renamed(other, &label(other)),
        ClueError::SpacedRange(other) => renamed(other, &label(other)) + ", or give -n one number",
        ClueError::NotAPattern { found: ' ', .. } => error.to_string(),
        ClueError::NotAPattern { .. } | ClueError::DotStar { .. } => {
            format!("{error}, or use -e for a regex")
        }
        ClueError::SlotCount { got, fix: SlotFix::AddSlots(_), .. } => {
            format!("{error}, or use -n {got} for words of that length")
        }
        ClueError::SlotCount { fix: SlotFix::SetLength(lengths), .. } => {
            let choices: Vec<String> = lengths.each().map(|length| format!("-n {length}")).collect();
            format!("{error}: {}", choices.join(" or "))
        }
        ClueError::SlotCount { got, length, fix: SlotFix::JoinLetters } if got > length => {
            format!("{error}, and use -n {got}")
        }
        ClueError::StrayLetter { letter, .. } => {
            format!("{error}, or if your list has {letter} too, give both one spelling with --respell")
        }
        ClueError::SplitLetter { .. } => format!("{error}; --alphabet plain makes it one"),
        _ => error.to_string(),
    }
}

pub fn rules(error: &RuleError) -> String {
    let fix = match error {
        RuleError::TwoKinds(..) => ", or drop --feedback",
        RuleError::AdversaryOnBoards => "; drop --adversary, or the other boards",
        RuleError::HardOnBoards => "; drop --hard, or the other boards",
        RuleError::HardWithCounts => "; drop --hard",
        RuleError::Strategy | RuleError::StrategyWithLies => "; drop --strategy",
        RuleError::Lies => "; drop --lies, or the other rule",
        RuleError::LargeSample { .. } => "; give -m a smaller number",
        _ => "",
    };
    format!("{error}{fix}")
}

fn guess_fix(error: &GuessError) -> Option<String> {
    Some(match error {
        GuessError::OtherFeedback(_) => "start again with --feedback for another kind".into(),
        GuessError::UnfitAnswer { answer, .. } => format!("--why-not {answer} says which it fails"),
        GuessError::ImpossibleLastWord { board: Some(_), .. } => {
            "check that board's colours, and the order of the answers".into()
        }
        GuessError::ImpossibleLastWord { answer, .. } => {
            format!(
                "-d names another list, and --why-not {answer} in place of --review and its bare words says why"
            )
        }
        GuessError::CannotHide { why: Unhidden::OtherGame, .. } => {
            "give the whole command that --game-code printed".into()
        }
        GuessError::CannotHide { why: Unhidden::Unlisted(_), .. } => "-d names another list".into(),
        GuessError::CannotHide { why: Unhidden::NoAnswer, .. } => {
            "check --answers, --without and --only-likely".into()
        }
        _ => return None,
    })
}

/// The fix starts with its own punctuation, since some fixes continue a sentence of the library's.
fn list_fix(problem: &Problem) -> Option<String> {
    Some(match problem {
        Problem::NotFound { similar: Some(name) } => format!("; did you mean -d {name}?"),
        Problem::NotFound { similar: None } => "; check the path, or see --list-dicts".into(),
        Problem::Binary => ", or give --encoding utf-16le or utf-16be".into(),
        Problem::SeveralWordColumns(_) | Problem::NoWordColumn => {
            "; pick one with --field NAME or --field N".into()
        }
        Problem::NoSuchField { found, .. } => match found {
            FoundFields::Columns(columns) => format!("; give --field one of its columns: {columns}"),
            FoundFields::Elements(elements) => {
                format!("; give --field one of these elements or attributes: {elements}")
            }
            FoundFields::Keys => {
                "; give --field the key or the variable that holds the words, or @keys or @values".into()
            }
            FoundFields::None => "; it is a hunspell dictionary, so leave --field out".into(),
        },
        Problem::NoRepeatedElement => {
            ", or give --format words --field ELEMENT for one that holds several".into()
        }
        Problem::NoCounts => {
            "; drop --min-count, or name a list that has them with -d or --counts-from".into()
        }
        Problem::GameLog => "; read it with --review-log".into(),
        Problem::NoWordInCommon(..) => ", or drop --counts-from".into(),
        Problem::BadJson(_) => ", or try --format words".into(),
        Problem::BadAffixes { .. } => ", or read the stems with --format lines".into(),
        _ => return None,
    })
}

#[cfg(feature = "cli")]
pub fn note(note: &ListNote) -> String {
    let fix = match &note.note {
        Note::NoWordOf { has_others: true, .. } => "name another list, or ask for another length with -n or the clues".into(),
        Note::NoWordOf { .. } => "--format words reads words that share a line, and --alphabet takes digits".into(),
        Note::Lost { remedy: Remedy::Words, .. } => "--format words reads each word of a line".into(),
        Note::Lost { remedy: Remedy::SplitEntries { has_field }, .. } => {
            format!("--format words{} reads each word of an entry", if *has_field { "" } else { " --field @entries" })
        }
        Note::NeedsTile(mark) => format!("--extra-tiles \"{mark}\" makes it a letter"),
        Note::Lost { remedy: Remedy::Field(column), .. } => format!("--field {column} reads that column of every line"),
        Note::Lost { remedy: Remedy::Tiles, .. } => {
            "a phrase has only letters, spaces, hyphens, apostrophes and full stops, unless --extra-tiles adds more".into()
        }
        Note::Lost { remedy: Remedy::Uncomment, .. } => "remove the # to read such a row".into(),
        Note::Lost { remedy: Remedy::OwnLine, .. } => "put such a word on a line of its own".into(),
        Note::OtherColumn(other, read) => format!("--field {other} reads those, and --field {read} keeps the current choice"),
        Note::OtherPlaces { others, read } => {
            let each = if others.len() > 1 { "the first" } else { "those" };
            let keeps = if read.is_empty() { String::new() } else { format!(", and --field {} keeps the current choice", shell_word(read)) };
            format!("--field {} reads {each}{keeps}", shell_word(&others[0]))
        }
        Note::OtherKey(key) => format!("--field {key} reads it"),
        Note::KeysAreWordsToo => "--field @keys reads those, and --field @values the rest".into(),
        Note::SkippedLines(_) => "--encoding names another encoding".into(),
        Note::GuessedEncoding(_) => "if letters look wrong, use --encoding".into(),
        Note::NeedsAlphabet(name) => format!("give --alphabet {name}, or --alphabet plain to keep the current letters"),
        Note::NeedsMiddleDot => "--extra-tiles · makes it a tile, and --alphabet ca reads l·l as ll".into(),
        Note::StemsOnly => "give -d the .dic beside its .aff".into(),
        Note::Empty
        | Note::UnreadableCounts { .. }
        | Note::Unhonoured(_)
        | Note::AlphabeticalOrder => return note.to_string(),
    };
    format!("{note}; {fix}")
}

#[cfg(feature = "cli")]
pub fn points(error: &PointsError) -> String {
    match error {
        PointsError::NotAPair(typed) => format!(
            "--tile-values needs scrabble, or letters with whole points between commas, not '{typed}'; write --tile-values a=1,b=3"
        ),
        PointsError::NotALetter(typed) => format!(
            "--tile-values has '{typed}', which is not one letter of this alphabet; --alphabet plain respells none, and --extra-tiles adds one"
        ),
        PointsError::TwoValues(letter) => {
            format!(
                "--tile-values gives {letter} two values, counting the letters that the alphabet takes for it; keep one"
            )
        }
        PointsError::NoScrabble(language) => format!(
            "the values of {} Scrabble are not built in; give each letter's, as in --tile-values a=1,b=3",
            language.name
        ),
        PointsError::NoValue { letter, word, typed } => format!(
            "'{letter}' has no value, and '{word}' needs one; write --tile-values {typed},{letter}=1, count accented letters as plain ones with --fold-accents, or keep to a to z with -e '^[a-z]+$'"
        ),
    }
}
