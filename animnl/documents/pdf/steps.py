"""Sorts the paragraphs of one section of a manual into steps and notes. A manual numbers its descriptions just as it
does its steps, so each list is judged by how much of it gives instructions."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from animnl.documents.pdf.paragraphs import Paragraph, successor
from animnl.documents.pdf.wording import CLOSE_UP, END, NOTE, holds_instruction, is_check, is_finished
from animnl.model.document import Note, Step

_TERM = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+ ")
_INSET = 25


@dataclass(eq=False)
class _Entry:
    """`kind` is that of a note, and is empty for what may be a step. The entries of one list share `siblings`."""

    paragraph: Paragraph
    text: str
    kind: str = ""
    phase: Literal["main", "close-up"] = "main"
    label: str = ""
    parent: "_Entry | None" = None
    siblings: list["_Entry"] = field(default_factory=list)
    commands: bool = False
    step: Step | None = None


def steps_and_notes(paragraphs: list[Paragraph], is_task: bool) -> tuple[list[Step], list[Note]]:
    """In a section that `is_task`, whatever is numbered is a step."""
    entries = _entries(paragraphs)
    _nest(entries)
    commands = Counter(id(entry.siblings) for entry in entries if entry.commands)
    steps: list[Step] = []
    notes: list[Note] = []
    for entry in entries:
        paragraph, line = entry.paragraph, entry.paragraph.first
        if not entry.kind and _is_step(entry, commands[id(entry.siblings)], is_task):
            above = entry.parent.step if entry.parent else None
            entry.step = Step(
                len(steps) + 1,
                paragraph.number,
                entry.text,
                entry.label or line.label,
                depth=above.depth + 1 if above else 0,
                page=line.page,
                phase=entry.phase,
                columns=line.row or (),
            )
            steps.append(entry.step)
        else:
            notes.append(Note(entry.kind or "text", paragraph.number, entry.text, len(steps) + 1, line.page))
    return steps, notes


def _entries(paragraphs: list[Paragraph]) -> list[_Entry]:
    entries: list[_Entry] = []
    phase: Literal["main", "close-up"] = "main"
    kind = ""
    under: list[Paragraph] = []
    for paragraph in paragraphs:
        # OCR reads the callout (1) as a letter.
        text = paragraph.text.replace(" (l)", " (1)")
        if opener := CLOSE_UP.match(text):
            phase, kind, text = "close-up", "", text[opener.end() :].lstrip("•●. ")
        elif END.match(text):
            phase, kind, text = "main", "", ""
        elif not paragraph.label and (opener := NOTE.match(text)):
            kind, text, under = opener[1].lower(), text[opener.end() :], []
        elif kind and not _is_in_note(paragraph, under, paragraphs):
            kind = ""
        if text:
            under += [paragraph] if kind else []
            plain = "text" if paragraph.heading else ""
            commands = holds_instruction(text, bool(paragraph.label)) or bool(paragraph.label and is_check(text))
            entries.append(_Entry(paragraph, text, kind or plain, phase, paragraph.label, commands=commands))
    return entries


def _is_in_note(paragraph: Paragraph, under: list[Paragraph], section: list[Paragraph]) -> bool:
    """A note is one paragraph, or several that are bulleted or set in alike."""
    if paragraph.label:
        return False
    if not under:
        return True
    first, line = under[0].first, paragraph.first
    if line.page != first.page or paragraph.heading or NOTE.match(first.text):
        return False
    if "bullet" in (paragraph.style, under[0].style):
        return paragraph.style == "bullet" and line.left > first.left - line.size
    margin = min(other.first.left for other in section if other.first.page == line.page)
    return abs(line.left - first.left) < line.size and line.left > margin + _INSET and line.row is None


def _nest(entries: list[_Entry]) -> None:
    """A new style of label opens a list within the last entry, and a style that is already open returns to its list."""
    stack: list[_Entry] = []
    for entry in entries:
        paragraph = entry.paragraph
        if paragraph.first.opens or (paragraph.heading and entry.kind == "text" and paragraph.label):
            stack = []
        if entry.kind:
            continue
        styles = [other.paragraph.style for other in stack]
        if paragraph.style in styles:
            level = styles.index(paragraph.style)
            before, stack = stack[level], stack[:level]
            if entry.label == successor(before.label) + "0":
                entry.label = entry.label[:-1]
            entry.siblings = [] if entry.label in ("1", "a", "A") else before.siblings
        elif not paragraph.label:
            while stack and paragraph.first.left < stack[-1].paragraph.indent - 3:
                if not paragraph.style and stack[-1].paragraph.style != "bullet":
                    break
                stack.pop()
        entry.siblings.append(entry)
        inside = stack and (paragraph.style or paragraph.first.left > stack[-1].paragraph.first.left + _INSET)
        entry.parent = stack[-1] if inside and entry.phase == stack[-1].phase else None
        stack += [entry] if paragraph.style else []


def _is_step(entry: _Entry, commands: int, is_task: bool) -> bool:
    paragraph, text = entry.paragraph, entry.text
    if paragraph.first.row is not None or paragraph.style == "step" or (entry.phase == "close-up" and entry.commands):
        return True
    if entry.parent and entry.parent.paragraph.style == "step" and text.startswith("If "):
        return True
    if not paragraph.label:
        sentence = (is_finished(text) or ". " in text) and len(text.split()) > 2 and text[0].isupper()
        return entry.commands and sentence and not _TERM.match(text)
    if entry.parent and entry.parent.step:
        return True
    share = commands / len(entry.siblings)
    if entry.commands:
        return share >= 0.5 or not text.endswith(":")
    return share > 0.5 or (entry.label[0].isdigit() and (share >= 0.3 or is_task))
