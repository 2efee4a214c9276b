"""The limits on a document, each well above what real manuals need."""

import zipfile
from pathlib import Path

from animnl.model.errors import InputError

MAX_STEPS = 20_000
MAX_STEP_LENGTH = 10_000
MAX_UNPACKED_MB = 200


def require_size(path: Path, megabytes: int) -> None:
    """Refuses a file that is missing, unreadable, empty or larger than `megabytes`."""
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise InputError("This is not a file.", path)
        path.open("rb").close()
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", path) from error
    if size == 0:
        raise InputError("The file is empty.", path)
    if size > megabytes * 10**6:
        raise InputError(f"The file is larger than the limit of {megabytes} MB.", path, help="Split it into parts.")


def require_unpacked_size(path: Path) -> None:
    """Refuses a zip archive, such as DOCX or XLSX, that is corrupt or that unpacks past the limit."""
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile as error:
        cause = f"The file is corrupt or encrypted, or is not a {path.suffix} file."
        raise InputError(cause, path, help="Save it again, with no password.") from error
    if size > MAX_UNPACKED_MB * 10**6:
        raise InputError(f"The file unpacks to more than the limit of {MAX_UNPACKED_MB} MB.", path)


def require_length(step: str, path: Path, line: int) -> None:
    if len(step) > MAX_STEP_LENGTH:
        cause = f"The step is longer than the limit of {MAX_STEP_LENGTH:,} characters."
        raise InputError(cause, path, line, "Split it into several steps.")
