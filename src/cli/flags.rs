//! The one table of flags. Parsing, help, the man page and the completions all read it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Id {
    Length, Require, Exclude, Only, Distinct, Regexp, NoNames, Without, FoldAccents, Invert,
    Dict, Format, Field, Encoding, ListDicts,
    Lines, Fitted, Columns, Colour, Count, Quiet, MaxCount, Explain, WhyNot,
    Sort, Scores, LetterStats, Cover,
    Suggest, Interactive, Solve, Review, Evaluate, Tree,
    Answers, Strategy, Hard, Opening, MaxGuesses, TimeLimit, Json,
    Generate, Help, Version,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Text(&'static str),
    /// Only after `=`.
    OptionalText(&'static str),
    Source,
    OneOf(&'static [&'static str]),
}

/// A set of modes, and why a flag that works in these makes no sense in the others.
#[derive(Clone, Copy, Debug)]
pub struct Modes {
    bits: u16,
    pub purpose: &'static str,
}

#[rustfmt::skip]
impl Modes {
    pub const FILTER: Self = Self::bit(0);
    pub const EXPLAIN: Self = Self::bit(1);
    pub const WHY_NOT: Self = Self::bit(2);
    pub const LETTER_STATS: Self = Self::bit(3);
    pub const COVER: Self = Self::bit(4);
    pub const SUGGEST: Self = Self::bit(5);
    pub const INTERACTIVE: Self = Self::bit(6);
    pub const SOLVE: Self = Self::bit(7);
    pub const REVIEW: Self = Self::bit(8);
    pub const ALL_GAMES: Self = Self::bit(9);
    pub const ABOUT: Self = Self::bit(10);

    const MATCHING: Self = Self::of(&[Self::FILTER, Self::EXPLAIN, Self::WHY_NOT, Self::LETTER_STATS, Self::COVER],
        "picks the words that fail the clues, and none of those can be the answer");
    const REPORTING: Self = Self::of(&[Self::SUGGEST, Self::SOLVE, Self::REVIEW, Self::ALL_GAMES],
        "is for --suggest, --solve, --review, --evaluate and --tree");
    pub const PLAYING: Self = Self::of(&[Self::REPORTING, Self::INTERACTIVE],
        "is for the playing modes, such as --suggest and --solve");
    pub const SEARCHING: Self = Self::of(&[Self::MATCHING, Self::PLAYING], "is for modes that search a word list");
    const EVERY: Self = Self::of(&[Self::SEARCHING, Self::ABOUT], "");
    const LISTING: Self = Self::of(&[Self::FILTER], "arranges a plain list of matching words");
    const COUNTING: Self = Self::of(&[Self::FILTER, Self::EXPLAIN, Self::COVER], "counts matching words or --cover sets");
    const LIMITING: Self = Self::of(&[Self::COUNTING, Self::SUGGEST, Self::INTERACTIVE],
        "limits matching words, --cover sets or suggestions");
    const TESTING: Self = Self::of(&[Self::FILTER, Self::WHY_NOT, Self::COVER, Self::SOLVE],
        "is for the filter, --why-not, --cover and --solve, whose exit code is an answer");

    const fn bit(number: u16) -> Self {
        Self { bits: 1 << number, purpose: "" }
    }

    const fn of(sets: &[Self], purpose: &'static str) -> Self {
        match sets {
            [] => Self { bits: 0, purpose },
            [first, rest @ ..] => Self { bits: first.bits | Self::of(rest, purpose).bits, purpose },
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.bits & other.bits != 0
    }
}

#[derive(Debug)]
pub struct Flag {
    pub id: Id,
    pub short: Option<char>,
    /// Never three letters long: `--abc` is a pattern.
    pub long: &'static str,
    pub takes: Takes,
    pub modes: Modes,
    /// A phrase, for completions. It starts the flag's paragraph.
    pub summary: &'static str,
    /// The sentences that follow the summary in `--help` and the man page.
    pub detail: &'static str,
}

impl Flag {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SECTIONS.iter().flat_map(|(_, flags)| *flags)
    }

    /// The name of its value in help.
    pub fn value_name(&self) -> Option<String> {
        match self.takes {
            Takes::Nothing => None,
            Takes::Text(name) | Takes::OptionalText(name) => Some(name.into()),
            Takes::Source => Some("SOURCE".into()),
            Takes::OneOf(choices) => Some(choices.join("|")),
        }
    }

    /// As in `-n, --length N`.
    pub fn signature(&self) -> String {
        let short = self.short.map_or(String::new(), |short| format!("-{short}, "));
        let value = match (self.takes, self.value_name()) {
            (Takes::OptionalText(name), _) => format!("[={name}]"),
            (_, Some(name)) => format!(" {name}"),
            (_, None) => String::new(),
        };
        format!("{short}--{}{value}", self.long)
    }

