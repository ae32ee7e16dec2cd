"""A shaking table: every pinned ball moves from side to side by `shake`, `shakefreq` times a second."""

import math

from goo.arrays import Bools
from goo.game.rules.scene import Scene
from goo.game.state import State
from goo.variables import TICK

RAMP = 0.2  # m/s at which the amplitude follows `shake`: a jump would strike the structure like a hammer


def shaken(state: State) -> Bools:
    """Sticky goo that has pinned itself to the terrain stays with the terrain."""
    return state.balls.pinned & state.balls.active & ~state.balls.gripping


def shake_offset(state: State) -> float:
    return state.shake_amplitude * math.sin(math.tau * state.shake_phase)


def shake_velocity(scene: Scene) -> float:
    """The engine holds pins still within a tick, so their own column says zero."""
    state = scene.state
    return state.shake_amplitude * math.tau * scene.variables.shakefreq * math.cos(math.tau * state.shake_phase)


def shake_pins(scene: Scene) -> None:
    """The phase is summed tick by tick, not taken from the clock, so a change of frequency makes no jump."""
    state, wanted = scene.state, scene.variables.shake
    if not (wanted or state.shake_amplitude):
        return
    before, amplitude = shake_offset(state), state.shake_amplitude
    state.shake_amplitude = min(max(wanted, amplitude - RAMP * TICK), amplitude + RAMP * TICK)
    state.shake_phase = (state.shake_phase + scene.variables.shakefreq * TICK) % 1 if state.shake_amplitude else 0.0
    state.balls.position[shaken(state), 0] += shake_offset(state) - before
