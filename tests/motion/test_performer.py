"""What the geometric performer decides: stance, hands, reach, and sharing the floor."""

import numpy as np
import pytest

from animnl.model.animation import FPS
from animnl.world import collision

WALL = "  - {name: wall, type: wall, at: [0, 0.05, 0], size: [4, 0.1, 3]}\n"


def button_at(height, sex="female", percentile=5):
    return (
        f"agents: [{{name: Operator, sex: {sex}, percentile: {percentile}}}]\nobjects:\n{WALL}"
        f"  - {{name: button, type: pushbutton, mounted_on: wall, at: [0, 0, {height}]}}\n"
    )


def during(clip, thing):
    (contact,) = (each for each in clip.report.contacts if each.object == thing)
    return contact, round((contact.start + contact.end) / 2 * FPS)


@pytest.mark.parametrize("height", [0.15, 0.5, 0.9, 1.3, 1.8])
def test_a_short_woman_reaches_from_the_floor_to_overhead(animate, height):
    clip = animate(["Press the button."], button_at(height))
    contact, frame = during(clip, "button")
    assert clip.report.ok and clip.gap(contact) < 0.01
    hips = clip.bones["Operator"]["hips"][:, 2, 3]
    assert (hips[frame] < 0.7 * hips[0]) == (height <= 0.5)


def test_reach_depends_on_the_body(animate):
    (finding,) = animate(["Press the button."], button_at(2.2)).report.findings
    assert finding.rule == "out-of-reach"
    assert animate(["Press the button."], button_at(2.2, "male", 95)).report.ok


def test_no_contact_is_claimed_with_what_was_not_reached(animate):
    assert animate(["Press the button."], button_at(2.6)).report.contacts == ()


@pytest.mark.parametrize(("x", "holding"), [(-0.3, "leftHand"), (0.3, "rightHand")])
def test_arms_do_not_cross_to_hold_one_thing_and_turn_another(animate, x, holding):
    clip = animate(
        ["Hold down the button while closing the valve."],
        f"objects:\n{WALL}  - {{name: button, type: pushbutton, mounted_on: wall, at: [{x}, 0, 1.3]}}\n"
        f"  - {{name: valve, type: valve, mounted_on: wall, at: [{-x}, 0, 1.2], state: open}}\n",
    )
    (press, _), (turning, _) = during(clip, "button"), during(clip, "valve")
    assert press.bone == holding != turning.bone
    assert press.start < turning.start and turning.end < press.end


def test_a_worker_steps_aside_for_another(animate):
    clip = animate(
        ["Mechanic: press the button.", "Assistant: press the button."],
        "agents: [{name: Mechanic, at: [-1, -2, 0]}, {name: Assistant, at: [1, -2, 0]}]\n"
        f"objects:\n{WALL}  - {{name: button, type: pushbutton, mounted_on: wall, at: [0, 0, 1.3]}}\n",
    )
    assert [contact.agent for contact in clip.report.contacts] == ["Mechanic", "Assistant"]
    first, second = (bones["hips"][:, :2, 3] for bones in clip.bones.values())
    assert np.linalg.norm(first - second, axis=1).min() > 0.45


def test_what_is_set_down_lies_on_the_surface_and_clear_of_the_rest(animate):
    names = ["spacer", "shim", "collar"]
    clip = animate(
        [f"Put the {name} on the bench." for name in names],
        "objects:\n  - {name: bench, type: table, at: [0, 0, 0], size: [1.2, 0.6, 0.8]}\n"
        + "".join(
            f"  - {{name: {name}, type: part, at: [{k * 0.3}, -1.2, 0], size: [0.06, 0.06, 0.05]}}\n"
            for k, name in enumerate(names)
        ),
    )
    centres = []
    for piece, poses in clip.pieces.items():
        if piece.thing in names:
            low, high = collision.bounds(collision.placed(collision.pack(clip.segment(piece).colliders), poses[-1]))
            assert low[2] == pytest.approx(0.8, abs=0.003)
            assert (np.abs([low[:2], high[:2]]) < (0.6, 0.3)).all()
            centres.append((low + high) / 2)
    assert min(np.linalg.norm(centres[k] - centres[k - 1]) for k in range(3)) > 0.085


def test_the_same_input_gives_the_same_frames(animate):
    first, second = (animate(["Press the button."], button_at(0.4)).animation.figures[0] for _ in range(2))
    assert np.array_equal(first.rotations, second.rotations)


def test_after_a_failed_reach_the_job_goes_on_with_the_part_in_hand(animate):
    clip = animate(
        ["Remove the fuse.", "Put it on the bench."],
        f"objects:\n{WALL}  - {{name: fuse, type: part, mounted_on: wall, at: [0, 0, 2.9]}}\n"
        "  - {name: bench, type: table, at: [1.5, -1.5, 0]}\n",
    )
    assert [step.status for step in clip.report.steps] == ["failed", "animated"]
    assert clip.gap(during(clip, "fuse")[0]) < 0.03
    assert max(clip.bones["Technician"][toes][:, 2, 3].min() for toes in ("leftToes", "rightToes")) < 0.04


def test_a_worker_walks_up_to_what_lies_beyond_reach_on_a_wide_table(animate):
    clip = animate(
        ["Pick up the shim."],
        "agents: [{name: Fitter, at: [0, -6, 0]}]\nobjects:\n"
        "  - {name: bench, type: table, at: [0, 0, 0], size: [3.4, 3.4, 0.9]}\n"
        "  - {name: shim, type: part, rests_on: bench, at: [0, 0, 0.9], size: [0.05, 0.05, 0.05]}\n",
    )
    assert [finding.rule for finding in clip.report.findings] == ["out-of-reach"]
    assert np.linalg.norm(clip.bones["Fitter"]["hips"][-1, :2, 3]) < 2.5


def test_a_thing_passes_from_one_worker_to_another(animate):
    clip = animate(
        ["Mechanic: pick up the wrench.", "Assistant: take the wrench."],
        "agents: [{name: Mechanic, at: [0, -2, 0]}, {name: Assistant, at: [2, -2, 0]}]\nobjects:\n"
        "  - {name: bench, type: table, at: [0, 0, 0]}\n  - {name: wrench, type: wrench, rests_on: bench}\n",
    )
    assert [contact.agent for contact in clip.report.contacts] == ["Mechanic", "Assistant"]
    assert all(clip.gap(contact) < 0.01 for contact in clip.report.contacts)
