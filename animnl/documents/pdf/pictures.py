"""Finds the pages whose steps, if they have any, are only a picture and so cannot be read."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace

from animnl.documents.pdf.lines import Page
from animnl.documents.pdf.wording import CAPTION
from animnl.model.document import Procedure


def picture_pages(pages: list[Page]) -> list[int]:
    """A drawing cannot be told from scanned words, unless a caption calls it a figure."""
    return [page.number for page in pages if page.is_picture and not _has_figure_caption(page)]


def with_unread_pages(procedures: list[Procedure], pictures: list[int]) -> list[Procedure]:
    """Gives each page that yielded no step to the last procedure begun before it, or else to the first."""
    procedures = [procedure for procedure in procedures if procedure.steps]
    read = {step.page for procedure in procedures for step in procedure.steps}
    starts = [procedure.steps[0].page or 0 for procedure in procedures[1:]]
    unread = defaultdict(list)
    for page in pictures:
        if page not in read:
            unread[bisect_right(starts, page)].append(page)
    return [replace(procedure, unread_pages=tuple(unread[index])) for index, procedure in enumerate(procedures)]


def _has_figure_caption(page: Page) -> bool:
    return any(CAPTION.match(line.text) and line.text[0] == "F" for line in page.lines)
