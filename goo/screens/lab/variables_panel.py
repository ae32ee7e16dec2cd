"""Sliders for the variables: most down the right edge, and a long one for `shakefreq` over the scene.

They show what the session holds, so the console moves them too.
"""

import math
from concurrent.futures import Future
from functools import partial

from goo.background import Worker
from goo.game.game import Game
from goo.game.measures import analysis_of
from goo.game.twin_session import LEFT, RIGHT, TwinSession
from goo.graphics.canvas import Canvas, Color, Rect, fade, rgb
from goo.numerals import format_number
from goo.physics.modes import Modes, NoModes
from goo.physics.stability import limits
from goo.screens.common.console_view import ConsoleView
from goo.screens.common.hud_widgets import Dock
from goo.screens.common.notices import small_button
from goo.ui import Choice, Column, Label, Pointer, Row, Scroll, Slider, Spacer, Widget, style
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
BAR_HEIGHT = 70.0
LOWEST = 0.2  # Hz, at the left end, unless a mark lies lower
MARKS = 5
SNAP = 5.0  # canvas units within which the knob snaps to a mark
EXCITED = 0.005  # the least share of the mass that a mode must move sideways, for shaking to excite it
PAUSE, RETRY_AFTER = 0.15, 2.0  # seconds between analyses
MARK = rgb("#d6336c")


def safe_limits(game: Game) -> dict[str, float]:
    """The largest springk and springkf at which a game's stepper is stable, rounded down to two digits."""
    found = limits(game.state, game.variables)
    return {name: _two_digits(getattr(found, name)) for name in LIMITED}


def _two_digits(limit: float) -> float:
    if not 0 < limit < math.inf:
        return limit
    step = 10.0 ** math.floor(math.log10(limit) - 1)
    return limit // step * step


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
        side.having(name="side", text_size=16.0, tip="The side that the sliders turn")
        side.visible = lambda: bool(session.twin)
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

        slider = Slider.of(VARIABLES[name], lambda: float(self.get(name)), partial(self.put, name), RANGES.get(name))
        return slider.having(height=43.0, text_size=15.0, name=name, show=show, danger=partial(self._danger, name))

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

    def _verdict_color(self) -> Color:
        over = any(game.variables.springk > self._limits["springk"] for game in self.games)
        return style.CORAL if over else style.FAINT

    def _verdict(self) -> str:
        limit = self._limits["springk"]
        if not len(self.games[0].state.strands):
            return "There are no strands yet"
        if limit == math.inf:
            return f"{self._limiting_stepper} holds at any stiffness"
        where = f"above {format_number(limit)} N/m" if limit else "at this damping"
        return f"{self._limiting_stepper} is unstable {where}"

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


def _three_digits(frequency: float) -> float:
    return float(f"{frequency:.3g}")


