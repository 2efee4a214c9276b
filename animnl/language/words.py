"""The units that the grammar reads: words, and sentences of them."""

from collections.abc import Sequence

from animnl.language.vocabulary import Entry, make_entry
from animnl.model.frame import Citation, Quantity, Span
from animnl.packs.verbs import Lexicon

ADVERBS = ("adverb", "manner", "sequence")


class Word:
    """A stretch of the step's text and its entry. An aside keeps the words between its brackets in `inner`, a measure
    its `quantity`, and a citation its `references`. A `shouted` word is in capitals among others that are not."""

    __slots__ = (
        "classes",
        "end",
        "entry",
        "inner",
        "key",
        "open",
        "quantity",
        "references",
        "shouted",
        "start",
        "text",
    )

    def __init__(self, text: str, start: int, entry: Entry, shouted: bool = False) -> None:
        self.text, self.start, self.end = text, start, start + len(text)
        self.entry, self.key, self.classes, self.open = entry, entry.key, entry.classes, entry.open
        self.shouted = shouted
        self.inner: tuple[Word, ...] = ()
        self.quantity: Quantity | None = None
        self.references: tuple[Citation, ...] = ()

    @property
    def span(self) -> Span:
        return self.start, self.end

    def has(self, *classes: str) -> bool:
        """Whether it has any of them."""
        return not self.classes.isdisjoint(classes)


END = Word("", 0, make_entry("", "end"))


class Sentence(dict[int, Word]):
    """Words by their index, with `END` at any other, and the whole text of their step.

    It is a dict because the grammar looks a word up some 700 times a step, and a dict does that without Python code.
    """

    def __init__(self, words: Sequence[Word], text: str, lexicon: Lexicon) -> None:
        super().__init__(enumerate((END, *words, END, END), -1))
        self.words, self.text, self.lexicon = words, text, lexicon

    def __missing__(self, index: int) -> Word:
        return END

    def part(self, words: Sequence[Word]) -> "Sentence":
        return Sentence(words, self.text, self.lexicon)

    def span(self, start: int, stop: int) -> Span:
        return self[start].start, self[stop - 1].end

    def skip(self, index: int, *classes: str) -> int:
        """The first index from `index` whose word has none of `classes`."""
        while not self[index].classes.isdisjoint(classes):
            index += 1
        return index
