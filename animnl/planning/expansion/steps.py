"""The `do` sentences that call no other task-action: each gives a few directives and their effects."""

from collections.abc import Callable
from typing import Literal

from animnl.model.directive import GoTo, Grasp, Hand, LookAt, Move, Pattern, Reach, Release, Stroke, Wait
from animnl.packs.phrases import Phrase
from animnl.planning.expansion.hands import Where, held_thing
from animnl.planning.expansion.needs import require
from animnl.planning.expansion.scope import Scope

USUAL_WAIT = 2.0
LONGEST_WAIT = 15.0
"""Seconds. A longer wait is shown as this."""
HOVER_METRES = 0.1

_USING: dict[str, Literal["fingertip", "palm", "tool"]] = {
    "a fingertip": "fingertip",
    "a palm": "palm",
    "the tool": "tool",
}


def _go(scope: Scope, name: str) -> None:
    for piece in scope.pieces(name)[:1]:
        for hand, grip in scope.hands.tied():
            if grip.taking:
                scope.hands.untie(hand)
        scope.record.emit(GoTo((piece,)))


def _look(scope: Scope, name: str) -> None:
    pieces = scope.pieces(name)[:4]
    scope.hands.resume()
    scope.record.emit(*(LookAt(piece, 1.5 if len(pieces) == 1 else 0.7) for piece in pieces))


def _wait(scope: Scope, seconds: str = "") -> None:
    scope.hands.resume()
    scope.record.emit(Wait(min(float(seconds or scope.task.seconds or USUAL_WAIT), LONGEST_WAIT)))


def _fetch(scope: Scope) -> Hand | None:
    """Get the tool into one hand, and say which."""
    for piece in scope.pieces("the tool"):
        hands = scope.hands
        require(scope, Phrase("access to {thing}", ("the tool",)))
        for hand, others in hands.grips():
            if others.pieces != (piece,) and (others.thing == piece.thing or others.purpose == "tool"):
                hands.put_down(hand)
        hands.pick_up(piece)
        grip = hands.grip(hands.working[0])
        if grip and grip.purpose != "tied":
            hands.set_purpose(piece, "tool")
        scope.record.subjects.append(piece.thing)
        return hands.working[0]
    return None


def _use_as_tool(scope: Scope, name: str) -> None:
    for target in scope.targets(name)[:1]:
        scope.named_tool, scope.bare_handed = target.thing, False


def _use_no_tool(scope: Scope) -> None:
    scope.bare_handed = True


def _use_other_hand(scope: Scope) -> None:
    scope.hands.order = ("other", "main")


def _use_both_hands(scope: Scope) -> None:
    scope.hands.both = True


def _touch(scope: Scope, name: str, using: str, hover: float = 0.0) -> None:
    hands = scope.hands
    for piece in scope.pieces(name)[:1]:
        hands.steady(piece)
        for hand, grip in hands.tied():
            if held_thing(grip) == piece.thing and (using != "the tool" or scope.tool() is None):
                hands.untie(hand)
        tool_hand = _fetch(scope) if using == "the tool" else None
        hand = tool_hand or hands.free(piece.thing)
        means = "fingertip" if using == "the tool" and not tool_hand else _USING[using]
        hands.contact((hand,), Reach(hand, piece, means, hover))


def _grasp(scope: Scope, name: str) -> None:
    """Close a hand on it where it is; on the whole of a large object, both."""
    hands = scope.hands
    for piece in scope.pieces(name)[:1]:
        hands.steady(piece)
        for hand, grip in hands.grips():
            if grip.thing == piece.thing and hand == hands.order[0]:
                hands.put_down(hand)
        gathering = [hand for hand, grip in hands.grips() if grip.thing == piece.thing and grip.purpose != "tied"]
        ready = hands.for_grasping(piece, next(iter(gathering), None))
        hands.contact(ready, Grasp(ready, piece))


def _drive(scope: Scope, position: str | None = None) -> None:
    """To a stop, or else halfway along the travel."""
    if not scope.target or not (joint := scope.joint) or not scope.hands.working:
        return
    value = joint.stops.get(scope.word(position or ""), sum(joint.limits) / 2)
    scope.record.drive(scope.hands.working[0], scope.pieces("its moving part")[0], joint.name, value)


def _stroke(scope: Scope, times: str, pattern: Pattern, amount: str, unit: str) -> None:
    hands = scope.hands
    if not hands.working:
        hands.working = (hands.free(""),)
    scope.record.emit(Stroke(hands.working[0], pattern, float(amount) / (100 if unit == "cm" else 1), int(times)))


def _let_go(scope: Scope) -> None:
    if scope.hands.working:
        scope.record.emit(Release(scope.hands.working))
    scope.hands.working = ()


