"""A slider for each variable, down the right edge. They show what the session holds, so the console moves them too.

`shakefreq` has a longer one of its own, in `frequency_bar`.
"""

import math
from functools import partial

from goo.game.game import Game
from goo.game.twin_session import LEFT, RIGHT, TwinSession
from goo.graphics.canvas import Canvas, Color, Rect
from goo.numerals import format_number
from goo.physics.stability import limits
from goo.screens.common.console_view import ConsoleView
from goo.screens.common.dock import Dock
from goo.screens.common.notices import small_button
from goo.ui import Choice, Column, Label, Row, Scroll, Size, Slider, Spacer, Widget, style
from goo.variables import STEPPER_NAMES, VARIABLES, Value, format_value

WIDTH = 272.0
SIDES = {"left": (LEFT,), "both": (LEFT, RIGHT), "right": (RIGHT,)}
# The part of its range in which a variable is interesting. The console reaches the rest.
RANGES = {
    "springk": (10, 1e9),
    "gravity": (-10, 30),
    "friction": (0, 2),
    "breakstrain": (0, 1),
    "loadstiffen": (0, 10),
    "shake": (0, 0.2),
}
LIMITED = "springk", "springkf"
RECOMPUTE_EVERY = 0.5  # seconds between computations of the limits
STRANDS_A_SECOND = 5000  # so many strands add a second to that


def safe_limits(game: Game) -> dict[str, float]:
    """The largest springk and springkf at which a game's stepper is stable, rounded down to two digits."""
    found = limits(game.state, game.variables)
    return {name: _two_digits(getattr(found, name)) for name in LIMITED}


def _two_digits(limit: float) -> float:
    if not 0 < limit < math.inf:
        return limit
    step = 10.0 ** math.floor(math.log10(limit) - 1)
    return limit // step * step


class _VariableSlider(Slider):
    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 240.0, 43.0


class VariablesPanel(Dock):
    def __init__(self, session: TwinSession, console: ConsoleView) -> None:
        self._session, self._console = session, console
        self.side = "both"
        self._limits = dict.fromkeys(LIMITED, math.inf)
        self._limiting_stepper = ""  # of the two sides' steppers, the one with the lower limit on springk
        self._inputs: object = None  # what the limits were last computed from
        self._age = 0.0
        stepper = Choice("", lambda: STEPPER_NAMES, lambda: str(self.get("stepper")), partial(self.put, "stepper"))
        stepper.having(name="stepper", text_size=16.0, visible=lambda: not session.twin, tip="How motion is stepped")
        side = Choice("", list(SIDES), lambda: self.side, partial(setattr, self, "side"))
        side.having(
            name="side", text_size=16.0, visible=lambda: bool(session.twin), tip="The side that the sliders turn"
        )
        rows: list[Widget] = []
        for name in (name for name, each in VARIABLES.items() if each.choices is None and name != "shakefreq"):
            rows.append(self._slider(name))
            if name == "springk":
                rows.append(Label(self._verdict, 13, self._verdict_color).having(name="limit"))
        reset = small_button("Reset", session.reset_all, "retry").having(text_size=13.0, tip="The scene's own values")
        heading = Row(Label("Variables", 19, bold=True), Spacer(), reset)
        super().__init__([Column(heading, stepper, side, Scroll(*rows, gap=5), gap=9)])

    def _slider(self, name: str) -> Slider:
        def show(value: float) -> str:
            values = dict.fromkeys(format_value(game.variables[name]) for game in self.games)
            return f"{' | '.join(values)} {VARIABLES[name].unit}".rstrip()

        slider = _VariableSlider.of(
            VARIABLES[name], lambda: float(self.get(name)), partial(self.put, name), RANGES.get(name)
        )
        return slider.having(text_size=15.0, name=name, show=show, danger=partial(self._danger, name))

    def _danger(self, name: str) -> float | None:
        """Where a slider turns red. If no springkf at all is stable, springk is to blame, and only it is marked."""
        limit = self._limits.get(name)
        return None if name == "springkf" and not limit else limit

    @property
    def _sides(self) -> tuple[int, ...]:
        return SIDES[self.side] if self._session.twin else (LEFT,)

    @property
    def games(self) -> list[Game]:
        return [self._session.games[side] for side in self._sides]

    def get(self, name: str) -> Value:
        return self.games[0].variables[name]

    def put(self, name: str, value: Value) -> None:
        self._session.set_on(self._sides, name, value)
        self._console.shell.last_set = name

    def toggle(self) -> None:
        self.visible = not self.visible

    def _verdict(self) -> str:
        limit = self._limits["springk"]
        if not len(self.games[0].state.strands):
            return "There are no strands yet"
        if limit == math.inf:
            return f"{self._limiting_stepper} holds at any stiffness"
        where = f"above {format_number(limit)} N/m" if limit else "at this springkf"
        return f"{self._limiting_stepper} is unstable {where}"

    def _verdict_color(self) -> Color:
        over = any(game.variables.springk > self._limits["springk"] for game in self.games)
        return style.CORAL if over and self._limits["springk"] < math.inf else style.FAINT

    def update(self, dt: float) -> None:
        games = self.games
        strands, self._age = len(games[0].state.strands), self._age + dt
        inputs = [(game.variables, len(game.state.strands), game.state.balls.pinned.sum()) for game in games]
        extra_wait = strands / STRANDS_A_SECOND
        if self._age > RECOMPUTE_EVERY + extra_wait or (inputs != self._inputs and self._age >= extra_wait / 10):
            found = [(safe_limits(game), game.variables.stepper) for game in games]
            self._limits = {name: min(most[name] for most, _ in found) for name in LIMITED}
            self._limiting_stepper = min(found, key=lambda each: each[0]["springk"])[1].capitalize()
            self._inputs, self._age = inputs, 0.0
        super().update(dt)

    def take_room(self, room: Rect) -> Rect:
        self.rect = room.place(min(WIDTH, room.width * 0.29), room.height, 1)
        return room._replace(width=room.width - self.rect.width)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        top = self._console.depth
        self.children[0].arrange(canvas, self.rect._replace(y=top, height=self.rect.height - top).inset(16, 12))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect.inset(-0.5), style.PAPER)
        canvas.fill(self.rect._replace(width=3).inset(-0.5), style.INK)
        super().draw(canvas)
