"""Joins lines into paragraphs, across columns and pages, and tells headings from text."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from animnl.documents.asides import opens_aside
from animnl.documents.checklists import split_checklist_line
from animnl.documents.headings import is_preamble
from animnl.documents.pdf.lines import Line, Page, joined
from animnl.documents.pdf.wording import (
    CAPTION,
    CLOSE_UP,
    CONTINUED,
    END,
    NOTE,
    Marker,
    is_check,
    is_finished,
    is_instruction,
    is_shouted,
    is_title_case,
    marker_of,
)

_POINTS_ON = re.compile(r"\b(?:figures?|fig\.|steps?|para\.?|paragraph|table|item|page|no\.|thru|through)$", re.I)
_WORD = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*")
_LONGEST_HEADING = 32


@dataclass
class Paragraph:
    """`number` counts the document's lines of text, up to its first."""

    number: int
    marker: Marker | None
    lines: list[Line]
    heading: bool = False
    texts: list[str] = field(default_factory=list)

    @property
    def first(self) -> Line:
        return self.lines[0]

    @property
    def style(self) -> str:
        return self.marker.style if self.marker else ""

    @property
    def label(self) -> str:
        return self.marker.label if self.marker else ""

    @property
    def text(self) -> str:
        return joined(filter(None, self.texts))

    @cached_property
    def indent(self) -> float:
        """Where the text after the marker starts."""
        count = len(self.marker.rest.split()) if self.marker else 0
        return self.first.words[-count].left if 0 < count <= len(self.first.words) else self.first.left


