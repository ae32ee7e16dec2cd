"""The widget set, by mouse alone and by keyboard alone."""

from types import SimpleNamespace

import pytest

from goo.app.window import FEWEST_UNITS, canvas_scale
from goo.numerals import parse_number
from goo.screens.screen import Screen
from goo.ui import Button, Choice, Panel, Scroll, Slider, TextField, Toggle
from goo.variables import VARIABLES
from tests.window.driver import close_by_its_button


@pytest.fixture
def form(driver):
    form = SimpleNamespace(on=False, springk=3000.0, stepper="euler", mass=1.0, pressed=[])

    def bound(name, parse=lambda value: value, show=lambda value: value):
        return lambda: show(getattr(form, name)), lambda value: setattr(form, name, parse(value))

    screen = Screen(driver.app.services)
    items = [Button(f"Item {number}", lambda number=number: form.pressed.append(number)) for number in range(20)]
    items[1].enabled = False
    panel = Panel(
        Toggle("Lamp", *bound("on")),
        Slider.of(VARIABLES["springk"], *bound("springk"), (100, 1e6)),
        Choice("Stepper", ["euler", "verlet"], *bound("stepper")),
        TextField("Mass", *bound("mass", parse_number, str)),
        Scroll(*items),
    )
    screen.add(panel.having(width=360))
    driver.app.show(screen)
    driver.frames()
    return form


def test_by_mouse(driver, form):
    driver.click("Lamp")
    driver.click(driver.find("springk").track.centre)
    driver.click(driver.find("Stepper").slots["verlet"].centre)
    for item in ("Item 0", "Item 1"):
        driver.click(item)
    driver.drag("Item 2", "Item 3")
    driver.scroll("Item 2", -30)
    driver.click("Item 19")
    assert (form.on, form.stepper, form.pressed) == (True, "verlet", [0, 19])
    assert form.springk == pytest.approx(10_000, rel=0.03), "the middle of a logarithmic track"


def test_by_keyboard(driver, form):
    driver.key("Down", "space", "Down", "Right", "Down", "Left", "Tab")
    driver.type("2,5")
    driver.key("Tab", "Return", "Down", "Return")
    assert (form.on, form.stepper, form.mass, form.pressed) == (True, "verlet", 2.5, [0, 2])
    assert form.springk > 3000
    driver.key(*["Up"] * 6)
    last = driver.find("Item 19")
    assert last.focused, "the focus goes round"
    assert last.rect.bottom < driver.app.canvas.area.bottom, "and the list scrolls after it"


def test_a_text_field_refuses_bad_input_in_words_and_esc_takes_it_back(driver, form):
    driver.click("Mass")
    driver.type("heavy")
    driver.key("Return")
    assert driver.shows("'heavy' is not a number")
    screen = driver.screen
    driver.key("Escape")
    assert (form.mass, driver.screen) == (1.0, screen)


def test_a_dialog_takes_all_input(driver, form):
    answers = []
    driver.screen.ask(
        "Sure?", "Quite sure?", ("Yes", lambda: answers.append(True)), ("No", lambda: answers.append(False))
    )
    driver.click((640, 40))
    driver.key("Right", "Return")
    assert (answers, form.on, driver.screen.surface.dialog) == ([False], False, None)


def test_closing_the_window_asks_a_screen_with_unsaved_work_wherever_it_is_in_the_stack(driver):
    class Unsaved(Screen):
        has_unsaved_work = True

        def confirm_leaving(self, proceed):
            self.ask("Unsaved", "Leave all the same?", ("Leave", proceed))

    driver.app.show(Unsaved(driver.app.services))
    driver.app.push(Screen(driver.app.services))
    close_by_its_button(driver.window, driver.window._window)
    driver.frames()
    assert driver.app.running
    driver.click("Leave")
    assert not driver.app.running


def test_text_size_makes_widgets_larger(driver, form):
    def pixels_high():
        driver.frames()
        return driver.find("Item 0").rect.height * driver.app.canvas.scale

    usual = pixels_high()
    driver.app.profile.settings.text_size = 1.4
    assert pixels_high() == pytest.approx(usual * 1.4)


@pytest.mark.parametrize("pixels", [(640, 360), (800, 1200), (1280, 720), (3840, 2160), (5120, 1440)])
@pytest.mark.parametrize("density", [1, 2])
def test_there_is_always_room_for_the_smallest_layout(pixels, density):
    scale = canvas_scale(pixels, density, text_size=2)
    assert all(size / scale > least - 1e-6 for size, least in zip(pixels, FEWEST_UNITS, strict=True))


@pytest.mark.parametrize("name", [name for name, variable in VARIABLES.items() if variable.choices is None])
def test_arrow_keys_take_any_variables_slider_from_end_to_end_through_allowed_values(name):
    variable, values = VARIABLES[name], []
    slider = Slider.of(variable, lambda: values[-1] if values else variable.low, values.append)
    for _ in range(30):
        slider.on_key("right")
    assert values[-1] == variable.high
    assert [variable.parse(value) for value in values] == sorted(set(values))
