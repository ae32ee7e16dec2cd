"""How much the solver wins, how soon and with what marks, and whether the plain zigzag truss wins too.

    python benchmarks/solver.py                        the campaign, 10 random towers and 10 random bridges
    python benchmarks/solver.py limbo bridge-3 my.yaml only these
    python benchmarks/solver.py --marks 20             also search so long for the best of each mark

A win counts only if `goo verify` would pass it.
"""

import argparse
import re
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from solver_levels import bridge, tower

from goo.compiled import prepare
from goo.console.verify import BOTH_STEPPERS, play_solution
from goo.level.catalog import bundled
from goo.level.model import MEDALS, Level
from goo.level.reader import load_level
from goo.solver.pool import Solver
from goo.solver.reports import Problem, Report
from goo.solver.search import Search

# Release 1.0's, against which the solver's strength is stated.
RELEASED = """first-steps mind-the-gap out-on-a-ledge tipping-point moving-house two-wells high-hopes open-wide
rock-the-boat stuck-up the-swing-of-things last-light sensible-shoes limbo heavy-metal knock-knock all-aboard the-works
which-way-is-up take-a-bow inchworm this-side-up pearl-diving say-cheese"""


def level_and_group(name: str) -> tuple[Level, str]:
    if generated := re.fullmatch(r"(tower|bridge)-(\d+)", name):
        return {"tower": tower, "bridge": bridge}[generated[1]](int(generated[2])), "random"
    return load_level(name), "released" if name in RELEASED.split() else "other"


def search(problem: Problem, limit: float, options: argparse.Namespace) -> tuple[Report, float]:
    if not options.serial:
        with Solver(problem, limit, options.seed) as solver:
            solver.wait(limit)
            return solver.report, solver.elapsed
    began, single = time.process_time(), Search(problem, options.seed)
    for _ in single.run():
        if time.process_time() > began + limit:
            break
    return single.report(), time.process_time() - began


def verified(level: Level, report: Report) -> bool:
    if not report.solution:
        return False
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder, "found.goo")).write_text(report.solution.script, encoding="utf-8")
        failures = [play_solution(level, script, stepper).failure for stepper in BOTH_STEPPERS]
    if any(failures):
        print(f"The solution found for {level.name} does not verify: {failures}")
    return not any(failures)


def plain_truss_wins(level: Level) -> bool:
    """Under either stepper."""
    for stepper in BOTH_STEPPERS:
        plain = Search(Problem(level, steppers=(stepper,)))
        for _ in plain.run_plain():
            pass
        if plain.solution:
            return True
    return False


def best_marks(level: Level, first: Report, options: argparse.Namespace) -> str:
    reports = [search(Problem(level, mark), options.marks, options)[0] for mark in MEDALS if options.marks]
    found = [first.solution, *(report.solution for report in reports if verified(level, report))]
    balls, moves, seconds = zip(*((each.balls, each.moves, each.time) for each in found), strict=True)
    return f"{max(balls)}, {min(moves)}, {min(seconds):.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="*", help="names, paths, tower-N or bridge-N")
    parser.add_argument("--limit", type=float, default=60, help="seconds for each first win (default 60)")
    parser.add_argument("--marks", type=float, default=0, help="seconds for each mark (default: the first win's marks)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--serial", action="store_true", help="one search in this process, timed by processor time")
    options = parser.parse_args()
    names = options.levels or [
        *(entry.name for entry in bundled() if entry.in_campaign),
        *(f"{sort}-{seed}" for sort in ("tower", "bridge") for seed in range(10)),
    ]
    prepare()
    print("| Level | Plain truss | Search | Balls, moves, time | Medals |\n| --- | --- | --- | --- | --- |")
    outcomes = defaultdict(list)
    for name in names:
        level, group = level_and_group(name)
        plain, (report, took) = plain_truss_wins(level), search(Problem(level), options.limit, options)
        if won := verified(level, report):
            result = f"{took:.0f} s | {best_marks(level, report, options)}"
        else:
            cause = report.setback.name.lower().replace("_", " ") if report.setback else "no time"
            result = f"no: {report.nearest.distance:.1f} m off, {cause} | "
        medals = ", ".join(f"{mark:g}" for each in MEDALS if (mark := getattr(level.medals, each)) is not None)
        print(f"| `{name}` | {'wins' if plain else 'no'} | {result} | {medals} |", flush=True)
        outcomes[group].append((won, plain))
    for group, rows in outcomes.items():
        won, plain = map(sum, zip(*rows, strict=True))
        print(f"\nOf {len(rows)} {group} levels, the search won {won} and the plain truss {plain}.", end="")
    print()


if __name__ == "__main__":
    main()
