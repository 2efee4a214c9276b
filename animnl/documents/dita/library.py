"""The files around a DITA topic: the maps that define its keys, and the topics that it points to."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from animnl.documents.dita.filtering import wanted
from animnl.documents.limits import Budget
from animnl.documents.references import is_remote, local_file
from animnl.documents.source import Source
from animnl.documents.variants import Variants
from animnl.documents.xml import Element, load_xml
from animnl.model.errors import InputError

TOPICS = ("task", "concept", "reference", "topic", "troubleshooting")
MAX_FILES = 5000
FOLDERS_ABOVE = 3

Place = tuple[Path, Element]


def is_map(root: Element) -> bool:
    return root.tag in ("map", "bookmap")


class Library:
    def __init__(self, source: Source) -> None:
        self.variants = Variants(source.variant)
        self.budget = Budget()
        self._source = source
        self._roots = {source.path.resolve(): source.root}
        self._ids: dict[Element, dict[str, Element]] = {}
        self._keys: dict[str, Place | None] = {}

    def root(self, path: Path) -> Element:
        real = path.resolve()
        if real not in self._roots:
            if len(self._roots) >= MAX_FILES:
                raise InputError(f"It draws on more than the limit of {MAX_FILES:,} files.", self._source.path)
            self._roots[real] = load_xml(path)
        return self._roots[real]

    def key(self, name: str) -> Place | None:
        """The first definition of a key that the variant allows."""
        if name not in self._keys:
            definitions = self._definitions.get(name, [])
            allowed = [place for place in definitions if wanted(self.variants, place[1], *place[1].iterancestors())]
            self._keys[name] = allowed[0] if allowed else None
        return self._keys[name]

    def at_address(self, address: str, path: Path, pointer: Element) -> Place | None:
        """What "file#topic/element", written on `pointer` in `path`, names."""
        file = local_file(address, path)
        if file is None or (file != path and file.suffix.lower() not in (".dita", ".xml", ".ditamap")):
            return None
        try:
            found = self.within(self.root(file), address, pointer)
        except InputError:
            return None
        return None if found is None else (file, found)

    def within(self, root: Element, address: str, pointer: Element) -> Element | None:
        """What the fragment of an address names in a tree. The topic "." is the one that holds `pointer`."""
        found: Element | None = root
        for name in filter(None, address.partition("#")[2].split("/")):
            if name == ".":
                found = next(pointer.iterancestors(*TOPICS), found)
            elif found is not None:
                found = self._by_id(found).get(name)
        return found

    def at_key(self, reference: str) -> Place | None:
        """What "key" or "key/element" names."""
        name, _, inner = reference.partition("/")
        definition = self.key(name)
        if definition is None or not definition[1].get("href"):
            return None
        topic = self.at_address(definition[1].get("href", ""), *definition)
        if topic is None or not inner:
            return topic
        found = self._by_id(topic[1]).get(inner)
        return None if found is None else (topic[0], found)

    def topics(self) -> Iterator[tuple[Path | None, Element]]:
        """Each file that the map publishes, once, with the entry that names it. None is one that is not at hand."""
        seen: set[Path] = set()
        for path, entry in self._entries(self._source.path, set()):
            if not _publishes(entry):
                continue
            keyed = self.key(entry.get("keyref", "").partition("/")[0])
            holder, address = (keyed[0], keyed[1].get("href", "")) if keyed else (path, entry.get("href", ""))
            file = local_file(address, holder) if address else None
            if file is None:
                yield None, entry
            elif file.suffix.lower() in (".dita", ".xml") and file.resolve() not in seen:
                seen.add(file.resolve())
                yield file, entry

    @cached_property
    def _definitions(self) -> dict[str, list[Place]]:
        """From the map being read, or else from those beside the topic and above it, the nearest first."""
        definitions: dict[str, list[Place]] = {}
        folders = self._source.path.resolve().parents[: FOLDERS_ABOVE + 1]
        near = [path for folder in folders for path in sorted(folder.glob("*.ditamap"))]
        visited: set[Path] = set()
        for start in [self._source.path] if is_map(self._source.root) else near:
            with suppress(InputError):
                for path, entry in self._entries(start, visited):
                    for name in entry.get("keys", "").split():
                        definitions.setdefault(name, []).append((path, entry))
        return definitions

    def _entries(self, start: Path, visited: set[Path]) -> Iterator[Place]:
        """The elements of a map, with those of each submap in its place."""
        visited.add(start.resolve())
        open_maps = [(start, self.root(start).iter())]
        while open_maps:
            path, entries = open_maps[-1]
            entry = next(entries, None)
            if entry is None:
                open_maps.pop()
                continue
            yield path, entry
            file = local_file(entry.get("href", ""), path) if entry.get("href", "").endswith(".ditamap") else None
            if file and file.resolve() not in visited:
                visited.add(file.resolve())
                open_maps.append((file, self.root(file).iter()))

    def _by_id(self, scope: Element) -> dict[str, Element]:
        if scope not in self._ids:
            self._ids[scope] = {element.get("id", ""): element for element in reversed(list(scope.iter()))}
        return self._ids[scope]


def _publishes(entry: Element) -> bool:
    if not (entry.get("href") or entry.get("keyref")) or is_remote(entry.get("href", "")):
        return False
    return not any(
        inner.tag in ("keydef", "reltable", "topicmeta", "bookmeta", "title", "booktitle", "ditavalref")
        or inner.get("processing-role") == "resource-only"
        or inner.get("scope") in ("external", "peer")
        for inner in (entry, *entry.iterancestors())
    )
