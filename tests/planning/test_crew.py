import pytest


def test_each_side_of_while_has_its_agent(planned, crewed):
    hold, remove = planned("Helper: hold the guard while the Fitter removes the screws.", scene=crewed).steps[0].tasks
    assert (hold.agents, remove.agents, hold.during) == (("Helper",), ("Fitter",), (remove.number,))
    assert remove.roles["object"].thing == "guard screws"


def test_a_proper_name_in_the_third_person(planned, crewed):
    assert planned("Ana opens the jar.", scene=crewed).steps[0].tasks[0].agents == ("Ana",)


@pytest.mark.parametrize("recipient", ["the Helper", "Ana"])
def test_what_is_handed_over_is_taken(planned, crewed, recipient):
    give, take = planned(f"Fitter: hand the wrench to {recipient}.", scene=crewed).steps[0].tasks
    assert (give.agents, take.agents) == (("Fitter",), (recipient.split()[-1],))
    assert give.meaning == take.meaning == "take"


def test_an_unknown_agent_is_unbound(planned, crewed):
    (unbound,) = planned("Pilot: open the jar.", scene=crewed).steps[0].unbound
    assert (unbound.role, unbound.choices) == ("agent", ("Fitter", "Helper", "Ana"))


@pytest.mark.parametrize(
    ("steps", "names"),
    [
        (["Open the jar."], ["Technician"]),
        (["Pilot: open the jar.", "Engineer: open the toolbox."], ["Pilot", "Engineer"]),
        (["Have an assistant hold the jar.", "Open the toolbox."], ["Technician", "Assistant"]),
    ],
)
def test_a_worker_for_each_person_named(planned, workshop, steps, names):
    for scene in (workshop, None):
        assert [agent.name for agent in planned(*steps, scene=scene).scene.agents] == names
