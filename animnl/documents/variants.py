"""The variant that a user chooses: values for the keys on which a document's content depends."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from animnl.model.document import Procedure, Variant
from animnl.model.errors import InputError, suggest

Chosen = Mapping[str, tuple[str, ...]]
"""The values chosen for each key, with the keys in lower case."""

OTHER = "other"
"""A value of every key: none of those that the document names."""


class Variants:
    """Tests content against the choice, and remembers the keys and values that it meets."""

    def __init__(self, chosen: Chosen) -> None:
        self._chosen = chosen
        self._met: dict[str, dict[str, None]] = {}

    def allows(self, key: str, values: Sequence[str]) -> bool:
        """Whether content for any of `values` is wanted. A key that was not chosen rules nothing out."""
        self._met.setdefault(key, {}).update(dict.fromkeys(values))
        wanted = self._chosen.get(key.casefold())
        return wanted is None or any(_covers(value, one) for value in values for one in wanted)

    def met(self) -> dict[str, tuple[str, ...]]:
        return {key: tuple(values) for key, values in self._met.items()}

    def reason(self, applicability: str) -> str:
        """Why a step with this applicability is skipped."""
        choice = ", ".join(f"{key}={value}" for key, values in self._chosen.items() for value in values)
        return f"It applies to {applicability}, and the variant is {choice}."


def chosen_from(variant: Variant) -> Chosen:
    chosen: dict[str, tuple[str, ...]] = {}
    for key, given in variant.items():
        values = [given] if isinstance(given, str) else given
        name = key.strip().casefold()
        chosen[name] = (*chosen.get(name, ()), *(value.strip() for value in values))
    return chosen


def require_known(chosen: Chosen, procedures: Iterable[Procedure], path: Path) -> None:
    known: dict[str, dict[str, None]] = {}
    for procedure in procedures:
        for key, values in procedure.variants.items():
            known.setdefault(key.casefold(), {}).update(dict.fromkeys(values))
    for key, wanted in chosen.items():
        if key not in known:
            help = f"The keys are: {', '.join(known)}. {suggest(key, known)}" if known else "The file has no variants."
            raise InputError(f"There is no variant key '{key}'.", path, help=help)
        for one in wanted:
            if not any(_covers(value, one) for value in (*known[key], OTHER)):
                help = f"Its values are: {', '.join(known[key])}; or '{OTHER}' for none of these."
                raise InputError(f"'{key}' has no value '{one}'.", path, help=f"{help} {suggest(one, known[key])}")


def _covers(value: str, wanted: str) -> bool:
    """`value` may be a range, such as "A5~A12"."""
    low, is_range, high = value.partition("~")
    if not is_range or value == wanted:
        return value.casefold() == wanted.casefold()
    return wanted.casefold() != OTHER and _ordinal(low) <= _ordinal(wanted) <= _ordinal(high)


def _ordinal(value: str) -> str:
    return re.sub(r"(?<![\d.])\d+", lambda digits: digits[0].zfill(20), value.strip().casefold())
