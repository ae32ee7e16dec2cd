"""Proof that a level can be won: its solution played exactly, or as an unsteady hand would play it."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from goo.console import headless
from goo.console.script import Statement, parse_line, read_solution
from goo.errors import GooError
from goo.game.explanation import explain
from goo.game.session import Session
from goo.level.model import Level

BOTH_STEPPERS = ("euler", "verlet")
LONGEST_SOLUTION = 3600  # seconds
JITTER_METRES = 0.08
JITTER_SECONDS = 0.3


@dataclass(frozen=True)
class Verdict:
    failure: str | None  # why it did not win
    balls: int = 0
    moves: int = 0
    time: float = 0.0
    medals: frozenset[str] = frozenset()

    @property
    def won(self) -> bool:
        return self.failure is None


def play_solution(level: Level, script: Path, stepper: str, jitter_seed: int | None = None) -> Verdict:
    """Play a solution to its end. With a jitter seed only winning counts, so play stops at the win."""
    session = Session(level, {"stepper": stepper})
    game = session.game
    failure = None
    try:
        statements = read_solution(script, level)
        if jitter_seed is not None:
            statements = list(jittered(statements, jitter_seed))
        for _ in headless.play(session, statements):
            if game.status == "lost" or (game.won and jitter_seed is not None):
                break
            if game.time > LONGEST_SOLUTION:
                raise GooError(f"still playing after {LONGEST_SOLUTION} s")
    except GooError as error:
        failure = str(error)
    if game.trouble:
        failure = f"blew up at {game.time:.1f} s: {explain(game.trouble)}"
    elif failure is None and not game.won:
        ending = "lost" if game.status == "lost" else "not won when the script ended"
        failure = f"{ending} at {game.time:.1f} s, with {game.collected} of {game.needed} collected"
    score = game.score
    return Verdict(failure, score.balls, score.moves, score.time, frozenset() if failure else score.medals)


def jittered(statements: Sequence[Statement], seed: int) -> Iterator[Statement]:
    """The same moves with each target somewhere in a disc about the true one, and a hesitation before each fetch."""
    chance = random.Random(seed)
    for statement in statements:
        name, slots = statement.command.name, dict(statement.slots)
        if name in ("place", "pluck"):
            yield from parse_line(f"wait {chance.uniform(0, JITTER_SECONDS):.2f}")
        if name in ("place", "move"):
            distance, angle = JITTER_METRES * math.sqrt(chance.random()), chance.uniform(0, math.tau)
            x, y = ("dx", "dy") if "dx" in slots else ("x", "y")
            slots[x] += distance * math.cos(angle)
            slots[y] += distance * math.sin(angle)
        yield replace(statement, slots=slots)
        if name == "grab":  # not before it, or the ball would have walked away
            yield from parse_line(f"wait {chance.uniform(0, JITTER_SECONDS):.2f}")
