//! The flags: one row each, with its help and its handler.

use super::flag::Takes::{self, Nothing, OneOf, OptionalText, Source, Text};
use super::flag::{Flag, Id, Join, Modes, Sets, flag};
use super::value::Choice;
use crate::alphabet::{Language, Preset};
use crate::analysis::order::Order;
use crate::cli::parse::args::{ArrangementChoice, ColourChoice, Depth, Document, Mode, Notation, ShownField};
use crate::game::{Difficulty, Opponent, Probes};
use crate::list::Format;
use crate::puzzle::{Feedback, Honesty, MOST_BOARDS, OptionClue};
use crate::query::Sense;
use crate::report::Palette;
use crate::solve::Strategy;
use crate::words::Weighing;

const ARRANGEMENTS: &[Id] = &[Id::OnePerLine, Id::FitColumns, Id::Columns];

#[rustfmt::skip]
pub static SECTIONS: [(&str, &[Flag]); 8] = [
    ("Clue options", &[
        flag(Id::Length, 'n', "length", Text("N"), Modes::SEARCHING, ["the word length, or a range: 4-7, 4-",
            "From 1 to 32. The default is the length of the pattern or the guesses. Without one, piped words keep every length, and other lists give 5."],
            Sets::Clue(|clues, value| set(&mut clues.lengths, Some(value.lengths()?)))),
        flag(Id::Require, 'r', "require", Text("LETTERS"), Modes::SEARCHING, ["letters that the word has",
            "Repeats count: ee asks for two."],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::Required(value.text()?))))
            .joining(Join::Letters),
        flag(Id::Exclude, 'x', "exclude", Text("LETTERS"), Modes::SEARCHING, ["letters that the word lacks",
            "A letter that is also green or required is capped at its known count."],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::Excluded(value.text()?))))
            .joining(Join::Letters),
        flag(Id::Only, ' ', "only", Text("LETTERS"), Modes::SEARCHING, ["allow no other letters", ""],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::Only(value.text()?))))
            .joining(Join::Letters),
        flag(Id::MadeOf, ' ', "made-of", Text("LETTERS"), Modes::SEARCHING, ["words from these tiles, each used at most once",
            "_ or ? is a blank, and [ae], @ or # is any one of those letters. The length is 2 or more unless it is given."],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::MadeOf(value.text()?))))
            .joining(Join::Letters),
        flag(Id::Anagram, ' ', "anagram", Text("LETTERS"), Modes::SEARCHING, ["words that use all of these tiles", "The tiles are as for --made-of. Spaces, hyphens, apostrophes and full stops are skipped."],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::Anagram(value.text()?))))
            .joining(Join::Phrase),
        flag(Id::Lies, ' ', "lies", Text("N"), Modes::LYING, ["1: one tile of each row lies, as in Fibble",
            "A winning row is true, and a game allows nine guesses. The default is 0."],
            Sets::Clue(|clues, value| set(&mut clues.honesty, [Honesty::Honest, Honesty::OneLie][value.number(0, 1)?]))),
        flag(Id::Distinct, 'u', "distinct", Nothing, Modes::SEARCHING, ["allow no letter twice", ""],
            Sets::Clue(|clues, _| push(&mut clues.options, OptionClue::Distinct))),
        flag(Id::Regexp, 'e', "regexp", Text("RE"), Modes::SEARCHING, ["a regex that the word must match",
            "It is unanchored and ignores case. The syntax is that of Rust's regex crate, in which [[:alpha:]] is ASCII. Repeat it to demand several."],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::Regexp(value.text()?, Sense::Matching)))),
        flag(Id::NotMatching, ' ', "not-matching", Text("RE"), Modes::SEARCHING, ["a regex that the word must not match", "Repeatable."],
            Sets::Clue(|clues, value| push(&mut clues.options, OptionClue::Regexp(value.text()?, Sense::Failing)))),
        flag(Id::NoNames, ' ', "no-names", Nothing, Modes::SEARCHING, ["drop entries such as Paris",
            "A name is a capital followed by lower case. With --language de, where nouns look the same, it drops nothing."],
            Sets::Clue(|clues, _| set(&mut clues.no_names, true))),
        flag(Id::OnlyLikely, ' ', "only-likely", Nothing, Modes::SEARCHING, ["drop names, rare words, plurals and past tenses",
            "It goes by the list's counts, or else by the built-in words of its language. Each word of --answers counts as likely. In play, the other words can still be guessed."],
            Sets::Clue(|clues, _| set(&mut clues.only_likely, true))),
        flag(Id::NoOffensive, ' ', "no-offensive", Nothing, Modes::SEARCHING, ["drop slurs and obscenities",
            "They are the words that play does not offer."],
            Sets::Clue(|clues, _| set(&mut clues.no_offensive, true))),
        flag(Id::Without, ' ', "without", Source, Modes::SEARCHING, ["drop the words of another list",
            "Repeatable. In play they are no longer answers, but can still be guessed."],
            Sets::Other(|args, value| push(&mut args.lists.without, value.source()?))),
        flag(Id::Within, ' ', "within", Source, Modes::SEARCHING, ["keep only the words that another list has too",
            "If it is repeated, a word must be in each. In play the other words are no longer answers, but can still be guessed."],
            Sets::Other(|args, value| push(&mut args.lists.within, value.source()?))),
        flag(Id::InvertMatch, 'v', "invert-match", Nothing, Modes::MATCHING, ["pick the words of that length that fail the clues",
            "Words that an option such as --no-names, --without or --within drops stay out."],
            Sets::Clue(|clues, _| set(&mut clues.sense, Sense::Failing))),
    ]),
    ("Alphabet options", &[
        flag(Id::Alphabet, ' ', "alphabet", Takes::Named("NAME", &Preset::NAMES), Modes::SEARCHING, ["the letters of a language or a game",
            "It sets case, accents, respellings and tiles: tr az es pt it el vi fr de ca ro ru ar fa nl cy hu szozat hr hi bn ta th ko kordle ja, \
             digits for Primel and Mastermind, maths for Nerdle, or plain, the default."],
            Sets::Alphabet(|alphabet, value| set(&mut alphabet.preset, Some(value.preset()?)))),
        flag(Id::ExtraTiles, ' ', "extra-tiles", Text("TILES"), Modes::SEARCHING, ["more tiles, separated by spaces",
            "As in 'ij ch -'. The longest match wins. A character that is a tile is no longer syntax: _ is then the open slot, \
             and : comes before the colours."],
            Sets::Alphabet(|alphabet, value| push(&mut alphabet.tiles, value.text()?)))
            .joining(Join::Phrase),
        flag(Id::Respell, ' ', "respell", Text("FROM=TO,..."), Modes::SEARCHING, ["compare FROM as if it were TO",
            "Words keep their own spelling in the output."],
            Sets::Alphabet(|alphabet, value| push(&mut alphabet.respellings, value.text()?))),
        flag(Id::FoldAccents, ' ', "fold-accents", OptionalText("LETTERS"), Modes::SEARCHING, ["let a letter match its accented forms",
            "LETTERS stay apart. Words keep their accents in the output."],
            Sets::Alphabet(|alphabet, value| value.text().map(|kept| alphabet.fold_accents.get_or_insert_default().push_str(&kept)))),
        flag(Id::KeepPhrases, ' ', "keep-phrases", Nothing, Modes::PHRASING, ["match entries such as ice cream by their letters",
            "Spaces, hyphens, apostrophes and full stops are skipped in matching, and kept in printing."],
            Sets::Alphabet(|alphabet, _| set(&mut alphabet.keeps_phrases, true))),
    ]),
    ("Dictionary options", &[
        flag(Id::Dict, 'd', "dict", Source, Modes::SEARCHING, ["the word list to read",
            "Repeatable. A path, - for standard input, builtin, builtin-es, default, or an installed name such as french or en_US."],
            Sets::Other(|args, value| push(&mut args.lists.dictionaries, value.source()?))),
        flag(Id::Language, ' ', "language", Takes::Named("CODE", &Language::CODES), Modes::SEARCHING, ["the words and letters of a language, such as es",
            "It picks the installed list and the letters of the best-known daily game. For en, es, pt, fr, de, it, nl and ru it also knows which words are \
             common, and needs no list. -d, --alphabet and --counts-from each replace their part."],
            Sets::Alphabet(|alphabet, value| set(&mut alphabet.language, Some(value.language()?))))
            .outranking(&[Id::Dict, Id::Answers, Id::Alphabet, Id::CountsFrom, Id::Opening]),
        flag(Id::Answers, ' ', "answers", Source, Modes::SEARCHING, ["the possible answers",
            "Repeatable. The default is the dictionary, which in play is always the list of allowed guesses. \
             The other modes search the answers in its place, and a terminal adds the dictionary's other matches, dim."],
            Sets::Other(|args, value| push(&mut args.lists.answers, value.source()?))),
        flag(Id::Format, ' ', "format", OneOf(Format::NAMES), Modes::SEARCHING,
            ["the layout of the list, if the guess is wrong", ""],
            Sets::Other(|args, value| set(&mut args.lists.options.format, Some(value.choice()?))))
            .describing(&[Id::Dict, Id::Answers, Id::Without, Id::Within]),
        flag(Id::Field, ' ', "field", Text("NAME|N"), Modes::SEARCHING, ["the column that holds the words",
            "Columns count from 1. In JSON, NAME is a key, or else @keys or @values. With --format words, each word of the field is read, and @entries is the usual field."],
            Sets::Other(|args, value| set(&mut args.lists.options.field, Some(value.field()?))))
            .describing(&[Id::Dict, Id::Answers, Id::Without, Id::Within]),
        flag(Id::Encoding, ' ', "encoding", Text("NAME"), Modes::SEARCHING, ["the encoding of the list, if the guess is wrong",
            "Such as utf-8, utf-16le, latin1, latin2, koi8-r or windows-1251. A byte-order mark overrides it."],
            Sets::Other(|args, value| set(&mut args.lists.options.encoding, Some(value.encoding()?))))
            .describing(&[Id::Dict, Id::Answers, Id::Without, Id::Within]),
        flag(Id::CountsFrom, ' ', "counts-from", Source, Modes::SEARCHING, ["take each word's count from another list",
            "Repeatable. A list with no counts is taken to be in order, the commonest first."],
            Sets::Other(|args, value| push(&mut args.lists.counts, value.source()?))),
        flag(Id::MinCount, ' ', "min-count", Text("N"), Modes::SEARCHING, ["drop the words whose count is lower",
            "The list must have counts. It applies to --answers if that is given, else to the dictionary."],
            Sets::Other(|args, value| set(&mut args.lists.options.min_count, Some(value.count()?))))
            .describing(&[Id::Answers, Id::Dict]),
        flag(Id::ListDicts, ' ', "list-dicts", Nothing, Modes::EVERY, ["show the lists, the default, and the languages that are ready", "The languages go to stderr."],
            Sets::Mode(|_| Ok(Mode::ListDicts))),
    ]),
    ("Output options", &[
        flag(Id::OnePerLine, '1', "one-per-line", Nothing, Modes::LISTING, ["one word a line", ""],
            Sets::Other(|args, _| set(&mut args.output.arrangement, ArrangementChoice::Lines)))
            .replacing(ARRANGEMENTS),
        flag(Id::FitColumns, 'C', "fit-columns", Nothing, Modes::LISTING, ["columns that fit the width, as on a terminal",
            "The width is COLUMNS, else that of the terminal, else 80."],
            Sets::Other(|args, _| set(&mut args.output.arrangement, ArrangementChoice::Fitted)))
            .replacing(ARRANGEMENTS),
        flag(Id::Columns, ' ', "columns", Text("N"), Modes::LISTING, ["N words a line, separated by tabs",
            "The last of -1, -C and --columns holds."],
            Sets::Other(|args, value| set(&mut args.output.arrangement, ArrangementChoice::Tabbed(value.positive()?))))
            .replacing(ARRANGEMENTS),
        flag(Id::Json, ' ', "json", Nothing, Modes::REPORTING, ["print the result as JSON",
            "For the filter, --letter-stats and every playing mode that has no prompt, but for --game-code."],
            Sets::Other(|args, _| set(&mut args.output.notation, Notation::Json)))
            .excluding(&[(ARRANGEMENTS, "JSON has a layout of its own")]),
        flag(Id::Color, ' ', "color", OneOf(ColourChoice::NAMES), Modes::EVERY, ["when to use colour",
            "auto, the default, colours a terminal, and honours NO_COLOR, CLICOLOR and CLICOLOR_FORCE. never turns links off too. --colour is the same."],
            Sets::Other(|args, value| set(&mut args.output.colour, value.choice()?)))
            .implying("auto"),
        flag(Id::Palette, ' ', "palette", OneOf(Palette::NAMES), Modes::EVERY, ["the colours of tiles, keys, heat maps and squares",
            "contrast has orange for green, and blue for yellow."],
            Sets::Other(|args, value| set(&mut args.output.palette, value.choice()?))),
        flag(Id::HyperlinkFormat, ' ', "hyperlink-format", Text("URL"), Modes::LINKING, ["on a terminal, link each word to URL",
            "{word} stands for the word, as in https://en.wiktionary.org/wiki/{word}. none turns links off."],
            Sets::Other(|args, value| set(&mut args.link, value.link()?))),
        flag(Id::Count, 'c', "count", Nothing, Modes::COUNTING, ["print only the number of words or sets", ""],
            Sets::Other(|args, _| set(&mut args.output.count, true))),
        flag(Id::Quiet, 'q', "quiet", Nothing, Modes::TESTING, ["print nothing, and stop at the first match", ""],
            Sets::Other(|args, _| set(&mut args.output.quiet, true))),
        flag(Id::MaxCount, 'm', "max-count", Text("N"), Modes::LIMITING, ["stop after N words, sets or suggestions",
            "It applies after --sort."],
            Sets::Other(|args, value| set(&mut args.output.max_count, Some(value.number(0, usize::MAX)?)))),
        flag(Id::Against, ' ', "against", Text("WORD"), Modes::COLOURING, ["print each match with its colours if WORD were the answer",
            "WORD sets the length."],
            Sets::Other(|args, value| set(&mut args.against, Some(value.text()?))))
            .joining(Join::Never)
            .excluding(&[(&[Id::Hint], "it names the answer")]),
        flag(Id::Explain, ' ', "explain", Nothing, Modes::EVERY, ["print the query as a pipeline of standard tools", ""],
            Sets::Mode(|_| Ok(Mode::Explain))),
        flag(Id::WhyNot, ' ', "why-not", Text("WORD"), Modes::EVERY, ["name each clue that WORD fails",
            "Or say that the dictionary lacks it. Exits 0 only if WORD matches."],
            Sets::Mode(|value| Ok(Mode::WhyNot(value.text()?))))
            .joining(Join::Never),
    ]),
    ("Ranking options", &[
        flag(Id::Sort, ' ', "sort", Takes::Named("ORDER", Order::NAMES), Modes::SORTING, ["by likely, common, score, length, points, alpha, none",
            "none, the default in a pipe, keeps the list's order. score puts words with no repeated letter first, then those with typical letters in each slot. \
             common puts everyday words first, by the list's own counts or else by built-in commonness. \
             likely, the default on a terminal, puts the likeliest answers first, and names and offensive words last. length puts the longest first. \
             points puts the most points first, by --tile-values or else as in Scrabble, and names last."],
            Sets::Other(|args, value| set(&mut args.output.order, Some(value.choice()?)))),
        flag(Id::Show, ' ', "show", Takes::Named("FIELD,...", ShownField::NAMES), Modes::SHOWING, ["print count, chance, class, length, score or points too",
            "The fields follow each word after tabs, and are arrays in JSON. count is the list's own. chance is that of being the answer, among the matches, from 0 to 1. \
             class is likely, rare, plural, past, name or offensive."],
            Sets::Other(|args, value| value.choices::<ShownField>().map(|fields| args.show.extend(fields))))
            .joining(Join::Fields)
            .excluding(&[(&[Id::Count], "a count has no fields"), (&[Id::FitColumns, Id::Columns], "fields are printed one word a line")]),
        flag(Id::Scores, ' ', "scores", Nothing, Modes::LISTING, ["print each word with its score",
            "The score is the mean, over the slots, of how many of the dictionary's words have that letter there. \
             Sorts by score unless --sort is given."],
            Sets::Other(|args, _| set(&mut args.output.scores, true)))
            .excluding(&[(&[Id::Count], "a count has no scores"), (&[Id::FitColumns, Id::Columns], "scores are printed one a line")]),
        flag(Id::TileValues, ' ', "tile-values", Text("VALUES"), Modes::SORTING, ["print each word with its points",
            "VALUES is scrabble, pairs such as a=1,b=3, or both. scrabble follows --language. A blank scores nothing."],
            Sets::Other(|args, value| set(&mut args.tile_values, Some(value.text()?))))
            .excluding(&[(&[Id::Count], "a count has no points"), (&[Id::FitColumns, Id::Columns], "points are printed one a line")]),
        flag(Id::MaxWords, ' ', "max-words", Text("N"), Modes::LISTING, ["with --anagram, find sets of up to N words",
            "One set a line, fewer words first. The other clues hold for each word, but a pattern with spaces has a part for each. --sort common puts first the sets whose rarest word is commonest."],
            Sets::Clue(|clues, value| set(&mut clues.max_words, Some(value.positive()?))))
            .excluding(&[(&[Id::FitColumns, Id::Columns, Id::Json], "sets are printed one a line"),
                (&[Id::Show, Id::Scores, Id::Against, Id::TileValues, Id::InvertMatch], "that is for single words")]),
        flag(Id::LetterStats, ' ', "letter-stats", Nothing, Modes::EVERY, ["count the matching words' letters by slot",
            "A heat map on a terminal, a table with a header in a pipe."],
            Sets::Mode(|_| Ok(Mode::LetterStats))),
        flag(Id::Cover, ' ', "cover", Text("K"), Modes::EVERY, ["find every set of K words with no letter twice", ""],
            Sets::Mode(|value| Ok(Mode::Cover(value.positive()?)))),
    ]),
    ("Playing modes", &[
        flag(Id::Suggest, ' ', "suggest", Nothing, Modes::EVERY, ["show the best next guesses",
            "Ten, or -m. Each has the guesses that it is expected to take, its chance to win and any risk of losing, its bits of \
             information, and the words it leaves on average and at worst. Piped words are the possible answers, unless -d or --answers is given."],
            Sets::Mode(|_| Ok(Mode::Suggest))),
        flag(Id::BestOpening, ' ', "best-opening", Text("N"), Modes::EVERY, ["find the best N guesses to play whatever the colours",
            "From 1 to 4, counting the words of --opening, which come first. --strategy entropy is exact for up to two free words. \
             The strategies best and optimal rank the most informative sets by the guesses that they take."],
            Sets::Mode(|value| Ok(Mode::BestOpening(value.number(1, 4)?)))),
        flag(Id::RateGuess, ' ', "rate-guess", Text("WORD[,WORD...]"), Modes::EVERY, ["measure your own ideas for the next guess",
            "As --suggest would, with the skill of each."],
            Sets::Mode(|value| Ok(Mode::RateGuess(value.words()?))))
            .joining(Join::Words),
        flag(Id::Hint, ' ', "hint", OptionalText("LEVEL"), Modes::HINTING, ["give a hint, and never a word",
            "1, the default, counts the likely answers, 2 names an untried letter, and 3 a letter and its slot. \
             With --interactive, it hides the words and the suggestions."],
            Sets::Other(|args, value| set(&mut args.play.hint, Some(value.hint_level()?)))),
        flag(Id::Interactive, ' ', "interactive", Nothing, Modes::EVERY, ["coach a game at a prompt",
            "Type a guess and its colours, as in crane bygbb, or the colours alone for the suggested word. \
             It shows the tiles and a keyboard, and after a win a grid to share. \
             Also: undo, hint, list, ban WORD, new, help and quit."],
            Sets::Mode(|_| Ok(Mode::Interactive))),
        flag(Id::NewGame, ' ', "new-game", OptionalText("GAME"), Modes::EVERY, ["play: the program hides a word",
            "Type guesses, hint or quit. GAME is a number, today, a date, or a code from --game-code. The same GAME, list and version give the same word."],
            Sets::Mode(|value| Ok(Mode::NewGame(value.seed()?)))),
        flag(Id::GameCode, ' ', "game-code", Text("WORD"), Modes::EVERY, ["print the command that hides WORD for a friend",
            "The command does not show the word. For several boards, separate their words with commas."],
            Sets::Mode(|value| Ok(Mode::GameCode(value.words()?))))
            .joining(Join::Words),
        flag(Id::FromGrids, ' ', "from-grids", Takes::File, Modes::EVERY, ["find the answer from the grids that friends shared",
            "FILE is any text, such as a chat's export; - is standard input. It prints the words that every row allows, the likeliest first. \
             With --hint it gives only a hint, and with --against the guesses behind the first grid."],
            Sets::Mode(|value| Ok(Mode::FromGrids(value.path()?)))),
        flag(Id::Solve, ' ', "solve", Text("WORD"), Modes::EVERY, ["watch a game against WORD",
            "For several boards, separate their words with commas. A lost game is played to its end, and exits 1."],
            Sets::Mode(|value| Ok(Mode::Solve(value.words()?))))
            .joining(Join::Words),
        flag(Id::Review, ' ', "review", Nothing, Modes::EVERY, ["grade each guess of a game",
            "Give it as feedback, or as bare words of which the last is the answer, or the answers of several boards between commas. Skill is 100 less a point for each \
             hundredth of a guess thrown away. Luck is the chance of worse colours, so 50 is ordinary."],
            Sets::Mode(|_| Ok(Mode::Review(Vec::new())))),
        flag(Id::ReviewLog, ' ', "review-log", Takes::File, Modes::EVERY, ["sum up a log of games",
            "It gives the rows of --evaluate, the streaks, and the mean skill and luck. A lost game counts only under games and failed. \
             It also reads the lines of --tree, and shared grids."],
            Sets::Mode(|value| Ok(Mode::ReviewLog(value.path()?)))),
        flag(Id::Evaluate, ' ', "evaluate", Nothing, Modes::EVERY, ["play every answer and sum up the games",
            "Guesses given as feedback count in every game."],
            Sets::Mode(|_| Ok(Mode::Evaluate))),
        flag(Id::Tree, ' ', "tree", Nothing, Modes::EVERY, ["print the game for every answer, one a line", ""],
            Sets::Mode(|_| Ok(Mode::Tree))),
    ]),
    ("Playing options", &[
        flag(Id::Strategy, ' ', "strategy", OneOf(Strategy::NAMES), Modes::GUESSING,
            ["how to choose a guess",
            "score takes the top answer of --sort score, entropy the most information and minimax the smallest worst case. \
             best, the default, looks ahead with a fixed effort. optimal proves the least total of guesses, \
             taking all answers as equally likely."],
            Sets::Other(|args, value| set(&mut args.play.strategy, value.choice()?))),
        flag(Id::Hard, ' ', "hard", Nothing, Modes::HARD, ["keep to hard mode",
            "Greens stay in place, and each revealed letter is used at least as often as it was revealed. \
             The filter and --hint allow it, though every word that fits is legal anyway."],
            Sets::Other(|args, _| set(&mut args.play.game.difficulty, Difficulty::Hard))),
        // Outside play, only the feedback can say that there are several boards.
        flag(Id::Multi, ' ', "multi", Text("N"), Modes::VARIED, ["N boards, as in Quordle: crane=bygbb,bbbyb,...",
            "Up to 32. Feedback with commas sets it too. --evaluate and --tree then play a fixed sample of 10,000 games, or -m."],
            Sets::Other(|args, value| set(&mut args.play.boards, Some(value.number(1, MOST_BOARDS)?))))
            .saved_for(Modes::PLAYING),
        flag(Id::Feedback, ' ', "feedback", Takes::Named("KIND", Feedback::NAMES), Modes::VARIED, ["colours, counts (Mastermind) or total (Jotto)",
            "It says what the game tells where no clue shows it: counts is greens+yellows, as in crane=1+3, and total is the letters in common, as in crane=2."],
            Sets::Other(|args, value| set(&mut args.play.game.feedback, Some(value.choice()?)))),
        flag(Id::Adversary, ' ', "adversary", Nothing, Modes::OPPOSED, ["the host dodges your guesses, as in Absurdle",
            "It keeps the largest group of answers. --suggest puts the quickest forced wins first."],
            Sets::Other(|args, _| set(&mut args.play.game.opponent, Opponent::Adversary))),
        // An opening that was saved for the solver must not take a person's turns.
        flag(Id::Opening, ' ', "opening", Text("WORD[,WORD...]"), Modes::RULED, ["fix the first guesses",
            "In hard mode the opening ends at its first illegal word. --new-game plays it for you if it is typed, but not if it is saved."],
            Sets::Other(|args, value| set(&mut args.play.opening, value.words()?)))
            .saved_for(Modes::GUESSING)
            .joining(Join::Words),
        flag(Id::ProbeWith, ' ', "probe-with", OneOf(Probes::NAMES), Modes::GUESSING, ["which words that cannot win may be suggested",
            "The default is common if the list has a language's rare words, and --strategy best then prefers familiar words. It is all if the list has counts, or for your own list with --answers."],
            Sets::Other(|args, value| set(&mut args.play.game.probes, Some(value.choice()?)))),
        flag(Id::WeighBy, ' ', "weigh-by", OneOf(Weighing::NAMES), Modes::SEARCHING, ["how counts become the odds of an answer",
            "counts takes them as they are. rank makes all well-known words about equally likely, and is the default for counts like \
             those of a text. none makes all answers equally likely."],
            Sets::Other(|args, value| set(&mut args.lists.weighing, Some(value.choice()?)))),
        flag(Id::Avoid, ' ', "avoid", Source, Modes::GUESSING, ["words never to suggest",
            "Repeatable. One that is the answer is played last."],
            Sets::Other(|args, value| push(&mut args.lists.avoided, value.source()?))),
        flag(Id::MaxGuesses, ' ', "max-guesses", Text("N"), Modes::RULED, ["the guesses that a game allows",
            "The default is five more than the boards. An adversary sets no limit. In --new-game, counts allow 10 and totals any number."],
            Sets::Other(|args, value| set(&mut args.play.game.max_guesses, Some(value.positive()?.get())))),
        flag(Id::LogTo, ' ', "log-to", Takes::File, Modes::LOGGING, ["add each game to FILE",
            "A game is one line: the date, a tab, and the guesses as --tree prints them. Giving up --new-game is a loss, but leaving --interactive in the middle of a game logs nothing. \
             The signals HUP, INT, QUIT, TERM, USR1, USR2, ALRM and XCPU count as leaving. \
             --review logs its game once a day, and only if this option is typed."],
            Sets::Other(|args, value| set(&mut args.play.log, Some(value.path()?)))),
        flag(Id::TimeLimit, ' ', "time-limit", Text("SECONDS"), Modes::GUESSING, ["cut --strategy optimal or --best-opening short",
            "The best result so far is then marked as not proven. Ctrl-C does the same."],
            Sets::Other(|args, value| set(&mut args.play.time_limit, Some(value.seconds()?)))),
    ]),
    ("Other options", &[
        flag(Id::Profile, ' ', "profile", Text("NAME"), Modes::SEARCHING, ["use a profile of the saved settings",
            "Its lines, under [NAME], are laid over those at the top of the file."],
            Sets::Settings(|settings, value| set(&mut settings.profile, Some(value.text()?))))
            .excluding(&[(&[Id::NoConfig], "a profile is part of the settings")]),
        flag(Id::NoConfig, ' ', "no-config", Nothing, Modes::EVERY, ["skip the saved settings", "A script should give it."],
            Sets::Settings(|settings, _| set(&mut settings.no_config, true))),
        flag(Id::Generate, ' ', "generate", OneOf(Document::NAMES), Modes::EVERY,
            ["print the man page or a completion script", ""],
            Sets::Mode(|value| Ok(Mode::Generate(value.choice()?)))),
        flag(Id::Notices, ' ', "notices", Nothing, Modes::EVERY, ["print the licences of the embedded data and code", ""],
            Sets::Mode(|_| Ok(Mode::Notices))),
        flag(Id::Help, 'h', "help", Nothing, Modes::EVERY, ["print help", "-h fits one screen; --help is complete."],
            Sets::Mode(|value| Ok(Mode::Help(if value.flag == "-h" { Depth::Brief } else { Depth::Complete })))),
        flag(Id::Version, 'V', "version", Nothing, Modes::EVERY, ["print the version", ""],
            Sets::Mode(|_| Ok(Mode::Version))),
    ]),
];

