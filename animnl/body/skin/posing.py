"""Moves a skin with its bones, by linear blending, as a glTF viewer does."""

import numpy as np

from animnl.model.animation import Skin
from animnl.model.geometry import Array
from animnl.world.rigid import unit


def pose_skin(skin: Skin, world_from_bone: Array) -> tuple[Array, Array]:
    """The vertices and normals (V, 3) in the world, for bones at `world_from_bone` (B, 4, 4)."""
    moves = (world_from_bone @ np.linalg.inv(skin.world_from_bind))[:, :3]
    blend = np.einsum("vk,vkij->vij", skin.weights, moves[skin.bones])
    vertices = np.einsum("vij,vj->vi", blend[..., :3], skin.vertices) + blend[..., 3]
    return vertices, unit(np.einsum("vij,vj->vi", blend[..., :3], skin.normals))
