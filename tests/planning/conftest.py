from pathlib import Path

import pytest

from animnl.language.parser import parse_steps
from animnl.model.document import Procedure, Step
from animnl.packs.scenes import SceneSpec
from animnl.pipeline import judge
from animnl.planning.drafting.draft import draft
from animnl.planning.plan import make_plan
from animnl.scheduling.symbolic import SymbolicPerformer
from animnl.world.loading import build_scene

WORKSHOP = [
    {"name": "wall", "type": "wall"},
    {"name": "bench", "type": "table"},
    {"name": "blue valve", "type": "valve", "mounted_on": "wall"},
    {"name": "V-3", "type": "valve", "mounted_on": "wall", "aliases": ["drain valve"]},
    {"name": "PB-8", "type": "pushbutton", "mounted_on": "wall"},
    {"name": "PB-9", "type": "pushbutton", "mounted_on": "wall"},
    {"name": "bilge pump switch", "type": "toggle_switch", "mounted_on": "wall"},
    {"name": "guard", "type": "cover", "mounted_on": "wall", "fastened_by": ["guard screws"]},
    {"name": "guard screws", "type": "screw", "count": 4},
    {"name": "fan", "type": "fan", "mounted_on": "wall", "fastened_by": ["mounting screws"]},
    {"name": "mounting screws", "type": "screw", "count": 2},
    {"name": "old_filter", "type": "filter", "mounted_on": "wall"},
    {"name": "new filter", "type": "filter", "rests_on": "bench"},
    {"name": "jar", "type": "jar", "rests_on": "bench"},
    {"name": "toolbox", "type": "box", "rests_on": "bench"},
    {"name": "door", "type": "hinged_door"},
    {"name": "Phillips screwdriver", "type": "screwdriver", "rests_on": "bench"},
    {"name": "wrench", "type": "wrench", "rests_on": "bench"},
]


def _read(texts, title="", tools=()):
    steps = tuple(Step(number, number, text, str(number)) for number, text in enumerate(texts, 1))
    return Procedure(Path("job.txt"), title, steps, tools=tools), parse_steps(steps)


@pytest.fixture(scope="session")
def workshop():
    return build_scene(SceneSpec(objects=WORKSHOP))


@pytest.fixture(scope="session")
def crewed():
    return build_scene(SceneSpec(objects=WORKSHOP, agents=[{"name": name} for name in ("Fitter", "Helper", "Ana")]))


@pytest.fixture
def planned():
    """The plan of some steps, in a scene or with none."""
    return lambda *texts, scene=None: make_plan(*_read(texts), scene)


@pytest.fixture
def actions(planned):
    """Each task as its meaning and its object's name."""

    def actions(*texts, scene=None):
        tasks = [task for step in planned(*texts, scene=scene).steps for task in step.tasks]
        return [f"{t.meaning} {t.roles['object'].thing}" if "object" in t.roles else t.meaning for t in tasks]

    return actions


@pytest.fixture
def drafted():
    """The drafted objects by name."""
    return lambda *texts, **about: {spec.name: spec for spec in draft(*_read(texts, **about)).spec.objects}


@pytest.fixture
def errors(planned):
    """The rule and step of each error that the steps raise with no scene."""

    def errors(*texts):
        report, _ = judge(planned(*texts), SymbolicPerformer())
        return [(finding.rule, finding.step) for finding in report.findings if finding.severity == "error"]

    return errors