/// Habits from grep and from British spelling. Help gives them no row.
#[rustfmt::skip]
static UNLISTED: [Flag; 5] = [
    flag(Id::Color, ' ', "colour", OneOf(ColourChoice::NAMES), Modes::EVERY, ["", ""],
        Sets::Other(|args, value| set(&mut args.output.colour, value.choice()?)))
        .implying("auto"),
    flag(Id::AlwaysOn, 'i', "ignore-case", Nothing, Modes::EVERY, ["", ""], Sets::Other(|_, _| Ok(()))),
    flag(Id::AlwaysOn, 'E', "extended-regexp", Nothing, Modes::EVERY, ["", ""], Sets::Other(|_, _| Ok(()))),
    flag(Id::AlwaysOn, 'w', "word-regexp", Nothing, Modes::EVERY, ["", ""], Sets::Other(|_, _| Ok(()))),
    flag(Id::AlwaysOn, ' ', "line-buffered", Nothing, Modes::EVERY, ["", ""], Sets::Other(|_, _| Ok(()))),
];

fn accepted() -> impl Iterator<Item = &'static Flag> {
    all().chain(&UNLISTED)
}

pub fn all() -> impl Iterator<Item = &'static Flag> {
    SECTIONS.iter().flat_map(|(_, flags)| *flags)
}