def _keep_hold(scope: Scope) -> None:
    hands, directives = scope.hands, scope.record.directives
    for piece in scope.pieces()[:1]:
        if hands.carrying(piece):
            hands.set_purpose(piece, "tied")
        elif hands.working:
            start = max(n for n, directive in enumerate(directives) if isinstance(directive, Reach | Grasp))
            hands.tie(tuple(directives[start:]))


def _stop_holding(scope: Scope) -> None:
    scope.hands.resume()
    for hand, grip in scope.hands.tied():
        if not scope.target or held_thing(grip) == scope.thing.name:
            scope.hands.untie(hand)


def _pick_up(scope: Scope, name: str) -> None:
    for piece in scope.pieces(name):
        scope.hands.pick_up(piece)


def _gather(scope: Scope) -> None:
    """Into the hand that has no tool, or the second hand."""
    hands = scope.hands
    tools = [hand for piece in scope.pieces("the tool") for hand in hands.carrying(piece)]
    untied = [hand for hand in hands.order if hand not in dict(hands.tied())]
    spare = next(iter(tools or untied), None) if len(untied) > 1 else None
    for piece in scope.pieces():
        hands.pick_up(piece, spare)


def _lift_clear(scope: Scope) -> None:
    grasps = [directive for directive in scope.record.directives if isinstance(directive, Grasp)]
    if grasps and scope.hands.working == grasps[-1].hands:
        scope.hands.lift(grasps[-1].piece)


def _keep(scope: Scope) -> None:
    for piece in scope.pieces():
        scope.hands.set_purpose(piece, "taken")


def _seat(scope: Scope, name: str) -> None:
    """At its home. What has none is set on the destination, and is mounted there from then on."""
    hands = scope.hands
    for piece in scope.pieces(name)[:1]:
        thing = scope.record.scene.things[piece.thing]
        hands.pick_up(piece)
        if piece != thing.base(piece.member):
            hands.seat(piece, thing.name, thing.base(piece.member))
        elif thing.homes:
            hands.seat(piece, thing.mounted_on, thing.homes[piece.member].carrier)
        else:
            places = [target.thing.name for target in scope.targets("the destination")]
            place = next(iter(places), thing.rests_on)
            hands.set_down(hands.working[0], "on", place)
            scope.record.attach(piece, "mounted_on", place)
        hands.working = ()


def _set_down(scope: Scope, name: str, where: Where, place: str) -> None:
    hands = scope.hands
    for piece in scope.pieces(name):
        for target in scope.targets(place)[:1]:
            for hand in hands.carrying(piece)[:1]:
                hands.set_down(hand, where, target.thing.name)
    hands.working = ()


def _set_on_floor(scope: Scope) -> None:
    for piece in scope.pieces():
        for hand in scope.hands.carrying(piece)[:1]:
            scope.hands.set_down(hand, "on", None)
    scope.hands.working = ()


def _set_aside(scope: Scope) -> None:
    """With no object named, whatever is carried."""
    hands = scope.hands
    for piece in scope.pieces() or [grip.pieces[0] for _, grip in hands.grips()]:
        for hand in hands.carrying(piece)[:1]:
            hands.put_down(hand)
    hands.working = ()


def _rotate(scope: Scope, to: Literal["over", "round"], degrees: str) -> None:
    if scope.hands.working:
        scope.record.emit(Move(scope.hands.working, to, turn=float(degrees)))


def _mark(scope: Scope, position: str) -> None:
    if word := scope.word(position):
        for piece in scope.pieces():
            scope.record.mark(piece, word)


STEPS: dict[str, Callable[..., object]] = {
    "walk to {thing}": _go,
    "look at {thing}": _look,
    "wait": _wait,
    "wait {amount} s": _wait,
    "fetch the tool": _fetch,
    "use {thing} as the tool": _use_as_tool,
    "use no tool": _use_no_tool,
    "use the other hand": _use_other_hand,
    "use both hands": _use_both_hands,
    "touch {piece} with {using}": _touch,
    "aim {using} at {piece}": lambda scope, using, name: _touch(scope, name, using, HOVER_METRES),
    "grasp {piece}": _grasp,
    "drive it to {position}": _drive,
    "drive it halfway": _drive,
    "make {times} {pattern} strokes of {amount} {unit}": _stroke,
    "let go": _let_go,
    "keep hold": _keep_hold,
    "stop holding": _stop_holding,
    "pick {piece} up": _pick_up,
    "gather it in the other hand": _gather,
    "lift it clear": _lift_clear,
    "keep it in hand": _keep,
    "seat {piece}": _seat,
    "set {piece} {where} {thing}": _set_down,
    "set it on the floor": _set_on_floor,
    "set it aside": _set_aside,
    "tip it by {amount} degrees": lambda scope, degrees: _rotate(scope, "over", degrees),
    "swivel it by {amount} degrees": lambda scope, degrees: _rotate(scope, "round", degrees),
    "mark it {position}": _mark,
}
