"""The player's settings."""

from dataclasses import dataclass, fields
from typing import Any, Self

from goo.game.history.plain import expect
from goo.level.model import Level
from goo.variables import Value, Variables

STEPPERS = ("verlet", "euler")  # choosing between these is not tuning
RANGES = {"music_volume": (0.0, 1.0), "sound_volume": (0.0, 1.0), "text_size": (0.75, 2.0)}


@dataclass
class Settings:
    music_volume: float = 0.6
    sound_volume: float = 0.8
    fullscreen: bool = False
    reduced_motion: bool = False
    text_size: float = 1.0
    stepper: str = Variables.stepper

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        """A value out of range is brought into it, so that a mistake in an edited file costs no other setting."""
        values = {
            declared.name: expect(type(declared.default), stored[declared.name], declared.name)
            for declared in fields(cls)
            if declared.name in stored
        }
        settings = cls(**values)  # type: ignore[arg-type]
        for name, (low, high) in RANGES.items():
            setattr(settings, name, min(max(getattr(settings, name), low), high))
        if settings.stepper not in STEPPERS:
            settings.stepper = Variables.stepper
        return settings

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def overrides_for(self, level: Level) -> dict[str, Value]:
        """The chosen stepper, for a session at any level that does not ask for one of its own."""
        return {} if "stepper" in level.physics or self.stepper == Variables.stepper else {"stepper": self.stepper}
