def test_a_pronoun_reaches_back_a_step(actions, workshop):
    assert actions("Pick up the jar.", "Open it.", scene=workshop) == ["take jar", "open jar"]


def test_them_stands_for_a_whole_list(actions):
    assert actions("Remove the spring and the washer.", "Clean them.")[2:] == ["clean spring", "clean washer"]


def test_a_pronoun_agrees_in_number(actions):
    assert actions("Remove the clips.", "Remove the fan.", "Inspect them.")[-1] == "inspect clips"


def test_an_omitted_object_is_the_topic(actions):
    assert actions("Remove the filter.", "Rinse thoroughly.") == ["remove filter", "clean filter"]
