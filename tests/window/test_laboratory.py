"""The laboratory, by mouse and keys in the real window."""

import csv
import doctest
import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from goo.cli import main
from goo.game.game import Game
from goo.game.state import Mode
from goo.level.reader import load_level
from goo.physics.steppers import STEPPERS
from goo.screens.common.instruments.logbook import COLUMNS, EXACT
from goo.ui import now
from goo.variables import STEPPER_NAMES

MANUAL = Path(__file__).parents[2] / "docs" / "laboratory.md"


@pytest.fixture
def lab(driver):
    driver.app.open_lab()
    driver.frames()
    return driver.screen


def open_scene(driver, name):
    driver.screen.open_scene(load_level(name))
    driver.frames(2)


def stroke(driver, *points, side=0):
    camera = driver.screen.view.panes[side].camera
    driver.drag(*(driver.at(point, camera) for point in points))


def choose(driver, choice, option):
    driver.click(driver.find(choice).slots[option].centre)


def slide(driver, name, value):
    slider = driver.find(name)
    driver.click((slider.track.x + slider.track.width * slider.share_of(value), slider.track.centre[1]))


def count(pixels, rect, color):
    """Pixels of a colour in a part of a 1280x720 window."""
    x, y, width, height = map(round, rect)
    return int((np.abs(pixels[y : y + height, x : x + width] - np.array(color[:3]) * 255).max(axis=2) < 40).sum())


def test_from_the_title_to_a_scene_and_back(driver):
    driver.app.open_title()
    driver.click("Laboratory")
    assert driver.game.level.name == "Sandbox"
    driver.click("Scenes")
    driver.click("Pendulum")
    assert driver.game.level.name == "Pendulum" and driver.shows("height (m)")
    driver.key("Escape")
    driver.click("Leave")
    assert type(driver.screen).__name__ == "TitleScreen"


def test_goo_of_any_kind_never_runs_out_and_one_undo_takes_it_back(driver, lab):
    driver.click("vine")
    stroke(driver, (3, 3), (1.15, 1.2))
    state = driver.game.state
    assert (driver.game.kinds[state.balls.kind[3]].name, state.balls.mode[3]) == ("vine", Mode.ATTACHED)
    driver.key("z")
    assert (len(driver.game.state.balls), len(driver.game.state.strands)) == (3, 3)
    driver.click(driver.at((3, -0.3)))
    assert driver.shows("Something solid is in the way") and len(driver.game.state.balls) == 3


def test_a_strand_through_a_crate_is_refused_whole(driver, lab):
    open_scene(driver, "crates")
    driver.key("4")
    stroke(driver, (0.5, 1), (3.5, 1))
    assert driver.shows("Something solid is in the way") and len(driver.game.state.balls) == 3


def test_the_scene_goes_to_the_editor_whose_trial_has_the_plots_too(driver, lab):
    stroke(driver, (3, 3), (1.15, 1.2))
    driver.key("e", "F5", "o")
    assert type(driver.screen).__name__ == "TrialScreen" and len(driver.game.state.strands) == 5
    assert driver.shows("Energy (J)")


def test_a_pendulum_is_built_lengthened_thrown_and_cut(driver, lab):
    driver.key("space", "5")
    driver.click(driver.at((3, 6)))
    driver.click("Particle")
    driver.click(driver.at((3, 5)))
    driver.click("Strand")
    stroke(driver, (3, 6), (3, 5))
    balls, strands, tick = driver.game.state.balls, driver.game.state.strands, driver.game.state.tick
    assert balls.pinned[3:].tolist() == [True, False] and strands.ends[3].tolist() == [3, 4]
    driver.click("Step one tick")
    assert driver.game.state.tick == tick + 1

    driver.key("space", "7")
    stroke(driver, (3, 5.5), (4, 5.5), (5.4, 5.5))
    driver.wait(1.2)
    assert 1.7 < strands.rest[3] == approx(6 - balls.position[4, 1], abs=0.03)

    driver.key("1")
    driver.press(driver.at(balls.position[4]))
    for x in 3.15, 3.3, 3.45, 3.6:
        driver.move(driver.at((x, balls.position[4, 1])))
    driver.release()
    assert balls.velocity[4, 0] > 1 and len(strands) == 4

    driver.key("6")
    stroke(driver, (1.5, 5.6), (5, 5.6))
    driver.click(driver.at((3, 6)))
    assert len(driver.game.state.strands) == 3 and driver.game.state.balls.mode[3] == Mode.GONE


