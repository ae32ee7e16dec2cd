"""Balloons pass through one another, so those on one node float to one place. The picture fans them out."""

from collections import defaultdict

import numpy as np

from goo.game.game import Game
from goo.game.state import Mode
from goo.physics.table import Floats

SPACING = 3.4  # radii between neighbours, which leaves them touching, since they are drawn inflated
WIDEST = 0.5  # metres from where it really is, or a grab at the picture would miss
PASSING = 0.06  # metres of real travel in which one slips behind another
LARGEST_BUNCH = 12
FILLING = 15  # ticks in which a new balloon makes room for itself


def fanned_out(game: Game, places: Floats, tick: float) -> Floats:
    """The places of all balls, with those of bunched balloons moved. Each push fades as the two really part."""
    balls, ends = game.state.balls, game.state.strands.ends
    if np.count_nonzero(lift := game.kinds.lift[balls.kind]) < 2:
        return places
    afloat = (lift > 0) & (balls.mode == int(Mode.ATTACHED))
    rope, end = afloat[ends].nonzero()
    bunches = defaultdict(list)
    for balloon, node in sorted(dict(zip(ends[rope, end].tolist(), ends[rope, 1 - end].tolist(), strict=True)).items()):
        bunches[node].append(balloon)
    points = np.array(places).view(complex).ravel()
    for node, bunch in bunches.items():
        if len(rows := bunch[:LARGEST_BUNCH]) < 2:
            continue
        spacing, order, ropes = SPACING * balls.radius[rows].mean(), np.arange(len(rows)), points[rows] - points[node]
        filled = np.where(balls.since[rows] > 0, (tick - balls.since[rows]) / FILLING, 1).clip(0, 1)
        outward, gaps = ropes / (np.abs(ropes) + 1e-9), ropes[:, None] - ropes
        # Each keeps to the side that it is really on. Where there is nothing to choose, the newer is on the right.
        side = (np.sign(order[:, None] - order) + (1j * gaps * outward.mean().conjugate()).real / PASSING).clip(-1, 1)
        nearness = (1 - np.abs(gaps / (1.6 * spacing)) ** 2).clip(0) * filled * filled[:, None]
        aside = (side * nearness).sum(axis=1) * spacing / 2
        # A bunch too wide for one row closes up, and every second balloon hangs lower.
        crowding = max(np.abs(aside).max() / WIDEST, 1.0)
        lower = order % 2 * min(2 * (crowding - 1), 0.7) * spacing
        points[rows] -= outward * (1j * aside / crowding + lower)
    return points.view(float).reshape(-1, 2)
