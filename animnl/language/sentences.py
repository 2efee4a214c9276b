"""Splits a step into sentences, also where the writer left out the full stop."""

import re

from animnl.language.vocabulary import PREPOSITIONS, SUBORDINATORS
from animnl.language.words import Sentence, Word

_STOP = re.compile(r"[.!?;:…•|—–-]+")  # noqa: RUF001
_OPENERS = (*SUBORDINATORS, "pronoun", "addressee", "sequence", "manner", "forbidding", "lead", "using", "purpose")


def split_sentences(step: Sentence) -> list[Sentence]:
    """The sentences in order. An aside that gives a command follows the sentence that holds it."""
    runs: list[list[Word]] = [[]]
    unmarked = step.text.islower() or step.text.isupper()
    for index, word in enumerate(step.words):
        if not word.open and _STOP.fullmatch(word.key):
            runs.append([])
            continue
        if runs[-1] and (_runs_on(step, index) if unmarked else _starts_sentence(step, index)):
            runs.append([])
        runs[-1].append(word)
    sentences = []
    for run in filter(None, runs):
        asides = [list(word.inner) for word in run if _is_command(word.inner)]
        sentences += [Sentence(words, step.text, step.lexicon) for words in (run, *asides)]
    return sentences


def _is_command(words: tuple[Word, ...]) -> bool:
    if len(words) < 3:
        return False
    return words[0].has("forbidding") or (words[0].entry.form == "base" and words[1].has("determiner", "pronoun"))


def _runs_on(step: Sentence, index: int) -> bool:
    """Whether, with no capitals to go by, a command starts here: "open valve close lid"."""
    before, word, after = step[index - 1], step[index], step[index + 1]
    if not word.has("commanding") or not (after.open or after.has("number")) or after.has("control", "setting"):
        return False
    named = (
        before.open and (before.entry.verb is None or before.has("thing")) and "NOUN" in before.entry.parts_of_speech
    )
    return (named and not before.has("person", "contrast")) or before.key in ("it", "them") or before.has("aside")


def _starts_sentence(step: Sentence, index: int) -> bool:
    """Whether a capital letter, or a new line, marks a sentence with no stop before it."""
    before, word, after = step[index - 1], step[index], step[index + 1]
    if not word.text[:1].isupper() or word.text.isupper() or before.has("determiner", "conjunction", "possessive"):
        return False
    if after.text.istitle() and (before.text.istitle() or word.open):
        return False
    if word.has("number"):
        return before.open or before.has("size", "aside")
    if word.has("determiner"):
        return not before.has(*PREPOSITIONS) or before.has("particle")
    if word.has(*_OPENERS, "indefinite"):
        return True
    if word.entry.verb is None or word.entry.form != "base":
        return False
    if after.has("determiner", "pronoun"):
        return True
    names_a_thing = word.has("thing", "state") or before.text.istitle() or before.has("measure", "number", "size")
    return not names_a_thing and not after.has("end", "punctuation") and (before.open or before.has("pronoun", "aside"))
