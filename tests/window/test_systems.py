"""Windows and macOS, as far as their events can be simulated: each mixin over a stand-in for pyglet's window."""

import importlib
import signal
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from goo.app.systems import macos, windows
from goo.errors import GooError
from goo.graphics.context import opening_window
from tests.window.building import ABOVE_LEFT, ABOVE_RIGHT, YARD, build


class Recorder:
    def __init__(self):
        self.events = []
        self._event_handlers = {
            windows.WM_KEYDOWN: lambda message, code, details: self.dispatch_event("on_key_press", code, 0),
            windows.WM_CHAR: lambda message, code, details: self.dispatch_event("on_text", chr(code)),
        }

    def dispatch_event(self, *event):
        self.events.append(event)


# The first window.


@pytest.mark.parametrize(
    ("screen", "density"),
    [((1920, 1080), 1.0), ((1920, 1080), 1.25), ((1920, 1080), 1.5), ((1366, 768), 1.25), ((2560, 1440), 2.0)],
)
@pytest.mark.parametrize("taskbar_on_top", [False, True])
def test_the_first_window_and_its_title_bar_keep_clear_of_the_taskbar(window, screen, density, taskbar_on_top):
    from goo.app.platform_window import first_area

    taskbar, title_bar = round(48 * density), 31 * density  # as in Windows 11
    highest, free_height = taskbar * taskbar_on_top, screen[1] - taskbar
    left, top, width, height = first_area((0, highest, screen[0], free_height), density)
    assert highest <= top - title_bar and top + height <= highest + free_height
    assert 0 < left < left + width < screen[0]
    assert width / height == pytest.approx(16 / 9, abs=0.01)
    assert height == 720 * density or height > 0.8 * free_height


def test_while_the_window_is_being_moved_only_drawn_frames_are_shown(window, monkeypatch):
    flips = []
    monkeypatch.setattr(window, "flip", lambda: flips.append(1))
    pyglet.app.event_loop._blocking_timer()  # what Windows calls for as long as the title bar is held
    assert flips == []


def test_a_context_too_old_for_the_windows_own_shaders_gets_the_plain_message(window):
    from pyglet.graphics.shader import Shader

    with pytest.raises(GooError, match=r"needs OpenGL 3\.3"), opening_window():
        Shader("#version 990 core\nvoid main() {}", "vertex")


# Windows' keys.


class Keyboard:
    """The part of user32 that turns keys into text, where an accent waits for the next key to be translated."""

    def __init__(self):
        self.window = type("Window", (windows.WindowsWindow, Recorder), {})()
        self.held, self.accent = set(), ""

    def GetKeyState(self, key):
        return -128 if key in self.held else 0

    def ToUnicode(self, *_):
        self.accent = ""

    def press(self, scan_code, text, dead=False, repeat=False):
        details = scan_code << 16 | repeat * windows.REPEAT
        text, self.accent = self.accent + text, text * dead
        self.window._event_handlers[windows.WM_KEYDOWN](windows.WM_KEYDOWN, 0, details)
        message, halves = windows.WM_DEADCHAR if dead else windows.WM_CHAR, text.encode("utf-16-le")
        for code in memoryview(halves).cast("H"):
            self.window._event_handlers[message](message, code, details)

    @property
    def outcome(self):
        """How often the console key came, and what was typed."""
        events = self.window.events
        return events.count(("on_console_key",)), "".join(event[1] for event in events if event[0] == "on_text")


@pytest.fixture
def keyboard(monkeypatch):
    keyboard = Keyboard()
    monkeypatch.setattr(windows, "_user32", lambda: keyboard)
    return keyboard


@pytest.mark.parametrize(("sign", "dead"), [("`", False), ("²", False), ("ё", False), ("^", True)])
def test_windows_console_key_types_nothing_and_spoils_no_letter(keyboard, sign, dead):
    keyboard.press(0x29, sign, dead)
    keyboard.press(0x29, sign, dead, repeat=True)
    keyboard.press(0x16, "u")
    assert keyboard.outcome == (1, "u")


@pytest.mark.parametrize(("held", "sign"), [(0x10, "~"), (0x12, "\\")])
def test_windows_console_key_types_with_shift_or_altgr(keyboard, held, sign):
    keyboard.held.add(held)
    keyboard.press(0x29, sign)
    assert keyboard.outcome == (0, sign)


def test_windows_types_what_takes_two_halves(keyboard):
    keyboard.press(0, "𠮷a😀")
    assert keyboard.outcome == (0, "𠮷a😀")


# A Mac's window.


class RetinaWindow(Recorder):
    """Like pyglet's, it tells its size in pixels and takes it in points."""

    _nswindow = SimpleNamespace(backingScaleFactor=lambda: 2.0)
    points = (1000, 600)

    def get_size(self):
        return 2 * self.points[0], 2 * self.points[1]

    def set_fullscreen(self, fullscreen, width=None, height=None):
        if fullscreen:
            self.windowed, self.points = self.get_size(), (1440, 900)
        else:
            self.points = width or self.windowed[0], height or self.windowed[1]


