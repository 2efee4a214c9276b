"""Opens Word and Excel files: tells what a file really is, and refuses what passes the limits."""

import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from animnl.documents.limits import require_size
from animnl.model.errors import InputError

MAX_MB = 200
MAX_XML_BYTES = 60_000_000
MAX_TAGS = 3_000_000
MAX_PARTS = 20_000

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NAMES = {
    ".docx": "a Word document",
    ".doc": "a Word 97-2003 document",
    ".xlsx": "an Excel workbook",
    ".xls": "an Excel 97-2003 workbook",
    ".pdf": "a PDF",
    ".rtf": "an RTF document",
    ".odt": "an OpenDocument file",
    ".html": "HTML or XML",
}
_NOT_TEXT = {_ZIP: "an Office file", _COMPOUND: "an Office file", b"%PDF-": "a PDF", b"{\\rtf": "RTF", b"<?xml": "XML"}
_READABLE = (".docx", ".xlsx", ".xls", ".pdf")
# "Strict Open XML" differs from the usual form by its namespaces, which the libraries do not know.
_STRICT = {
    b"officeDocument/relationships": b"officeDocument/2006/relationships",
    b"wordprocessingml/main": b"wordprocessingml/2006/main",
    b"spreadsheetml/main": b"spreadsheetml/2006/main",
}


def read_office_file(path: Path, suffix: str) -> bytes:
    """The bytes of a file that is of the kind that `suffix` names."""
    require_size(path, MAX_MB)
    content = path.read_bytes()
    if content.startswith(_COMPOUND) and "EncryptedPackage".encode("utf-16-le") in content:
        raise encrypted(path)
    found = _true_suffix(content, suffix)
    if found != suffix:
        cause = f"The file is {f'{_NAMES[found]}, ' if found else ''}not {_NAMES[suffix]}."
        help = f"Rename it to end in {found}." if found in _READABLE else f"Open it, and save it as {suffix}."
        raise InputError(cause, path, help=help)
    return content


def require_text(path: Path) -> None:
    """Refuses a file that was only renamed, where it should have been saved as text."""
    require_size(path, MAX_MB)
    with path.open("rb") as file:
        start = file.read(5)
    for mark, name in _NOT_TEXT.items():
        if start.startswith(mark):
            raise InputError(f"The file is {name}, not text.", path, help="Give it its own ending, or save it as text.")


def unpacked(path: Path, suffix: str) -> BytesIO:
    """A copy of a DOCX or XLSX package that is known to be within the limits, with its pictures left empty."""
    content, copy = read_office_file(path, suffix), BytesIO()
    try:
        with ZipFile(BytesIO(content)) as package, ZipFile(copy, "w") as target:
            for name, part in _parts(package, path).items():
                target.writestr(name, part)
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise damaged(path, error) from error
    return copy


def damaged(path: Path, error: Exception) -> InputError:
    if "Excessive depth" in str(error):
        return InputError("The file's XML is nested deeper than the limit of 256 levels.", path)
    cause = f"The file is damaged or cut short: {str(error).rstrip('.') or type(error).__name__}."
    return InputError(cause, path, help="Open it, and save it again.")


def encrypted(path: Path) -> InputError:
    return InputError("The file is encrypted.", path, help="Save a copy without the password.")


def _true_suffix(content: bytes, expected: str) -> str:
    """Goes by the names of the parts inside; a container too damaged to show them is taken at its word."""
    if content.startswith(_ZIP):
        marks = {".docx": b"word/document", ".xlsx": b"xl/workbook", ".odt": b"vnd.oasis.opendocument"}
    elif content.startswith(_COMPOUND):
        marks = {".doc": "WordDocument".encode("utf-16-le"), ".xls": "Workbook".encode("utf-16-le")}
    else:
        starts = {b"%PDF": ".pdf", b"{\\rtf": ".rtf", b"<": ".html"}
        return next((suffix for start, suffix in starts.items() if content.startswith(start)), "")
    found = [suffix for suffix, mark in marks.items() if mark in content]
    return expected if expected in (found or marks) else next(iter(found), "")


def _parts(package: ZipFile, path: Path) -> dict[str, bytes]:
    members = package.infolist()
    if len(members) > MAX_PARTS:
        raise InputError(f"The file holds more than the limit of {MAX_PARTS:,} parts.", path)
    markup = [member for member in members if member.filename.lower().endswith((".xml", ".rels"))]
    if sum(member.file_size for member in markup) > MAX_XML_BYTES:
        raise InputError(f"The file unpacks to more than the limit of {MAX_XML_BYTES // 10**6} MB of XML.", path)
    parts = {member.filename: b"" for member in members}
    for member in markup:
        if member.flag_bits & 1:
            raise encrypted(path)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(f"{member.filename} is compressed in a way that Office does not allow")
        # Asking for the declared size keeps a part that lies about its size from being inflated.
        with package.open(member) as stream:
            part = stream.read(member.file_size)
        if b"<!DOCTYPE" in part.replace(b"\0", b""):
            raise InputError(f"The part {member.filename} declares a DTD, which Office does not allow.", path)
        for strict, usual in _STRICT.items():
            part = part.replace(
                b'"http://purl.oclc.org/ooxml/' + strict, b'"http://schemas.openxmlformats.org/' + usual
            )
        parts[member.filename] = part
    if sum(part.count(b"<") for part in parts.values()) > MAX_TAGS:
        raise InputError(f"The file holds more than the limit of {MAX_TAGS:,} XML tags.", path)
    return parts
