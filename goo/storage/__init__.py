"""What is kept between runs. Nothing here imports pyglet, and no fault of the disk raises: it becomes a message."""

from goo.storage.profile import Profile
from goo.storage.progress import LevelRecord, Progress, Result
from goo.storage.saved_games import SavedGame
from goo.storage.settings import Settings

__all__ = ["LevelRecord", "Profile", "Progress", "Result", "SavedGame", "Settings"]
