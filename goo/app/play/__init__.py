"""Playing a level, and the parts of that which other screens use too."""

from goo.app.play.play_screen import PlayScreen
from goo.app.play.session_screen import SessionScreen
from goo.app.play.view import LevelView

__all__ = ["LevelView", "PlayScreen", "SessionScreen"]
