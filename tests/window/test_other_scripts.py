"""Text that the game's own lettering does not cover. The fonts are those that scripts/launch.py installs."""

import os
import subprocess
import sys
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from goo.characters import graphemes
from goo.graphics import canvas as canvas_module
from goo.graphics import gl, line_textures, shaping
from goo.level.reader import load_level
from goo.ui import TextField
from tests.window.building import YARD, write_level

HEBREW, ARABIC, JAPANESE, RUSSIAN = SCRIPTS = "שלום עולם", "ابن برجا", "塔を建てよう", "Строй башню"
PERSIAN = "می\u200cخواهم"  # with a joiner that Python calls unprintable
SIZE = 44


@pytest.fixture
def written(canvas, paint):
    def written(text, x=10, **options):
        return paint(lambda: canvas.text(text, x, 45, SIZE, **options), (400, 90))

    return written


def pieces(cover):
    """The ink between blank columns, from the left."""
    inked = np.pad((cover > 0.5).any(axis=0), 1)
    edges = np.flatnonzero(np.diff(inked)).reshape(-1, 2)
    return [cover[:, left:right] for left, right in edges]


def top(piece):
    return np.flatnonzero((piece > 0.5).any(axis=1))[0]


@pytest.mark.parametrize("fixed", [False, True])
def test_hebrew_reads_from_the_right(written, fixed):
    last, first = pieces(written("לם", fixed=fixed))
    assert top(first) < top(last) - 4, "lamed is the one letter that rises above the rest"


def test_a_hebrew_sentence_ends_at_the_left_though_it_begins_in_latin(written):
    stop, *_, latin = pieces(written("I שלום."))
    assert stop.sum() < latin.sum() / 3


@pytest.mark.parametrize("bold", [False, True])
def test_arabic_is_joined(written, bold):
    assert len(pieces(written("سلسبيل", bold=bold))) == 1
    assert len(pieces(written("\u200c".join("سلسبيل"), bold=bold))) > 3


def test_japanese_is_not_boxes(written):
    assert len({written(letter).tobytes() for letter in JAPANESE}) == len(JAPANESE)


def test_an_emoji_keeps_its_colours(canvas, paint):
    def draw():
        canvas.text("🤩", 10, 45, SIZE)
        canvas.flush()
        colors.append(gl.read_pixels((0, 0, 80, 90)).astype(int))

    colors = []
    paint(draw, (80, 90))
    assert np.count_nonzero(colors[0][..., 0] - colors[0][..., 2] > 120) > SIZE**2 / 3, "yellow"


@pytest.mark.parametrize("text", SCRIPTS)
def test_a_line_fills_its_measured_width(canvas, written, text):
    columns = np.flatnonzero(written(text, bold=True).any(axis=0))
    assert (columns[0], columns[-1]) == pytest.approx((10, 10 + canvas.measure(text, SIZE, bold=True)), abs=SIZE / 5)


def test_a_long_line_has_no_seams_and_costs_only_what_shows(canvas, written):
    rule = "ـ" * 2000  # the stroke that joins Arabic letters
    written("a")
    before = gl.tally["objects"]
    cover = written(rule, x=-2 * 3 * line_textures.TILE + 200)
    assert gl.tally["objects"] == before + 2
    assert cover.sum(axis=0).min() > 0.9 * cover.sum(axis=0).max() > 2


def test_textures_of_lines_long_unseen_are_released(written, monkeypatch):
    monkeypatch.setattr(line_textures, "MOST_TEXELS", 50_000)
    first = written("Ж 0")
    before = gl.tally["objects"]
    for number in range(60):
        written(f"Ж {number}")
    assert gl.tally["objects"] < before + 15
    assert np.array_equal(written("Ж 0"), first)


@pytest.mark.parametrize(
    "text", ["\u200d", "Ж\ud800\x00", "Ж\u2028Ж\n", "a" + "\u0301" * 300, "\u202eab\u2069", "\U0010ffff"]
)
def test_odd_text_stays_one_line_with_a_caret_for_each_place(canvas, written, text):
    assert not written(text)[-10:].any()
    assert all(0 <= canvas.caret(text, count) <= canvas.measure(text) + 1 for count in range(len(text) + 1))


def test_a_system_without_its_usual_font_uses_the_others(written, monkeypatch):
    monkeypatch.setattr(shaping, "SANS", ["No Such Font"])
    monkeypatch.setattr(shaping, "_fonts", cache(shaping._fonts.__wrapped__))
    assert "DejaVu Sans" in shaping._fonts().families[False]
    assert written(RUSSIAN).any()


