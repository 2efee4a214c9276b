"""The limits on a document, each well above what real manuals need."""

from pathlib import Path

from animnl.model.errors import InputError

MAX_STEPS = 20_000
MAX_STEP_LENGTH = 10_000
MAX_CHARACTERS = 40_000_000


class Budget:
    """Counts the text that a file's references expand to, since a small file can repeat a large piece many times."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, characters: int, path: Path, line: int) -> None:
        self._spent += characters
        if self._spent > MAX_CHARACTERS:
            raise InputError(
                f"The file's references expand past the limit of {MAX_CHARACTERS:,} characters.", path, line
            )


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


def require_count(steps: int, path: Path, line: int) -> None:
    if steps > MAX_STEPS:
        cause = f"The file has more than the limit of {MAX_STEPS:,} steps."
        raise InputError(cause, path, line, "Split it into several files.")


def require_length(step: str, path: Path, line: int) -> None:
    if len(step) > MAX_STEP_LENGTH:
        cause = f"The step is longer than the limit of {MAX_STEP_LENGTH:,} characters."
        raise InputError(cause, path, line, "Split it into several steps.")
