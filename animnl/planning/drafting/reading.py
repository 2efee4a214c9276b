"""Follows a text's requests in order, binding each to the parts of a growing draft."""

from dataclasses import replace

from animnl.model.task import Binding
from animnl.packs.reference import Host, load_reference
from animnl.planning.drafting.cast import Cast
from animnl.planning.drafting.links import Link
from animnl.planning.drafting.parts import Part
from animnl.planning.requests import Bound, Request

_SCREWING = ("unfasten", "fasten", "loosen", "tighten")
_CONNECTING = {"disconnect": "remove", "connect": "install"}


class Reading:
    """`holding` and `hiding` gather the links that the phrases suggest."""

    def __init__(self, host: Host, title: str) -> None:
        self.cast = Cast(host, title)
        self.holding: list[Link] = []
        self.hiding: list[Link] = []
        self._reference = load_reference()
        self._time = 0

    def read(self, request: Request) -> Bound:
        self._time += 1
        found = {
            role: self.cast.find(m, request, role)
            for role, m in request.mentions.items()
            if role not in ("object", "replacement")
        }
        others = {role: part for role, part in found.items() if part}
        roles = {role: Binding(part.name, request.mentions[role].named) for role, part in others.items()}
        mention = request.mentions.get("object")
        places = [part for role, part in others.items() if role != "instrument"]
        named = mention and self.cast.find(mention, request, "object", places)
        if not (mention and named):
            return Bound(request, (request.task(roles),))
        others = {role: part for role, part in others.items() if part is not named}
        self._note_relations(named, request, others)
        part, meaning = self._sensible(named, request, others)
        count = mention.named.count if part is named and (mention.named.count or 0) < part.count else None
        part.record(self._time, request, meaning, count)
        if meaning not in self._reference.meanings.looking:
            self.cast.latest = part
        roles = {role: binding for role, binding in roles.items() if role in others and others[role] is not part}
        task = request.task({**roles, "object": Binding(part.name, mention.named, count)}, meaning)
        unsure = meaning in self._reference.meanings.looking and not (request.terse and part.has("control"))
        return Bound(request, (replace(task, state="") if unsure else task,))

    def _note_relations(self, part: Part, request: Request, others: dict[str, Part]) -> None:
        phrase = request.mentions["object"].named
        held = self.cast.relatives(phrase, request, "fastens") + ([others["held"]] if "held" in others else [])
        carriers = self.cast.relatives(phrase, request, "of", "on", "inside")
        joined = request.meaning in self._reference.meanings.result | {"put"}
        carriers += [place for role, place in others.items() if joined and role != "instrument"]
        carriers = [carrier for carrier in carriers if carrier not in (part, self.cast.bench)]
        plainly_connected = request.meaning == "disconnect" and not request.frame.particle
        self.holding += [Link(other, part, True) for other in held[:1]]
        self.holding += [Link(other, part, plainly_connected) for other in carriers]
        self.hiding += [Link(part, other, True) for other in self.cast.relatives(phrase, request, "behind", "inside")]
        homes = [
            home for home in (*held, *carriers) if not home.has("tool", "fastener") and not _carried_by(home, part)
        ]
        if part.home is None and part is not self.cast.host and not (request.meaning == "put" and _is_loose(part)):
            part.home = next((home for home in homes if not (request.meaning == "put" and _is_loose(home))), None)

    def _sensible(self, part: Part, request: Request, others: dict[str, Part]) -> tuple[Part, str]:
        """The part and meaning that the writer must intend, where the plain ones make no sense for its type."""
        drafting, groups, meaning = self._reference.drafting, self._reference.meanings, request.meaning
        if part is self.cast.host:
            if meaning in _CONNECTING:
                return self.cast.implied(drafting.cord, part), meaning
            if meaning in groups.operating:
                return self.cast.implied(drafting.switch, part), meaning
            return part, "handle" if meaning in groups.result - {"turn_over"} else meaning
        if meaning in _CONNECTING and not part.has("connection"):
            if part.is_a(drafting.wired):
                return self._holder(part, self.cast.implied(drafting.connector, part)), meaning
            return part, _CONNECTING[meaning]
        if meaning in _SCREWING and part.is_a(drafting.screwed):
            holders = [link.obstacle for link in self.holding if link.part is part and link.obstacle.holds]
            holders = [holder for holder in holders if holder.has("threaded")]
            if holders:
                return holders[-1], meaning
            if meaning in ("unfasten", "loosen") or (meaning == "fasten" and part.state == "installed"):
                return self._holder(part, self.cast.implied(drafting.fasteners, part)), meaning
        place = others.get("destination") or others.get("location")
        if meaning == "put" and place and place is (part.home or self.cast.host) and not _is_loose(part):
            return part, "install"
        if meaning == "install" and part.state is None and self._was_in_place(part):
            return part, "replace"
        if meaning == "tighten" and part.state == "removed" and not request.terse:
            return part, "fasten" if part.has("fastener") else "install"
        return part, meaning

    def _was_in_place(self, part: Part) -> bool:
        """Whether the text has already taken something off it, or worked it where it sits."""
        groups = self._reference.meanings
        moved = any(event.meaning in groups.moving - groups.portable for event in part.events)
        return moved or any(other.home is part and other.start == "installed" for other in self.cast.parts)

    def _holder(self, part: Part, holder: Part) -> Part:
        self.holding.append(Link(part, holder, False))
        return holder


def _is_loose(part: Part) -> bool:
    return part.has("tool", "container", "support")


def _carried_by(part: Part | None, carrier: Part) -> bool:
    while part and part is not carrier:
        part = part.home
    return part is carrier
