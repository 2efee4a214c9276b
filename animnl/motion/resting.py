"""The postures between pieces of work: at ease, or holding a load in front of the body."""

from dataclasses import replace

import numpy as np

from animnl.model.geometry import Array
from animnl.motion.actor import Actor
from animnl.motion.footing import SIDES
from animnl.motion.gait import standing, standing_pitches
from animnl.motion.loads import Load
from animnl.motion.posing import Key, Wish
from animnl.motion.rigid import applied, shift
from animnl.motion.stage import Knot
from animnl.motion.stances import Stance, base_of


def settle(actor: Actor) -> None:
    """Straighten up and lower whichever hands are free."""
    if actor.two_handed:
        rise(actor)
    else:
        stance = actor.stance if actor.stance.mode == "kneel" else replace(actor.stance, mode="stand")
        if any(hold.tied for hold in actor.holds.values()):
            stance = actor.stance
        gaze = np.array(actor.attention.point) if actor.attention else None
        key = actor.poser.best_key(stance, Wish(gaze=gaze), actor.obstacles(), actor.q)
        _go(actor, actor.knot_for(key))
        actor.stance = stance
    actor.stop()


def rise(actor: Actor) -> None:
    """Stand up straight on the present footing, ready to walk."""
    body, footing = actor.manikin.body, base_of(actor.manikin, actor.stance).footing
    upright, obstacles = standing(body, footing), actor.obstacles()
    if load := actor.two_handed:
        q = _lifted(actor, load, upright, obstacles)
    else:
        q = actor.poser.key(actor.stance, Wish(), obstacles, upright, arms_only=True).q
    _go(actor, Knot(q, np.array(list(standing_pitches(body, footing).values())), actor.knots[-1].offsets))
    actor.stop()


def arrival(actor: Actor, stance: Stance) -> Knot:
    """Upright on a new footing, with any arm that carries something as it is now."""
    manikin, footing = actor.manikin, base_of(actor.manikin, stance).footing
    q = standing(manikin.body, footing)
    for side in SIDES:
        if not actor.holds[side].empty:
            for joints in (manikin.arms[side], manikin.hands[side].fingers):
                q[joints] = actor.q[joints]
    return Knot(q, np.array(list(standing_pitches(manikin.body, footing).values())), actor.knots[-1].offsets)


def _go(actor: Actor, knot: Knot) -> None:
    if np.abs(knot.q - actor.q).max() > 0.01:
        actor.travel_to(knot)


def _lifted(actor: Actor, load: Load, upright: Array, obstacles: Array) -> Array:
    """Both arms holding a load before the belly, turned as it is now."""
    manikin, poser, ahead = actor.manikin, actor.poser, actor.stance.ahead
    pose = actor.load_pose(load)
    centre = applied(pose, load.centre)
    depth = float(((centre - applied(pose, load.outline)) @ ahead).max())
    keys: list[Key] = []
    for height, gap in ((0.64, 0.04), (0.58, 0.03), (0.7, 0.07), (0.64, 0.12), (0.52, 0.02)):
        place = np.append(upright[:2], height * manikin.stature)
        place += ahead * (manikin.body.measures.waist_depth / 2 + gap + depth)
        hands = {side: replace(poser.as_now(side).moved(shift(place - centre)), firmness=2.0) for side in SIDES}
        keys.append(poser.key(actor.stance, Wish(hands), obstacles, upright, arms_only=True))
        if keys[-1].sound:
            break
    return min(keys, key=lambda key: key.cost).q