pub fn of(id: Id) -> &'static Flag {
    accepted().find(|flag| flag.id == id).expect("each id has its row")
}

pub fn short(letter: char) -> Option<&'static Flag> {
    accepted().find(|flag| flag.short == Some(letter))
}

/// Whether the flag is a clue or a part of the alphabet, and needs no list.
pub fn is_clue(flag: &Flag) -> bool {
    flag.takes != Source
        && SECTIONS[..2].iter().flat_map(|(_, flags)| *flags).any(|other| other.id == flag.id)
}

/// Whether the flag says what a letter is.
#[cfg(feature = "cli")]
pub fn is_alphabet(flag: &Flag) -> bool {
    matches!(flag.sets, Sets::Alphabet(_))
}

/// The flag that is written exactly so, as `-n` or `--length`.
pub fn named(name: &str) -> Option<&'static Flag> {
    match name.strip_prefix("--") {
        Some(long) => accepted().find(|flag| flag.long == long),
        None => short(name.strip_prefix('-')?.parse().ok()?),
    }
}

/// The flag that a mistyped name probably stands for, or whose last word it is.
pub fn most_like(name: &str) -> Option<&'static Flag> {
    let is_ending =
        |flag: &&Flag| name.len() > 3 && flag.long.rsplit_once('-').is_some_and(|(_, last)| last == name);
    all()
        .find(|flag| flag.long == name)
        .or_else(|| all().find(is_ending))
        .or_else(|| nearest(name, accepted()))
}

