"""numpy discards whatever is raised while it probes an operand, so a Ctrl-C is lost if Python code runs then."""

import sys

import numpy as np
import pytest

from goo.game.state import Mode
from goo.physics.solver.constraints import Pair


@pytest.mark.parametrize("code", [Mode.HELD, Pair.PARTS])
def test_arithmetic_with_a_code_runs_no_python(code):
    calls, column = [], np.arange(5)
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        equal, total = column == code, column + code
    finally:
        sys.setprofile(None)
    assert calls == []
    assert (equal.argmax(), total[0]) == (3, 3)
