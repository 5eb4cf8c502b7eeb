//! The prose that `--help` and the man page share.

pub const ABOUT: &str = "find, rank and play the words that fit Wordle clues";

pub const SYNOPSES: [&str; 3] = [
    "[OPTIONS] SLOT... [REQUIRED [EXCLUDED]] [GUESS=COLOURS...]",
    "[OPTIONS] PATTERN [REQUIRED [EXCLUDED]] [GUESS=COLOURS...]",
    "[OPTIONS] GUESS=COLOURS...",
];

/// Arguments, and what they do. The first `BRIEF_EXAMPLES` are in `-h` too.
pub const EXAMPLES: [(&str, &str); 12] = [
    ("s - - - s k", "s...s, with a k somewhere"),
    ("s - a .s e - ripc", "no s in slot 4, and no r, i, p or c"),
    ("crane=bygbb hoard=bbggg", "g is green, y yellow, b grey"),
    ("un%able", "% is any run of letters"),
    ("--suggest crane=bygbb", "the best next guesses"),
    ("sh--- ae --sort likely", "a compact pattern; likely answers first"),
    ("-n 6 -a--e- -r rr", "six letters, with two r's"),
    ("--made-of retain_ -m 5", "from a rack with a blank"),
    ("sh--- --letter-stats", "which letters to try next"),
    ("--solve elder --hard", "watch a game in hard mode"),
    ("--review crane=bygbb hoard=bbggg", "how good was each guess?"),
    ("-d builtin -x vkqjxz --cover 4 -m 3", "four words, twenty letters"),
];
pub const BRIEF_EXAMPLES: usize = 5;

pub const DESCRIPTION: &str = "wordle-grep prints the words of a dictionary that fit the clues of Wordle and its kin. \
    Give a letter or a dash for each slot, or each guess with its colours. It can also give a hint, suggest a guess, review a game or host one.";