class FrequencySlider(Slider):
    """It is marked with the structure's own lowest frequencies."""

    def __init__(self, panel: VariablesPanel) -> None:
        get, put = lambda: float(panel.get("shakefreq")), partial(panel.put, "shakefreq")
        super().__init__("Frequency", get, put, LOWEST, VARIABLES["shakefreq"].high, logarithmic=True)
        self.marks: dict[float, bool] = {}  # frequencies, and whether shaking from side to side excites each
        self.remark = ""
        self.tip = "Click a mark to shake at it. Shaking from side to side cannot find a hollow one."

    def mark(self, analysis: Future[Modes]) -> None:
        try:
            modes = analysis.result()
        except NoModes as reason:
            self.marks, self.remark = {}, f"{reason}, so there are no marks."
            return
        self.marks, self.remark = {}, "Marks are the structure's own frequencies."
        for frequency, sideways in zip(map(_three_digits, modes.frequencies), modes.sideways, strict=True):
            if VARIABLES["shakefreq"].low <= frequency <= self.high and len(self.marks) < MARKS:
                self.marks[frequency] = self.marks.get(frequency, False) or bool(sideways > EXCITED)
        if not self.marks:
            above = modes.frequencies[modes.frequencies > self.high]
            self.remark = f"Its lowest frequency is {above[0]:.3g} Hz, off the scale." if len(above) else "It is slack."
        if not self.pressed:
            self.low = LOWEST if min(self.marks, default=LOWEST) >= LOWEST else VARIABLES["shakefreq"].low

    def x_of(self, frequency: float) -> float:
        return self.track.x + self.track.width * self.share_of(frequency)

    def value_at(self, share: float) -> float:
        """To three digits, since a peak can be a few hundredths wide."""
        share = min(max(share, 0.0), 1.0)
        gaps = {mark: abs(self.share_of(mark) - share) * self.track.width for mark in self.marks}
        if gaps and min(gaps.values()) <= SNAP:
            return min(gaps, key=gaps.__getitem__)
        return _three_digits(self.low * (self.high / self.low) ** share)

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button == "left" and pointer.y < self.track.y - 6 and self.marks:
            nearest = min(self.marks, key=lambda mark: abs(self.x_of(mark) - pointer.x))
            if abs(self.x_of(nearest) - pointer.x) < 18:
                self.put(nearest)
                return False
        return super().on_press(pointer)

    def on_key(self, chord: str) -> bool:
        """An arrow key stops at a mark on its way."""
        before, handled = self.get(), super().on_key(chord)
        low, high = sorted((before, self.get()))
        if chord in ("left", "right") and (passed := [mark for mark in self.marks if low < mark < high]):
            self.put(min(passed, key=lambda mark: abs(mark - before)))
        return handled

    def draw(self, canvas: Canvas) -> None:
        (x, top, _, _), track, value = self.rect, self.track, self.get()
        taken = canvas.text(f"Shaking at {value:g} Hz", x, top + 9, 16, style.INK, bold=True)
        remark = canvas.shorten(self.remark, self.rect.width - taken - 16, 13)
        canvas.text(remark, self.rect.right, top + 9, 13, style.FAINT, align="right")
        y, free_from = track.centre[1], -math.inf
        self.draw_track(canvas)
        for frequency, excited in self.marks.items():
            at, words = self.x_of(frequency), f"{frequency:g}"
            color = MARK if excited else fade(MARK, 0.6)
            canvas.disc(at, y, 7.5, color)
            if not excited:
                canvas.disc(at, y, 5, style.PAPER)
            half = canvas.measure(words, 13, bold=True) / 2
            if at - half > free_from:
                canvas.text(words, at, y - 21, 13, color, align="centre", bold=True)
                free_from = at + half + 4
        self.draw_knob(canvas)


def _inputs(game: Game) -> list[object]:
    """All that the frequencies depend on. Swaying changes none of it."""
    balls, strands, variables = game.state.balls, game.state.strands, game.variables
    pins = balls.position[balls.pinned]
    layout = (pins - pins[:1]).round(3) + 0.0
    columns = strands.ends, strands.rest, balls.mass, balls.carried_mass, balls.pinned, balls.normal.any(axis=1), layout
    return [variables.springk, variables.gravity, variables.loadstiffen, *(values.tobytes() for values in columns)]


class FrequencyBar(Dock):
    """It appears when a scene is first shaken, and stays, so that the layout does not jump as `shake` passes 0."""

    def __init__(self, session: TwinSession, panel: VariablesPanel, console: ConsoleView) -> None:
        self._session, self._panel, self._console = session, panel, console
        self.slider = FrequencySlider(panel)
        self._shaken: object = None  # the last level that was shaken
        self._analysed: object = None  # the inputs of the last analysis
        self._analysis: Future[Modes] | None = None  # while it is under way
        self._age = math.inf
        super().__init__([self.slider])
        self.visible = self._is_wanted

    def _is_wanted(self) -> bool:
        if any(game.variables.shake for game in self._session.games):
            self._shaken = self._session.game.level
        return self._shaken is self._session.game.level

    def update(self, dt: float) -> None:
        game, self._age = self._panel.games[0], self._age + dt
        if self._analysis and self._analysis.done():
            self.slider.mark(self._analysis)
            self._analysis, self._age = None, 0.0
        elif not self._analysis and self._age > PAUSE:
            # With no marks, retry now and then: a structure that was toppling may have come to rest.
            inputs = _inputs(game)
            if inputs != self._analysed or (not self.slider.marks and self._age > RETRY_AFTER):
                worker = Worker("modes")  # a large structure takes many frames' time
                self._analysed, self._analysis = inputs, worker.submit(analysis_of(game))
                worker.close()
        super().update(dt)

    def take_room(self, room: Rect) -> Rect:
        """It sits below the open console, so that the marks stay in view while variables are typed."""
        self.rect = room._replace(y=max(room.y, self._console.depth), height=BAR_HEIGHT)
        return room.overlap(room._replace(y=self.rect.bottom))

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.slider.arrange(canvas, self.rect.inset(14, 5))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect.inset(-0.5), style.PAPER)
        canvas.fill(self.rect.place(self.rect.width, 2, 0, 1), style.INK)
        super().draw(canvas)
