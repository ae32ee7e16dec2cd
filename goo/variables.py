"""The variable table. The console, sliders, `--set`, a level's `physics` block and the manual all come from it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from goo.errors import GooError, did_you_mean, quote
from goo.numerals import format_number, parse_number

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

Value = float | int | str
Invitation = tuple[Any, ...]  # what a level lets a variable be: the ends of a range, or some of its choices

# Registering a stepper with the engine adds its name here.
STEPPER_NAMES: list[str] = ["euler", "verlet", "forward"]
_RUNGS = [float(f"{lead}e{power}") for power in range(-2, 10) for lead in (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)]
_WIDE_RANGE = 100


class NotANumber(GooError):
    """A variable was given text that is no number. `cause` says why, and the message adds what is allowed."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


@dataclass(frozen=True)
class Variable:
    """What one variable means and which values it takes. Its type is that of its default."""

    name: str
    default: Value
    low: float
    high: float
    unit: str
    help: str
    choices: list[str] | None = None
    signless: bool = False  # f = -k·x, and some people put the minus in the constant
    logarithmic: bool = False  # nudges and sliders multiply instead of adding
    plainly: str = ""  # what it is called in everyday words, if its name is not one

    @property
    def title(self) -> str:
        """
        >>> VARIABLES["springk"].title, VARIABLES["gravity"].title
        ('stiffness (springk)', 'gravity')
        """
        return f"{self.plainly} ({self.name})" if self.plainly else self.name

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        if self.choices is not None:
            return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"
        noun = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{noun} from {format_number(self.low)} to {format_number(self.high)} {self.unit}".rstrip()

    def is_among(self, invited: Invitation, value: Any) -> bool:
        """
        >>> VARIABLES["drag"].is_among((0, 2), 1), VARIABLES["stepper"].is_among(("euler", "verlet"), "forward")
        (True, False)
        """
        return value in invited if self.choices is not None else invited[0] <= value <= invited[1]

    def wording(self, invited: Invitation) -> str:
        """
        >>> VARIABLES["drag"].wording((0, 2)), VARIABLES["stepper"].wording(("verlet", "forward"))
        ('from 0 to 2', 'as verlet or forward')
        """
        words = map(format_value, invited)
        return f"as {' or '.join(words)}" if self.choices is not None else f"from {' to '.join(words)}"

    def parse(self, given: Value) -> Value:
        """The value that some text or number stands for, or an error that says what is allowed."""
        text = str(given)
        if self.choices is not None:
            if (choice := text.strip().lower()) in self.choices:
                return choice
            raise GooError(f"{self.name} takes {self.allowed}, not {quote(text)}.{did_you_mean(text, self.choices)}")
        try:
            number = parse_number(text)
        except GooError as error:
            raise NotANumber(f"{error}. {self.name} takes {self.allowed}.", f"{error}.") from None
        if self.signless:
            number = abs(number)
        whole = isinstance(self.default, int)
        if not self.low <= number <= self.high or (whole and not number.is_integer()):
            raise GooError(f"{self.name} takes {self.allowed}, not {format_number(number)}.")
        return int(number) if whole else number

    def nudged(self, value: Value, direction: int) -> Value:
        """The next round number in that direction, so that a notch back undoes it. Choices go round.

        >>> VARIABLES["springk"].nudged(3000.0, +1), VARIABLES["bounce"].nudged(0.15, -1)
        (4000.0, 0.1)
        """
        if self.choices is not None:
            return self.choices[(self.choices.index(str(value)) + direction) % len(self.choices)]
        number, whole = float(value), isinstance(self.default, int)
        if self.logarithmic:
            notches = [rung for rung in _RUNGS if rung.is_integer() or not whole]
        else:
            notch = 1.0 if whole or self.high - self.low >= _WIDE_RANGE else 0.05
            nearest = math.floor(number / notch)
            notches = [round(count * notch, 2) for count in range(nearest - 1, nearest + 3)]
        if direction > 0:
            chosen = min([self.high, *(notch for notch in notches if notch > number)])
        else:
            chosen = max([self.low, *(notch for notch in notches if notch < number)])
        return int(chosen) if whole else float(chosen)


def _declare(default: Value, low: float, high: float, unit: str, help: str, **traits: Any) -> Any:
    return field(default=default, metadata={"low": low, "high": high, "unit": unit, "help": help, **traits})


@dataclass(frozen=True)
class Variables:
    """A value for every variable. Stored levels depend on these defaults: they belong to level format 1."""

    stepper: str = _declare("verlet", 0, 0, "", "how motion is stepped forward in time", choices=STEPPER_NAMES)
    springk: float = _declare(
        3000.0, 0, 1e9, "N/m", "strand stiffness", signless=True, logarithmic=True, plainly="stiffness"
    )
    springkf: float = _declare(
        20.0,
        0,
        1000,
        "N·s/m",
        "strand friction: resists changes of length",
        signless=True,
        logarithmic=True,
        plainly="damping",
    )
    gravity: float = _declare(10.0, -100, 100, "m/s²", "downward acceleration")
    drag: float = _declare(
        0.4, 0, 100, "1/s", "air resistance: dv/dt = -drag·v", logarithmic=True, plainly="air thickness"
    )
    friction: float = _declare(0.9, 0, 10, "", "Coulomb friction between balls, and on surfaces that state none")
    bounce: float = _declare(0.15, 0, 1, "", "restitution between balls, and on surfaces that state none")
    viscosity: float = _declare(
        1.0, 0, 100, "", "a factor on how thick every liquid is", logarithmic=True, plainly="thickness"
    )
    substeps: int = _declare(8, 1, 256, "", "substeps in each tick of 1/60 s", logarithmic=True)
    iterations: int = _declare(4, 1, 100, "", "passes in a solve of contacts or stiff strands", logarithmic=True)
    breakstrain: float = _declare(
        0.3, 0, 10, "", "share of rest length at which a strand snaps; 0 for never", plainly="strength"
    )
    loadstiffen: float = _declare(
        0.0, 0, 100, "", "how much a strand stiffens under compression; 0 for plain Hooke", plainly="hardening"
    )
    shake: float = _declare(0.0, 0, 1, "m", "how far pinned balls are shaken to each side; 0 for not at all")
    shakefreq: float = _declare(
        1.0, 0.05, 15, "Hz", "how often they are shaken to and fro", logarithmic=True, plainly="shaking rate"
    )
    timescale: float = _declare(
        1.0, 0.01, 16, "", "slow motion and fast forward; never the outcome", logarithmic=True, plainly="speed"
    )

    def __getitem__(self, name: str) -> Value:
        return getattr(self, variable(name).name)

    def changed(self, changes: Mapping[str, Value]) -> Self:
        """A copy with some values replaced, each parsed and checked.

        >>> Variables().changed({"SpringK": "-500"}).springk
        500.0
        """
        parsed: dict[str, Any] = {variable(name).name: variable(name).parse(given) for name, given in changes.items()}
        return replace(self, **parsed)


VARIABLES: dict[str, Variable] = {
    declared.name: Variable(declared.name, getattr(Variables, declared.name), **declared.metadata)
    for declared in fields(Variables)
}


def variable(name: str) -> Variable:
    """Look a variable up by name, in any case."""
    try:
        return VARIABLES[name.strip().lower()]
    except KeyError:
        raise GooError(f"There is no variable {quote(name)}.{did_you_mean(name, VARIABLES)}") from None


def format_value(value: Value) -> str:
    return value if isinstance(value, str) else format_number(value)
