import math

import pytest

from goo.console.script import parse_script
from goo.console.verify import jittered, play_solution
from goo.level.reader import parse_level
from tests.console.scenes import SOLUTION, YARD


def verdict(tmp_path, script, level=YARD, stepper="verlet", jitter_seed=None):
    (tmp_path / "a.goo").write_text(script)
    return play_solution(parse_level(level), tmp_path / "a.goo", stepper, jitter_seed)


def test_a_win_comes_with_its_score(tmp_path):
    won = verdict(tmp_path, SOLUTION, YARD.replace("time: 30", "time: 0.1"))
    assert (won.won, won.moves, won.medals) == (True, 2, {"balls", "moves"})


@pytest.mark.parametrize(
    ("script", "failure"),
    [
        ("wait 0.5", "not won when the script ended at 0.5 s, with 0 of 1 collected"),
        ("wait 0.1\nplace 6 6", "a.goo:2: The ball would not attach"),
        ("gravity -1", "a.goo:1: A solution cannot set gravity"),
        (SOLUTION + "release", "a.goo:4: There is no ball in hand"),
    ],
)
def test_a_loss_says_why(tmp_path, script, failure):
    assert failure in verdict(tmp_path, script).failure


def test_the_stepper_outranks_the_levels_own(tmp_path):
    stiff = YARD.replace("springkf: 25", "springk: 1e9, stepper: verlet")
    assert verdict(tmp_path, "wait 0.5", stiff, "euler").failure.startswith("blew up")


def test_jitter_fills_a_disc_of_eight_centimetres_and_shifts_the_timing():
    script = parse_script("place 1 2; place 1 2 from top; move 1 2; springk 2000\n" * 100)
    shaken = list(jittered(script, 1))
    targets = [tuple(each.slots.values())[:2] for each in shaken if each.command.role == "move"]
    misses = sorted(math.dist(target, (1, 2)) for target in targets)
    assert len(misses) == 300
    assert 0 < misses[0] < 0.075 < misses[-1] <= 0.08
    assert misses[150] == pytest.approx(0.08 / math.sqrt(2), rel=0.1)
    assert len({each.slots["seconds"] for each in shaken if each.command.name == "wait"}) > 20
    assert shaken == list(jittered(script, 1)) != list(jittered(script, 2))
