"""`dataclasses.replace` for the parser's records, at a tenth of its cost: reading a phrase copies a filler often."""

from typing import TypeVar

from animnl.model.frame import Filler, Frame

Record = TypeVar("Record", Filler, Frame)


def changed(record: Record, **fields: object) -> Record:
    copy = object.__new__(type(record))
    copy.__dict__.update(record.__dict__, **fields)
    return copy
