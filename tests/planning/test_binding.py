def test_an_unknown_phrase_gets_the_nearest_name(planned, workshop):
    (unbound,) = planned("Pick up the wrensh.", scene=workshop).steps[0].unbound
    assert (unbound.kind, unbound.choices[0]) == ("unknown", "wrench")


def test_several_objects_where_one_is_needed(planned, workshop):
    (unbound,) = planned("Open the valve.", scene=workshop).steps[0].unbound
    assert (unbound.kind, unbound.choices) == ("ambiguous", ("blue valve", "V-3"))


def test_one_mistake_is_unbound_once(planned, workshop):
    first, second = planned("Pick up the torch.", "Put it on the bench.", scene=workshop).steps
    assert (len(first.unbound), second.unbound, len(second.unbound_again)) == (1, (), 1)


def test_a_short_name_is_the_one_just_named(actions, workshop):
    assert actions("Open V-3.", "Close the valve.", scene=workshop) == ["open V-3", "close V-3"]


def test_the_other_one(actions, workshop):
    assert actions("Open V-3.", "Open the other valve.", scene=workshop) == ["open V-3", "open blue valve"]


def test_a_plural_names_them_all(actions, workshop):
    assert actions("Open both valves.", scene=workshop) == ["open blue valve", "open V-3"]


def test_some_members_and_then_the_rest(planned, workshop):
    steps = planned("Remove two of the guard screws.", "Remove the remaining screws.", scene=workshop).steps
    bindings = [step.tasks[0].roles["object"] for step in steps]
    assert [(b.thing, b.count) for b in bindings] == [("guard screws", 2), ("guard screws", None)]


def test_a_named_replacement_goes_in(actions, workshop):
    expected = ["remove old_filter", "install new filter"]
    assert actions("Replace the old filter with the new filter.", scene=workshop) == expected


def test_the_task_survives_an_unknown_tool(planned, workshop):
    step = planned("Remove the guard screws with a drill.", scene=workshop).steps[0]
    assert ([task.meaning for task in step.tasks], [unbound.role for unbound in step.unbound]) == (
        ["remove"],
        ["instrument"],
    )
