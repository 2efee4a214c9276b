"""The likely word for a misspelling. The dictionary lacks many trade words, so only a plain slip is mended."""

from collections.abc import Iterator
from functools import cache, lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from animnl.language.vocabulary import look_up
from animnl.packs.verbs import Lexicon

_SHORTEST, _LONGEST = 3, 20
_SHORTEST_GUESSED = 5
_SHORTEST_PART = 4


@lru_cache(maxsize=20_000)
def likely_word(word: str, as_verb: bool, lexicon: Lexicon) -> str | None:
    """What an unknown `word` in lower case was meant to be. Where it stands `as_verb`, any one slip is mended."""
    if not (_SHORTEST <= len(word) <= _LONGEST and word.isalnum() and word.isascii()):
        return None
    if sum(map(str.isalpha, word)) < max(_SHORTEST, len(word) - 2):
        return None
    listed = _listed(lexicon)
    slips = [*_misread(word, lexicon), *_swapped(word), *(_doubled(word) if len(word) > _SHORTEST else ())]
    for one in slips:
        verb = as_verb and len(word) > _SHORTEST and _is_plain_verb(one, lexicon)
        if one in listed and (len(word) >= _SHORTEST_GUESSED or verb or not word.isalpha() or _is_closed(one, lexicon)):
            return one
    plain = [*_swapped(word), *(_doubled(word) if len(word) > _SHORTEST_GUESSED else ())] if word.isalpha() else slips
    if len(word) >= _SHORTEST_GUESSED and (meant := next((one for one in plain if _is_word(one, lexicon)), None)):
        return meant
    if len(word) == _SHORTEST or not word.isalpha() or _is_derived(word, lexicon):
        return None
    near = [one for one, _, _ in extract(word, listed, scorer=OSA.distance, score_cutoff=1) if one[0] == word[0]]
    if len(word) < _SHORTEST_GUESSED:
        near = [one for one in near if len(one) > len(word) and as_verb and _is_plain_verb(one, lexicon)]
    verbs = [one for one in near if as_verb and one in lexicon.verbs and one != word[:-1]]
    fuller = [one for one in near if len(one) > len(word) and one[-1] == word[-1] and look_up(one, lexicon).classes]
    return next((found[0] for found in (verbs, fuller) if len(found) == 1), None)


@cache
def _listed(lexicon: Lexicon) -> dict[str, str]:
    """The lexicon's single words, and the plurals of its nouns. Each maps to itself, as rapidfuzz searches values."""
    words = [word for word in (*lexicon.verbs, *lexicon.classes) if word.isalpha()]
    plurals = [word + "s" for word in words if lexicon.classes.get(word, frozenset()) & lexicon.noun_classes]
    return {word: word for word in (*words, *(word for word in plurals if _is_word(word, lexicon)))}


def _is_word(word: str, lexicon: Lexicon) -> bool:
    return bool(look_up(word, lexicon).parts_of_speech)


def _is_plain_verb(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.verbs and "thing" not in lexicon.classes.get(word, ())


def _is_closed(word: str, lexicon: Lexicon) -> bool:
    return not look_up(word, lexicon).open


def _misread(word: str, lexicon: Lexicon) -> Iterator[str]:
    """With the marks that a scanner confuses exchanged: at one place, or at all."""
    for seen, meant in lexicon.misreadings.items():
        for letters in meant if seen in word else ():
            yield word.replace(seen, letters)
            yield from (word[:at] + word[at:].replace(seen, letters, 1) for at in range(len(word)) if seen in word[at:])


def _swapped(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))


def _doubled(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        yield word[:at] + (word[at + 1 :] if word[at] == word[at - 1] else word[at] + word[at:])


def _is_derived(word: str, lexicon: Lexicon) -> bool:
    """Whether it is a real word with a prefix, or two real words: "unseal", "backfill"."""
    for cut in range(2, len(word) - 2):
        start, rest = word[:cut], word[cut:]
        prefixed = "prefix" in lexicon.classes.get(start + "-", ())
        if (prefixed or (cut >= _SHORTEST_PART and _is_word(start, lexicon))) and _is_word(rest, lexicon):
            return True
    return False
