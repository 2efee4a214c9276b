"""What is known of a word apart from its context: from the lexicon, an English dictionary, and its shape."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from lemminflect import getAllLemmas

from animnl.packs.verbs import Lexicon, Verb

Form = Literal["", "base", "s", "ing", "ed"]

_NUMBER = r"[~±+-]?(?:\d[\d.,/]*[½¼¾]?|\.\d+|[½¼¾])(?:[-–x×]\d[\d.,/]*)?"  # noqa: RUF001
_SIZE = re.compile(r"#\d+|(?:[tmy]|ph|tr|pz)-?\d{1,2}(?:[x×][\d.]+(?:mm)?)?")  # noqa: RUF001
_PREFIXED = re.compile(r"(re-?|pre-?|over-?|hand-|finger-|double-)([a-z]{3,})")

PREPOSITIONS = ("goal", "origin", "place", "path", "with", "for", "preposition")
SUBORDINATORS = ("while", "before", "after", "until", "when", "if", "because")
_CLOSED = frozenset(
    (
        *PREPOSITIONS,
        *SUBORDINATORS,
        *("determiner", "pronoun", "indefinite", "addressee", "speaker", "conjunction", "sequence", "relative"),
        *("auxiliary", "negation", "obligation", "necessity", "lead", "forbidding", "using", "purpose", "particle"),
        *("manner", "adverb", "punctuation", "aside", "possessive", "end", "number", "measure", "deferring"),
    )
)


class Entry(NamedTuple):
    """`lemma` and `form` are the word's as a verb, and `verb` is its sense in the lexicon; `singular` and `plural`
    are its as a noun. `parts_of_speech` is empty for a word that the dictionary lacks. An `open` word may be a noun,
    an adjective or a verb. A word is `known` if the dictionary or the lexicon has it."""

    key: str
    classes: frozenset[str]
    open: bool
    lemma: str = ""
    form: Form = ""
    verb: Verb | None = None
    singular: str = ""
    plural: bool = False
    parts_of_speech: frozenset[str] = frozenset()
    number: float | None = None
    known: bool = True


def make_entry(key: str, *classes: str) -> Entry:
    """The entry for what is no word of the language: a mark, a number, a measure, an aside."""
    return Entry(key, frozenset(classes), _CLOSED.isdisjoint(classes), singular=key)


@lru_cache(maxsize=50_000)
def look_up(spelling: str, lexicon: Lexicon) -> Entry:
    """The entry for a word or fixed phrase in lower case."""
    spelling = spelling.replace("\u2019", "'")
    key = lexicon.spellings.get(spelling, spelling)
    classes = set(lexicon.classes.get(key, ()))
    if not any(character.isalnum() for character in key):
        return make_entry(key, *(classes or {"punctuation"}))
    if re.fullmatch(_NUMBER, key):
        return make_entry(key, "number")._replace(number=_value(key))
    lemmas = getAllLemmas(key)
    singular = key if classes & {"always_plural", "noun"} else _singular(key, lemmas)
    classes |= lexicon.classes.get(singular, frozenset()) & lexicon.noun_classes
    if not lemmas and any("noun" in lexicon.classes.get(key[cut:], ()) for cut in range(3, min(len(key) - 5, 12))):
        classes.add("noun")
    if key in lexicon.numbers:
        classes.add("number")
    if _SIZE.fullmatch(key):
        classes.add("size")
    if (
        key.endswith("ly")
        and not key.endswith("mbly")
        and len(key) > 4
        and not classes
        and not lemmas.keys() & {"NOUN", "VERB"}
    ):
        classes.add("manner")
    lemma, form, verb = _as_verb(key, lemmas, lexicon)
    coined = not (lemmas or form or classes) and _is_coined_verb(key)
    return Entry(
        key,
        frozenset(classes),
        _CLOSED.isdisjoint(classes),
        key if coined else lemma,
        "base" if coined else form,
        verb,
        singular,
        singular != key,
        frozenset({"VERB"} if coined else lemmas),
        lexicon.numbers.get(key),
        known=bool(lemmas or verb or classes - {"manner"}),
    )


def _value(numeral: str) -> float | None:
    """A plain number's value; a range gives its upper end."""
    plain = re.fullmatch(r"~?(?:[\d.]+[-–])?(\d{1,9}(?:\.\d+)?)", numeral)  # noqa: RUF001
    return float(plain[1]) if plain else None


def _singular(key: str, lemmas: dict[str, tuple[str, ...]]) -> str:
    if "NOUN" in lemmas:
        return key if key in lemmas["NOUN"] and not key.endswith("s") else lemmas["NOUN"][0]
    if not re.search(r"[a-z][^siu\W\d]s$", key):
        return key
    if key.endswith("ies"):
        return key[:-3] + "y"
    return key[:-2] if key.endswith(("sses", "shes", "ches", "xes")) else key[:-1]


def _as_verb(key: str, lemmas: dict[str, tuple[str, ...]], lexicon: Lexicon) -> tuple[str, Form, Verb | None]:
    first, space, rest = key.partition(" ")
    if space:
        opening = look_up(first, lexicon)
        verb = lexicon.verbs.get(f"{opening.lemma} {rest}")
        return (f"{opening.lemma} {rest}", opening.form, verb) if verb else ("", "", None)
    joined = key.replace("-", "")
    form: Form = "ing" if key.endswith("ing") else "s" if key.endswith("s") else "ed"
    known = lemmas.get("VERB", ())
    candidates: list[tuple[str, Form]] = [(joined, "base"), *((lemma, form) for lemma in known)]
    if not lemmas:
        candidates += [(stem, form) for stem in _stems(joined)]
    for lemma, its_form in candidates:
        if lemma in lexicon.verbs:
            return lemma, its_form, lexicon.verbs[lemma]
    prefixed = _PREFIXED.fullmatch(key)
    if prefixed and (root := look_up(prefixed[2], lexicon)).verb and (not lemmas or prefixed[1] == "re" or "-" in key):
        lemma = root.lemma if prefixed[1] in ("hand-", "finger-") else prefixed[1].rstrip("-") + root.lemma
        if "NOUN" not in lemmas or root.form == "base":
            return lemma, root.form, root.verb
    if known:
        return (key, "base", None) if key in known else (known[0], form, None)
    if not lemmas and re.fullmatch(r"[a-z]{3,}(ing|ed)", key):
        return key, form, None
    return "", "", None


def _is_coined_verb(key: str) -> bool:
    """Whether a word that the dictionary lacks is built as only a verb is: "anodize", "resuspend"."""
    built = re.fullmatch(r"[a-z]{4,}(?:ize|ify)|(?:re|de|un|co)-?([a-z]{4,})", key)
    return built is not None and (built[1] is None or built[1] in getAllLemmas(built[1]).get("VERB", ()))


def _stems(word: str) -> list[str]:
    inflected = re.fullmatch(r"(.{3,}?)(ing|ed|es|s)", word)
    if not inflected:
        return []
    stem = inflected[1]
    return [stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem, re.sub("i$", "y", stem)]