def test_marbles_crates_and_shapes_are_dropped_and_saved_as_they_stand(driver, lab, capsys):
    driver.key("8")
    driver.press(driver.at((5, 4)))
    driver.wait(0.8)
    driver.release()
    driver.key("space", "9")
    stroke(driver, (2, 2), (3.5, 3))
    driver.click(driver.at((-6, 6)))
    driver.key("0")
    for corner in (-3, 3), (-1, 3), (-2, 5), (-3, 3):
        driver.click(driver.at(corner))
    stroke(driver, (0, 5), (2, 5), (2, 6), (1, 5.5), (0, 6), (0, 5.05))
    assert driver.game.state.bodies.area == approx([1.5, 0.64, 2, 1.5], rel=0.05)
    for corner in (3, 5), (5, 6.5), (5, 5), (3, 6.5), (3, 5):
        driver.click(driver.at(corner))
    assert driver.shows("crosses or touches itself")
    driver.key("6")
    driver.click(driver.at((-6, 6)))
    driver.key("space")
    driver.wait(0.3)

    driver.key("Escape")
    driver.click("Leave")
    driver.click("Save")
    stood = driver.game.state.copy()
    driver.type("Junk yard")
    driver.key("Return")
    assert type(driver.screen).__name__ == "TitleScreen"
    file = driver.app.profile.levels_folder / "junk-yard.yaml"
    assert main(["check", str(file)]) == 0
    start = Game(load_level(file)).state
    assert len(start.balls) > 5 and start.balls.position == approx(stood.balls.position, abs=1e-4)
    assert start.bodies.velocity == approx(stood.bodies.velocity[[0, 2, 3]], abs=1e-4)


def test_a_crate_is_lifted_by_its_corner_on_both_sides_and_an_undo_lets_go(driver, lab):
    open_scene(driver, "crates")
    driver.key("b")
    driver.press(driver.at((2.2, 6.25), lab.view.panes[1].camera))
    driver.move(driver.at((5, 7), lab.view.panes[1].camera))
    driver.wait(3)
    for game in lab.session.games:
        assert game.state.bodies.position[7] == approx([5, 7 - 0.36], abs=0.12), "it hangs under the hand"
    driver.key("z")
    driver.wait(0.5)
    driver.release()
    for game in lab.session.games:
        assert game.state.bodies.position[7] == approx([1.97, 6], abs=0.02)


def test_saving_over_a_file_asks_and_keeps_it(driver, lab):
    file = driver.app.profile.levels_folder / "sandbox.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("# mine")
    driver.key("ctrl+s", "Return")
    assert file.read_text() == "# mine"
    driver.click("Replace it")
    assert load_level(file).name == "Sandbox" and file.with_suffix(".yaml.bak").read_text() == "# mine"


def test_sliders_and_console_keep_in_step_and_the_red_mark_is_right(driver, lab):
    open_scene(driver, "cantilever")
    slide(driver, "gravity", 5)
    assert driver.game.variables.gravity == approx(5, abs=0.3)
    assert now(driver.find("springk").danger) == np.inf
    driver.console("stepper euler; springkf 10")
    driver.wait(1)
    assert (driver.find("stepper").get(), driver.find("springkf").get()) == ("euler", 10)
    mark = now(driver.find("springk").danger)
    assert driver.shows(f"Euler is unstable above {mark:g} N/m")
    driver.console(f"restart; springk {mark}")
    driver.wait(3)
    assert driver.game.status == "playing"
    driver.console(f"springk {1.25 * mark}")
    driver.until(lambda: driver.shows("Euler blew up"), 6)


def test_side_by_side_takes_one_input_and_outlives_a_blow_up(driver, lab):
    driver.click("Side by side")
    choose(driver, "left stepper", "euler")
    choose(driver, "right stepper", "verlet")
    stroke(driver, (2.5, 3), (1.15, 1.2), side=1)
    left, right = lab.session.games
    assert len(left.state.strands) == len(right.state.strands) == 5
    pixels = driver.pixels()
    for pane in lab.view.panes:
        x, y = map(round, driver.at(pane.game.state.balls.position[[2, 3]].mean(axis=0), pane.camera))
        assert pixels[y - 2 : y + 3, x - 2 : x + 3].max(axis=2).min() < 140, "the new strand is drawn on both sides"

    choose(driver, "side", "right")
    slide(driver, "gravity", 20)
    assert left.variables.gravity == 10 and right.variables.gravity > 19
    choose(driver, "side", "both")
    slide(driver, "springk", 1e7)
    driver.wait(1)
    assert (left.status, right.status) == ("unstable", "playing") and right.time > left.time + 0.8
    driver.until(lambda: driver.shows("Blew up at"), 4)
    driver.frames()
    driver.click("stepper verlet")
    driver.wait(0.5)
    assert left.time == right.time and left.status == "playing"
    driver.key("b")
    assert len(lab.view.panes) == 1