/// The one of these flags that is a slip or two away from the name.
pub fn nearest(name: &str, flags: impl Iterator<Item = &'static Flag>) -> Option<&'static Flag> {
    let name = name.to_lowercase();
    let distance =
        |flag: &Flag| match name.len() > 2 && (flag.long.starts_with(&name) || name.starts_with(flag.long)) {
            true => 1,
            false => strsim::damerau_levenshtein(&name, flag.long),
        };
    let nearest = flags.min_by_key(|flag| (distance(flag), flag.long.len().abs_diff(name.len())))?;
    let is_near = name.len() > 2 && distance(nearest) <= name.len().div_ceil(3).min(3);
    is_near.then_some(nearest)
}

fn set<T>(setting: &mut T, value: T) -> Result<(), String> {
    *setting = value;
    Ok(())
}

fn push<T>(setting: &mut Vec<T>, value: T) -> Result<(), String> {
    setting.push(value);
    Ok(())
}

#[test]
fn no_long_name_can_be_taken_for_a_five_letter_pattern() {
    assert!(all().all(|flag| flag.long.len() != 3));
}

#[test]
fn a_flag_that_some_mode_refuses_has_a_reason_for_that() {
    let unexplained = all().filter(|flag| flag.modes.purpose.is_empty() && flag.modes != Modes::EVERY);
    assert_eq!(unexplained.map(|flag| flag.long).collect::<Vec<_>>(), [""; 0]);
}
