"""The drop-down console."""

import subprocess

import pytest
from pyglet.libs.x11 import xlib

from goo.game.explanation import as_settings
from goo.screens.common.console_view import ERROR
from goo.ui import clipboard
from tests.window.building import ABOVE_RIGHT, WIDE, YARD, build, free_ball

# X11's numbers for keys, which name their places whatever is printed on them.
LEFT_OF_1, S_KEY, V_KEY = "49", "39", "55"


@pytest.fixture
def layout(driver):
    def switch(name):
        driver.key("shift")  # the first key from xdotool's keyboard would bring its own layout back
        subprocess.run(["setxkbmap", name], check=True, timeout=120)
        driver.end_xdotool()
        # pyglet never tells Xlib of a new layout, so do what starting the game under it would have done.
        event = xlib.XMappingEvent(type=xlib.MappingNotify, display=driver.window._x_display, count=248)
        event.request, event.first_keycode = xlib.MappingKeyboard, 8
        xlib.XRefreshKeyboardMapping(event)
        driver.frames()

    yield switch
    switch("us")


@pytest.mark.parametrize(("name", "letter"), [("us", "s"), ("fr", "s"), ("de", "s"), ("ru", "ы")])
def test_the_key_left_of_1_opens_and_shuts_it_and_spoils_no_letter(driver, layout, name, letter):
    screen = driver.play(YARD)
    layout(name)
    driver.key(LEFT_OF_1, S_KEY)
    assert screen.console.is_open
    assert screen.console.editor.text == letter
    driver.key(LEFT_OF_1)
    assert not screen.console.is_open
    assert screen.console.editor.text == letter
    driver.key(V_KEY)
    assert screen.view.stress, "letter shortcuts work on every layout"


@pytest.mark.parametrize(
    ("name", "chords", "text"),
    [
        ("us", ["shift+49", "shift+15"], "~^"),
        ("es", ["108+49"], "\\"),
        ("fr", ["108+16"], "`"),
        ("ru", ["shift+49"], "Ё"),
    ],
)
def test_signs_on_or_like_that_key_are_typed(driver, layout, name, chords, text):
    console = driver.play(YARD).console
    layout(name)
    driver.key("F1", *chords)
    assert (console.is_open, console.editor.text) == (True, text)


def test_letters_typed_into_it_are_not_shortcuts_and_the_game_runs_on(driver):
    screen = driver.play(YARD)
    build(driver, ABOVE_RIGHT)
    driver.key("F1")
    driver.type("rz p fv")
    tick = driver.game.state.tick
    driver.key("BackSpace")
    driver.wait(0.2)
    assert screen.console.editor.text == "rz p f"
    assert (driver.game.state.moves, screen.view.stress) == (1, False)
    assert driver.game.state.tick > tick
    driver.key("Escape")
    assert not screen.console.is_open
    assert screen.surface.dialog is None


def test_the_level_makes_room_for_it_and_then_goes_back(driver):
    screen = driver.play(YARD + "physics: {gravity: 0}\n")
    before = screen.view.camera.visible
    driver.drag(driver.at(free_ball(driver.game)), *[driver.at((-4, 6))] * 12)
    driver.key("F1")
    driver.wait(1)
    (high,) = [at for at in driver.game.state.balls.position if at[1] > 4]
    assert driver.at((0, 7))[1] == pytest.approx(screen.console.depth, abs=1)
    driver.press(driver.at(high))
    assert screen.hands.any_carrying
    driver.release()
    driver.key("F1")
    driver.wait(1)
    assert screen.view.camera.visible == pytest.approx(before)


def test_a_pointer_that_rests_on_it_pans_nothing(driver):
    camera = driver.play(WIDE).view.camera
    driver.key("F1")
    driver.wait(1)
    centre = camera.centre
    driver.move((600, 100))
    driver.wait(1)
    assert camera.centre == centre


def test_with_the_largest_text_a_blow_up_leaves_the_buttons_free(driver):
    driver.app.profile.settings.text_size = 1.5
    driver.play(YARD)
    driver.key("F1")
    driver.type("stepper euler; springk 1e9")
    driver.key("Return")
    driver.until(lambda: driver.shows("Watch again"))
    driver.frames()
    (notice,) = driver.screen.hud.notices.shown
    assert driver.shows("stepper verlet")
    assert notice.rect.bottom < driver.find("Whistle").rect.y
    driver.key("F1", "Escape")
    assert notice not in driver.screen.hud.walk(), "it would peek out behind the menu"