def test_without_skia_unknown_letters_are_question_marks(written, monkeypatch):
    monkeypatch.setattr(canvas_module, "can_shape", lambda: False)
    assert np.array_equal(written("a塔"), written("a?"))


# Carets.


@pytest.mark.parametrize(("text", "way"), [(HEBREW + " ", -1), ("السلام لا", -1), (JAPANESE, 1), (RUSSIAN + " ", 1)])
def test_the_caret_goes_from_end_to_end_the_way_that_the_line_reads(canvas, text, way):
    carets = [canvas.caret(text, count, SIZE) for count in range(len(text) + 1)][::way]
    assert all(right > left + 2 for left, right in pairwise(carets))
    assert (carets[0], carets[-1]) == pytest.approx((0, canvas.measure(text, SIZE)), abs=2)


def test_the_caret_turns_round_inside_a_word_of_the_other_direction(canvas):
    text = "load אבג now"
    steps = np.diff([canvas.caret(text, count, fixed=True) for count in range(len(text) + 1)])
    assert np.sign(steps).tolist() == [1] * 6 + [-1, -1] + [1] * 4


# Wrapping.


@pytest.mark.parametrize("width", [80, 100, 130])
def test_japanese_is_wrapped_between_letters_but_not_at_the_wrong_side_of_a_sign(canvas, width):
    text = "Goo で塔を建てよう。「グー」をつないで、パイプまで届けよう。"
    lines = canvas.wrap(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(canvas.measure(line) <= width and line[0] not in "。、」ー" and line[-1] != "「" for line in lines)
    assert lines[0].startswith("Goo で")


def test_no_letter_is_parted_from_its_accents(canvas):
    text = "שָׁלוֹם👍🏽"
    assert [line.lstrip("\u200f") for line in canvas.wrap(text, 1)] == graphemes(text)


def test_every_line_of_a_hebrew_paragraph_reads_from_the_right(canvas, written):
    *_, last = canvas.wrap("משחק שקוראים לו\u00a0כך III.", canvas.measure("משחק שקוראים לו\u00a0כך") + 1)
    stop, *letters = pieces(written(last))
    assert len(letters) == 3 and stop.sum() < letters[0].sum() / 3


@pytest.mark.parametrize("text", SCRIPTS)
def test_shortening_fits(canvas, text):
    short = canvas.shorten(text * 50, 150)
    assert short.endswith("…") and 110 < canvas.measure(short) < 156


# In the program.


def type_text(driver, text):
    """xdotool would have to change the keyboard's layout for each letter."""
    for letter in text:
        driver.window.dispatch_event("on_text", letter)


def test_the_console_takes_joiners_deletes_whole_letters_and_keeps_wide_ones_in_the_window(driver):
    console = driver.play(YARD).console
    driver.key("F1")
    driver.wait(1)
    type_text(driver, PERSIAN + "👍🏽")
    driver.key("BackSpace")
    assert console.editor.text == PERSIAN
    console.write(JAPANESE * 40)
    rows = [row for row, _ in reversed(console.visible_rows())][1:]
    assert "".join(rows).replace(" ", "") == JAPANESE * 40
    assert max(driver.app.canvas.measure(row, 15.5, fixed=True) for row in rows) < 1280


def test_a_hebrew_title_is_edited_where_it_is_clicked(driver, tmp_path):
    path = write_level(tmp_path, YARD.replace("Yard", HEBREW))
    driver.app.open_editor(path)
    driver.frames()
    field = next(each for each in driver.widgets() if isinstance(each, TextField) and each.get() == HEBREW)
    start = field.well.right - 8, field.well.centre[1]
    driver.click(start)
    driver.pixels()
    driver.click(start)
    driver.pixels()
    driver.key("Left", "Left")
    type_text(driver, "ו")
    driver.key("Return", "ctrl+s")
    assert load_level(path).name == HEBREW[:2] + "ו" + HEBREW[2:]


def test_signs_are_drawn_in_silence_with_fonts_and_with_none(window, tmp_path):
    signs = "".join(f"\n  - {{at: [{3 * index - 5}, 0], text: {text}}}" for index, text in enumerate(SCRIPTS))
    level, pictures = write_level(tmp_path, f"{YARD}signs:{signs}"), []
    (bare := tmp_path / "fonts.conf").write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    for environment in ({}, {"FONTCONFIG_FILE": str(bare)}):
        command = [sys.executable, "-m", "goo", "shot", level, tmp_path / "shot.png", "--size", "480x270"]
        ended = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=120)
        assert (ended.returncode, ended.stderr) == (0, "")
        pictures.append((tmp_path / "shot.png").read_bytes())
    assert pictures[0] != pictures[1]
