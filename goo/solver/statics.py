"""Where a structure is weak, by the direct stiffness method: a linear truss, bent by a load at its tip."""

import numpy as np

from goo.arrays import Floats, Ints
from goo.vectors import Vectors, dot, unit

GROUNDING = 1e-6  # a faint spring on every node, so that loose parts and mechanisms have a solution
SUPPORT = 100.0


def deflections(position: Vectors, strands: Ints, supports: Ints, tip: int, load: complex) -> Vectors:
    """How far each ball would move, if every strand had a stiffness of one."""
    nodes, ends = np.unique(strands, return_inverse=True)
    ends, rows = ends.reshape(-1, 2), np.arange(len(strands))
    along = unit(position[strands[:, 1]] - position[strands[:, 0]])
    compatibility = np.zeros((len(strands), len(nodes)), complex)
    compatibility[rows, ends[:, 1]], compatibility[rows, ends[:, 0]] = along, -along
    matrix = compatibility.view(float)
    stiffness = matrix.T @ matrix + np.diag(np.repeat(GROUNDING + SUPPORT * np.isin(nodes, supports), 2))
    moved = np.zeros(len(position), complex)
    moved[nodes] = np.linalg.solve(stiffness, np.where(nodes == tip, load, 0j).view(float)).view(complex)
    return moved


def stretches(starts: Vectors, start_moves: Vectors, ends: Vectors, end_moves: Vectors) -> Floats:
    """By how much lines change their length. A strand along one would stiffen the structure by its square."""
    return np.abs(dot(end_moves - start_moves, unit(ends - starts)))
