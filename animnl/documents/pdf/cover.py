"""Finds a publication's code, issue and security marking, on its cover and in its running heads."""

import re
from collections import Counter
from dataclasses import dataclass

from animnl.documents.particulars import MARKINGS
from animnl.documents.pdf.lines import Page

_CODE = re.compile(r"\b(?:TM|MWO|TB|LO|TO|SB|FM|DMWR|NMWR) ?\d{1,2}[A-Z]?-[\dA-Z]+(?:-[\dA-Z]+)*(?:& ?P)?")
_DATE = re.compile(
    r"(?:\d{1,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* (?:\d{1,2}, )?(?:19|20)\d\d$", re.I
)
_CHANGE = re.compile(r"\bChange (\d+)\b")
_REVISION = re.compile(r"\b(?:Issue|Rev(?:ision|\.)?):? ?(\d[\w.]*|[A-Z])\b")
_MARKING = re.compile(MARKINGS, re.I)
_RELEASE = re.compile(
    r"approved for public release(?:[;,.] distribution is unlimited)?|distribution statement [A-F]\b", re.I
)
_COVER_PAGES = 10


@dataclass(frozen=True)
class Cover:
    code: str
    issue: str
    marking: str


def cover_of(pages: list[Page]) -> Cover:
    running = [cell.text for page in pages for line in page.furniture for cell in line.cells(2)]
    front = [
        cell.text for page in pages[:_COVER_PAGES] for line in page.lines + page.furniture for cell in line.cells(2)
    ]
    top = [cell.text for line in pages[0].lines[:4] for cell in line.cells(2)]
    codes = Counter(found[0] for text in running + top if (found := _CODE.match(text)))
    code = codes.most_common(1)[0][0] if codes else ""
    markings = [text for text in running + top if _MARKING.fullmatch(text)]
    markings += [found[0] for text in front if (found := _RELEASE.search(text))]
    return Cover(code, _issue(running, front if code else []), markings[0] if markings else "")


def _issue(running: list[str], front: list[str]) -> str:
    revisions = [found[1] for text in running if (found := _REVISION.search(text))]
    dates = [found[0] for text in front if (found := _DATE.search(text)) and len(text.split()) <= 6]
    changes = [int(found[1]) for text in running if (found := _CHANGE.search(text))]
    bare = [date for date in dates if date in front]
    return ", ".join(revisions[:1] + (bare or dates)[:1] + ([f"Change {max(changes)}"] if changes else []))
