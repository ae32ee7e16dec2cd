"""Effects and music, synthesised from the recipes and scores in `assets/sounds/`."""

from goo.app.sound.sound import Sound

__all__ = ["Sound"]
