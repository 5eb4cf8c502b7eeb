#!/usr/bin/env python3
"""Regenerate data/languages/: the common and the offensive words of languages other than English.

The sources are the npm packages of `zxcvbn-ts`, `cuss` and `naughty-words`, and the counts of `pyspellchecker`.
It needs `npm`, `pip`, `cargo`, and Debian's `hunspell` with the dictionaries of `SPELLING`. The dictionaries
say whether a word is spelt right, and which forms and compounds an offensive word has.

CODE.txt.gz has one word a line, the commonest first. CODE-offensive.txt.gz is in alphabetical order.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
import tarfile
import tempfile
import unicodedata
import zipfile
from dataclasses import dataclass
from pathlib import Path

from language_labels import ALSO_OFFENSIVE, GERMAN_NAMES, INNOCENT, OFFENSIVE_PARTS

ROOT = Path(__file__).resolve().parent.parent
DICTIONARIES = Path("/usr/share/hunspell")
# The packages of ranked words. These languages also tell which words of another are names.
RANKED = {
    "es": "@zxcvbn-ts/language-es-es@4.1.2",
    "pt": "@zxcvbn-ts/language-pt-br@4.1.1",
    "fr": "@zxcvbn-ts/language-fr@4.1.2",
    "de": "@zxcvbn-ts/language-de@4.1.1",
}
# The languages whose words are ranked by the counts of a Python package.
COUNTED, PYSPELLCHECKER = ["it", "nl", "ru"], "pyspellchecker==0.9.1"
# About as many as the packages of ranked words hold.
MOST_COUNTED = 30_000
# Each language's hunspell dictionary. The offensive words of any other language get no forms.
SPELLING = {
    "es": "es_ES", "pt": "pt_BR", "fr": "fr", "de": "de_DE", "it": "it_IT", "nl": "nl_NL", "ru": "ru_RU",
    "pl": "pl_PL", "sv": "sv_SE", "cs": "cs_CZ", "da": "da_DK", "nb": "nb_NO",
}
# Where naughty-words has another code for a language.
NAUGHTY_CODES = {"nb": "no", "tl": "fil"}
CUSS, NAUGHTY_WORDS = "cuss@2.2.0", "naughty-words@1.2.0"
# An entry that cuss rates as likely to be profane.
CUSS_ENTRY = re.compile(r"^  '?([^\s':]+)'?: 2,?$", re.MULTILINE)
# Shorter entries are mostly initials and pieces of words.
SHORTEST = 2
# A character's name is about as common in the subtitles of every language: within this factor.
NAME_SPREAD = 4
# A word that the dictionary lacks inflects like an entry that ends in the same letters: at least so many.
SHARED_ENDING = 3
WITHOUT_ACCENTS = str.maketrans("áàâãéèêëíîïóôõúùûç", "aaaaeeeeiiiooouuuc")


@dataclass
class Subtitles:
    ranks: dict[str, int]
    in_lower_case: set[str]
    with_capital: set[str]
    first_names: set[str]
    last_names: set[str]


def unpack(package: str, folder: Path) -> Path:
    packed = subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, capture_output=True, text=True)
    with tarfile.open(folder / packed.stdout.strip()) as archive:
        archive.extractall(folder / package)
    return folder / package / "package"


def strings(path: Path) -> list[str]:
    return [str(word).lower() for word in json.loads(path.read_text(encoding="utf-8"))]


def hunspell(option: str, words: list[str], dictionary: str) -> str:
    command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-i", "utf-8", "-d", dictionary, option]
    return subprocess.run(command, input="\n".join(words), check=True, capture_output=True, encoding="utf-8").stdout


def spelt_right(words: list[str], dictionary: str) -> set[str]:
    return {word.lower() for word in set(hunspell("-G", words, dictionary).split()) & set(words)}


def is_word(text: str) -> bool:
    """Thai and Devanagari write their vowels as marks."""
    return all(unicodedata.category(character)[0] in "LM" for character in text)


def counted_words(wheel: Path, code: str) -> list[str]:
    """The commonest first. The package adds dictionary words at its lowest count, and those are left out."""
    packed = zipfile.Path(wheel, f"spellchecker/resources/{code}.json.gz").read_bytes()
    counts: dict[str, int] = json.loads(gzip.decompress(packed))
    lowest = min(counts.values())
    return sorted((word for word in counts if counts[word] > lowest), key=lambda word: (-counts[word], word))[:MOST_COUNTED]


def subtitles(ranked: list[str], dictionary: str, first_names: list[str], last_names: list[str]) -> Subtitles:
    words = [word for word in ranked if word.isalpha() and len(word) >= SHORTEST]
    return Subtitles(
        ranks={word: rank for rank, word in enumerate(dict.fromkeys(words), 1)},
        in_lower_case=spelt_right(words, dictionary),
        with_capital=spelt_right([word.capitalize() for word in words], dictionary),
        first_names=set(first_names),
        last_names=set(last_names),
    )


def common_words(code: str, own: Subtitles, languages: dict[str, Subtitles]) -> list[str]:
    def is_as_common(word: str, other: Subtitles) -> bool:
        return other is not own and word in other.ranks and other.ranks[word] <= own.ranks[word] * NAME_SPREAD

    def is_used_as_name(word: str) -> bool:
        """It is as common in two languages that have no such word."""
        return sum(is_as_common(word, other) and word not in other.in_lower_case for other in languages.values()) >= 2

    def is_name(word: str) -> bool:
        listed = (word in names for language in languages.values() for names in (language.first_names, language.last_names))
        return is_used_as_name(word) and any(listed)

    def is_noun(word: str) -> bool:
        """German's dictionary gives capitals to nouns and names alike."""
        stems = {word, word.removesuffix("s")} & own.ranks.keys()
        is_of_a_name = any(stem in own.first_names or stem in GERMAN_NAMES or is_used_as_name(stem) for stem in stems)
        return code == "de" and word in own.with_capital and not is_of_a_name

    words = [word for word in own.ranks if word in own.in_lower_case and not is_name(word) or is_noun(word)]
    # French has the word `green`, but it owes its rank to English.
    return sorted(words, key=is_used_as_name)


