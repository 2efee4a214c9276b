"""Reads a YAML 1.2 file into a schema, and says on which line a mistake lies."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from animnl.model.errors import InputError, suggest

MAX_BYTES = 2_000_000


class Schema(BaseModel):
    """The base of every file schema: frozen, and strict about its keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


S = TypeVar("S", bound=Schema)


def builtin_pack() -> Path:
    """The folder that holds `lexicon/`, `objects_kb/` and `actions/`: in the wheel, or the checkout's root."""
    shipped = Path(__file__).parent / "builtin"
    return shipped if shipped.is_dir() else Path(__file__).parents[2]


def read_text(path: Path) -> str:
    """A UTF-8 file's text, with any line ends made newlines."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.", path)
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", path) from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("The file is not UTF-8 text.", path, line, "Save it as UTF-8.") from error


def read_yaml(path: Path, schema: type[S]) -> S:
    try:
        return schema.model_validate(YAML(typ="safe").load(read_text(path)))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or error
        raise InputError(f"This is not valid YAML: {problem}.", path, mark and mark.line + 1) from error
    except ValidationError as error:
        # A misspelt key is also reported as a missing one; the misspelling is the cause.
        first = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
        raise error_at(path, first["loc"], *_explain(first, schema)) from error


def error_at(path: Path, keys: Sequence[str | int], cause: str, help: str = "") -> InputError:
    """An error on the line of the entry that `keys` lead to, or of the last one on the way that exists."""
    node, line = YAML().load(read_text(path)), 0
    for key in keys:
        if isinstance(node, CommentedMap) and key in (node.lc.data or {}):
            node, line = node[key], node.lc.key(key)[0]
        elif isinstance(node, CommentedSeq) and isinstance(key, int) and key < len(node):
            node, line = node[key], node.lc.item(key)[0]
    return InputError(cause, path, line + 1, help)


def _explain(detail: ErrorDetails, schema: type[Schema]) -> tuple[str, str]:
    key = next((key for key in reversed(detail["loc"]) if isinstance(key, str)), "")
    value = detail["input"]
    if detail["type"] == "extra_forbidden":
        return f"There is no key '{key}'.", suggest(key, set(_keys(schema.model_json_schema())) - {key})
    if detail["type"] == "missing" and detail["loc"][-1] == key:
        return f"The key '{key}' is missing.", ""
    if not key:
        return "The file should hold keys and their values.", f"Its keys are: {', '.join(schema.model_fields)}."
    message = detail["msg"].removeprefix("Value error, ").rstrip(".")
    choices = str(detail.get("ctx", {}).get("expected", "")).split("'")[1::2]
    shown = repr(value) if isinstance(value, str | int | float) else "this value"
    return f"'{key}' cannot be {shown}: {message[0].lower()}{message[1:]}.", suggest(str(shown), choices)


def _keys(json_schema: dict[str, Any]) -> Iterator[str]:
    for definition in (json_schema, *json_schema.get("$defs", {}).values()):
        yield from definition.get("properties", {})
