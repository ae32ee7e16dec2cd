"""Taps and drains."""

import math

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.features.liquids.drops import Drops, LiquidEvent, add_drops, drops_in_discs, remove_drops, substances
from goo.features.liquids.model import Drain, Tap
from goo.game.events import Event
from goo.game.rules.scene import Scene
from goo.game.state import FeatureTable
from goo.physics.liquid.particles import DROP_AREA, SPACING
from goo.physics.table import column
from goo.variables import TICK
from goo.vectors import as_vectors, rotation

SLACK = 1.2  # a stream as dense as still liquid would burst, and choke its tap
WOBBLE = 0.03 * SPACING  # of a stream from side to side, without which its drops would stack


class Taps(FeatureTable):
    """One row for each of the level's taps."""

    name = "taps"
    row_count = "fixed"
    poured: Ints = column(int, least=0)  # drops
    due: Floats = column(float, least=0.0)  # drops that it would have poured, had there been room
    running: Bools = column(bool)  # it is on, not dry, and its last drops came out


class Drains(FeatureTable):
    """One row for each of the level's drains."""

    name = "drains"
    row_count = "fixed"
    swallowed: Ints = column(int, least=0)  # drops


def lanes_of(tap: Tap) -> int:
    """How many drops wide its stream is."""
    return math.ceil(SLACK * tap.rate / (tap.speed * SPACING) - 1e-9)


def pour(scene: Scene) -> None:
    """A tap skips the drops for which there is no room, at its mouth or in the level."""
    taps = Taps.of(scene.state)
    for index, tap in enumerate(scene.level.all(Tap)):
        left = math.inf if tap.amount is None else round(tap.amount / DROP_AREA) - taps.poured[index]
        if left <= 0 or not scene.is_on(tap.when):
            taps.running[index] = False
            continue
        pace, owed = tap.rate / DROP_AREA, taps.due[index] % 1e12  # drops a second
        taps.due[index] = owed + pace * TICK
        if len(numbers := np.arange(math.floor(owed), math.floor(taps.due[index]))[: int(min(left, 1e6))]):
            # Drops take the lanes in turn, and each has come as far as it would have since it was due.
            lanes, way = lanes_of(tap), rotation(math.radians(tap.angle))
            along = (taps.due[index] - 1 - numbers) * tap.speed / pace
            across = (numbers % lanes - (lanes - 1) / 2) * SPACING + WOBBLE * np.sin(numbers % 1000 * 2.4)
            places = complex(*tap.at) + way * (along + 1j * across)
            added = add_drops(scene, substances(scene).index(tap.kind), places, way * tap.speed)
            taps.poured[index] += added
            taps.running[index] = added > 0


def swallow(scene: Scene) -> None:
    drains = scene.level.all(Drain)
    radii = np.array([drain.radius * scene.is_on(drain.when) for drain in drains])
    rows, into = drops_in_discs(scene, as_vectors([drain.at for drain in drains]), radii)
    if not len(rows):
        return
    rows, firsts = np.unique(rows, return_index=True)
    for index in np.unique(into[firsts]).tolist():
        own, at = rows[into[firsts] == index], drains[index].at
        Drains.of(scene.state).swallowed[index] += len(own)
        scene.events.append(
            Event(LiquidEvent.DRAINED, at, at, amount=len(own), variant=int(Drops.of(scene.state).kind[own[0]]))
        )
    remove_drops(scene, rows)
