"""A search's report in words, for the command line and the editor."""

import math

from goo.solver.reports import Approach, Report, Setback, Solution

SETBACKS = {
    Setback.OUT_OF_GOO: "the goo ran out",
    Setback.COLLAPSED: "strands snapped",
    Setback.BURST: "a hazard destroyed part of the structure",
    Setback.FELL: "the structure toppled or sagged away",
    Setback.STALLED: "no move came any nearer",
    Setback.BLEW_UP: "the stepper blew up",
    Setback.FRAGILE: "a win held under one stepper only",
}


def standing(report: Report) -> str:
    """Of a search that is under way."""
    if not report.tried:
        return "starting"
    best = f"best: {marks(report.solution)}" if report.solution else f"nearest: {_nearness(report.nearest)}"
    return f"{report.tried:,} step{'s' * (report.tried != 1)} tried; {best}"


def marks(solution: Solution) -> str:
    return f"{solution.balls} balls, {solution.moves} moves, {solution.time:.1f} s"


def shortfall(report: Report) -> str:
    """How near a search came, and what stopped it."""
    sentences = [f"The best of {report.tried:,} steps tried ended {_nearness(report.nearest)}."]
    if report.nearest.walled_off:
        sentences.append("Terrain shuts the goal off.")
    elif report.setback and math.isfinite(report.nearest.distance):
        sentences.append(f"Most tries ended because {SETBACKS[report.setback]}.")
    if Setback.FRAGILE in report.setbacks and report.setback is not Setback.FRAGILE:
        sentences.append("Some won, but under one stepper only: a longer search may mend that.")
    return " ".join(sentences)


def _nearness(nearest: Approach) -> str:
    if math.isinf(nearest.distance):
        return "with no structure to build on"
    where = "at the goal" if nearest.distance == 0 else f"{math.ceil(nearest.distance * 10) / 10} m from the goal"
    return where + (f", with {nearest.collected} of {nearest.needed} collected" if nearest.needed else "")
