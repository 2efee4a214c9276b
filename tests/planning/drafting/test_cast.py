def test_a_shorter_name_is_the_same_part(actions):
    assert actions("Remove the sump drain plug.", "Clean the plug.") == [
        "remove sump drain plug",
        "clean sump drain plug",
    ]


def test_other_modifiers_are_another_part(actions):
    assert actions("Open the inlet valve.", "Open the outlet valve.") == ["open inlet valve", "open outlet valve"]


def test_batches_of_screws_come_out_and_go_back_in_turn(actions):
    out = ("Remove the two screws.", "Remove the guard.", "Remove the two screws.")
    done = actions(*out, "Install the two screws.", "Install the guard.", "Install the two screws.")
    assert done[2:] == ["remove step 3 screws", "install step 3 screws", "install guard", "install screws"]


def test_some_of_a_batch(planned):
    plan = planned("Remove two of the six bolts.", "Remove the remaining four bolts.")
    assert [step.tasks[0].roles["object"].count for step in plan.steps] == [2, 4]
    assert plan.scene.things["bolts"].count == 6


def test_unplugging_the_equipment_pulls_its_cord(actions):
    assert actions("Unplug the machine.") == ["disconnect power cord"]


def test_a_plural_prefers_a_part_that_has_several_members(actions):
    done = actions("Inspect the three rubber covers.", "Inspect the metal cover.", "Remove the covers.")
    assert done[-1] == "remove rubber covers"
