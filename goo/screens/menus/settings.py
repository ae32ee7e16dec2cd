"""The player's settings. Each acts at once, and all are saved on leaving."""

from collections.abc import Callable, Mapping
from functools import partial

from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.storage.settings import STEPPERS
from goo.ui import Choice, Column, Dialog, Label, Live, Row, Scroll, Slider, Toggle, Widget, keys, style

TEXT_SIZES = {"Small": 0.85, "Normal": 1.0, "Large": 1.25, "Huge": 1.5}
STEPPER_LABELS = {name.title(): name for name in STEPPERS}
STEPPER_NOTES = {
    "verlet": "Never blows up. For levels that you start afresh.",
    "euler": "Blows up if strands get too stiff. For levels that you start afresh.",
}


class SettingsScreen(Screen):
    overlay = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._settings = settings = self.profile.settings
        stepper = self._choice("Stepper", "stepper", STEPPER_LABELS, lambda: settings.stepper.title())
        dialog = Dialog("Settings", width=600, on_cancel=self.navigator.back)
        rows = (
            Row(self._volume("Music", "music_volume"), self._volume("Sounds", "sound_volume"), gap=32),
            self._toggle("Full screen", "fullscreen", f"{keys.FULLSCREEN.key_names[0]} switches at any time."),
            self._toggle("Reduced motion", "reduced_motion", "No shaking, camera travel or bouncing menus."),
            self._choice("Text size", "text_size", TEXT_SIZES, self._text_size),
            _noted(stepper, lambda: STEPPER_NOTES[settings.stepper]),
        )
        dialog.add(Scroll(*rows, gap=9), Row(dialog.button("Done", self.navigator.back, icon="check", primary=True)))
        self.open(dialog)

    def save(self) -> None:
        self.profile.save()

    def _put(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        if name == "sound_volume":
            self.sound.play("squeak")

    def _volume(self, text: str, name: str) -> Slider:
        get, put = partial(getattr, self._settings, name), partial(self._put, name)
        slider = Slider(text, get, put, step=0.05, show=lambda share: f"{share:.0%}" if share else "Off")
        return slider.having(grows=True)

    def _toggle(self, text: str, name: str, note: str) -> Column:
        return _noted(Toggle(text, partial(getattr, self._settings, name), partial(self._put, name)), note)

    def _choice(self, text: str, name: str, values: Mapping[str, object], get: Callable[[], str]) -> Choice:
        return Choice(text, list(values), get, lambda chosen: self._put(name, values[chosen]))

    def _text_size(self) -> str:
        return min(TEXT_SIZES, key=lambda name: abs(TEXT_SIZES[name] - self._settings.text_size))


def _noted(widget: Widget, note: Live[str]) -> Column:
    return Column(widget, Label(note, 14, style.FAINT), gap=-3)
