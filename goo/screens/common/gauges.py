"""What the HUD shows of a level: its goals, the moves and time so far, and sliders for the tuning that it invites."""

from collections.abc import Callable
from functools import partial

from goo.console.shell import Shell
from goo.game.game import Game
from goo.physics.table import NONE
from goo.screens.common.goal_displays import GoalDisplay, goal_displays
from goo.screens.common.hud_widgets import Gauge
from goo.screens.common.medals import aim_of
from goo.screens.common.timeline import clock_text
from goo.ui import Label, Panel, Scroll, Slider, Widget, style
from goo.variables import VARIABLES

MOST_GAUGES = 3  # more goals than this share one gauge
IN_WORDS = {"springk": "springk (stiffness)", "springkf": "springkf (friction)"}


def level_gauges(game: Callable[[], Game]) -> list[Widget]:
    """`game` is asked every frame, since a restart replaces it."""
    return [*_goal_gauges(game), *_effort_gauges(game)] if game().has_goal else []


def _goal_gauges(game: Callable[[], Game]) -> list[Widget]:
    goals = game().level.goals
    if len(goals) <= MOST_GAUGES:
        return [_goal_gauge(game, shown) for shown in goal_displays(game().level)]

    def met() -> str:
        return f"{game().state.goals.met.sum()} / {len(goals)}"

    return [Gauge("flag", met, "Goals met", lambda: game().won, 23).having(lively=True)]


def _goal_gauge(game: Callable[[], Game], shown: GoalDisplay) -> Gauge:
    gauge = Gauge(shown.icon, lambda: shown.progress(game()), shown.tip, lambda: shown.is_met(game()), shown.text_size)
    return gauge.having(lively=shown.lively)


def _effort_gauges(game: Callable[[], Game]) -> list[Widget]:
    medals = game().level.medals

    def moves() -> str:
        state = game().state
        return str(state.moves if state.won_tick == NONE else state.won_moves)

    def time() -> str:
        state = game().state
        return clock_text(state.tick if state.won_tick == NONE else state.won_tick, tenths=False)

    def tip(name: str) -> str:
        return name.capitalize() + (f". A medal for {aim}" if (aim := aim_of(medals, name)) else "")

    return [Gauge("moves", moves, tip("moves")), Gauge("clock", time, tip("time"))]


def tuning_panel(shell: Shell) -> Widget:
    def get(name: str) -> float:
        return float(shell.game.variables[name])

    def put(name: str, value: float) -> None:
        shell.session.set(name, value)
        shell.last_set = name

    sliders = [
        Slider.of(VARIABLES[name], partial(get, name), partial(put, name), limits).having(
            text_size=16.0, text=IN_WORDS.get(name, name), name=name
        )
        for name, limits in shell.game.level.tuning.items()
    ]
    title = Label("Yours to turn", style.SMALL, style.FAINT, bold=True)
    return Panel(title, Scroll(*sliders, gap=6), padding=15, gap=2).having(width=280)
