"""Why a stepper blew up, and which changes of variables would cure it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from goo.physics.stability import SAFETY, Vibration
from goo.variables import VARIABLES, Value, Variables


class Cure(NamedTuple):
    changes: dict[str, Value]
    also: Literal["less", "more"] | None = None  # which way the value may go further


@dataclass(frozen=True)
class Diagnosis:
    """With the cause "unknown", speeds overflowed although no vibration of the strands was seen to grow."""

    cause: Literal["stiffness", "friction", "energy gain", "unknown"] = "unknown"
    variables: Variables = field(default_factory=Variables)
    cures: tuple[Cure, ...] = ()  # any one is enough


class Unstable(Exception):
    """The stepper blew up."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        super().__init__(diagnosis)
        self.diagnosis = diagnosis


def diagnose(vibration: Vibration, variables: Variables) -> Diagnosis:
    """For a vibration that grows under these variables."""
    springk, springkf, substeps = variables.springk, variables.springkf, variables.substeps
    most = vibration.limits(variables)
    cures = [Cure({"springk": _round(most.springk, math.floor)}, "less")] if most.springk else []

    trial = np.geomspace(1e-3, VARIABLES["springkf"].high, 1000)
    helpful = trial[vibration.stable(variables, springk, trial, substeps)]
    needs_friction = len(helpful) and helpful[0] > springkf
    if needs_friction:
        cures.append(Cure({"springkf": _round(min(helpful[0] / SAFETY, helpful[-1]), math.ceil)}))
    elif most.springkf:
        cures.append(Cure({"springkf": _round(most.springkf, math.floor)}, "less"))
    if not cures:  # both are too high, so lowering one is not enough
        friction = min(vibration.limits(replace(variables, springk=0.0)).springkf / 2, VARIABLES["springkf"].high)
        stiffness = vibration.limits(replace(variables, springkf=friction)).springk
        cures.append(Cure({"springk": _round(stiffness, math.floor), "springkf": _round(friction, math.floor)}))
    if math.isfinite(most.substeps):
        cures.append(Cure({"substeps": int(most.substeps)}, "more"))
    cures.append(Cure({"stepper": "verlet"}))

    if needs_friction:
        return Diagnosis("energy gain", variables, tuple(cures))
    stable_if_soft = vibration.stable(variables, 0.0, springkf, substeps)[0]
    return Diagnosis("stiffness" if stable_if_soft else "friction", variables, tuple(cures))


def _round(number: float, way: Callable[[float], int]) -> float:
    """To two significant digits."""
    exponent = math.floor(math.log10(number)) - 1 if number else 0
    return float(f"{way(number / 10.0**exponent)}e{exponent}")
