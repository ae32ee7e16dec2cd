"""One notch up or down for any variable, landing on round numbers so that a notch back undoes it."""

import math

from goo.variables import Value, Variable

_RUNGS = [float(f"{lead}e{power}") for power in range(-2, 10) for lead in (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)]
_WIDE_RANGE = 100


def nudged(variable: Variable, value: Value, direction: int) -> Value:
    """The next value in that direction. Numbers stop at the ends of their range, and choices go round.

    >>> from goo.variables import VARIABLES
    >>> nudged(VARIABLES["springk"], 3000.0, +1), nudged(VARIABLES["bounce"], 0.15, -1)
    (4000.0, 0.1)
    """
    if variable.choices is not None:
        return variable.choices[(variable.choices.index(str(value)) + direction) % len(variable.choices)]
    number, whole = float(value), isinstance(variable.default, int)
    if variable.logarithmic:
        notches = [rung for rung in _RUNGS if rung.is_integer() or not whole]
    else:
        notch = 1.0 if whole or variable.high - variable.low >= _WIDE_RANGE else 0.05
        nearest = math.floor(number / notch)
        notches = [round(count * notch, 2) for count in range(nearest - 1, nearest + 3)]
    if direction > 0:
        chosen = min([variable.high, *(notch for notch in notches if notch > number)])
    else:
        chosen = max([variable.low, *(notch for notch in notches if notch < number)])
    return int(chosen) if whole else float(chosen)
