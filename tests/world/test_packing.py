from itertools import combinations

import numpy as np
import pytest

from animnl.world.packing import Block, Packer, round_the_rim


def block(width, height):
    return Block((), np.array([[0, -0.1, 0], [width, 0, height]]))


@pytest.mark.parametrize("seed", range(5))
def test_blocks_keep_their_gap_even_when_they_overflow(seed):
    packer, sizes = Packer((1.0, 0.6)), np.random.default_rng(seed).uniform(0.02, 0.3, (30, 2))
    placed = [packer.place(block(*size), np.zeros(2), [0.05]) for size in sizes]
    for one, other in combinations(placed, 2):
        assert (np.abs(one.middle - other.middle) - (one.span + other.span) / 2).max() > 0.05 - 1e-5
    assert all(abs(each.middle[1]) + each.span[1] / 2 <= 0.3 + 1e-9 for each in placed)


def test_the_gap_narrows_before_a_block_overflows():
    packer = Packer((0.64, 0.2))
    placed = [packer.place(block(0.2, 0.2), np.zeros(2), [0.1, 0.01]) for _ in range(3)]
    assert sorted(each.middle[0] for each in placed) == pytest.approx([-0.21, 0, 0.21])


def test_fasteners_take_the_corners_and_then_the_long_sides():
    spots = {tuple(spot) for spot in round_the_rim((0.44, 0.24), 6, 0.02).round(6)}
    assert spots == {(across, up) for across in (-0.2, 0, 0.2) for up in (-0.1, 0.1)}