def test_editing_completion_and_history_that_outlives_the_run(driver):
    editor = driver.play(YARD).console.editor
    driver.key("F1")
    driver.type("grav")
    driver.key("Tab")
    driver.type("75")
    driver.key("Left")
    driver.type(".")
    assert editor.text == "gravity 7.5"
    driver.key("Return")
    assert driver.game.variables.gravity == 7.5

    driver.reopen()
    editor = driver.play(YARD).console.editor
    driver.key("F1", "Up")
    assert editor.text == "gravity 7.5"
    driver.key_down("BackSpace")
    driver.wait(1.5)
    driver.key_up("BackSpace")
    assert editor.text == ""


def test_a_bad_value_changes_nothing_and_shows_in_red(driver):
    console = driver.play(YARD).console
    driver.key("F1")
    driver.type("bounce 7")
    driver.key("Return")
    row, color = console.visible_rows()[0]
    assert ("from 0 to 1" in row, color) == (True, ERROR)
    assert driver.game.variables.bounce == 0.15
    driver.wait(0.6)
    top = driver.pixels()[: round(console.depth)].astype(int)
    assert (abs(top - [round(part * 255) for part in ERROR[:3]]).max(axis=2) < 12).sum() > 200


def test_scrollback_by_keys_and_wheel(driver):
    screen = driver.play(YARD)
    console = screen.console
    driver.key("F1")
    driver.type("vars; vars")
    driver.key("Return")
    driver.wait(0.6)
    last, scale = console.visible_rows()[0], screen.view.camera.scale
    driver.key("Prior", "Prior", "Prior")
    assert "Try springk" in console.visible_rows()[-1][0]
    driver.scroll((400, 100), -12)
    driver.wait(0.3)
    assert console.visible_rows()[0] == last
    assert screen.view.camera.scale == scale


def test_nudge_keys_work_with_it_open_or_shut(driver):
    driver.play(YARD)
    driver.key("F1")
    driver.type("springk 2000")
    driver.key("Return", "ctrl+Up")
    assert driver.game.variables.springk == 2500
    driver.key("F1", "bracketleft", "bracketleft")
    assert driver.game.variables.springk == 1500
    assert driver.shows("springk = 1500")


def test_typed_moves_are_not_disturbed_by_the_mouse(driver):
    screen = driver.play(YARD)
    driver.console("place 1.15 1.15")
    driver.move((200, 300))
    driver.until(lambda: not screen.shell.busy)
    assert driver.game.state.moves == 1


def test_paste(driver):
    console = driver.play(YARD).console
    driver.window.set_clipboard_text("drag 1\nbounce 0")
    driver.key("F1", "ctrl+v")
    assert console.editor.text == "drag 1; bounce 0"


def test_paste_gives_up_on_a_clipboard_whose_owner_never_answers(driver, monkeypatch):
    other = xlib.XOpenDisplay(None)
    mute = xlib.XCreateSimpleWindow(other, xlib.XDefaultRootWindow(other), 0, 0, 1, 1, 0, 0, 0)
    xlib.XSetSelectionOwner(other, xlib.XInternAtom(other, b"CLIPBOARD", False), mute, xlib.CurrentTime)
    xlib.XSync(other, False)
    driver.frames()
    monkeypatch.setattr(clipboard, "TIMEOUT", 0.05)
    try:
        assert clipboard.read() == ""
    finally:
        xlib.XCloseDisplay(other)


@pytest.mark.parametrize("blowing_up", ["springk 1e6", "springkf 900"])
def test_a_blow_up_says_why_and_every_cure_on_offer_works(driver, blowing_up):
    def blow_up():
        screen = driver.play(YARD)
        driver.console(f"stepper euler; {blowing_up}")
        driver.until(lambda: driver.game.trouble)
        driver.key("Escape")
        driver.frames(2)
        return screen

    screen = blow_up()
    assert screen.session.paused
    assert driver.shows("Euler blew up")
    cures = [as_settings(cure.changes) for cure in driver.game.trouble.cures]
    assert len(cures) >= 3
    for cure in cures:
        blow_up()
        tick = driver.game.state.tick
        driver.click(cure)
        driver.wait(0.5)
        assert driver.game.status == "playing", cure
        assert driver.game.state.tick > tick + 20
