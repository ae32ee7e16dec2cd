"""Discs moved through fixed edges by earliest time of impact, so that no speed gets one through."""

from typing import NamedTuple

import numpy as np

from goo.physics.edges import Edges
from goo.physics.table import Floats, Ints
from goo.physics.vectors import TINY, Vectors, dot, least_of_each, unit

MOST_IMPACTS = 8  # in one move; a disc that needs more is in a crevice, and stops there
GRAZE = 1e-9  # a move that closes by less than this is parallel


class Impacts(NamedTuple):
    """The first thing that each of some discs runs into."""

    disc: Ints
    pair: Ints
    share: Floats  # of the move, made before the impact
    normal: Vectors


def room(edges: Edges, disc: Ints, start: Vectors, radius: Floats) -> Floats:
    """Each radius, shrunk to fit where the disc overlaps already: it may then slide or leave, but go no deeper."""
    fitting = radius.copy()
    np.minimum.at(fitting, disc, np.abs(np.abs(edges.offsets(start[disc])) - edges.radius))
    return fitting


def first_impacts(edges: Edges, disc: Ints, start: Vectors, move: Vectors, radius: Floats) -> Impacts:
    """Row i of `edges` is a candidate for disc `disc[i]`."""
    offset, move, reach = start[disc] - edges.start, move[disc], radius[disc] + edges.radius

    # In an edge's frame the real part runs along it and the imaginary part into the solid.
    at, step = offset * edges.direction.conj(), move * edges.direction.conj()
    face_share = np.maximum(-at.imag - reach, 0) / np.maximum(step.imag, TINY)
    along = at.real + face_share * step.real
    on_face = (step.imag > GRAZE) & (at.imag <= GRAZE) & (along >= -GRAZE) & (along <= edges.length + GRAZE)

    # |offset + share·move| = reach, solved in the form that does not divide by the length of the move.
    closing, outside = -dot(offset, move), np.abs(offset) ** 2 - reach**2
    discriminant = closing**2 - np.abs(move) ** 2 * outside
    corner_share = np.maximum(outside, 0) / np.maximum(closing + np.sqrt(np.maximum(discriminant, 0)), TINY)
    on_corner = edges.juts & (closing > GRAZE * reach) & (discriminant > 0) & (np.abs(offset) >= edges.radius - GRAZE)

    face_share[~on_face], corner_share[~on_corner] = np.inf, np.inf
    share = np.minimum(face_share, corner_share)
    pair = (share <= 1).nonzero()[0]
    pair = pair[least_of_each(disc[pair], share[pair])]
    from_corner = unit(offset[pair] + share[pair] * move[pair])
    normal = np.where(face_share[pair] <= corner_share[pair], -1j * edges.direction[pair], from_corner)
    return Impacts(disc[pair], pair, share[pair], normal)


def deflect(velocity: Vectors, normal: Vectors, friction: Floats | float, bounce: Floats | float) -> Vectors:
    """What an impact leaves of a velocity, or of the rest of a move."""
    local = velocity * normal.conj()
    push = (1 + bounce) * np.maximum(-local.real, 0)
    grip = np.minimum(np.maximum(local.imag, -friction * push), friction * push)
    return velocity + (push - 1j * grip) * normal
