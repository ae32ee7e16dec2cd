"""The laboratory's Pour tool, in the real window."""

from tests.window.pads import Pad, Plug


def poured(driver):
    return [drop["kind"] for drop in driver.game.report()["drops"]]


def test_holding_pours_the_chosen_liquid_and_one_undo_takes_it_back(driver):
    driver.app.open_lab()
    driver.frames()
    driver.click("Pour")
    driver.click("oil")
    driver.press(driver.at((3, 3)))
    driver.wait(0.5)
    driver.release()
    assert len(poured(driver)) > 20 and set(poured(driver)) == {"oil"}
    driver.key("z")
    assert not poured(driver) and driver.find("viscosity")


def test_a_gamepad_pours(driver):
    plug = Plug()
    driver.app.gamepads.watch(plug)
    driver.app.open_lab()
    driver.move((640, 300))
    pad = Pad(driver, plug)
    pad.steer(0, lambda: driver.find("Pour").rect.centre)
    pad.tap("a")
    pad.steer(0, lambda: driver.at((3, 3)))
    pad.tap("a")
    assert set(poured(driver)) == {"water"}
