"""The whole tick, rules and all, against pymunk and Box2D 3: python benchmarks/engine.py [PART...]

The peers come with the `benchmark` extra. The parts are steppers, accuracy, speed, growth, liquid and campaign,
which compares with release 1.0.
"""

import sys
import time
import tracemalloc

import engine_scenes as scenes
import numpy as np
from campaign import campaign
from peers import Box2D, Pymunk

from goo.game.explanation import explain
from goo.game.game import Game
from goo.level.model import Level
from goo.physics.engine import Engine
from goo.physics.stability import limits
from goo.variables import TICK

STEPPERS = ("euler", "verlet")
TURN = 10  # ticks that one engine runs before the next has its turn
EXACT_SAG = -2.3575


class Ours:
    def __init__(self, level: Level, stepper: str) -> None:
        self.name, self.game = stepper, Game(level, {"stepper": stepper})

    def tick(self) -> None:
        self.game.tick()
        if self.game.trouble:
            raise SystemExit(explain(self.game.trouble))

    def height(self, ball: int) -> float:
        return self.game.state.balls.position[ball, 1]


class EngineAlone(Ours):
    def __init__(self, level: Level, stepper: str) -> None:
        super().__init__(level, stepper)
        self.engine = Engine(self.game.terrain)

    def tick(self) -> None:
        self.engine.tick(self.game.state, self.game.variables)


def all_engines(level: Level, ours: type[Ours] = Ours) -> list:
    return [*(ours(level, stepper) for stepper in STEPPERS), Pymunk(Game(level)), Box2D(Game(level))]


def race(engines: list, seconds: float) -> np.ndarray:
    """Milliseconds of processor time a tick, for each engine and turn. The first tick, which fills caches, is free."""
    times = np.zeros((len(engines), round(seconds / TICK / TURN)))
    for engine in engines:
        engine.tick()
    for turn in range(times.shape[1]):
        for index, engine in enumerate(engines):
            start = time.process_time()
            for _ in range(TURN):
                engine.tick()
            times[index, turn] = (time.process_time() - start) / TURN * 1000
    return times


def steppers() -> None:
    print(
        "Worst error in 2 s of an undamped spring's 100 mm swing, in mm; and what a tower 3 wide and 6 high can carry"
    )
    print("           4 substeps       8      16   springk  springkf")
    exact = -1 - 0.1 * np.cos(10 * TICK * np.arange(1, 121))
    for stepper in (*STEPPERS, "forward"):
        errors = []
        for substeps in (4, 8, 16):
            game, heights = Game(scenes.spring(), {"stepper": stepper, "substeps": substeps}), []
            for _ in exact:
                game.tick()
                heights.append(game.state.balls.position[1, 1])
            errors.append(1000 * np.abs(heights - exact).max())
        game = Game(scenes.truss(3, 6), {"stepper": stepper})
        most = limits(game.state, game.variables)
        print(f"  {stepper:11}{''.join(f'{error:8.3f}' for error in errors)}{most.springk:10.0f}{most.springkf:10.0f}")


def accuracy() -> None:
    print("Error in the sag of the cantilever")
    for engine in all_engines(scenes.cantilever()):
        for _ in range(round(15 / TICK)):
            engine.tick()
        print(f"  {engine.name:8} {abs(engine.height(9) / EXACT_SAG - 1):8.3%}")


def speed() -> None:
    print(f"{'Mean ms a tick':34}   euler  verlet  pymunk   Box2D   times the faster peer   times real time")

    def report(name: str, times: np.ndarray) -> None:
        means = times.mean(axis=1)
        ratios = [f"{pace / means[0]:5.2f} {pace / means[1]:5.2f}" for pace in (means[2:].min(), 1000 * TICK)]
        print(f"  {name:32}{''.join(f'{mean:8.3f}' for mean in means)}   {ratios[0]:24}{ratios[1]}", flush=True)

    report("10,000 nodes", race(all_engines(scenes.cloth(100, 100)), 2))
    report("1,000 nodes", race(all_engines(scenes.cloth(40, 25)), 5))
    pour = race(all_engines(scenes.marbles(2000)), 10)
    report("2,000 marbles, 10 s", pour)
    report("  their worst second", np.array([max(np.split(times, 10), key=np.mean) for times in pour]))
    report("  their last second", np.split(pour, 10, axis=1)[-1])
    report("300 nodes, 100 walkers, 10 crates", race(all_engines(scenes.playground()), 10))
    report("30 nodes, 20 loose, 2 crates", race(all_engines(scenes.first_level()), 10))
    report("  the engine alone", race(all_engines(scenes.first_level(), EngineAlone), 10))
    report("a pyramid of 210 crates", race(all_engines(scenes.pyramid(20)), 10))


def peak_memory(level: Level, stepper: str) -> int:
    tracemalloc.start()
    engine = Ours(level, stepper)
    for _ in range(60):
        engine.tick()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth() -> None:
    print(f"{'Growth':34}   time: euler verlet   memory: euler verlet")
    for name, small, large in (
        ("1,000 to 10,000 nodes", scenes.cloth(40, 25), scenes.cloth(100, 100)),
        ("200 to 2,000 marbles", scenes.marbles(200), scenes.marbles(2000)),
        ("200 to 2,000 edges of terrain", scenes.playground(200), scenes.playground(2000)),
        ("2,000 to 20,000 edges", scenes.playground(2000), scenes.playground(20_000)),
    ):
        times = race([Ours(level, stepper) for level in (small, large) for stepper in STEPPERS], 4).mean(axis=1)
        memory = [peak_memory(large, stepper) / peak_memory(small, stepper) for stepper in STEPPERS]
        euler, verlet = times[2:] / times[:2]
        print(f"  {name:32}{euler:14.2f}{verlet:7.2f}{memory[0]:16.2f}{memory[1]:7.2f}", flush=True)


def liquid() -> None:
    print(f"{'Mean ms a tick':34}   euler  verlet   Box2D, with 4,000 marbles")
    times = race([*(Ours(scenes.dam_break(4000), each) for each in STEPPERS), Box2D(Game(scenes.marbles(4000)))], 10)
    seconds = np.array(np.split(times, 10, axis=1)).mean(axis=2)
    for name, means in ("4,000 drops, 10 s", times.mean(axis=1)), ("  their worst second", seconds.max(axis=0)):
        print(f"  {name:32}{''.join(f'{mean:8.3f}' for mean in means)}", flush=True)
    levels = scenes.dam_break(4000), scenes.dam_break(40_000)
    small, large = race([Ours(level, "verlet") for level in levels], 4).mean(axis=1)
    memory = peak_memory(levels[1], "verlet") / peak_memory(levels[0], "verlet")
    print(f"  4,000 to 40,000 drops: {large / small:.2f} times the time, and {memory:.2f} times the memory")


PARTS = {
    "steppers": steppers,
    "accuracy": accuracy,
    "speed": speed,
    "growth": growth,
    "liquid": liquid,
    "campaign": campaign,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        raise SystemExit(f"There is no part {unknown.pop()}. The parts are {', '.join(PARTS)}.")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
