"""Reads FlightGear checklists. Each checklist is a procedure; conditions, markers and bindings are the simulator's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from animnl.documents.asides import opens_aside
from animnl.documents.blocks import Block
from animnl.documents.outline import procedures_of
from animnl.documents.sheets.phrasing import checklist_line, is_heading, is_response
from animnl.documents.source import Source
from animnl.documents.xml import Element, line_of, load_xml, text_of
from animnl.model.document import Procedure
from animnl.model.errors import InputError, suggest

MAX_INCLUDES = 500
MAX_INCLUDE_DEPTH = 10
MAX_INCLUDED_MB = 20

_HOLDERS = ("sim", "checklists", "group", "checklist")
_DECORATION = "-=*_#<>[]~ "


@dataclass(frozen=True)
class _Node:
    """An element, and the files through which it was included, ending with its own."""

    element: Element
    files: tuple[Path, ...]


@dataclass
class _Item:
    line: int
    name: str
    values: list[str]
    indented: bool


@dataclass
class _Includes:
    """Follows `include` attributes, within the folder of the first file."""

    folder: Path
    sizes: list[int] = field(default_factory=list)

    def children(self, node: _Node) -> list[_Node]:
        included = self.children(self._load(node, name)) if (name := node.element.get("include")) else []
        return [*included, *(_Node(child, node.files) for child in node.element)]

    def _load(self, node: _Node, name: str) -> _Node:
        here, line = node.files[-1], line_of(node.element)
        parts = [part for part in re.split(r"[/\\]", name) if part]
        # The simulator also looks from the aircraft's folder and from its own, so leading folders may be implied.
        candidates = [here.parent.joinpath(*parts[start:]) for start in range(len(parts))]
        path = next(
            (each for each in candidates if each.resolve().is_relative_to(self.folder) and each.is_file()), None
        )
        if path is None:
            cause = f"The included file '{name}' is not in the checklist's folder or under it."
            raise InputError(cause, here, line, suggest(name, (each.name for each in here.parent.glob("*.xml"))))
        if path.resolve() in (each.resolve() for each in node.files):
            raise InputError(f"The file '{name}' includes itself.", here, line)
        self.sizes.append(path.stat().st_size)
        for count, limit, what in (
            (len(node.files), MAX_INCLUDE_DEPTH, "levels"),
            (len(self.sizes), MAX_INCLUDES, "files"),
            (sum(self.sizes) / 10**6, MAX_INCLUDED_MB, "MB"),
        ):
            if count > limit:
                raise InputError(f"The includes pass the limit of {limit} {what}.", here, line)
        return _Node(load_xml(path), (*node.files, path))


def read(source: Source) -> list[Procedure]:
    return list(_checklists(_Node(source.root, (source.path,)), _Includes(source.path.parent.resolve()), ""))


def _checklists(node: _Node, includes: _Includes, group: str) -> Iterator[Procedure]:
    children = includes.children(node)
    items = [
        item
        for child in children
        for item in (includes.children(child) if child.element.tag == "page" else [child])
        if item.element.tag == "item"
    ]
    if items:
        path = items[0].files[-1]
        title = _text(children, "title") or path.stem
        blocks = _blocks([_item(item, includes) for item in items])
        (procedure,) = procedures_of(path, [Block("heading", line_of(node.element), title, depth=1), *blocks])
        yield replace(procedure, title=f"{group}: {title}" if group else title)
    for child in children:
        if child.element.tag in _HOLDERS:
            yield from _checklists(child, includes, _text(children, "name") or group)


def _text(nodes: list[_Node], tag: str) -> str:
    return next((text_of(node.element) for node in reversed(nodes) if node.element.tag == tag), "")


def _item(node: _Node, includes: _Includes) -> _Item:
    children = includes.children(node)
    values = [text for child in children if child.element.tag == "value" and (text := text_of(child.element))]
    typed = node.element.findtext("name") or ""
    name, indented = _text(children, "name"), re.match(r"[ \t]+\S", typed) is not None
    if not values and (tabbed := re.fullmatch(r"(\S[^\t\n]*)\t+(\S.*)", typed)):
        name, values = tabbed[1], [tabbed[2]]
    return _Item(line_of(node.element), name, values, indented)


def _blocks(items: list[_Item]) -> Iterator[Block]:
    for item in _joined(items):
        name, response = item.name, " ".join(item.values)
        if opens_aside(name) and (":" in name or name.upper() in ("WARNING", "CAUTION", "NOTE")):
            yield Block("row", item.line, f"{name if ':' in name else f'{name}:'} {response}".strip())
        elif any(map(str.isalnum, response)):
            yield Block("item", item.line, checklist_line(name.strip(_DECORATION), response))
        elif any(map(str.isalnum, name)):
            bare = name.strip(_DECORATION)
            if name[-1] in _DECORATION or is_heading(bare):
                yield Block("heading", item.line, bare, depth=2)
            else:
                yield Block("item", item.line, bare)


def _joined(items: list[_Item]) -> list[_Item]:
    """The dialog does not wrap, so authors carry a long item on in the next: one with no name, or one that starts in
    lower case under a name with no value."""
    joined: list[_Item] = []
    for item in items:
        last = joined[-1] if joined and any(map(str.isalnum, joined[-1].name)) else None
        runs_on = item.name[:1].islower() or item.name.startswith("(")
        commands = bool(item.values) and item.values[0].split()[0].istitle() and is_response(item.values[0])
        if last and not item.name and item.values and not (commands and last.values):
            last.values += item.values
        elif last and runs_on and not last.values and not last.name.endswith((".", ":", *_DECORATION)):
            last.name, last.values = f"{last.name} {item.name}", item.values
        elif last and not item.values and (item.name.startswith("(") or (runs_on and item.indented)):
            last.values.append(item.name)
        else:
            joined.append(item)
    return joined
