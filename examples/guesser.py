"""A guesser for the contest. It takes the letter that most of the fitting words have.

    evil-hangman arena --length 6 --program "python3 examples/guesser.py"

The last argument names a file of the words. Each line of input is one move, such as "_e__e_ aeiou 4": the pattern, the
letters guessed so far ("-" for none) and the misses left. Many games are played at once, so each line stands alone.
"""
import sys
from collections import Counter
from functools import lru_cache

with open(sys.argv[-1], encoding="utf-8") as file:
    WORDS = file.read().split()


def pattern_of(word, guessed):
    return "".join("_" if letter.isalpha() and letter not in guessed else letter for letter in word)


@lru_cache(maxsize=None)
def words_by_pattern(pattern, guessed):
    """The words that fitted before the last guess, sorted by the pattern that they show after it."""
    families = {}
    for word in fitting(pattern, guessed[:-1]):
        families.setdefault(pattern_of(word, guessed), []).append(word)
    return families


def fitting(pattern, guessed):
    if not guessed:
        return [word for word in WORDS if pattern_of(word, "") == pattern]
    return words_by_pattern(pattern.replace(guessed[-1], "_"), guessed)[pattern]


for line in sys.stdin:
    pattern, guessed, misses_left = line.split()
    guessed = guessed.strip("-")
    counts = Counter(letter for word in fitting(pattern, guessed) for letter in set(word) if letter.isalpha())
    # Without the flush, the answer would wait in a buffer and the game would be forfeited.
    print(max(sorted(counts.keys() - set(guessed)), key=counts.get), flush=True)
