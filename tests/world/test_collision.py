import numpy as np
import pytest
import trimesh

from animnl.model.geometry import Collider
from animnl.world import collision
from animnl.world.rigid import shift, turn

POSE = shift((0.3, -0.2, 0.5)) @ turn((1, 2, 3), 0.8)
SHAPES = {
    "box": ((0.2, 0.4, 0.1), lambda: trimesh.creation.box((0.2, 0.4, 0.1))),
    "cylinder": ((0.2, 0.2, 0.3), lambda: trimesh.creation.cylinder(0.1, 0.3, sections=64)),
    "capsule": ((0.1, 0.1, 0.4), lambda: trimesh.creation.capsule(0.3, 0.05, count=(32, 32))),
}


def rows_of(shape):
    return collision.placed(collision.pack([Collider(shape, SHAPES[shape][0], np.eye(4))]), POSE)


def points():
    return POSE[:3, 3] + np.random.default_rng(1).normal(0, 0.1, (150, 3))


@pytest.mark.parametrize("shape", SHAPES)
def test_distances_agree_with_a_mesh(shape):
    mesh = SHAPES[shape][1]().apply_transform(POSE)
    found = collision.distances(rows_of(shape), points())
    assert found.min() < 0 < found.max()
    np.testing.assert_allclose(found, -trimesh.proximity.signed_distance(mesh, points()), atol=1e-3)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_direction_is_the_gradient(shape):
    rows = rows_of(shape)
    for point in points():
        distance, *direction = collision.signed_distance(rows, 0, *point)
        np.testing.assert_allclose(
            (collision.distances(rows, point + 1e-7 * np.eye(3)) - distance) / 1e-7, direction, atol=1e-3
        )


def test_a_ray_stops_at_the_surface_or_at_its_limit():
    rows = collision.pack([Collider("box", (1, 1, 1), np.eye(4))])
    gone = collision.cast(rows, np.array([[0.0, 0, 2], [2, 0, 2]]), np.array([[0.0, 0, -1]] * 2), 5.0)
    np.testing.assert_allclose(gone, [1.5, 5.0], atol=1e-3)


def test_near_measures_to_the_surface():
    rows = collision.pack(
        [Collider("box", (10, 0.1, 3), np.eye(4)), Collider("box", (0.1, 0.1, 0.1), shift((0, 2, 0)))]
    )
    assert np.array_equal(collision.near(rows, np.array([4.0, 0.5, 0]), 0.6), rows[:1])
