"""The scripts that solve a level, and recognising one however it was named, copied or wrapped."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from goo.console.script import Statement, read_script
from goo.errors import GooError
from goo.level.catalog import bundled, solution_for
from goo.level.model import MASTER, MEDALS, Level


def medal_scripts(solution: Path) -> dict[str, Path]:
    """The further scripts beside a solution, named <stem>.<medal>.goo, for medals that it does not earn itself."""
    beside = {medal: solution.with_name(f"{solution.stem}.{medal}.goo") for medal in (*MEDALS, MASTER)}
    return {medal: path for medal, path in beside.items() if path.is_file()}


def is_step(statement: Statement) -> bool:
    """Whether it can help to solve a level: a move, or the setting of a variable."""
    return statement.command.role == "move" or "value" in statement.slots


def contains_solution(script: Sequence[Statement], level: Level) -> bool:
    """Whether it takes every step of the level's solution, or of one for a medal, in their order."""
    # A copy of a bundled level earns that level's medals, wherever it lies.
    namesakes = [entry.solution for entry in bundled() if entry.title == level.name]
    for solution in filter(None, {solution_for(level.path), *namesakes}):
        for file in (solution, *medal_scripts(solution).values()):
            with contextlib.suppress(GooError):
                answer, remaining = _steps(read_script(file)), iter(_steps(script))
                if answer and all(step in remaining for step in answer):
                    return True
    return False


def _steps(script: Sequence[Statement]) -> list[object]:
    return [(statement.command.name, statement.slots) for statement in script if is_step(statement)]
