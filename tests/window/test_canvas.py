"""The canvas and its lettering, by their pixels."""

import string

import numpy as np
import pytest

from goo.graphics import gl, lettering
from goo.graphics.canvas import Rect, retained
from goo.level.kinds import LOOKS
from goo.ui import keys

WHITE = (1.0, 1.0, 1.0, 1.0)


@pytest.mark.parametrize("scale", [1.0, 1.5, 3.0])
def test_a_disc_has_its_area_and_an_edge_one_pixel_wide_at_any_scale(canvas, paint, scale):
    cover = paint(lambda: canvas.disc(50, 45, 30, WHITE), scale=scale)
    assert cover.sum() == pytest.approx(np.pi * (30 * scale) ** 2, rel=0.005)
    assert ((cover > 0.02) & (cover < 0.98)).sum() == pytest.approx(2 * np.pi * 30 * scale, rel=0.2)


@pytest.mark.parametrize("scale", [1.0, 1.13])
def test_a_large_translucent_panel_shows_no_seams(canvas, paint, scale):
    cover = paint(lambda: canvas.panel(Rect(10.3, 10.6, 320, 230), (1, 1, 1, 0.5), 20), scale=scale)
    assert np.ptp(cover[22:230, 22:320]) == 0
    assert cover[100, 100] == pytest.approx(0.5, abs=0.01)


def test_clipping_and_fading(canvas, paint):
    def draw():
        with canvas.clipped(Rect(10, 20, 30, 40)), canvas.faded(0.5):
            canvas.fill(canvas.area, WHITE)

    cover = paint(draw, scale=2)
    assert cover[40:120, 20:80] == pytest.approx(0.5, abs=0.01)
    assert np.count_nonzero(cover) == 80 * 60


def test_draw_calls_do_not_grow_with_what_is_drawn(canvas, paint):
    def draw():
        for row in range(100):
            canvas.panel(Rect(0, row, 50, 20), WHITE)
            canvas.text(f"line {row}", 0, row)
        canvas.polyline(np.random.default_rng(0).uniform(0, 9, (2000, 2)), WHITE)

    before = gl.tally["draws"]
    paint(draw)
    assert gl.tally["draws"] == before + 1


def test_a_retained_drawing_runs_once_and_looks_the_same_wherever_it_is_repeated(canvas, paint):
    runs = []

    @retained
    def card(canvas, words):
        runs.append(words)
        canvas.panel(Rect(10, 10, 320, 230), (1, 1, 1, 0.5))  # so large that it takes two shaders
        return canvas.text(words, 20, 40)

    def shifted():
        with canvas.faded(1.0, dx=7):
            assert card(canvas, "one") == canvas.measure("one")

    first = paint(lambda: card(canvas, "one"))
    assert first.any() and (paint(lambda: card(canvas, "one")) == first).all()
    assert paint(shifted)[:, 7:] == pytest.approx(first[:, :-7], abs=0.01)
    assert runs == ["one"]
    assert (paint(lambda: card(canvas, "two")) != first).any()
    paint(lambda: card(canvas, "one"), scale=2)
    assert runs == ["one", "two", "one"], "edges are a pixel wide, so another scale needs other rows"


def test_a_drawing_that_clips_or_shows_a_texture_is_not_retained(canvas, paint):
    runs, texture = [], gl.Texture.of(np.full((1, 1, 4), 255, np.uint8))

    @retained
    def clipping(canvas):
        runs.append("clip")
        with canvas.clipped(Rect(0, 0, 5, 5)):
            canvas.fill(Rect(0, 0, 50, 50), WHITE)

    @retained
    def picture(canvas):
        runs.append("picture")
        canvas.picture(texture, Rect(0, 0, 5, 5))

    for draw in (clipping, picture) * 2:
        assert paint(lambda draw=draw: draw(canvas)).sum() == pytest.approx(25, abs=1)
    texture.release()
    assert runs == ["clip", "picture"] * 2


def test_every_sign_of_the_games_own_has_ink_and_looks_like_no_other(canvas, paint):
    signs = string.ascii_letters + string.digits + string.punctuation + "·²°×…←→↑↓éÄñç"
    assert lettering.covers(signs)
    covers = [paint(lambda sign=sign: canvas.text(sign, 4, 20, 30), (48, 48)) for sign in signs]
    assert min(cover.sum() for cover in covers) > 8
    assert len({cover.tobytes() for cover in covers}) == len(signs)


def test_other_scripts_come_from_the_system_the_right_way_up(canvas, paint):
    cover = paint(lambda: canvas.text("Г", 10, 40, 60), (80, 80))
    assert cover[:40].sum() > 1.3 * cover[40:].sum() > 0


def test_text_stays_inside_its_measured_width_and_fixed_pitch_is_fixed(canvas, paint):
    columns = np.flatnonzero(paint(lambda: canvas.text("Wobbly tower", 20, 30, 40, bold=True)).any(axis=0))
    assert (columns[0], columns[-1]) == pytest.approx((20, 20 + canvas.measure("Wobbly tower", 40, bold=True)), abs=3)
    assert len({canvas.measure(text, fixed=True) for text in ("iiii", "WWWW", "a b.", "ñçé°")}) == 1


@pytest.mark.parametrize("width", [3, 60, 200])
def test_wrapping_loses_nothing_and_fits(canvas, width):
    text = "Goo attaches only to a structure.\n\n/a/very/long/path/with/no/spaces/in/it.yaml"
    lines = canvas.wrap(text, width)
    assert "".join(lines).replace(" ", "") == "".join(text.split())
    assert all(canvas.measure(line) <= width or len(line) == 1 for line in lines)


def test_a_full_atlas_starts_afresh(canvas, paint, monkeypatch):
    monkeypatch.setattr(lettering, "CELLS_A_ROW", 3)
    paint(lambda: canvas.text("abcdefghijkl", 0, 20))
    assert paint(lambda: canvas.text("l", 5, 20)).sum() > 8


def test_every_icon_that_is_named_exists_and_every_icon_has_ink(canvas, paint):
    named = {each.icon for each in vars(keys).values() if isinstance(each, keys.Shortcut) and each.icon}
    assert named | {f"look-{look}" for look in LOOKS} <= lettering.icon_drawings().keys()
    for name in lettering.icon_drawings():
        assert paint(lambda name=name: canvas.icon(name, 16, 16, 24, WHITE), (32, 32)).sum() > 20, name
