REVERSE = "Installation is the reverse of removal."


def test_the_earlier_tasks_are_undone_from_the_last_to_the_first(actions, errors, workshop):
    steps = ("Open the door.", "Unscrew the guard screws.", "Remove the guard.", "Clean the fan.", REVERSE)
    assert actions(*steps, scene=workshop)[4:] == ["install guard", "fasten guard screws", "close door"]
    assert errors(*steps) == []


def test_what_the_text_has_put_back_is_not_put_back_again(actions, workshop):
    steps = ("Open the door.", "Remove the old filter.", "Install the new filter.", "Remove the guard.", REVERSE)
    assert actions(*steps, scene=workshop)[4:] == ["install guard", "close door"]


def test_named_steps_alone_are_undone(actions, workshop):
    steps = ("Open the door.", "Open the jar.", "Close V-3.", "Reverse steps 2 and 3.", REVERSE)
    assert actions(*steps, scene=workshop)[3:] == ["open V-3", "close jar", "close door"]


def test_a_control_is_set_back(planned, workshop):
    (task,) = planned("Set the bilge pump switch to OFF.", REVERSE, scene=workshop).steps[1].tasks
    assert (task.meaning, task.state, task.step) == ("set", "on", 2)


def test_a_reversal_with_nothing_to_undo_is_not_dropped(actions):
    assert actions(REVERSE) == ["reverse"]


def test_a_removal_in_two_wordings_is_undone_once(actions):
    assert actions("Unscrew the nut.", "Remove the nut.", REVERSE)[1:] == ["fasten nut"]
