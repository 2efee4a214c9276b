import pytest

from animnl.scheduling.net import Binding, Net, Transition


def test_a_transition_is_due_only_when_every_arc_has_its_token():
    net = Net([Transition(("a", "a", "b"))])
    assert net.mark(["a", "b"]).due == set()
    assert net.mark(["a", "a", "b"]).due == {0}


def test_firing_one_of_two_rivals_disables_the_other():
    net = Net([Transition(("a",)), Transition(("a",))])
    start = net.mark(["a"])
    assert net.fire(start, 0, Binding(0, 1)).due == set()
    assert start.due == {0, 1}


def test_signals_arrive_when_under_way_and_outputs_at_the_end():
    net = Net(
        [Transition(("go",), signals=("begun",), outputs=("done",)), Transition(("begun",)), Transition(("done",))]
    )
    marking = net.fire(net.mark(["go"]), 0, Binding(under_way=2, end=5))
    assert marking.due == set()
    marking = net.advance(marking)
    assert (marking.now, marking.due) == (2, {1})
    marking = net.advance(marking)
    assert (marking.now, marking.due) == (5, {1, 2})


def test_a_resource_is_away_until_the_end():
    net = Net([Transition(("go",))])
    marking = net.fire(net.mark(["go", "tool"]), 0, Binding(0, 3, takes=("tool",), gives=("tool",)))
    assert not marking.has(["tool"])
    assert net.advance(marking).has(["tool"])


def test_a_token_cannot_be_taken_twice():
    net = Net([Transition(("go",))])
    assert not net.mark(["tool"]).has(["tool", "tool"])
    with pytest.raises(ValueError, match="no token in 'tool'"):
        net.borrow(net.mark(["tool"]), Binding(0, 1, takes=("tool", "tool")))