class Typography:
    """How the document sets its ordinary text. A `manual` marks its headings by capitals alone."""

    def __init__(self, pages: list[Page], manual: bool) -> None:
        lines = [line for page in pages for line in page.lines]
        self.manual = manual
        sizes: Counter[int] = Counter()
        for line in lines:
            sizes[round(line.size)] += len(line.text)
        self.size = sizes.most_common(1)[0][0] if sizes else 10
        self.shouts = sum(line.text.isupper() for line in lines) > 0.6 * len(lines) and not manual
        self.heavy = sum(line.bold for line in lines) > 0.6 * len(lines)
        wraps = sorted(b.drop(a) for a, b in pairwise(lines) if b.text[0].islower() and 0.8 < b.drop(a) < 3)
        self.leading = max(1.45, 1.12 * wraps[len(wraps) // 2]) if wraps else 1.45
        self.words = Counter(word.lower() for line in lines for word in _WORD.findall(line.text))
        self.pages = {page.number: page for page in pages}

    def is_large(self, line: Line) -> bool:
        return line.size > 1.12 * self.size and not self.manual

    def stands_out(self, line: Line, text: str) -> bool:
        return self.is_large(line) or (is_shouted(text) and not self.shouts) or (line.bold and not self.heavy)

    def margin(self, line: Line) -> float:
        """The left edge of the line's column."""
        return min(other.left for other in self.pages[line.page].lines if other.left > line.left - 110)

    def is_full(self, line: Line, following: Line) -> bool:
        """Whether the next line's first word had to wrap."""
        page = self.pages[line.page]
        column = [other.right for other in page.lines if abs(other.left - line.left) < 5 * line.size]
        word = following.words[0]
        wide = line.right - line.left > 0.13 * page.width
        return wide and line.right + word.right - word.left + 1.5 * line.size > max(column, default=0)

    def unbroken(self, before: str, after: str) -> str:
        """`before`, without its last hyphen if that only breaks a word, going by the rest of the document."""
        head, tail = re.search(r"([A-Za-z]+)-$", before), re.match(r"[a-z]+", after)
        if not head or not tail:
            return before
        left, right = head[1].lower(), tail[0]
        whole, compound = self.words[left + right], self.words[f"{left}-{right}"]
        if whole == compound == 0:
            compound = len(left) == 1 or left in ("self", "non") or min(self.words[left], self.words[right]) > 1
        return before if compound > whole else before[:-1] + "\0"


def paragraphs_of(pages: list[Page], style: Typography) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    labels: dict[str, str] = {}
    in_caption: Line | None = None
    for number, whole in enumerate((line for page in pages for line in page.lines), 1):
        line = _without_callout(whole)
        last = paragraphs[-1] if paragraphs else None
        marker = marker_of(line)
        if last and marker and _is_wrapped_number(last, line, marker, labels, style):
            marker = None
        tight = bool(last and _is_tight(last.lines[-1], line, style))
        if CAPTION.match(line.text) and not (last and tight and not is_finished(last.text) and not last.heading):
            in_caption = line
            continue
        if not marker and in_caption and _is_tight(in_caption, line, style) and not is_finished(in_caption.text):
            continue
        in_caption = None
        if last and not marker and _carries_on(last, line, style):
            _extend(last, line, style)
        elif (marker and not marker.rest) or line.row is not None or not _is_stray(line, style):
            text = _spaced(line, marker.rest if marker else line.text, style)
            paragraphs.append(Paragraph(number, marker, [line], _is_heading(line, marker, text, style), [text]))
            labels |= {marker.style: marker.label} if marker else {}
    return paragraphs


def _extend(paragraph: Paragraph, line: Line, style: Typography) -> None:
    before = style.unbroken(paragraph.texts[-1], line.text)
    if before.endswith("\0"):
        paragraph.texts[-1] = before[:-1] + line.text
    else:
        paragraph.texts.append(line.text)
    paragraph.lines.append(line)
    alike = style.stands_out(line, line.text) or is_shouted(paragraph.text) or bool(CONTINUED.search(line.text))
    paragraph.heading &= alike and len(paragraph.text.split()) <= _LONGEST_HEADING


def _without_callout(line: Line) -> Line:
    """A figure beside the text may have a label level with the line."""
    *text, last = line.cells(3)
    prose = text and len(text[-1].words) > 4 and (is_finished(text[-1].text) or last.text.isdigit())
    is_speck = text and not re.search(r"\w", last.text)
    if is_speck or (prose and len(last.words) <= 2 and not text[-1].text.endswith("..") and not is_finished(last.text)):
        return line.only(line.words[: -len(last.words)])
    return line


def _spaced(line: Line, text: str, style: Typography) -> str:
    """Keeps the wide gap of a checklist line, as a leader."""
    *challenge, response = line.cells(2.5)
    if style.manual or not challenge or len(text) <= len(response.text) or split_checklist_line(text):
        return text
    spaced = f"{text.removesuffix(response.text).rstrip()} ... {response.text}"
    return spaced if len(challenge) <= 2 and split_checklist_line(spaced) and not is_finished(text) else text


def _is_tight(above: Line, line: Line, style: Typography) -> bool:
    return above.page == line.page and 0 < line.drop(above) <= style.leading


def _is_stray(line: Line, style: Typography) -> bool:
    """A label in a figure, or a mark that OCR took for text."""
    small = line.size < 0.75 * style.size and len(line.words) <= 4
    return small or not re.search(r"[^\W\d]{2}", line.text)


def _is_wrapped_number(last: Paragraph, line: Line, marker: Marker, labels: dict[str, str], style: Typography) -> bool:
    """Whether what looks like a label ends the sentence above: "as shown in figure" / "4. Tighten the nut."."""
    above = last.lines[-1]
    if marker.style == "bullet" or line.opens or not last.text:
        return False
    if re.search(r"\d-$", last.text) and line.text[0].isdigit():
        return True
    if last.heading:
        return False
    if not (_is_tight(above, line, style) or above.page != line.page):
        return False
    if _POINTS_ON.search(above.text) and style.is_full(above, line):
        return True
    if is_finished(above.text) or split_checklist_line(last.text):
        return False
    if line.text.startswith("step"):
        return True
    before = labels.get(marker.style, "")
    follows = marker.label in ("1", "a", "A", "i") or marker.label == successor(before)
    if marker.style == "bracketed1" and (marker.rest[:1].islower() or not marker.rest):
        return not (follows and last.style == marker.style and abs(line.left - last.first.left) < line.size)
    hangs = bool(last.marker) and abs(line.left - last.indent) < 3 and line.left > last.first.left + 3
    if hangs and not follows:
        return True
    return (
        (hangs or not follows)
        and above.page == line.page
        and style.is_full(above, line)
        and not (last.style == marker.style and abs(line.left - last.first.left) < line.size)
    )


def successor(label: str) -> str:
    if label.isdigit():
        return str(int(label) + 1)
    return chr(ord(label[0]) + 1) * len(label) if label.isalpha() else ""


def _carries_on(last: Paragraph, line: Line, style: Typography) -> bool:
    above, text = last.lines[-1], line.text
    if line.opens or (line.row is None) != (above.row is None) or END.match(text) or CLOSE_UP.match(text):
        return False
    if not last.text:
        return last.style != "paragraph" and not NOTE.match(text)
    finished, tight = is_finished(above.text), _is_tight(above, line, style)
    if (NOTE.match(text) or (opens_aside(text) and not style.manual)) and not text[0].islower():
        return False
    if NOTE.fullmatch(last.text) or END.match(last.text) or CLOSE_UP.fullmatch(last.text):
        return False
    if last.heading:
        alike = (
            abs(line.size - above.size) < 1.5 and line.bold == above.bold and is_shouted(text) == is_shouted(last.text)
        )
        wraps = style.is_full(above, line) or (bool(last.marker) and line.left > last.first.left + 3)
        return tight and not finished and bool((alike and wraps) or text[0].islower() or CONTINUED.search(text))
    if not style.manual:
        if split_checklist_line(_spaced(line, text, style)) and not text[0].islower():
            return False
        if split_checklist_line(last.text) and line.left <= last.first.left + 3 and not text[0].islower():
            return False
    if tight:
        return _wraps(last, line, style)
    turned = above.page != line.page or line.drop(above) < 0
    if text[0].islower() and not finished:
        return turned or line.drop(above) < 2.6 or abs(line.left - last.indent) < 3
    if not turned or (_is_stray(line, style) and not is_finished(text)) or _is_heading(line, None, text, style):
        return False
    hangs = bool(last.marker) and abs(line.left - last.indent) < 3 and not style.manual
    return hangs or (not finished and style.is_full(above, line))


def _wraps(last: Paragraph, line: Line, style: Typography) -> bool:
    """Whether a line belongs to the paragraph just above it."""
    above = last.lines[-1]
    full, finished = style.is_full(above, line), is_finished(above.text)
    if style.is_large(line) and not style.is_large(above):
        return False
    if line.text[0].islower() or line.row is not None:
        return True
    if last.marker and last.style != "bullet":
        if finished and line.left > last.indent + 1.5 * line.size:
            return False
        hangs = abs(line.left - last.indent) < line.size and line.left > last.first.left + 3
        return hangs or full or (not finished and not _is_heading(line, None, line.text, style))
    if line.left > last.first.left + 3 and (last.marker or not finished):
        return True
    if style.manual:
        return full or not finished
    return full and (not finished or len(last.lines) > 1 or above.right > 0.75 * style.pages[above.page].width)


def _is_heading(line: Line, marker: Marker | None, text: str, style: Typography) -> bool:
    kind = marker.style if marker else ""
    if kind == "paragraph":
        return style.manual or not is_instruction(text)
    if kind in ("bullet", "step") or NOTE.match(text) or CLOSE_UP.match(text) or not text:
        return False
    if not style.manual:
        if marker and is_preamble(text):
            return True
        if (split_checklist_line(text) and not style.is_large(line)) or line.row is not None or opens_aside(text):
            return False
        if style.shouts and not marker and len(text.split()) <= 4 and not is_finished(text):
            return not is_instruction(text)
        if marker and is_instruction(text):
            return style.is_large(line) and line.bold and not is_finished(text)
        return style.stands_out(line, text) and (text.isupper() or not text.endswith((".", "!")))
    if is_shouted(text):
        is_step = is_check(text) or (kind == "number" and not line.bold and text[-1] == "." and is_instruction(text))
        return not kind.startswith("bracketed") and not (marker and is_step)
    titled = is_title_case(text) and len(text.split()) <= 10 and not re.search(r"\. |\(\d+\)", text)
    return titled and (kind.startswith("letter") or (line.bold and not is_finished(text)))
