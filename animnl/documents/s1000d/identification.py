"""A data module's code, title, issue and marking, and the finding of one module from another."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from animnl.documents.xml import Element, load_xml, text_of
from animnl.model.document import Reference
from animnl.model.errors import InputError

_CODE = (
    ("modelIdentCode",),
    ("systemDiffCode",),
    ("systemCode",),
    ("subSystemCode", "subSubSystemCode"),
    ("assyCode",),
    ("disassyCode", "disassyCodeVariant"),
    ("infoCode", "infoCodeVariant"),
    ("itemLocationCode",),
    ("learnCode", "learnEventCode"),
)


def code_of(code: Element | None) -> str:
    if code is None:
        return ""
    groups = ("".join(code.get(name, "") for name in group) for group in _CODE)
    return "-".join(("DMC", *filter(None, groups)))


def title_of(title: Element | None) -> str:
    return "" if title is None else " - ".join(filter(None, map(text_of, title)))


def issue_of(issue: Element | None) -> str:
    return "" if issue is None else "-".join(filter(None, (issue.get("issueNumber"), issue.get("inWork"))))


def marking_of(security: Element | None) -> str:
    """The codes as they are given, since each project sets their meanings. Only 01 is the same in all."""
    if security is None:
        return ""
    level = security.get("securityClassification", "")
    others = security.get("commercialClassification"), security.get("caveat")
    return ", ".join(filter(None, ("Unclassified (01)" if level == "01" else level and f"Security {level}", *others)))


class Folder:
    """The data modules beside one, which the standard names by their code and issue."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._titles: dict[Path, str] = {}

    def reference(self, pointer: Element) -> Reference:
        """What a `dmRef` points to: the issue that it names, or else the latest."""
        code, title = code_of(pointer.find(".//dmCode")), title_of(pointer.find(".//dmTitle"))
        issue = issue_of(pointer.find(".//issueInfo"))
        files = [file for file in self._files.get(code.upper(), ()) if not issue or f"_{issue}" in file.name]
        if files and (found := self._title(files[-1])):
            return Reference("procedure", code, title or found, True, files[-1])
        return Reference("procedure", code, title)

    @cached_property
    def _files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for file in sorted(self._path.parent.glob("*.[xX][mM][lL]")):
            files.setdefault(file.stem.upper().partition("_")[0], []).append(file)
        return files

    def _title(self, file: Path) -> str:
        """Empty if the file cannot be read."""
        if file not in self._titles:
            self._titles[file] = ""
            with suppress(InputError):
                self._titles[file] = title_of(load_xml(file).find(".//dmAddressItems/dmTitle")) or file.stem
        return self._titles[file]
