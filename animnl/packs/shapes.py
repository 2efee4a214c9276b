"""How a type writes its geometry. Each number may be an expression of the object's size `x`, `y` and `z`.

The origin is the middle of that size; the front faces -Y and Z is up. Lengths are metres and angles degrees.
"""

from typing import Literal, Self

from pydantic import Field, model_validator

from animnl.packs.reading import Schema

Number = float | str
Triple = tuple[Number, Number, Number]
Direction = Literal["front", "back", "left", "right", "up", "down"]
Shape = Literal["box", "cylinder", "hex", "cone", "tube", "ring", "capsule"]


class SolidSpec(Schema):
    """One solid of extent `size`, whose own axis points `along` one of the object's; or a rod through `path`.

    It is made `times` times, with `i` counting from 0, and again in the mirror of each axis in `mirror`.
    A `trim` has no collider, and a `hull` is nothing but one.
    """

    shape: Shape = "box"
    size: Triple | None = None
    at: Triple = (0.0, 0.0, 0.0)
    along: Direction = "up"
    turn: Triple = (0.0, 0.0, 0.0)
    path: tuple[Triple, ...] = ()
    width: Number = 0.0
    colour: str | None = None
    times: Number = 1.0
    mirror: Literal["", "x", "y", "z", "xy", "xz", "yz"] = ""
    role: Literal["solid", "trim", "hull"] = "solid"

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.size is None) == (len(self.path) < 2):
            raise ValueError("a solid has either a size or a path of two or more points")
        return self


class JointSpec(Schema):
    """A joint, which spans its stops and zero. With no `parent` it moves the base against the object's seat."""

    kind: Literal["hinge", "slide", "thread"]
    segment: str
    parent: str | None = None
    at: Triple = (0.0, 0.0, 0.0)
    axis: Direction
    stops: dict[str, Number] = Field(min_length=1)
    pitch: Number = 0.0
    frees: bool = False
    springs: bool = False

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.kind == "thread" and not self.pitch:
            raise ValueError("a thread needs a pitch")
        if (self.parent is None) != (self.segment == "base") or self.parent == self.segment:
            raise ValueError("the base has no parent, and any other segment has another for its parent")
        return self


class SiteSpec(Schema):
    use: Literal["bar", "pinch", "press", "work", "tip", "surface"]
    segment: str = "base"
    at: Triple = (0.0, 0.0, 0.0)
    normal: Direction = "front"
    axis: Direction | None = None
    width: Number = 0.0
    extent: tuple[Number, Number] = (0.0, 0.0)
    when: Number = 1.0
    """The site exists only where this is true: a large part has no pinch."""


class FaceSpec(Schema):
    """A flat area on which other objects are mounted: its middle, and its width and height as seen from outside."""

    segment: str = "base"
    at: Triple
    extent: tuple[Number, Number]
