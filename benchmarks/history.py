"""What history costs on a 300-ball level: memory, and the time to record, undo, scrub, save and resume.

    python benchmarks/history.py [--minutes 60] [--drops 2000]

It is a hard case. The pointer moves on every tick, a gusting wind keeps every node moving, and walkers never rest.
With drops, a tap stirs a tank of them beside it.
"""

import argparse
import math
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from soak import MINUTE, peak_megabytes

from goo.features.heights.model import HeightGoal
from goo.features.liquids.model import Drain, Liquid, Tap
from goo.features.wind.model import Wind
from goo.game.actions import Drop, Move
from goo.game.game import Game
from goo.game.pilot import Pilot
from goo.game.rules.naming import ball_ids
from goo.game.session import Session
from goo.level.model import Ball, Level, Strand
from goo.level.shapes import Box
from goo.level.solids import Ground
from goo.storage import Profile

COLUMNS, ROWS, WALKERS = 40, 6, 60


def windy_wall() -> Level:
    places = [(column, row) for row in range(ROWS) for column in range(COLUMNS)]
    nodes = [
        Ball((column + row % 2 / 2, 0.15 + 0.87 * row), f"{column}-{row}", pinned=not row) for column, row in places
    ]
    strands = [
        Strand((f"{column}-{row}", f"{column + across}-{row + up}"))
        for column, row in places
        for across, up in ((1, 0), (row % 2 - 1, 1), (row % 2, 1))
        if (column + across, row + up) in places
    ]
    return Level(
        terrain=(Ground(Box((20, -1), (100, 2))),),
        balls=(*nodes, Ball((-2, 0.15), kind="vine", count=WALKERS)),
        strands=tuple(strands),
        goals=(HeightGoal(50),),
    ).adding(Wind((3, 0), period=5))


def with_tank(level: Level, drops: int) -> Level:
    """Its drain is an overflow, so that the number of drops stays about the same."""
    left, right, depth = 50, 60, drops / 1000
    walls = (Ground(Box((x, depth), (1, 2 * depth + 4))) for x in (left - 0.5, right + 0.5))
    return level.adding(*walls, Liquid((left, 0, right, depth)), Tap((52, depth + 1)), Drain((58, depth + 0.4), 0.6))


def milliseconds(job: Callable[[], object]) -> float:
    """Of this thread's CPU time: what a frame would lose."""
    started = time.thread_time()
    job()
    return (time.thread_time() - started) * 1000


def show(what: str, times: list[float]) -> None:
    print(f"{what:34} median {statistics.median(times):7.2f} ms, worst {max(times):7.2f} ms")


def play(session: Session, minutes: int) -> None:
    for minute in range(minutes):
        for actions in Pilot(session.game).place(0.5, 0.9, origin=f"{minute % (COLUMNS // 2) * 2}-{ROWS - 1}"):
            session.tick(actions)
        for actions in Pilot(session.game).pluck(
            ball_ids(session.game)[int(session.game.state.strands.ends[-1].max())]
        ):
            session.tick(actions)
        session.tick([Drop()])
        while (tick := session.last_tick) < (minute + 1) * MINUTE:
            session.tick([Move(20 + 20 * math.sin(tick / 97), 3 + 3 * math.sin(tick / 41))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--drops", type=int, default=0)
    arguments, chance = parser.parse_args(), random.Random(0)
    minutes, level = arguments.minutes, with_tank(windy_wall(), arguments.drops) if arguments.drops else windy_wall()

    before = peak_megabytes()
    bare, session = Game(level), Session(level)
    ticks = [(milliseconds(bare.tick), milliseconds(session.tick)) for _ in range(600)]
    alone, recorded = (statistics.mean(times) for times in zip(*ticks, strict=True))
    print(f"{len(bare.state.balls)} balls, {len(bare.state.strands)} strands")
    print(f"A tick takes {alone:.2f} ms, and {recorded:.2f} ms when recorded")

    session = Session(level)
    play(session, minutes)
    segments = session.replay().segments
    print(f"After {minutes} minutes history counts {session.history_size / 1e6:.0f} MB")
    print(f"The process has grown by {peak_megabytes() - before:.0f} MB")
    print(f"{sum(segment.state is not None for segment in segments)} of {len(segments)} segments keep their state")

    with tempfile.TemporaryDirectory() as folder:
        profile, saves = Profile(Path(folder)), []
        profile.save_game(session)
        for _ in range(10):
            session.tick()
            saves.append(milliseconds(lambda: profile.save_game(session)))
        show("autosave, on the drawing thread", saves)
        show("resume", [milliseconds(Profile(Path(folder)).resume) for _ in range(3)])

    def anywhere() -> int:
        return chance.randrange(session.last_tick)

    show("one frame of a scrub", [milliseconds(lambda: session.scrub(anywhere())) for _ in range(100)])
    show("seek to an exact tick", [milliseconds(lambda: session.seek(anywhere())) for _ in range(20)])
    session.redo()
    show("undo", [milliseconds(session.undo) for _ in range(min(2 * minutes, 20))])


if __name__ == "__main__":
    main()
