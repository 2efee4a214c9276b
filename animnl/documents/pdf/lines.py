"""Words and lines on a page. Lengths are in points, from the top left corner of the page held upright."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from statistics import median

Cells = tuple[tuple[str, str], ...]


@dataclass
class Word:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool


@dataclass(frozen=True)
class Line:
    """Words that share a baseline. `row` holds the other cells of the table row in which the line stands, `label` that
    row's number, and `opens` tells that the line is the first of its cell."""

    page: int
    words: tuple[Word, ...]
    row: Cells | None = None
    label: str = ""
    opens: bool = False

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def size(self) -> float:
        return median(word.size for word in self.words)

    @cached_property
    def baseline(self) -> float:
        return median(word.baseline for word in self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if word.text[:2].isalpha()) and self.words[-1].bold

    def only(self, words: Iterable[Word]) -> "Line":
        return replace(self, words=tuple(words))

    def cells(self, gap: float = 0.9) -> list["Line"]:
        """The line, cut wherever words are more than `gap` ems apart."""
        runs = [[self.words[0]]]
        for before, word in pairwise(self.words):
            if word.left - before.right > gap * self.size:
                runs.append([])
            runs[-1].append(word)
        return [self.only(run) for run in runs]

    def drop(self, above: "Line") -> float:
        """How far the line lies below another, in ems."""
        return (self.baseline - above.baseline) / min(self.size, above.size)


@dataclass
class Page:
    """`furniture` holds the running heads and feet, once they have been taken out of `lines`. A page that
    `is_picture` has much that is drawn or scanned, and few words."""

    number: int
    width: float
    height: float
    lines: list[Line]
    is_picture: bool = False
    furniture: list[Line] = field(default_factory=list)


def lines_of(page: int, words: Iterable[Word]) -> list[Line]:
    """Lines from top to bottom, whatever the order in which the words were drawn."""
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        if not rows or word.baseline - rows[-1][-1].baseline > 0.36 * max(word.size, rows[-1][-1].size):
            rows.append([])
        rows[-1].append(word)
    return [Line(page, _in_order(row)) for row in rows]


def _in_order(row: list[Word]) -> tuple[Word, ...]:
    """Left to right, without the second copy of a word that was printed twice to look bold."""
    words: list[Word] = []
    for word in sorted(row, key=lambda word: word.left):
        if not words or word.text != words[-1].text or word.left - words[-1].left > 0.1 * word.size:
            words.append(word)
    return tuple(words)


def joined(texts: Iterable[str]) -> str:
    """Wrapped lines as one text, keeping a hyphen that ends a line."""
    whole = ""
    for text in texts:
        whole += text if not whole or (whole[-1] in "-/" and whole[-2:-1].isalnum()) else f" {text}"
    return whole
