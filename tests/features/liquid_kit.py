"""Tanks, cups and ways to measure what is in them."""

import numpy as np
import pytest

from goo.features.liquids.drops import Drops, substances
from tests.game.rules_kit import game_of

STEPPERS = pytest.mark.parametrize("stepper", ["euler", "verlet"])
G, WATER, DROP = 10, 30, 0.01  # m/s², kg/m² and m²


def slab(left, bottom, right, top):
    return f"{{box: {{at: [{(left + right) / 2}, {(bottom + top) / 2}], size: [{right - left}, {top - bottom}]}}}}"


def cup_parts(width, height, wall):
    """Its inside begins at (0, 0)."""
    sides = slab(-wall, -wall, 0, height), slab(width, -wall, width + wall, height)
    return ", ".join([slab(-wall, -wall, width + wall, 0), *sides])


def cup_polygon(width, height, wall):
    outside = [[-wall, height], [-wall, -wall], [width + wall, -wall], [width + wall, height]]
    return f"polygon: {[*outside, [width, height], [width, 0], [0, 0], [0, height]]}"


def tank(width, depth=0, more="", terrain="", kind="water", **variables):
    liquid = f"liquids: [{{area: [0, 0, {width}, {depth}], kind: {kind}}}]" if depth else ""
    return game_of(f"terrain: [{cup_parts(width, 12, 1)}, {terrain}]\n{liquid}\n{more}", **variables)


def drops(game):
    return Drops.of(game.state)


def places(game, kind=None):
    at = drops(game).rows["position"]
    return at[drops(game).kind == substances(game).index(kind)] if kind else at


def velocities(game):
    return drops(game).rows["velocity"]


def depth_of(at):
    """Over a level floor at 0: twice the height of the centre of mass."""
    return 2 * np.mean(at.imag)