def test_the_exact_spring_keeps_up_when_the_ball_is_pulled_running_or_paused(driver, lab):
    open_scene(driver, "spring")
    for paused in False, True:
        lab.session.paused = paused
        driver.press(driver.at(driver.game.state.balls.position[1]))
        driver.move(driver.at((0.3, 1)))
        driver.wait(0.5)
        driver.release()
        assert driver.game.state.balls.position[1] == approx([0, 1], abs=0.02)
        lab.session.paused = False
        driver.wait(0.6)
        height, exact = lab.instruments.logs[0].latest[[COLUMNS["height"], EXACT]]
        assert height > 2 and exact == approx(height, abs=1e-3)
    driver.key("space")
    x, y = driver.at((1.5, exact))
    assert count(driver.pixels(), (x - 25, y - 25, 50, 50), (0.84, 0.2, 0.42)) > 150


def test_plots_and_overlays_work_in_a_level_and_agree_with_the_csv(driver, tmp_path):
    from goo.screens.common.instruments import overlays
    from goo.screens.common.instruments.panel import ENERGY_COLORS

    screen = driver.play("pendulum")
    driver.key("o")
    driver.wait(0.3)
    driver.console("restart; step 90")
    instruments, balls = screen.docks[0], driver.game.state.balls
    assert main(["run", "pendulum", "--seconds", "1.5", "--csv", str(tmp_path / "a.csv"), "--watch", "bob"]) == 0
    written = np.array(list(csv.reader((tmp_path / "a.csv").read_text().splitlines()))[1:], float)
    assert instruments.logs[0].rows(np.arange(1, 91))[:, :5] == approx(written[1:, 1:], abs=1e-7)

    pixels, plot = driver.pixels(), instruments.energy_plot
    for column, tick in (0, 50), (2, 50), (3, 70):
        x, y = plot.x_of(tick / 60), plot.y_of(written[tick, 1 + column])
        assert count(pixels, (x - 2, y - 2, 5, 5), ENERGY_COLORS[column]), "the line is where the axes say"
    assert not count(pixels, screen.room, overlays.WEIGHT) + count(pixels, screen.room, overlays.VELOCITY)
    for name in overlays.OVERLAYS:
        driver.click(name)
    x, y = driver.at(balls.position[1])
    pixels = driver.pixels()
    assert count(pixels, (x - 4, y + 14, 8, 60), overlays.WEIGHT) > 10
    assert count(pixels, (x - 130, y - 130, 260, 260), overlays.VELOCITY) > 10

    driver.click("Choose")
    driver.click(driver.at(balls.position.mean(axis=0)))
    assert driver.shows("force (N)") and driver.shows(" ms · tick ")
    driver.key("o")
    assert screen.room == driver.app.canvas.area


def test_the_manuals_stepper_appears_in_the_console_and_here(driver, lab):
    (example,) = re.findall(r"^```python\n(.*?)^```", MANUAL.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    try:
        exec(example, {})
        open_scene(driver, "spring")
        assert "leapfrog" in lab.shell.complete("stepper le").candidates
        driver.until(lambda: driver.click("stepper") or driver.game.variables.stepper == "leapfrog", 0.3)
        driver.wait(2)
        height, exact = lab.instruments.logs[0].latest[[COLUMNS["height"], EXACT]]
        assert height == approx(exact, abs=1e-4)
        # Leapfrog is stable while h·ω < 2.
        assert 0.75 < now(driver.find("springk").danger) / (2 * 480) ** 2 < 1
    finally:
        driver.app.open_title()
        del STEPPERS["leapfrog"]
        STEPPER_NAMES.remove("leapfrog")


def test_the_manuals_command_prints_what_is_shown(capsys):
    line, shown = re.search(r"^\$ goo (.*)\n((?:[^`].*\n)+)", MANUAL.read_text("utf-8"), re.MULTILINE).groups()
    assert main(line.split()) == 0
    assert doctest.OutputChecker().check_output(shown, capsys.readouterr().out, doctest.ELLIPSIS)


def test_everything_is_within_reach_in_a_small_window_with_large_text(driver, lab):
    driver.app.profile.settings.text_size = 1.5
    open_scene(driver, "spring")
    driver.key("b", "2")
    driver.frames(2)
    names = "Shape", "Scenes", "Side by side", "Centre of mass", "Choose", "Undo", "Pause", "bomb", "right stepper"
    for name in names:
        widget = driver.find(name)
        assert lab.surface.root.path_to(*widget.rect.centre)[0] is widget, name
