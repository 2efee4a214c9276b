"""The words that a reader of a DITA topic sees, with its keys and cross-references filled in."""

from pathlib import Path
from string import ascii_lowercase

from animnl.documents.dita.filtering import are_alternatives, wanted
from animnl.documents.dita.library import Library, Place
from animnl.documents.dita.reuse import MISSING, ORIGIN
from animnl.documents.markup import Gatherer
from animnl.documents.references import is_remote
from animnl.documents.xml import Element, text_of
from animnl.model.document import Reference

STEPS = ("step", "substep")
NOTES = ("note", "hazardstatement", "safecond")
_SILENT = ("indexterm", "draft-comment", "required-cleanup", "data", "fn", "object", "hazardsymbol", "desc")
_KEY_TEXT = ("topicmeta/keytext", "topicmeta/keywords/keyword", "topicmeta/linktext", "topicmeta/navtitle")


class Words(Gatherer):
    paragraphs = frozenset(
        {"p", "div", "title", "pre", "lines", "codeblock", "lq", "dt", "itemgroup", "table", "tgroup", "thead", "tbody"}
        | {"simpletable", "messagepanel", "typeofhazard", "consequence", "howtoavoid", "choption"}
    )
    lists = frozenset({"ul", "ol", "sl", "dl", "row", "strow", "sthead", "menucascade"})

    def __init__(self, library: Library, path: Path) -> None:
        super().__init__(path, library.budget)
        self.library = library
        self.kept: set[Element] = set()
        self._labels: dict[Element, str] = {}
        self._noting: set[Element] = set()

    def stand_in(self, element: Element) -> str | None:
        tag = element.tag
        if tag in _SILENT or not (element in self.kept or wanted(self.library.variants, element)):
            return ""
        if address := element.get(MISSING):
            self.references.append(Reference("content", address))
            return text_of(element) or f"[{address}]"
        if tag in NOTES and element not in self._noting and next(element.iterancestors(*NOTES), None) is None:
            self._noting.add(element)
            self.add_note(_kind(element), element)
            return " "
        if tag in ("fig", "image"):
            name = element.get("href") or element.get("keyref") or element.get("id", "")
            title = _title(element) or text_of(element.find("alt"))
            self.references.append(Reference("figure", name or title, title, tag == "fig"))
            return " "
        if tag in ("xref", "link"):
            return self._cross_reference(element)
        if (key := element.get("keyref")) and not text_of(element):
            return self._key_text(key)
        return None

    def lead_in(self, element: Element) -> str:
        """Alternatives that stand side by side are both kept when no variant chooses between them."""
        before = element.getprevious()
        if before is None or (before.tail or "").strip() or not are_alternatives(before, element):
            return ""
        return " or " if wanted(self.library.variants, before, element) else ""

    def label(self, step: Element) -> str:
        """Steps count 1, 2, 3 and their substeps a, b, c, as DITA is published."""
        group = step.getparent()
        if step not in self._labels and group is not None:
            lettered = next(group.iterancestors(*STEPS, "li"), None) is not None
            for index, sibling in enumerate(group.iterchildren(str(step.tag))):
                label = ascii_lowercase[index % 26] * (index // 26 + 1) if lettered else str(index + 1)
                self._labels[sibling] = "" if group.tag in ("steps-unordered", "ul") else label
        return self._labels.get(step, "")

    def _key_text(self, key: str) -> str:
        definition, target = self.library.key(key), self.library.at_key(key)
        texts = [text_of(definition[1].find(path)) for path in _KEY_TEXT] if definition else []
        if text := next(filter(None, texts), "") or (target and _title(target[1])):
            return text
        self.references.append(Reference("content", key))
        return f"[{key}]"

    def _cross_reference(self, pointer: Element) -> str | None:
        key, address = pointer.get("keyref", ""), pointer.get("href", "")
        if definition := key and self.library.key(key.partition("/")[0]):
            address = definition[1].get("href", address)
        if is_remote(address) or pointer.get("scope") == "external":
            self.references.append(Reference("link", address, text_of(pointer)))
            return None if text_of(pointer) else address
        origins = filter(None, (inner.get(ORIGIN) for inner in (pointer, *pointer.iterancestors())))
        found = self.library.at_key(key) if key else None
        if found is None and address and not definition:
            found = self._at(address, Path(next(origins, self.path)), pointer)
        reference = self._reference(address or key, found)
        self.references.append(reference)
        return None if text_of(pointer) else reference.text or f"[{reference.target}]"

    def _at(self, address: str, path: Path, pointer: Element) -> Place | None:
        """A place in this same file is sought among its reused content too, which shifts the numbers of steps."""
        if address.startswith("#") and path == self.path:
            found = self.library.within(pointer.getroottree().getroot(), address, pointer)
            return None if found is None else (path, found)
        return self.library.at_address(address, path, pointer)

    def _reference(self, address: str, found: Place | None) -> Reference:
        if found is None:
            return Reference("content" if address.startswith("#") else "procedure", address)
        file, target = found
        if target.tag in STEPS and file == self.path:
            label = "".join(self.label(step) for step in reversed([target, *target.iterancestors(*STEPS)]))
            return Reference("step", label, f"step {label}", True)
        if target.tag in ("fig", "table"):
            return Reference("figure" if target.tag == "fig" else "table", address, _title(target), True)
        title = next(filter(None, map(_title, (target, *target.iterancestors()))), "")
        return Reference("procedure", address, title, True, file)


def _kind(note: Element) -> str:
    kind = note.get("type", "note" if note.tag == "note" else "caution")
    return note.get("othertype", "note").lower() if kind == "other" else kind


def _title(element: Element) -> str:
    return text_of(element.find("title")) or text_of(element.find("glossterm"))
