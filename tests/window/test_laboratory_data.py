"""Showing resonance and taking data home, by mouse and keys in the real window."""

import csv
import math

import numpy as np
from pytest import approx

from goo.cli import main
from goo.game.measures import analysis_of
from goo.level.reader import load_level, parse_level

THROWN = """
name: "Toss: 1/2"
bounds: [-6, -2, 6, 8]
physics: {gravity: 1, drag: 0}
bodies: [{id: crate, box: {at: [0, 3], size: [2, 2]}, velocity: [0.5, 0], spin: 30}]
"""


def open_lab(driver, level):
    driver.app.open_lab(parse_level(level) if "\n" in level else load_level(level))
    driver.wait(0.5)
    return driver.screen


def columns(file):
    heading, *rows = csv.reader(file.read_text("utf-8").splitlines())
    return dict(zip(heading, np.array([[float(cell or "nan") for cell in row] for row in rows]).T, strict=True))


def test_the_frequency_slider_has_marks_that_can_be_clicked_and_that_follow(driver):
    from goo.screens.lab.variables_panel import MARK

    open_lab(driver, "resonance")
    slider = driver.find("Frequency")
    marks, y = list(driver.until_done(lambda: slider.marks)), slider.track.centre[1]
    assert marks == approx(analysis_of(driver.game)().frequencies[:5], rel=5e-3)
    assert list(slider.marks.values()) == [True] * 4 + [False], "the fifth is the tall tower's bouncing up and down"
    assert driver.pixels()[round(y), round(slider.x_of(marks[1]))] == approx(np.array(MARK[:3]) * 255, abs=3)

    driver.click((slider.x_of(marks[1]) + 9, y - 21))
    assert driver.game.variables.shakefreq == marks[1]
    driver.drag((slider.x_of(marks[1]), y), (slider.x_of(2.5), y))
    assert driver.game.variables.shakefreq == approx(2.5, rel=0.01)
    driver.click((slider.x_of(marks[0]) + 3, y))
    assert driver.game.variables.shakefreq == marks[0]

    driver.console("gravity 40; springk 80000")
    doubled = driver.until_done(lambda: marks[0] not in slider.marks and list(slider.marks))
    assert doubled == approx([2 * mark for mark in marks], rel=0.01)
    driver.key("5")
    driver.click(driver.at(driver.game.state.balls.position[driver.game.state.names["tall15"]]))
    driver.until_done(lambda: doubled[0] not in slider.marks)
    assert next(iter(slider.marks)) == approx(2 * marks[1], rel=0.01), "pinned at the top, the tall one is not lowest"


def test_the_slider_comes_with_the_shaking_and_says_why_it_has_no_marks(driver):
    lab = open_lab(driver, "sandbox")
    assert not driver.shows("Frequency")
    driver.console("shake 0.1")
    assert "Nothing is joined to a pin" in driver.until_done(lambda: driver.find("Frequency").remark)
    driver.console("shake 0")
    assert driver.shows("Frequency")
    lab.open_scene(load_level("spring"))
    driver.frames()
    assert not driver.shows("Frequency")


def test_a_body_is_plotted_and_its_plots_are_saved(driver, tmp_path):
    from goo.screens.common.instruments.panel import SIDES

    lab = open_lab(driver, THROWN)
    driver.click("Plots")
    driver.click("Choose")
    driver.click(driver.at((0.2, 3)))
    driver.wait(1.5)
    driver.click("angle")
    plot, pixels = lab.instruments.probe_plot, driver.pixels()
    x, y = round(float(plot.x_of(1.0))), round(float(plot.y_of(30.0)))
    assert driver.shows("angle (deg)") and pixels[y, x, 0] > 0.6 * 255 * SIDES[0][1][0], "it has its past too"

    driver.click("CSV")
    ticks = driver.game.state.tick
    driver.key("Return")
    file = driver.app.profile.folder / "plots" / "toss-1-2-1.csv"
    table = {name: values[-80:] for name, values in columns(file).items()}
    time = table["time (s)"]
    assert driver.shows(str(file)) and time == approx(np.arange(ticks - 79, ticks + 1) / 60)
    assert table["x crate (m)"] == approx(0.5 * time) and table["angle crate (deg)"] == approx(30 * time)
    assert table["height crate (m)"] == approx(3 - time**2 / 2)
    assert table["speed crate (m/s)"] == approx([math.hypot(0.5, each) for each in time])

    first = file.read_bytes()
    driver.click("CSV")
    driver.type(f"{tmp_path}/nowhere/a")
    driver.key("Return")
    assert driver.shows("there is no folder")
    driver.click("Cancel")
    driver.click("CSV")
    driver.type("toss-1-2-1")
    driver.key("Return")
    assert file.read_bytes() == first
    driver.click("Replace it")
    assert file.read_bytes().startswith(first) and file.read_bytes() != first


def test_both_sides_are_saved_and_agree_with_the_command_line(driver, tmp_path):
    open_lab(driver, "resonance")
    driver.key("b", "space")
    driver.console("restart; step 30")
    driver.click("CSV")
    driver.type(str(tmp_path / "both.csv"))
    driver.key("Return")
    saved = columns(tmp_path / "both.csv")
    for side, stepper in ("left", "verlet"), ("right", "euler"):
        flags = f"--seconds 0.5 --set stepper={stepper} --watch tall15.x --watch tall15.speed --csv"
        assert main(["run", "resonance", *flags.split(), str(tmp_path / "run.csv")]) == 0
        for name, values in list(columns(tmp_path / "run.csv").items())[1:]:
            assert saved[f"{side} {name}"][-30:] == approx(values[1:]), name


def test_the_slider_moves_down_for_the_console_even_where_that_leaves_the_scene_no_room(driver):
    lab = open_lab(driver, "resonance")
    driver.key("F1")
    driver.wait(1)
    slider = driver.find("Frequency")
    assert slider.rect.y >= lab.console.depth > 0
    driver.app.profile.settings.text_size = 1.5
    driver.key("F1", "b", "F1")
    for _ in range(5):
        driver.wait(0.1)
        assert driver.pixels().std() > 10
