"""`goo solve`: the search's progress and its outcome, in words."""

import math
from pathlib import Path

from goo.cli.terminal import ProgressLine
from goo.compiled import precompile
from goo.console.outputs import check_output, write_output
from goo.errors import GooError
from goo.level.reader import load_level
from goo.numerals import format_number
from goo.solver.pool import Solver
from goo.solver.reports import Approach, Mark, Problem, Report, Setback, Solution

FOUND_NONE = 1

SETBACKS = {
    Setback.OUT_OF_GOO: "the goo ran out",
    Setback.COLLAPSED: "strands snapped",
    Setback.BURST: "a hazard destroyed part of the structure",
    Setback.FELL: "the structure toppled or sagged away",
    Setback.STALLED: "no move came any nearer",
    Setback.BLEW_UP: "the stepper blew up",
    Setback.FRAGILE: "a win held under one stepper only",
}


def solve(level: str, out: Path | None, limit: float, mark: Mark | None, seed: int) -> int:
    problem = Problem(load_level(level), mark)
    if not problem.level.goals:
        raise GooError(f"{level} has no goal, so there is nothing to solve.")
    if out:
        check_output(out)
    precompile()
    with ProgressLine() as progress:
        with Solver(problem, limit, seed) as solver:
            while not solver.wait(0.25):
                progress.show(_standing(solver.report), solver.elapsed / limit)
            report, took = solver.report, solver.elapsed
        if not report.solution:
            progress.note(failure(report, limit))
            return FOUND_NONE
        summary = f"Solved in {took:.1f} s: {_marks(report.solution)}."
        if out:
            write_output(out, report.solution.script.encode())
            progress.emit(f"{summary} Wrote {out}.")
        else:
            progress.emit(report.solution.script.rstrip())
            progress.note(summary)
    return 0


def _standing(report: Report) -> str:
    if not report.tried:
        return "starting"
    best = f"best: {_marks(report.solution)}" if report.solution else f"nearest: {_nearness(report.nearest)}"
    return f"{report.tried:,} steps tried; {best}"


def _marks(solution: Solution) -> str:
    return f"{solution.balls} balls, {solution.moves} moves, {solution.time:.1f} s"


def _nearness(nearest: Approach) -> str:
    if math.isinf(nearest.distance):
        return "with no structure to build on"
    where = "at the goal" if nearest.distance == 0 else f"{math.ceil(nearest.distance * 10) / 10} m from the goal"
    return where + (f", with {nearest.collected} of {nearest.needed} collected" if nearest.needed else "")


def failure(report: Report, limit: float) -> str:
    opening = f"No solution found in {format_number(limit)} s."
    if not report.tried:
        return f"{opening} The search had not begun: give it a longer --limit."
    sentences = [opening, f"The best of {report.tried:,} steps tried ended {_nearness(report.nearest)}."]
    if report.nearest.walled_off:
        sentences.append("Terrain shuts the goal off.")
    elif report.setback and math.isfinite(report.nearest.distance):
        sentences.append(f"Most tries ended because {SETBACKS[report.setback]}.")
    if Setback.FRAGILE in report.setbacks and report.setback is not Setback.FRAGILE:
        sentences.append("Some won, but under one stepper only: a longer --limit may mend that.")
    return " ".join(sentences)
