"""How goals and medals are shown and worded."""

from typing import Any, ClassVar

from goo import registry
from goo.game.game import Game
from goo.level.model import Goal, Level, Marks
from goo.numerals import format_number
from goo.screens.common.time_control import clock_text
from goo.variables import TICKS_PER_SECOND

MEDAL_ICONS = {"balls": "balls", "moves": "moves", "time": "clock"}


class GoalDisplay:
    """A goal's feature subclasses this in its `hud` module."""

    subject: ClassVar[type[Goal]]
    icon: ClassVar[str]
    text_size: ClassVar[float] = 23
    lively: ClassVar[bool] = False  # its gauge jumps when it changes

    def __init__(self, row: int, goal: Any) -> None:
        self.row, self.goal = row, goal

    @property
    def tip(self) -> str:
        raise NotImplementedError

    def is_met(self, game: Game) -> bool:
        return any(game.state.goals.met.tolist()[self.row : self.row + 1])  # the game may already be another level's

    def has_appeared(self, game: Game) -> bool:
        return self.goal.when not in game.environment.triggers or game.is_on(self.goal.when)

    def progress(self, game: Game) -> str:
        raise NotImplementedError

    def why_lost(self, game: Game) -> tuple[str, str] | None:
        """A heading and a sentence, if it can explain why a game in which it is unmet is lost."""
        return None


def goal_displays(level: Level) -> list[GoalDisplay]:
    displays = {display.subject: display for display in registry.subclasses("hud", GoalDisplay)}
    return [displays[type(goal)](row, goal) for row, goal in enumerate(level.goals)]


def aim_of(medals: Marks, name: str) -> str:
    """What a medal asks for, or nothing if the level has no such medal.

    >>> aim_of(Marks(time=42), "time"), aim_of(Marks(time=325), "time")
    ('42 s or less', '5:25 or less')
    """
    if (target := getattr(medals, name)) is None:
        return ""
    if name == "time" and target >= 60:
        return f"{clock_text(round(target * TICKS_PER_SECOND), tenths=target % 1 != 0)} or less"
    s = "s" * (target != 1)
    ending = {"balls": f"ball{s} or more", "moves": f"move{s} or fewer", "time": "s or less"}[name]
    return f"{format_number(target)} {ending}"
