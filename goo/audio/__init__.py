"""Effects and music, synthesised from the recipes and scores in `assets/sounds/`."""

from goo.audio.sound import Sound

__all__ = ["Sound"]
