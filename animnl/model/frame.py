"""Case frames: what each verb of a step asks for, in the step's own words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from animnl.model.document import Step

Span = tuple[int, int]
"""Half-open character offsets into a step's text."""

Mood = Literal["command", "prohibition", "description", "purpose", "means", "condition"]
"""Only a command must be done. "Twist it to release the cover" has a purpose; "by twisting it" is a means."""


@dataclass(frozen=True)
class Relation:
    """What a phrase says about the equipment: "screws securing the cover" `fastens` the cover."""

    kind: Literal["fastens", "of", "on", "inside", "behind", "near"]
    other: "Filler"


@dataclass(frozen=True)
class Filler:
    """One phrase in a role.

    `name` is the phrase in lower case and the singular, without determiner, count, size, callout, "new" or
    relations: "the four new 7 mm cover screws (2)" is "cover screw". A pronoun or an omitted object is
    `anaphoric`; with an `antecedent` in the same step it has that phrase's name, and otherwise none.
    For `state`, `direction` and `manner`, `name` is the bare value: "on", "5", "counterclockwise".
    `region` is the part of the thing that is meant ("the top of the cover" is named "cover"). `alternative` marks
    a member of a list that follows "or". `kinds` are the lexicon's classes of the head: "tool", "fastener", "body".
    A phrase that `itemizes` only details an earlier one in its role: "three screws: two 3 mm screws, one 5 mm screw".
    """

    text: str
    span: Span
    head: Span
    name: str
    antecedent: Span | None = None
    anaphoric: bool = False
    preposition: str = ""
    count: int | None = None
    plural: bool = False
    new: bool = False
    size: str = ""
    callout: str = ""
    seconds: float | None = None
    relations: tuple[Relation, ...] = ()
    region: str = ""
    alternative: bool = False
    kinds: tuple[str, ...] = ()
    itemizes: bool = False


@dataclass(frozen=True)
class Link:
    """How a frame stands to the step's frame number `other`. "A while B" gives B the link (`while`, A)."""

    kind: Literal["while", "before", "after", "until", "purpose", "means", "or"]
    other: int


@dataclass(frozen=True)
class Frame:
    """A verb and its roles. `meaning` is a key of the lexicon's meanings, or empty for an unknown verb."""

    lemma: str
    span: Span
    meaning: str
    roles: Mapping[str, tuple[Filler, ...]] = field(default_factory=dict)
    particle: str = ""
    mood: Mood = "command"
    link: Link | None = None
    sentence: int = 0


@dataclass(frozen=True)
class ParsedStep:
    """A step's frames in written order. `unread` spans the sentences that seem to ask for something but gave none."""

    step: Step
    frames: tuple[Frame, ...]
    unread: tuple[Span, ...] = ()
