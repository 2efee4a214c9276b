import pytest

from animnl.language.parser import parse_steps
from animnl.model.document import Step


@pytest.fixture(scope="session")
def parse():
    return lambda text: parse_steps([Step(1, 1, text)])[0]


@pytest.fixture(scope="session")
def commands(parse):
    """Each command as "meaning role=name,name ...", with its roles in alphabetical order."""

    def summary(frame):
        roles = (f"{role}={','.join(one.name for one in fillers)}" for role, fillers in sorted(frame.roles.items()))
        return " ".join((frame.meaning or "?", *roles))

    return lambda text: [summary(frame) for frame in parse(text).frames if frame.mood == "command"]


@pytest.fixture(scope="session")
def objects(parse):
    return lambda text: parse(text).frames[0].roles["object"]
