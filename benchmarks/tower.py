"""How high the endless tower can be built with so much goo: python benchmarks/tower.py

Neither figure is a limit. The spire is what common goo can hold up, and the mast is what a simple rule builds.
"""

import itertools
import math

import numpy as np

from goo.game.actions import Grab, Move, Release
from goo.game.endless import endless_level, goo_in
from goo.game.game import Game
from goo.game.rewards import Tally
from goo.game.session import Session
from goo.game.state import Mode
from goo.level.model import Ball, Strand

SIDES = (1.05, 1.2, 1.33)  # metres: the strands that the mast may be built of


def spire(foot: int, rows: int) -> tuple[int, float]:
    """A tapering lattice, set down whole and left for 20 s. Returns the goo that it would take, and its height."""
    balls, strands, below, count = [], [], {}, foot
    for row in range(rows):
        if row:
            count += 1 if count < (foot - 2) * (1 - row / rows) + 2 else -1
        askew = 0.2 * (row == rows - 1)  # so that it is not balanced by symmetry alone
        nodes = {f"n{row}_{nth}": (nth - (count - 1) / 2) * 1.3 for nth in range(count)}
        balls += [Ball((x + askew, 0.15 + 1.2 * row), id=name) for name, x in nodes.items()]
        strands += itertools.pairwise(nodes)
        strands += [(name, under) for name in nodes for under in below if abs(nodes[name] - below[under]) < 0.7]
        below = nodes
    game = Game(endless_level(0).changed(balls=tuple(balls), strands=tuple(map(Strand, strands))))
    for _ in range(1200):
        game.tick([])
    # A ball makes a node with two strands, or else one more strand.
    return len(strands) - len(balls) + 3, game.height


def mast(session: Session, enough: float = math.inf) -> float:
    """The record of a zigzag by legal moves: steel first, then common goo with a balloon at every fourth node."""
    game, goo = session.game, goo_in(session.game.level.balls)

    def at(ball: int) -> complex:
        return complex(*game.state.balls.position[ball])

    def attach(place: complex, kind: str) -> int | None:
        balls = game.state.balls
        free = np.flatnonzero(np.isin(balls.mode, (Mode.LOOSE, Mode.WALKING)) & (balls.kind == game.kinds.index(kind)))
        if not len(free):
            return None
        ball = int(free[balls.position[free, 1].argmax()])
        session.tick([Grab(*balls.position[ball].tolist()), Move(place.real, place.imag), Release()])
        for _ in range(30):
            session.tick()
        return ball if game.state.balls.mode[ball] == Mode.ATTACHED else None

    def apex(start: complex, end: complex) -> complex:
        """Of the triangles on a strand, the one that best keeps the mast upright."""
        span, along = abs(end - start), (end - start) / abs(end - start)
        upward = 1j * along * math.copysign(1, along.real)
        feet = [((near**2 - far**2 + span**2) / (2 * span), near) for near in SIDES for far in SIDES]
        tips = [start + along * foot + upward * math.sqrt(near**2 - foot**2) for foot, near in feet]
        return min(tips, key=lambda tip: abs(tip.real - math.copysign(0.55, tip.real - end.real)) - 0.3 * tip.imag)

    last, top, record = game.state.names["e"], game.state.names["f"], 0.0
    for nth in itertools.count(1):
        new = attach(apex(at(last), at(top)), "steel" if nth <= goo["steel"] else "common")
        if new is None or game.height < record - 2.5 or record > enough:
            break
        last, top, record = top, new, max(record, game.height)
        if nth >= 8 + goo["steel"] and nth % 4 == 0:
            attach(at(top) + math.copysign(0.9, (at(top) - at(last)).real) + 0.1j, "balloon")
    return record


if __name__ == "__main__":
    for foot, rows in (5, 14), (6, 18), (8, 23), (10, 28):
        print("A spire of {} common goo stands {:.0f} m".format(*spire(foot, rows)), flush=True)
    for surplus, held in (20, Tally()), (50, Tally(18)), (100, Tally(48)), (100, Tally(80, 6)), (150, Tally(120, 20)):
        height = mast(Session(endless_level(surplus, held)))
        print(f"A mast with {surplus} goo, {held.medals} medals and {held.marks} marks reaches {height:.0f} m")
