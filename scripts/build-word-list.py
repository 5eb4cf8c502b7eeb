#!/usr/bin/env python3
"""Regenerate data/english.txt and its licence from Debian's `scowl` package.

Each line is `word size`, where size is the smallest SCOWL list that holds the
word. Lines are ordered by length and then alphabetically, so that a query can
find its own length by bisection.
"""

import re
import shutil
import sys
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
LIST_NAME = re.compile(r"(english|american|british(_z|_variant_\d)?|variant_\d)-words\.(\d+)")
LARGEST_SIZE = 80
# Lower case only, which leaves out names, abbreviations and possessives.
PLAIN_WORD = re.compile(r"[a-z]{1,32}")


def without_accents(word):
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def main():
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing: install Debian's scowl package")
    sizes = {}
    for path in SCOWL.iterdir():
        name = LIST_NAME.fullmatch(path.name)
        if not name or (size := int(name[3])) > LARGEST_SIZE:
            continue
        for word in map(without_accents, path.read_text(encoding="utf-8").split()):
            if PLAIN_WORD.fullmatch(word):
                sizes[word] = min(size, sizes.get(word, size))

    data = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "data"
    ordered = sorted(sizes, key=lambda word: (len(word), word))
    (data / "english.txt").write_text("".join(f"{word} {sizes[word]}\n" for word in ordered))
    shutil.copyfile(COPYRIGHT, data / "SCOWL-LICENSE")


main()
