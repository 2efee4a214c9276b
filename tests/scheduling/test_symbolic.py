from animnl.model.directive import SetState, Stroke, Wait
from animnl.model.performer import Job
from animnl.model.scene import Piece
from animnl.scheduling.symbolic import SymbolicPerformer


def seconds(*directives):
    return SymbolicPerformer().perform(Job("A", 1, 10.0, directives), None).end - 10


def test_a_wait_lasts_as_long_as_it_says():
    assert seconds(Wait(30), Wait(12)) == 42


def test_bookkeeping_takes_no_time():
    assert seconds(SetState(Piece("valve", 0, "body"), "open")) == 0


def test_more_strokes_take_longer():
    assert seconds(Stroke("main", "twist", 90, times=5)) > seconds(Stroke("main", "twist", 90)) > 0
