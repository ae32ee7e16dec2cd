import json
import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from goo.console.commands import COMMANDS
from goo.game.events import EventType
from goo.game.history.playback import Playback
from goo.game.history.replay import read_replay
from goo.level.catalog import bundled
from goo.variables import VARIABLES
from tests.console.scenes import FALLING, YARD, Console


def ball(console, name):
    return next(ball for ball in console.game.report()["balls"] if ball["id"] == name)


def test_a_wait_holds_back_the_rest_of_its_line_but_not_other_lines(console):
    console.type("wait 0.5; gravity 3")
    console.frames(30)
    console.type("drag 2")
    assert (console.game.variables.gravity, console.game.variables.drag) == (10, 2)
    console.frames(1)
    assert console.game.variables.gravity == 3
    assert not console.shell.busy


def test_lines_that_take_time_queue_up(console):
    console.type("wait 0.5")
    assert "waits for the running script" in console.type("wait 0.25")
    console.finish()
    assert console.game.state.tick == 45


def test_stop_ends_all_that_waits(console):
    console.type("wait 1; gravity 3")
    console.type("wait 1; gravity 4")
    console.run("stop; wait 0.1")
    assert (console.game.state.tick, console.game.variables.gravity) == (6, 10)


@pytest.mark.parametrize(
    "jump", [lambda c: c.type("restart"), lambda c: c.session.restart(), lambda c: c.session.seek(2)]
)
def test_a_script_stops_when_the_player_leaves_its_timeline(console, jump):
    console.type("wait 0.5; gravity 3")
    console.frames(10)
    jump(console)
    console.frames(40)
    assert console.game.variables.gravity == 10
    assert "has stopped" in console.said[-1]


def test_a_script_goes_on_after_its_own_restart(console):
    console.run("restart; wait 0.1; restart; wait 0.2; gravity 3")
    assert (console.game.state.tick, console.game.variables.gravity) == (12, 3)


def test_a_typed_step_pauses_and_hands_over_its_events():
    console = Console(FALLING + "bounds: [-1, -1, 1, 1]")
    console.type("step; step 59")
    console.frames(5)
    assert console.game.state.tick == 60
    assert EventType.FELL in [event.what for event in console.shell.take_events()]
    assert console.shell.take_events() == []
    assert "at most 3600" in console.refusal("step 1e6")
    console.type("pause")
    console.frames(5)
    assert console.game.state.tick == 65


def test_a_move_typed_while_paused_waits_for_the_game_to_run(console):
    assert "waits for the game to run" in console.type("pause; place 1.1 0 from top")
    console.frames(60)
    assert console.game.state.moves == 0
    console.run("pause")
    assert console.game.state.moves == 1


def test_wait_until_ends_at_its_limit_or_its_condition(console):
    console.run("wait until won 0.5")
    assert console.game.state.tick == 30
    falling = Console(FALLING)
    falling.run("wait until still 1")  # at rest on its first tick, but not still
    assert falling.game.time == 1
    floating = Console(FALLING, {"gravity": 0})
    floating.run("wait until still")
    assert floating.game.time < 1


def test_place_names_its_node_and_undo_and_redo_take_it_away_and_back(console):
    console.run("place 1.1 0 common from top as side")
    offset = [a - b for a, b in zip(ball(console, "side")["at"], ball(console, "top")["at"], strict=True)]
    assert offset == pytest.approx([1.1, 0], abs=0.02)
    console.run("undo")
    assert len(console.game.state.strands) == 3
    assert console.type("undo") == "Nothing to undo."
    console.run("redo")
    assert len(console.game.state.strands) == 5


def test_the_pointer_carries_a_ball_at_ten_metres_a_second():
    console = Console(FALLING, {"gravity": 0})
    console.run("grab 0 0 marble")
    start = console.game.time
    console.run("move 3 4")
    assert console.game.time - start == pytest.approx(0.5, abs=1.5 / 60)
    assert math.dist(ball(console, "marble")["at"], (3, 4)) < 1e-9
    console.run("release")
    assert ball(console, "marble")["state"] == "loose"


def test_pluck_moves_a_vine():
    console = Console(YARD.replace("count: 5", "kind: vine, count: 3"))
    console.run("place 1.1 0 from top as vine; pluck vine; place -1.1 0 from top")
    assert ball(console, "vine")["at"][0] < -0.9
    assert console.game.state.moves == 3


