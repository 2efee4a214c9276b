"""References out of a step: to figures and tables by number, and to files, which are sought on the local disk only."""

import re
from pathlib import Path
from urllib.parse import unquote

from animnl.model.document import Reference

_NUMBERED = re.compile(r"\b(?:(table)|fig(?:ure)?)s?\.? ?((?:[A-Z]-?)?\d+(?:[-.]\d+)*[a-z]?)\b", re.IGNORECASE)
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]*:|[/\\]{2}", re.IGNORECASE)


def numbered_in(text: str) -> tuple[Reference, ...]:
    """The figures and tables that the words name: "see figure 3-2"."""
    found = (Reference("table" if named[1] else "figure", named[2], named[0]) for named in _NUMBERED.finditer(text))
    return tuple(dict.fromkeys(found))


def is_remote(address: str) -> bool:
    return _REMOTE.match(unquote(address).strip()) is not None


def local_file(address: str, referrer: Path) -> Path | None:
    """The file that an address in `referrer` names, if it is on the disk. A bare "#fragment" names `referrer`."""
    name = unquote(address.partition("#")[0]).strip().replace("\\", "/")
    if not name:
        return referrer
    try:
        return referrer.parent / name if not is_remote(name) and (referrer.parent / name).is_file() else None
    except OSError:
        return None
