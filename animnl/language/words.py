"""Joins tokens into the units that the grammar reads: words, fixed phrases, measures and bracketed asides."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from spacy.tokens import Doc

from animnl.language.vocabulary import Entry, is_unit, look_up, measure_entry
from animnl.model.frame import Span
from animnl.packs.verbs import Lexicon

PREPOSITIONS = ("goal", "origin", "place", "path", "with", "for", "preposition")
SUBORDINATORS = ("while", "before", "after", "until", "when", "if", "because")
ADVERBS = ("adverb", "manner", "sequence")
_CLOSED = frozenset(
    (
        *PREPOSITIONS,
        *SUBORDINATORS,
        *("determiner", "pronoun", "indefinite", "addressee", "speaker", "conjunction", "sequence", "relative"),
        *("auxiliary", "negation", "obligation", "necessity", "lead", "forbidding", "using", "purpose", "particle"),
        *("manner", "adverb", "punctuation", "aside", "possessive", "end", "number", "measure", "deferring"),
    )
)
_QUOTES = frozenset("\"“”″'‘’`*_<>") | {"''", "'''", "++"}  # noqa: RUF001
_BRACKETS = {"(": ")", "[": "]"}
_LONGEST_PHRASE = 6
_LONGEST_ASIDE = 60


@dataclass(slots=True)
class Word:
    """A stretch of the step's text and its entry. An aside keeps the words between its brackets in `inner`."""

    text: str
    start: int
    end: int
    entry: Entry
    inner: tuple["Word", ...] = ()
    shouted: bool = False

    @property
    def key(self) -> str:
        return self.entry.key

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def open(self) -> bool:
        """Whether it may be a noun, an adjective or a verb."""
        return _CLOSED.isdisjoint(self.entry.classes)

    def has(self, *classes: str) -> bool:
        return not self.entry.classes.isdisjoint(classes)


END = Word("", 0, 0, Entry("", frozenset({"end"})))


@dataclass(frozen=True)
class Sentence:
    """Words, with `END` on either side, and the whole text of their step."""

    words: Sequence[Word]
    text: str
    lexicon: Lexicon

    def __getitem__(self, index: int) -> Word:
        return self.words[index] if 0 <= index < len(self.words) else END

    def span(self, start: int, stop: int) -> Span:
        return self[start].start, self[stop - 1].end

    def skip(self, index: int, *classes: str) -> int:
        """The first index from `index` whose word has none of `classes`."""
        while self[index].has(*classes):
            index += 1
        return index


def words_of(doc: Doc, lexicon: Lexicon) -> list[Word]:
    text = doc.text
    all_capitals = text.isupper()
    tokens = [
        Word(token.text, token.idx, token.idx + len(token), look_up(token.lower_.replace("’", "'"), lexicon))  # noqa: RUF001
        for token in doc
        if not token.is_space
    ]
    words: list[Word] = []
    index = 0
    while index < len(tokens):
        entry, size = _measure(tokens, index, lexicon) or _phrase(tokens, index, lexicon) or (tokens[index].entry, 1)
        start, end = tokens[index].start, tokens[index + size - 1].end
        index += size
        if entry.key == "'s":
            after_pronoun = bool(words) and not words[-1].open
            entry = Entry("'s", frozenset({"auxiliary", "copula"} if after_pronoun else {"possessive"}))
        if entry.key not in _QUOTES:
            written = text[start:end]
            words.append(Word(written, start, end, entry, shouted=written.isupper() and not all_capitals))
    return _fold_asides(words, text)


