"""What holds and what covers what.

The text suggests many such links. One is kept if the steps agree with it, or if the text states it so plainly that a
disagreement is the writer's mistake. The rest are dropped, so that no finding rests on a guess.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from animnl.packs.reference import load_reference
from animnl.planning.drafting.parts import Event, Part
from animnl.planning.naming import contains

MAX_COVERED = 3
"""How many parts a cover is guessed to hide."""

_CLEAR = ("removed", "disconnected", "open")


class Link(NamedTuple):
    """`obstacle` must be cleared before `part` is worked on. It is `stated` in the text, or else a guess."""

    part: Part
    obstacle: Part
    stated: bool


def fastenings(parts: Sequence[Part], suggested: Iterable[Link]) -> list[Link]:
    """A fastener holds the first part that the steps bear out: one named with it, or the next to come off."""
    links = sorted((*suggested, *_by_name(parts)), key=lambda link: not link.stated)
    links += _by_order(parts)
    kept: dict[Part, Link] = {}
    for link in links:
        if link.obstacle not in kept and _can_be_held(link) and _is_kept(link):
            kept[link.obstacle] = link
    return list(kept.values())


def coverings(parts: Sequence[Part], suggested: Iterable[Link], host: Part) -> list[Link]:
    """A cover hides what the text puts behind it, and the first few parts to be touched once it is off."""
    links = [link for link in suggested if _is_cover(link.obstacle) and link.part is not host]
    opened = sorted(
        ((e.time, part) for part in parts if _is_cover(part) and (e := _clearing(part))), key=lambda o: o[0]
    )
    inner = [part for part in parts if part.events and part.home in (None, host) and part is not host]
    for (time, cover), (until, _) in zip(opened, [*opened[1:], (float("inf"), host)], strict=False):
        after = [part for part in inner if time < part.events[0].time < until and not _lies_apart(part)]
        if cover.home in (None, host):
            links += [Link(part, cover, False) for part in after[:MAX_COVERED]]
    kept: dict[Part, Link] = {}
    for link in links:
        if link.part is not link.obstacle and link.part not in kept and _is_kept(link):
            kept[link.part] = link
    return list(kept.values())


def _by_name(parts: Sequence[Part]) -> list[Link]:
    """ "The cover screws" hold the cover, and "the pump cover screws" hold that before they hold the pump."""
    links = [
        Link(part, holder, holder.has("threaded") and name[:-1] in part.names)
        for holder in parts
        if holder.holds
        for name in holder.names
        for part in parts
        if any(contains(name[:-1], other) for other in part.names)
    ]
    return sorted(links, key=lambda link: -len(link.part.names[0]))


def _by_order(parts: Sequence[Part]) -> list[Link]:
    """A fastener that comes out holds the next part to come off; one that goes in holds the last part put on."""
    held = [(event, part) for part in parts if not part.holds for event in part.events]
    held.sort(key=lambda pair: pair[0].time)
    links = []
    for holder in parts:
        if holder.has("fastener") and holder.holds and holder.events:
            time = holder.events[0].time
            if holder.start == "removed":
                near = [part for event, part in reversed(held) if event.time < time and event.meaning == "install"]
            else:
                near = [part for event, part in held if event.time > time and event.meaning in ("remove", "open")]
            links += [Link(part, holder, False) for part in near[:1]]
    return links


def _can_be_held(link: Link) -> bool:
    return (
        link.obstacle.holds
        and link.part is not link.obstacle
        and not link.part.has("host", "fixed", "tool", "fastener")
    )


def is_contradicted(link: Link) -> bool:
    """Whether the text states the link and yet shows the obstacle in the way: it clears it later, or has put it back."""
    event, obstacle = _first_clash(link), link.obstacle
    if not (link.stated and event) or (obstacle.holds and event.meaning not in load_reference().meanings.parting):
        return False
    later = [other for other in obstacle.events if other.request.step > event.request.step and other.state in _CLEAR]
    earlier = [other for other in obstacle.events if other.time < event.time]
    put_back = bool(earlier) and earlier[-1].state in ("installed", "connected", "closed", "partly")
    witness = earlier[-1:] if put_back else later[:1]
    return event.request.terse and any(other.request.terse for other in witness)


def _first_clash(link: Link) -> Event | None:
    """The first thing done to the part that the obstacle would prevent. A fastener prevents only its being moved."""
    moving = load_reference().meanings.moving
    hindered = (event for event in link.part.events if event.meaning in moving or not link.obstacle.holds)
    return next((event for event in hindered if link.obstacle.state_before(event.time) not in _CLEAR), None)


def _is_kept(link: Link) -> bool:
    return _first_clash(link) is None or is_contradicted(link)


def _is_cover(part: Part) -> bool:
    return part.has("cover")


def _clearing(cover: Part) -> Event | None:
    return next((event for event in cover.events if event.state in _CLEAR), None)


def _lies_apart(part: Part) -> bool:
    return part.holds or part.has("tool", "container", "fixed")