def test_the_script_keeps_the_pointer_while_it_holds_a_ball():
    console = Console(FALLING, {"gravity": 0})
    console.type("wait 0.1; grab 0 0; wait 0.5; release; wait 0.5")
    steering = []
    for _ in range(3):
        steering.append(console.shell.steering)
        console.frames(25)
    assert steering == [False, True, False]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("place 5 5", "would not attach at (5, 5)"),
        ("place 1 1 comon", "Did you mean 'common'?"),
        ("place 1 1 from tpo", "Did you mean 'top'?"),
        ("place 1 1 from", "Write it as: place X Y"),
        ("place 1e30 0", "A coordinate is a number from"),
        ("grab 7 7", "no ball to pick up"),
        ("pluck top", "cannot be picked up"),
        ("release", "no ball in hand"),
        ("wait -1", "SECONDS is a number from 0"),
        ("wait until dawn", "wait until won|still"),
        ("step 1.5", "whole number"),
        ("restart now", "Write it as: restart"),
        ("load nowhere", "no level or file"),
        ("dump no/folder.json", "no folder"),
        ("dump .", "it is a folder"),
        ("dump " + "x" * 5000, "Cannot write"),
        ("exec ''", "not the name of a file"),
    ],
    ids=lambda text: text[:24],
)
def test_a_command_that_fails_says_why_and_ends_its_line(console, line, message):
    assert message in console.refusal(f"{line}; gravity 3")
    assert console.game.variables.gravity == 10


def test_load_takes_names_and_paths_with_spaces(console, tmp_path):
    first = bundled()[0]
    assert first.name in console.type("levels")
    console.run(f"load {first.name}")
    assert console.game.level.name == first.title
    (tmp_path / "my own.yaml").write_text(YARD)
    console.run("load my own.yaml")
    assert console.game.level.name == "Yard"


def test_a_broken_level_leaves_the_running_one(console, tmp_path):
    (tmp_path / "broken.yaml").write_text("balls: [{at: here}]")
    game = console.game
    console.type("load broken.yaml")
    assert "broken.yaml:1" in console.errors[0]
    assert console.game is game


def test_dump_and_record_write_the_state_and_the_way_to_it(console, tmp_path):
    console.run("wait 0.2; springk 2000; wait 0.2; dump state.json; record play.gooreplay")
    assert json.loads((tmp_path / "state.json").read_text()) == console.game.report()
    playback = Playback(read_replay(tmp_path / "play.gooreplay"))
    playback.play_to_end()
    assert playback.game.report() == console.game.report()


@pytest.mark.parametrize("line", ["dump mine.yaml", "record mine.goo"])
def test_output_never_replaces_a_level_or_a_script(console, tmp_path, line):
    file = tmp_path / line.split()[1]
    file.write_text("hours of work")
    assert "Will not write over" in console.refusal(line)
    assert file.read_text() == "hours of work"


WORDS = [
    *COMMANDS,
    *VARIABLES,
    "from",
    "as",
    "until",
    "won",
    "top",
    "vine",
    "0",
    "-1",
    "2",
    "1e999",
    ";",
    "=",
    '"',
    "#",
]


@settings(
    derandomize=True, max_examples=300, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.sampled_from(WORDS) | st.text(st.characters(exclude_characters="/\\~"), max_size=3), max_size=6))
def test_no_line_raises(console, words):
    line = " ".join(words)
    assert 0 <= console.shell.complete(line).start <= len(line)
    console.type(line)
    console.frames(1)
    console.type("stop; reset")
    assert not console.shell.busy


@pytest.mark.parametrize(
    ("lines", "springk"),
    [
        ("load soft.yaml; springk 500; load plain.yaml", 3000),
        ("load soft.yaml; springk 500; load also-soft.yaml", 3000),
        ("load soft.yaml; springk 500; restart", 500),
        ("load soft.yaml; springk 500; load soft.yaml", 500),
        ("load soft.yaml; springk 50; load plain.yaml", 50),
        ("load plain.yaml; springk 500; load soft.yaml; load plain.yaml", 500),
    ],
)
def test_invited_tuning_stays_with_its_level_and_other_tuning_comes_along(console, tmp_path, lines, springk):
    for name in ("plain", "soft", "also-soft"):
        tuning = "tuning: {springk: [100, 4000]}" * ("soft" in name)
        (tmp_path / f"{name}.yaml").write_text(f"name: {name}\nballs: [{{at: [0, 0]}}]\n{tuning}")
    console.run(f"drag 1; {lines}")
    assert (console.game.variables.springk, console.game.variables.drag) == (springk, 1)
    assert console.shell.last_set == (None if springk == 3000 else "springk")