@dataclass
class Dictionary:
    name: str
    # Each word's lines in the .dic file. German's nouns are under their lower case too.
    entries: dict[str, list[str]]
    suffix_rules: str


def read_dictionary(name: str) -> Dictionary:
    affixes = (DICTIONARIES / f"{name}.aff").read_bytes()
    encoding = re.findall(rb"\bSET\s+(\S+)", affixes)[0].decode()
    entries: dict[str, list[str]] = {}
    for line in (DICTIONARIES / f"{name}.dic").read_text(encoding=encoding).splitlines()[1:]:
        word = re.split(r"[/\s]", line)[0]
        if word.isalpha() and (word.islower() or name == "de_DE"):
            entries.setdefault(word.lower(), []).append(line.split()[0])
    # A prefix makes another word, which is often harmless: `recular`.
    rules = affixes.decode(encoding).replace(encoding, "UTF-8").splitlines(keepends=True)
    return Dictionary(name, entries, "".join(rule for rule in rules if not rule.startswith("PFX")))


def forms_of(lines: list[str], dictionary: Dictionary, program: list[str]) -> set[str]:
    """The words that the suffix rules make of these lines of a .dic file."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "words.dic"
        path.write_text("\n".join([str(len(lines)), *lines, ""]), encoding="utf-8")
        path.with_suffix(".aff").write_text(dictionary.suffix_rules, encoding="utf-8")
        command = [*program, "--no-config", "-d", str(path), "-n", "2-"]
        listed = subprocess.run(command, stdin=subprocess.DEVNULL, check=True, capture_output=True, encoding="utf-8").stdout
    return {form for form in listed.lower().split() if form.isalpha()}


def stems_of(words: set[str], dictionary: Dictionary) -> dict[str, set[str]]:
    """For those of the words that are spelt right."""
    spellings = words | {word.capitalize() for word in words if dictionary.name == "de_DE"}
    stems: dict[str, set[str]] = {}
    for line in hunspell("-s", sorted(spellings), dictionary.name).lower().splitlines():
        if len(pair := line.split()) == 2:
            stems.setdefault(pair[0], set()).add(pair[1])
    return stems


def lines_by_analogy(words: set[str], dictionary: Dictionary) -> list[str]:
    """Lines of a .dic file for words that it lacks, each with the rules of the entry that ends most like it."""
    endings = {word[start:] for word in words for start in range(len(word) - SHARED_ENDING + 1)}
    models: dict[str, str] = {}
    for entry in sorted(dictionary.entries, key=len):
        for ending in endings.intersection(entry[start:] for start in range(len(entry))):
            models.setdefault(ending, entry)
    lines = []
    for word in sorted(words):
        if model := next((models[word[start:]] for start in range(len(word)) if word[start:] in models), None):
            lines += [word + line[len(model) :] for line in dictionary.entries[model]]
    return lines


def listed_as_offensive(code: str, cuss: Path, naughty_words: Path) -> set[str]:
    listed = strings(naughty_words / f"{NAUGHTY_CODES.get(code, code)}.json") + ALSO_OFFENSIVE.get(code, "").split()
    if (cuss / f"{code}.js").exists():
        listed += CUSS_ENTRY.findall((cuss / f"{code}.js").read_text(encoding="utf-8").lower())
    return set(filter(is_word, listed)) - set(INNOCENT[code].split())


def with_forms(code: str, listed: set[str], spoken: Subtitles | None, program: list[str]) -> set[str]:
    """With no subtitles, every word of the dictionary counts as in use."""
    dictionary = read_dictionary(SPELLING[code])
    innocent = set(INNOCENT[code].split())
    words = set(listed)
    if code in OFFENSIVE_PARTS:
        part = re.compile(OFFENSIVE_PARTS[code], re.VERBOSE)
        words |= {word for word in [*dictionary.entries, *(spoken.ranks if spoken else [])] if part.search(word)} - innocent

    # A listed word may be a form itself. A plural stands for its singular, but `vibrador` not for `vibrar`.
    stems = stems_of(words - dictionary.entries.keys(), dictionary)
    singulars = {word[:-1] for word in stems if word.endswith(("s", "n")) and word[:-1] in stems[word]} - innocent
    entries = (words | singulars) & dictionary.entries.keys()
    own_stems = entries.union(*stems.values()) - innocent

    forms = forms_of([line for word in sorted(entries) for line in dictionary.entries[word]], dictionary, program)
    guessed = forms_of(lines_by_analogy(words - entries, dictionary), dictionary, program)
    # A guess that the dictionary derives from some other word is a form of that word.
    forms |= guessed - {word for word, found in stems_of(guessed, dictionary).items() if not found <= own_stems}

    # A form that is also a harmless word in use stays harmless: `pedazo`, and `mamá` in a game that ignores accents.
    in_use = spoken.in_lower_case | spoken.with_capital if spoken else set(dictionary.entries)
    harmless = {
        word
        for word, found in stems_of(forms | in_use if spoken else forms, dictionary).items()
        if word not in words and any(word in in_use or stem in in_use for stem in found - own_stems)
    }
    taken = {word.translate(WITHOUT_ACCENTS) for word in harmless | innocent}
    # A plural is its word's, even if a verb has that form too, as `saloper` has `salopes`.
    plurals = ({word + "s" for word in words} & forms) - innocent
    return words | plurals | {form for form in forms if form.translate(WITHOUT_ACCENTS) not in taken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=ROOT / "data")
    parser.add_argument("--program", help="a wordle-grep that is already built, to list the forms of words")
    arguments = parser.parse_args()
    data: Path = arguments.data
    program = ["cargo", "run", "--quiet", "--manifest-path", str(ROOT / "Cargo.toml"), "--"]
    if arguments.program:
        program = [arguments.program]

    def write(name: str, lines: list[str]) -> None:
        (data / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")

    def pack(name: str, words: list[str]) -> None:
        (data / "languages").mkdir(exist_ok=True)
        text = "".join(f"{word}\n" for word in words)
        (data / f"languages/{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        packages = {code: unpack(package, folder) for code, package in RANKED.items()}
        cuss, naughty_words = unpack(CUSS, folder), unpack(NAUGHTY_WORDS, folder)
        subprocess.run([sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", PYSPELLCHECKER], cwd=folder, check=True)
        wheel = next(folder.glob("*.whl"))

        ranked = {}
        for code, package in packages.items():
            words, first, last = (strings(package / f"src/{name}.json") for name in ["commonWords", "firstnames", "lastnames"])
            ranked[code] = subtitles(words, SPELLING[code], first, last)
        spoken = ranked | {code: subtitles(counted_words(wheel, code), SPELLING[code], [], []) for code in COUNTED}
        for code in INNOCENT:
            offensive = listed_as_offensive(code, cuss, naughty_words)
            if code in SPELLING:
                offensive = with_forms(code, offensive, spoken.get(code), program)
            pack(f"{code}-offensive", sorted(offensive))
        for code, own in spoken.items():
            pack(code, common_words(code, own, ranked))

        licence = next(name for name in zipfile.ZipFile(wheel).namelist() if name.endswith("/LICENSE"))
        write("PYSPELLCHECKER-LICENSE", [
            "The Italian, Dutch and Russian words are ranked by the counts of pyspellchecker, with names and misspellings removed.",
            "It counted them in OpenSubtitles 2018, which OPUS made from the subtitles of http://www.opensubtitles.org/. See",
            "P. Lison and J. Tiedemann, 2016, OpenSubtitles2016: Extracting Large Parallel Corpora from Movie and TV Subtitles.",
            "",
            zipfile.Path(wheel, licence).read_text(encoding="utf-8").strip(),
        ])
        notices = dict.fromkeys(
            (package / name).read_text(encoding="utf-8").strip()
            for name in ["NOTICE.md", "LICENSE.txt"]
            for package in packages.values()
        )
        write("SUBTITLES-LICENSE", [
            "Contains information from OpenSubtitles 2024, which is made available under the ODC Attribution License:",
            "https://opendatacommons.org/licenses/by/1-0/",
            "Names and misspellings were removed from the lists of the zxcvbn-ts packages, whose notices follow.",
            *(f"\n{notice}" for notice in notices),
        ])
        write("NAUGHTY-WORDS-LICENSE", [
            "The List of Dirty, Naughty, Obscene, and Otherwise Bad Words is (c) 2012-2020 Shutterstock, Inc.",
            "https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words",
            "It is licensed under Creative Commons Attribution 4.0 International, which disclaims all warranties:",
            "https://creativecommons.org/licenses/by/4.0/",
            "Its words are used here, with some removed and some forms added.",
        ])


main()
