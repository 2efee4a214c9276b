"""Work on a piece that is already in a hand: the holder keeps it still, and may then give it up."""

from dataclasses import replace

from animnl.model.scene import Piece
from animnl.motion.acting.actor import Actor
from animnl.motion.acting.resting import settle
from animnl.motion.grasping.holds import Hold
from animnl.motion.grasping.loads import Load
from animnl.motion.postures.posing import Wish
from animnl.motion.walking.footing import Side
from animnl.world.rigid import UP, applied, shift


def holder_of(actor: Actor, piece: Piece) -> tuple[str, Load] | None:
    """Who carries the piece, and the load that it is or rides on."""
    for name, worker in actor.workers.items():
        for hold in (actor.holds if name == actor.name else worker.holds).values():
            for load in hold.loads:
                if piece in load.riders:
                    return name, load
    return None


def offer(actor: Actor, name: str, load: Load) -> None:
    """Have a load held out where another hand can get at it, and put it there in the assembly."""
    holder = actor if name == actor.name else actor.colleague(name)
    if not holder.two_handed and not holder.holds[load.side].tied:
        chest = holder.manikin.poses(holder.q)[holder.manikin.bone("chest"), :3, 3]
        place = chest + holder.stance.ahead * (0.22 if holder is actor else 0.28) * holder.manikin.stature - 0.05 * UP
        move = shift(place - applied(holder.load_pose(load), load.centre))
        wanted = replace(holder.poser.as_now(load.side).moved(move), firmness=0.3, weight=10.0)
        key = holder.poser.key(holder.stance, Wish({load.side: wanted}, place), holder.obstacles(), holder.q)
        holder.travel_to(holder.knot_for(key))
    holder.stop()
    if holder is actor:
        actor.hold(
            {
                side: replace(hold, tied=load.piece, steadies=True)
                for side, hold in actor.holds.items()
                if side == load.side
            }
        )
    else:
        actor.wait_for(holder)
    actor.assembly = actor.assembly.attached(load.piece, None, holder.load_pose(load))


def give_up(actor: Actor, name: str, load: Load) -> None:
    """The holder lets go of a load that another hand has taken."""
    holder = actor if name == actor.name else actor.colleague(name)
    kept = tuple(each for each in holder.holds[load.side].loads if each.piece != load.piece)
    freed: dict[Side, Hold] = {side: Hold() for side, hold in holder.holds.items() if hold.helping}
    holder.hold(freed | {load.side: Hold(holder.holds[load.side].grip if kept else None, loads=kept)})
    if holder is not actor:
        settle(holder)
        actor.workers[name] = holder.finished().workers[name]


def stop_steadying(actor: Actor) -> None:
    """Free a hand that kept its load still for the other, once the other has done. The load may have changed."""
    for side, hold in list(actor.holds.items()):
        if hold.steadies and hold.tied:
            pose = actor.manikin.hand_pose(actor.q, side)
            loads = tuple(
                actor.surroundings.load(actor.assembly, each.piece, side, pose) if each.piece == hold.tied else each
                for each in hold.loads
            )
            actor.hold({side: Hold(hold.grip, loads=loads)})
