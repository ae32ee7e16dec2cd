"""What is kept between runs. Nothing here imports pyglet, and no fault of the disk raises: it becomes a message."""

from goo.app.storage.profile import Profile
from goo.app.storage.progress import Progress, Record, Result
from goo.app.storage.saved_games import SavedGame
from goo.app.storage.settings import Settings

__all__ = ["Profile", "Progress", "Record", "Result", "SavedGame", "Settings"]