pub enum Block {
    Paragraph(&'static str),
    /// A term and its meaning.
    Item(&'static str, &'static str),
}

use Block::{Item, Paragraph};

pub type Section = (&'static str, &'static [Block]);

#[rustfmt::skip]
pub const BEFORE_OPTIONS: [Section; 3] = [
    ("Clues", &[
        Paragraph("Give one slot for each letter, as separate arguments or joined in a PATTERN such as s---s. REQUIRED letters are in \
            the word and EXCLUDED ones are not; - stands for none. Case never matters. Options may stand anywhere, and -- ends them. \
            A path such as words.txt or ./words is the list to read. An option takes one argument: -x ae, not -x a e."),
        Item("a", "That letter: a green."),
        Item("-", "Any letter. So are _ . ? and long dashes."),
        Item(".hy", "Any letter but these. In a PATTERN write '[^hy]'. It does not make them required."),
        Item("'[ab]', '[a-e]'", "One of these. '[^ab]' and '[!ab]' are any other."),
        Item("@ and .@", "A vowel, and any other letter. In a PATTERN the second is #."),
        Item("% or '*'", "In a PATTERN, any run of letters, also none: un%able."),
        Item("1 to 9", "In a PATTERN, equal digits are equal letters, and different digits different ones: 1221 is noon."),
        Item("a space", "In a PATTERN, a break between the words of a phrase: 'r-d t--e'."),
        Item("GUESS=COLOURS", "A guess and its colours, one mark a letter: g or 2 for green, y, p or 1 for yellow, and b x 0 - _ or . for \
            grey. The game's coloured squares work too, as does : or a space for =. Repeated letters follow the game's rules."),
        Item("u and [gy]", "Among the colours, a tile that is not known, or is one of two: crane=bugbb. A quoted ? is the same as u."),
        Item("GUESS=1+3, GUESS=2", "Counts in place of colours: one green and three yellows, or two letters in common. 1+3+1 and 131 also give the greys."),
        Item("GUESS=MARKS,MARKS...", "Several boards, as in Quordle. A solved board's place stays empty."),
        Paragraph("On a terminal, the likely answers come first, in bold, then other well-known words, and then the rest, dim. Rows that do not fit are printed bottom up, so that the best stand next to the prompt. grep's -i, -E, -w and --line-buffered are accepted, and change nothing."),
    ]),
    ("Dictionaries", &[
        Paragraph("Words come from the first of: -d, a pipe or file on standard input, --language, a saved --dict, and WORDLE_GREP_DICT. Without those, \
            they are the built-in English list and then /usr/share/dict/words, which stands alone if it is in another language. \
            A word is an entry of letters only. It is printed once, in lower case."),
        Paragraph("A list may be gzipped, and in UTF-8, UTF-16 or a legacy encoding. It may be one word a line, a table or \
            frequency list, words in rows, JSON, XML, HTML, a list in source code, or a hunspell .dic beside its .aff. Hunspell compounds are \
            not built. Binary files, lines over 16 MiB, and JSON, source code, markup or hunspell files over 256 MiB are refused."),
    ]),
    ("Playing", &[
        Paragraph("The playing modes guess words of the dictionary. Without -d, --language or WORDLE_GREP_DICT, that is the built-in list, in \
            which everyday words are likelier answers. The same holds in any list that has counts, or that has the rare words of English, Spanish, \
            Portuguese, French, German, Italian, Dutch or Russian. In other lists, and in --answers with no counts, all are equally likely. \
            If no answer fits the clues, the allowed guesses that do become the answers."),
    ]),
];

#[rustfmt::skip]
pub const AFTER_OPTIONS: [Section; 4] = [
    ("Environment", &[
        Item("WORDLE_GREP_DICT", "The default dictionary, written as for -d."),
        Item("WORDLE_GREP_CONFIG", "The file of saved settings, in place of the usual one. It must exist."),
        Item("XDG_CONFIG_HOME", "The folder that holds wordle-grep/config, in place of ~/.config."),
        Item("DICPATH", "More folders in which to find a dictionary by name, separated by colons."),
        Item("XDG_DATA_HOME, XDG_DATA_DIRS", "Their folders dict, hunspell and myspell are searched for a name. XDG_DATA_HOME comes before the system's folders, and XDG_DATA_DIRS after them."),
        Item("COLUMNS", "The width of fitted columns."),
        Item("NO_COLOR", "If not empty, --color auto uses no colour."),
        Item("CLICOLOR_FORCE", "If not empty, --color auto uses colour even in a pipe. NO_COLOR overrides it."),
        Item("CLICOLOR", "If 0, --color auto uses no colour, unless CLICOLOR_FORCE is set."),
        Item("TERM", "If dumb, there are no links and no line editing, and colour only by --color always or CLICOLOR_FORCE."),
        Item("RAYON_NUM_THREADS", "How many threads the scan of a large file, --cover and the playing modes use. The results do not depend on it."),
    ]),
    ("Files", &[
        Item("~/.config/wordle-grep/config", "Saved settings: one option a line, with the rest of the line as its value. ~/ is the home \
            folder, # starts a comment line, and [NAME] starts a profile. A typed option replaces a saved one, piped words replace \
            a saved list, and a saved option that the mode does not use is ignored."),
    ]),
    ("Exit status", &[
        Item("0", "Something matched, or the game was won."),
        Item("1", "Nothing matched, a game was lost or given up, or no optimal strategy fits in --max-guesses."),
        Item("2", "An error, such as clues that contradict each other."),
    ]),
    ("Notices", &[
        Paragraph("The built-in list is from SCOWL, copyright 2000-2018 Kevin Atkinson, which includes VarCon, copyright 2000-2016 Kevin Atkinson and 2016 Benjamin Titze, the UK Advanced Cryptics \
            Dictionary (UKACD), copyright (c) J Ross Beresford 1993-1999, WordNet 1.6, copyright 1997 Princeton University, and \
            Ispell's lists, copyright 1993 Geoff Kuenning. Plurals and past tenses are told by WordNet 3.0, copyright 2006 Princeton University. Some words are from word-list, by Sindre Sorhus, and the words that are not \
            suggested are from cuss, by Titus Wormer, and from naughty-words, copyright 2012-2020 Shutterstock, Inc. The words of other languages are from \
            OpenSubtitles 2024, through OPUS and zxcvbn-ts, under ODC-BY, and from the counts of pyspellchecker, by Tyler Barrus. --notices prints their licences, and those of the crates that are built in."),
    ]),
];
