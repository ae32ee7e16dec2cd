"""What the laboratory's tools work on: a running session, which they change only through actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from goo.errors import GooError
from goo.game.actions import Action, AddBall, AddBody
from goo.game.rules.building import OBSTRUCTED
from goo.game.session import Session
from goo.geometry import Point
from goo.level import limits
from goo.level.checks import polygon_flaw
from goo.level.shapes import Polygon, centre, signed_area
from goo.physics.bodies import nearest_body
from goo.screens.common.instruments.picking import GameCursor
from goo.screens.common.tools import Guide, Tool, ToolContext
from goo.screens.common.tools.shapes import body_mass

IN_THE_WAY = f"{OBSTRUCTED}."


@dataclass
class LabContext(ToolContext):
    session: Session
    act: Callable[[Sequence[Action]], object]
    kind: str = "common"

    def add_ball(self, at: Point, kind: str | None = None, bare: bool = False) -> int:
        if not self.has_room(at):
            raise GooError(IN_THE_WAY)
        self.act([AddBall(*at, kind or self.kind, bare)])
        return len(self.session.game.state.balls) - 1

    def guide_for(self, item: Polygon, dragging: bool) -> Guide:
        return Guide([*item.points, item.points[0]])

    def add(self, item: Polygon) -> None:
        """Add a body with this outline."""
        if flaw := polygon_flaw(item):
            raise GooError(f"{flaw[0].partition(',')[0].rstrip('.')}.")
        if len(item.points) > limits.BODY_CORNERS:
            raise GooError(f"A body may have {limits.BODY_CORNERS} corners at most.")
        if self.session.game.terrain.contains(np.array([centre(item)])).any():
            raise GooError(IN_THE_WAY)
        self.act([AddBody(item.points, body_mass(abs(signed_area(np.array(item.points)))))])

    def has_room(self, at: Point) -> bool:
        game, points = self.session.game, np.array([at])
        return not (game.terrain.contains(points)[0] or nearest_body(game.state, points)[0][0] < 0)


# In its guides, a ghost is the name of a kind, and a target is the rows of one ball or of a strand's two ends.
LabTool = Tool[LabContext, GameCursor]
