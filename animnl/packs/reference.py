"""Loads `objects_kb/reference/`: how phrases refer to objects, and what a text lets one assume about them."""

from functools import cache
from typing import Literal

from animnl.packs.reading import Schema, builtin_pack, read_yaml
from animnl.packs.scenes import ObjectSpec

Words = frozenset[str]


class MeaningGroups(Schema):
    motion: Words
    result: Words
    vague: Words
    looking: Words
    intransitive: Words
    receiving: Words
    losing: Words
    wiping: Words
    moving: Words
    parting: Words
    freeing: Words
    portable: Words
    placing: Words
    undoing: Words
    operating: Words


class WordGroups(Schema):
    abstract: Words
    reading: Words
    unspecific: Words
    place: Words
    stuff: Words
    feature: Words
    separable: Words
    lid: Words
    enclosure: Words
    descriptive: Words
    indefinite: Words
    further: Words
    everyone: Words
    helper: Words
    exposing: Words
    covering: Words
    general_type: Words


class Host(Schema):
    """A kind of equipment. `nouns` name it; `clues` only show that a text is about one."""

    type: str
    name: str
    nouns: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    gear: Words = frozenset()


class Drafting(Schema):
    bench: ObjectSpec
    part: str
    side: str
    tool: str
    fasteners: ObjectSpec
    connector: ObjectSpec
    cord: ObjectSpec
    switch: ObjectSpec
    bare: Words
    screwed: Words
    wired: Words
    several: int
    by_meaning: dict[str, str]
    indicator: str
    as_part: dict[str, str]
    as_tool: dict[str, str]
    gear: Words
    also_parts: Words
    tools_for: dict[str, tuple[str, ...]]
    whole: Words
    default_host: Host
    control_host: Host
    hosts: tuple[Host, ...]


class Reference(Schema):
    """The file's comments say what each entry is for."""

    format: Literal[1]
    meanings: MeaningGroups
    effects: dict[str, str]
    starts: dict[str, str]
    by_lid: dict[str, str]
    words: WordGroups
    drafting: Drafting


@cache
def load_reference() -> Reference:
    return read_yaml(builtin_pack() / "objects_kb" / "reference" / "words.yaml", Reference)