    pub fn paragraph(&self) -> String {
        let (first, rest) = self.summary.split_at(1);
        format!("{}{rest}. {}", first.to_uppercase(), self.detail).trim_end().into()
    }
}

const fn flag(
    id: Id,
    short: char,
    long: &'static str,
    takes: Takes,
    modes: Modes,
    text: [&'static str; 2],
) -> Flag {
    Flag {
        id,
        short: if short == ' ' { None } else { Some(short) },
        long,
        takes,
        modes,
        summary: text[0],
        detail: text[1],
    }
}

use Takes::{Nothing, OneOf, OptionalText, Source, Text};

#[rustfmt::skip]
pub static SECTIONS: [(&str, &[Flag]); 7] = [
    ("Clue options", &[
        flag(Id::Length, 'n', "length", Text("N"), Modes::SEARCHING, ["the word length, from 1 to 32",
            "The default is the length of the pattern or the guesses, else 5. Put it before a pattern that starts with a dash."]),
        flag(Id::Require, 'r', "require", Text("LETTERS"), Modes::SEARCHING, ["letters that the word has",
            "Repeats count: ee asks for two."]),
        flag(Id::Exclude, 'x', "exclude", Text("LETTERS"), Modes::SEARCHING, ["letters that the word lacks",
            "A letter that is also green or required is capped at its known count."]),
        flag(Id::Only, ' ', "only", Text("LETTERS"), Modes::SEARCHING, ["allow no other letters", ""]),
        flag(Id::Distinct, 'u', "distinct", Nothing, Modes::SEARCHING, ["allow no letter twice", ""]),
        flag(Id::Regexp, 'e', "regexp", Text("RE"), Modes::SEARCHING, ["a regex that the word must match",
            "It is unanchored and ignores case. Repeat it to demand several."]),
        flag(Id::NoNames, ' ', "no-names", Nothing, Modes::SEARCHING, ["drop entries such as Paris",
            "A name is a capital followed by lower case."]),
        flag(Id::Without, ' ', "without", Source, Modes::SEARCHING, ["drop the words of another list",
            "Repeatable. In play they are no longer answers, but can still be guessed."]),
        flag(Id::FoldAccents, ' ', "fold-accents", OptionalText("LETTERS"), Modes::SEARCHING, ["let a letter match its accented forms",
            "LETTERS stay apart. Words keep their accents in the output."]),
        flag(Id::Invert, 'v', "invert-match", Nothing, Modes::MATCHING, ["pick the words of that length that fail the clues",
            "Words dropped by --no-names or --without stay out."]),
    ]),
    ("Dictionary options", &[
        flag(Id::Dict, 'd', "dict", Source, Modes::SEARCHING, ["the word list to read",
            "Repeatable. A path, - for standard input, builtin, default, or an installed name such as french or en_US."]),
        flag(Id::Format, ' ', "format", OneOf(&["lines", "table", "words", "json", "hunspell"]), Modes::SEARCHING,
            ["the layout of the list, if the guess is wrong", ""]),
        flag(Id::Field, ' ', "field", Text("NAME|N"), Modes::SEARCHING, ["the column that holds the words",
            "Columns count from 1. In JSON, NAME is a key, or else @keys or @values."]),
        flag(Id::Encoding, ' ', "encoding", Text("NAME"), Modes::SEARCHING, ["the encoding of the list, if the guess is wrong",
            "Such as utf-8, utf-16le, latin1, latin2, koi8-r or windows-1251. A byte-order mark overrides it."]),
        flag(Id::ListDicts, ' ', "list-dicts", Nothing, Modes::EVERY, ["show the installed lists and the default", ""]),
    ]),
    ("Output options", &[
        flag(Id::Lines, '1', "one-per-line", Nothing, Modes::LISTING, ["one word a line, as in a pipe", ""]),
        flag(Id::Fitted, 'C', "fit-columns", Nothing, Modes::LISTING, ["columns that fit the width, as on a terminal",
            "The width is COLUMNS, else that of the terminal, else 80."]),
        flag(Id::Columns, ' ', "columns", Text("N"), Modes::LISTING, ["N words a line, separated by tabs",
            "The last of -1, -C and --columns holds."]),
        flag(Id::Colour, ' ', "color", OneOf(&["auto", "always", "never"]), Modes::EVERY, ["when to use colour",
            "auto colours a terminal unless NO_COLOR is set."]),
        flag(Id::Count, 'c', "count", Nothing, Modes::COUNTING, ["print only the number of words or sets", ""]),
        flag(Id::Quiet, 'q', "quiet", Nothing, Modes::TESTING, ["print nothing, and stop at the first match", ""]),
        flag(Id::MaxCount, 'm', "max-count", Text("N"), Modes::LIMITING, ["stop after N words, sets or suggestions",
            "It applies after --sort."]),
        flag(Id::Explain, ' ', "explain", Nothing, Modes::EVERY, ["print the query as a pipeline of standard tools", ""]),
        flag(Id::WhyNot, ' ', "why-not", Text("WORD"), Modes::EVERY, ["name each clue that WORD fails",
            "Or say that the dictionary lacks it. Exits 0 only if WORD matches."]),
    ]),
    ("Ranking options", &[
        flag(Id::Sort, ' ', "sort", OneOf(&["none", "alpha", "score", "common"]), Modes::LISTING, ["the order of the words",
            "score puts words with no repeated letter first, then those with typical letters in each slot. \
             common puts everyday words first, by the list's own counts or else by built-in commonness."]),
        flag(Id::Scores, ' ', "scores", Nothing, Modes::LISTING, ["print each word with its score",
            "The score is the mean, over the slots, of how many of the dictionary's words have that letter there. \
             Sorts by score unless --sort is given."]),
        flag(Id::LetterStats, ' ', "letter-stats", Nothing, Modes::EVERY, ["count the matching words' letters by slot",
            "A heat map on a terminal, a table with a header in a pipe."]),
        flag(Id::Cover, ' ', "cover", Text("K"), Modes::EVERY, ["find every set of K words with no letter twice", ""]),
    ]),
    ("Playing modes", &[
        flag(Id::Suggest, ' ', "suggest", Nothing, Modes::EVERY, ["show the best next guesses",
            "Ten, or -m. Each has its bits of information, the words it leaves on average and at worst, and whether it can \
             be the answer. Piped words are the possible answers, unless -d or --answers is given."]),
        flag(Id::Interactive, ' ', "interactive", Nothing, Modes::EVERY, ["coach a game at a prompt",
            "Type a guess and its colours, as in crane bygbb, or the colours alone for the suggested word. \
             Also: undo, list, ban WORD, new, help and quit."]),
        flag(Id::Solve, ' ', "solve", Text("WORD"), Modes::EVERY, ["play a game against WORD",
            "A lost game is played to its end, and exits 1."]),
        flag(Id::Review, ' ', "review", Nothing, Modes::EVERY, ["grade each guess of the game given as feedback",
            "Skill is the guess beside the best one, which gets 100. Luck is the chance of worse colours, so 50 is ordinary."]),
        flag(Id::Evaluate, ' ', "evaluate", Nothing, Modes::EVERY, ["play every answer and sum up the games",
            "Guesses given as feedback count in every game."]),
        flag(Id::Tree, ' ', "tree", Nothing, Modes::EVERY, ["print the game for every answer, one a line", ""]),
    ]),
    ("Playing options", &[
        flag(Id::Answers, ' ', "answers", Source, Modes::PLAYING, ["the possible answers",
            "Repeatable. The default is the dictionary, which is always the list of allowed guesses."]),
        flag(Id::Strategy, ' ', "strategy", OneOf(&["score", "entropy", "minimax", "best", "optimal"]), Modes::PLAYING,
            ["how to choose a guess",
            "score takes the top answer of --sort score, entropy the most information and minimax the smallest worst case. \
             best, the default, looks ahead with a fixed effort. optimal proves the least total of guesses, \
             taking all answers as equally likely."]),
        flag(Id::Hard, ' ', "hard", Nothing, Modes::PLAYING, ["keep to hard mode",
            "Greens stay in place, and each revealed letter is used at least as often as it was revealed."]),
        flag(Id::Opening, ' ', "opening", Text("WORD[,WORD...]"), Modes::PLAYING, ["fix the first guesses",
            "In hard mode the opening ends at its first illegal word."]),
        flag(Id::MaxGuesses, ' ', "max-guesses", Text("N"), Modes::PLAYING, ["the guesses that a game allows", "The default is 6."]),
        flag(Id::TimeLimit, ' ', "time-limit", Text("SECONDS"), Modes::PLAYING, ["cut the proof of --strategy optimal short",
            "The best result so far is then marked as not proven. Ctrl-C does the same."]),
        flag(Id::Json, ' ', "json", Nothing, Modes::REPORTING, ["print the result as JSON", ""]),
    ]),
    ("Other options", &[
        flag(Id::Generate, ' ', "generate", OneOf(&["man", "bash", "zsh", "fish"]), Modes::EVERY,
            ["print the man page or a completion script", ""]),
        flag(Id::Help, 'h', "help", Nothing, Modes::EVERY, ["print help", "-h fits one screen; --help is complete."]),
        flag(Id::Version, 'V', "version", Nothing, Modes::EVERY, ["print the version", ""]),
    ]),
];

#[test]
fn no_long_name_can_be_taken_for_a_five_letter_pattern() {
    assert!(Flag::all().all(|flag| flag.long.len() != 3));
}
