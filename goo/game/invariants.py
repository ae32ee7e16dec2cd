"""What the rules and the renderer count on in a state, beyond what each column declares."""

import numpy as np

from goo.game.state import Mode, State
from goo.physics.table import NONE


def dangling_reference(state: State) -> str | None:
    """The name of a reference that leads nowhere, among those that no column can declare."""
    balls, count = state.balls, len(state.balls)
    if ((balls.mode == Mode.WALKING) & ((balls.behind == NONE) | (balls.ahead == NONE))).any():
        return "a walker's strand"
    if not all(type(ball) is int and 0 <= ball < count for ball in state.names.values()):
        return "a ball's id"
    return None


def broken_invariant(state: State) -> str | None:
    """A clause that says what is wrong with a state whose references are sound, if anything is."""
    bodies, corners = state.bodies, state.corners
    if state.moves < 0 or not NONE <= state.won_tick <= state.tick:
        return "a state is out of place"
    outline_starts = np.flatnonzero(np.diff(corners.outline, prepend=-2, append=-2))
    outlined = np.bincount(corners.body, minlength=len(bodies)) > 0
    if (np.diff(outline_starts) < 3).any() or not (outlined | (bodies.radius > 0)).all():
        return "a body has no shape"
    return None
