"""What every tool is, and what it works with. Tools need no window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from goo.errors import GooError
from goo.game import actions
from goo.game.actions import Action, AddBall, Move
from goo.game.rules.building import OBSTRUCTED
from goo.game.session import Session
from goo.geometry import Point
from goo.level import limits
from goo.level.checks import polygon_flaw
from goo.level.model import Polygon
from goo.level.shapes import centre, signed_area
from goo.physics.bodies import nearest_body
from goo.screens.common.instruments.picking import Touch
from goo.screens.editor.making import BODY_DENSITY

IN_THE_WAY = f"{OBSTRUCTED}."


@dataclass
class Bench:
    """What every tool works with."""

    session: Session
    act: Callable[[Sequence[Action]], object]
    kind: str = "common"

    def add_ball(self, touch: Touch, kind: str | None = None, bare: bool = False) -> int:
        if not self.has_room(touch.at):
            raise GooError(IN_THE_WAY)
        self.act([AddBall(*touch.at, kind or self.kind, bare)])
        return len(self.session.game.state.balls) - 1

    def add_body(self, outline: Sequence[Point]) -> None:
        if flaw := polygon_flaw(Polygon(tuple(outline))):
            raise GooError(f"{flaw[0].partition(',')[0].rstrip('.')}.")
        if len(outline) > limits.BODY_CORNERS:
            raise GooError(f"A body may have {limits.BODY_CORNERS} corners at most.")
        if self.session.game.terrain.contains(np.array([centre(Polygon(tuple(outline)))])).any():
            raise GooError(IN_THE_WAY)
        mass = max(BODY_DENSITY * abs(signed_area(np.array(outline))), 1.0)
        self.act([actions.AddBody(tuple(outline), float(f"{mass:.2g}"))])

    def has_room(self, at: Point) -> bool:
        game, points = self.session.game, np.array([at])
        return not (game.terrain.contains(points)[0] or nearest_body(game.state, points)[0][0] < 0)


@dataclass
class Guide:
    """What a tool wants drawn."""

    balls: list[int] = field(default_factory=list)
    strand: tuple[int, ...] | None = None
    path: list[Point] = field(default_factory=list)
    ghost: str | None = None  # the kind of ball that would be made at the pointer
    label: str = ""


class Tool:
    uses_kind = False

    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    def press(self, touch: Touch) -> bool:
        """Returns whether it has a use for the drag. If not, that moves the view."""
        return True

    def drag(self, touch: Touch) -> None: ...

    def hold(self, touch: Touch, dt: float) -> None:
        """Every frame while the button is down."""

    def release(self, touch: Touch) -> None: ...

    def give_up(self) -> bool:
        """Drop what is half done. Returns whether there was any such thing."""
        return False

    def steer(self, move: Move) -> Move:
        return move

    def guide(self, touch: Touch) -> Guide:
        return Guide()