def _measure(tokens: list[Word], index: int, lexicon: Lexicon) -> tuple[Entry, int] | None:
    """ "5 mm", "1 1/2 inch", "3 to 5 minutes", "two turns", "# 2"."""
    if not tokens[index].has("number") and tokens[index].key != "#":
        return None
    ahead = Sentence(tokens[index : index + 5], "", lexicon)
    if ahead[0].key == "#":
        return (look_up("#" + ahead[1].key, lexicon), 2) if ahead[1].key.isdigit() else None
    last = 0
    if ahead[1].key in ("to", "-", "–", "±", "x") and ahead[2].has("number"):  # noqa: RUF001
        last = 2
    elif ahead[1].has("number") and "/" in ahead[1].key and ahead[0].key.isdigit() and ahead[0].key < "3":
        last = 1
    for size in (2, 1):
        unit = " ".join(ahead[last + 1 + offset].key for offset in range(size))
        spelt = ahead[last].key.isalpha()
        if not is_unit(unit, lexicon) or (unit in _QUOTES and ahead[last].end != ahead[last + 1].start):
            continue
        if not spelt or unit in lexicon.seconds or ahead[last + 1].has("extent"):
            numerals = " ".join(ahead[offset].key for offset in range(last + 1))
            key = numerals + ("" if unit in _QUOTES else " ") + unit.removesuffix(" .")
            return measure_entry(key, ahead[last].entry.number, unit, lexicon), last + 1 + size
    return None


@cache
def _phrases(lexicon: Lexicon) -> dict[str, set[str]]:
    """The fixed phrases, by their first word."""
    names = {key for key, classes in lexicon.classes.items() if classes <= lexicon.noun_classes | {"unit"}}
    table: dict[str, set[str]] = {}
    for phrase in {*lexicon.classes, *lexicon.verbs} - names | set(lexicon.spellings):
        if " " in phrase:
            table.setdefault(phrase.split()[0], set()).add(phrase)
    return table


def _phrase(tokens: list[Word], index: int, lexicon: Lexicon) -> tuple[Entry, int] | None:
    table, first = _phrases(lexicon), tokens[index]
    written = first.text.lower()
    if written not in table and first.entry.lemma not in table:
        return None
    ahead = Sentence(tokens[index : index + _LONGEST_PHRASE + 2], "", lexicon)
    for size in range(min(_LONGEST_PHRASE, len(ahead.words)), 1, -1):
        rest = " ".join(word.key for word in ahead.words[1:size])
        inflected = first.entry.form == "ing" and f"{first.entry.lemma} {rest}" in lexicon.verbs
        if inflected or f"{written} {rest}" in table.get(written, ()):
            entry = look_up(f"{written} {rest}", lexicon)
            if not _runs_on(entry, rest, ahead[size], ahead[size + 1]):
                return entry, size
    return None


def _runs_on(entry: Entry, rest: str, following: Word, further: Word) -> bool:
    """Whether a phrase's last word belongs to what follows: "to the side of the pump", "lift it up to remove it"."""
    if "goal" in entry.classes and rest == "to":
        return following.open and following.entry.form == "base"
    if entry.classes & {"obligation", "lead"} and rest.endswith("to"):
        return following.has("determiner")
    if "particle" in entry.classes:
        named = (
            following.open and following.entry.form not in ("ing", "ed") and not following.has("result", "direction")
        )
        return following.key == "of" or (named and not further.has("determiner"))
    return False


def _fold_asides(words: list[Word], text: str) -> list[Word]:
    folded: list[Word] = []
    index = 0
    while index < len(words):
        word, closer = words[index], _BRACKETS.get(words[index].key)
        within = range(index + 1, min(index + _LONGEST_ASIDE, len(words))) if closer else ()
        last = next((other for other in within if words[other].key == closer), None)
        if last is not None and any(inner.key == "|" for inner in words[index:last]):
            # A wiki link, "[target|text]", stands for its text.
            bar = max(other for other in range(index, last) if words[other].key == "|")
            folded += words[bar + 1 : last]
            index = last + 1
            continue
        if last is not None:
            end, entry = words[last].end, Entry("()", frozenset({"aside"}))
            word = Word(text[word.start : end], word.start, end, entry, tuple(words[index + 1 : last]))
            index = last
        folded.append(word)
        index += 1
    return folded
