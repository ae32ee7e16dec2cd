"""A blow-up's diagnosis in words, for the window, the terminal and the note at the end of a replay."""

from collections.abc import Mapping

from goo.physics.diagnosis import Diagnosis
from goo.variables import VARIABLES, Value, format_value


def explain(diagnosis: Diagnosis) -> str:
    if diagnosis.cause == "unknown":
        return explain_cause(diagnosis)
    cures = (as_settings(changes, " with ") + (f" or {also}" if also else "") for changes, also in diagnosis.cures)
    return (
        f"{diagnosis.variables.stepper.capitalize()} blew up: {explain_cause(diagnosis)} "
        f"This structure needs {', or '.join(cures)}, which never blows up."  # the last cure is always Verlet
    )


def explain_cause(diagnosis: Diagnosis) -> str:
    variables = diagnosis.variables
    stiffness, damping = (
        f"the {VARIABLES[name].plainly} ({as_settings({name: variables[name]})})" for name in ("springk", "springkf")
    )
    substeps = f"{variables.substeps} substep{'s' * (variables.substeps != 1)}"
    overshoots = f"for {substeps} a tick, so each one overshoots more than the last"
    return {
        "stiffness": f"{stiffness} is too high {overshoots}.",
        "friction": f"{damping} is too high {overshoots}.",
        "energy gain": f"with {stiffness} it gains energy faster than {damping} takes it away.",
        "unknown": "Speeds ran away beyond all reason. Undo, or try more substeps or milder settings.",
    }[diagnosis.cause]


def as_settings(changes: Mapping[str, Value], separator: str = "; ") -> str:
    """As they would be typed at the console.

    >>> as_settings({"springk": 2.1e6, "stepper": "verlet"})
    'springk 2.1e6; stepper verlet'
    """
    return separator.join(f"{name} {format_value(value)}" for name, value in changes.items())
