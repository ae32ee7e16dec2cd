"""`goo solve`: the search's progress and its outcome, in words."""

from pathlib import Path

from goo.cli.terminal import ProgressLine
from goo.compiled import precompile
from goo.console.outputs import check_output, write_output
from goo.errors import GooError
from goo.level.reader import load_level
from goo.numerals import format_number
from goo.solver.explanation import marks, shortfall, standing
from goo.solver.pool import Solver
from goo.solver.reports import Mark, Problem, Report

FOUND_NONE = 1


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
                progress.show(standing(solver.report), solver.elapsed / limit)
            report, took = solver.report, solver.elapsed
        if not report.solution:
            progress.note(failure(report, limit))
            return FOUND_NONE
        summary = f"Solved in {took:.1f} s: {marks(report.solution)}."
        if out:
            write_output(out, report.solution.script.encode())
            progress.emit(f"{summary} Wrote {out}.")
        else:
            progress.emit(report.solution.script.rstrip())
            progress.note(summary)
    return 0


def failure(report: Report, limit: float) -> str:
    opening = f"No solution found in {format_number(limit)} s."
    if not report.tried:
        return f"{opening} The search had not begun: give it a longer --limit."
    return f"{opening} {shortfall(report)}"