class TextView:
    """Where a Mac keeps a dead key's accent."""

    empty_string = marked = ""

    def hasMarkedText(self):
        return bool(self.marked)

    def inputContext(self):
        return self

    def discardMarkedText(self):
        self.marked = ""

    def setString_(self, text):
        pass


@pytest.fixture
def mac():
    window = type("Window", (macos.MacWindow, RetinaWindow), {})()
    window._nsview = SimpleNamespace(_textview=TextView())
    return window


def test_a_retina_window_comes_back_from_full_screen_as_it_was(mac):
    mac.set_fullscreen(True)
    mac.set_fullscreen(False)
    assert mac.points == (1000, 600)


def test_a_macs_wheel_turns_the_way_that_others_do(mac):
    delta_y = 2.0  # toward the top of a list; pyglet passes on its negative
    mac.dispatch_event("on_mouse_scroll", 5, 6, 0.0, -delta_y)
    assert mac.events == [("on_mouse_scroll", 5, 6, 0.0, delta_y)]


@pytest.mark.parametrize(
    ("iso", "code", "shift", "opens"),
    [(False, 0x32, False, True), (True, 0x0A, False, True), (True, 0x32, False, False), (False, 0x32, True, False)],
)
def test_a_macs_console_key_is_found_by_its_place(mac, monkeypatch, iso, code, shift, opens):
    event = SimpleNamespace(type=lambda: 10, keyCode=lambda: code, modifierFlags=lambda: shift << 17)
    monkeypatch.setattr(macos, "_application", lambda: SimpleNamespace(currentEvent=lambda: event))
    monkeypatch.setattr(macos, "_keyboard_is_iso", lambda: iso)
    mac._nsview._textview.marked = "^"
    typing = [("on_text", "§"), ("on_key_press", None, 0)]
    for each in typing:
        mac.dispatch_event(*each)
    assert (mac.events, mac._nsview._textview.marked) == (([("on_console_key",)], "") if opens else (typing, "^"))


@pytest.mark.parametrize(("agrees", "killed", "reply"), [(False, False, 0), (True, False, 1), (False, True, 1)])
def test_a_mac_is_told_whether_it_may_terminate(mac, monkeypatch, agrees, killed, reply):
    methods, handlers = {}, {}
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    delegate = SimpleNamespace(method=lambda encoding: lambda function: methods.update({function.__name__: function}))
    cocoa = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=delegate))
    monkeypatch.setattr(importlib.import_module("pyglet.app"), "cocoa", cocoa, raising=False)
    monkeypatch.setattr(macos, "_application", Mock)
    mac.ask_before_quitting(lambda: agrees)
    if killed:
        handlers[signal.SIGTERM]()
    assert methods["applicationShouldTerminate_"](None, None) == reply


# A Mac's events, in the real program.


def press(driver, name, modifiers=0):
    driver.window.dispatch_event("on_key_press", getattr(pyglet.window.key, name), modifiers)


def test_one_cmd_z_undoes_one_move_though_no_release_comes(driver):
    driver.play(YARD)
    build(driver, ABOVE_RIGHT)
    build(driver, ABOVE_LEFT)
    press(driver, "LCOMMAND", pyglet.window.key.MOD_COMMAND)
    press(driver, "Z", pyglet.window.key.MOD_COMMAND)
    driver.wait(1)
    assert driver.game.state.moves == 1


def test_a_key_that_comes_up_under_cmd_does_not_stick(driver):
    from goo.ui import keys

    driver.play(YARD)
    press(driver, "W")
    assert driver.app.input.holds(keys.WHISTLE)
    press(driver, "LCOMMAND", pyglet.window.key.MOD_COMMAND)
    assert not driver.app.input.holds(keys.WHISTLE)


def test_cmd_q_asks_about_unsaved_work(driver, monkeypatch):
    driver.app.open_editor()
    monkeypatch.setattr(type(driver.screen), "has_unsaved_work", True)
    assert not driver.app.may_terminate()
    driver.frames()
    assert driver.app.running and driver.shows("Save first?")


def test_cmd_q_keeps_open_settings(driver):
    driver.app.open_settings()
    driver.app.profile.settings.music_volume = 0.25
    assert driver.app.may_terminate()
    driver._start()  # a Mac would end the process here, with no chance to close the program
    assert driver.app.profile.settings.music_volume == 0.25


def test_a_trackpad_scrolls_the_console_by_as_much_as_a_wheel(driver):
    console = driver.play(YARD).console
    driver.key("F1")
    for number in range(100):
        console.write(str(number))
    driver.wait(1)
    for across, notches in [(0.0, 0.05)] * 40 + [(1.0, 0.0)] * 3:
        driver.window.dispatch_event("on_mouse_scroll", 300, 700, across, notches)
    assert console.scrolled == 2 * 3
