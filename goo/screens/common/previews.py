"""Thumbnails and details of level files. Files are read on a thread; one thumbnail is drawn a frame, and cached."""

import hashlib
import zlib
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from goo.background import Worker
from goo.errors import GooError
from goo.files import stamp as file_stamp
from goo.files import write_atomically
from goo.game.game import Game
from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.camera import Camera
from goo.level.extent import extent
from goo.level.model import Level
from goo.level.named_files import files_used
from goo.level.pack import inherited_by
from goo.level.reader import load_level, read_source
from goo.render.frame import DrawOptions
from goo.render.picture import picture
from goo.resources import ASSETS
from goo.screens.common.director import confine, is_large, open_on
from goo.storage.identity import puzzle_key, record_key

SIZE = (512, 320)
SETTLING_TICKS = 20  # heaps slump, and balloons fill
MOST_SETTLED = 400  # balls; a larger level is drawn as it starts


@dataclass
class LevelPreview:
    level: Level | None = None
    error: str = ""
    record_key: str = ""
    puzzle_key: str = ""
    texture: gl.Texture | None = None


# What reading a file gives: its details, a stamp of its contents, and the kept thumbnail or else a game to draw.
_Reading = tuple[LevelPreview, bytes, gl.Pixels | Game | None]


class Previews:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._worker = Worker("level previews")
        self._previews: dict[Path, LevelPreview] = {}
        self._readings: dict[Path, Future[_Reading]] = {}

    def __getitem__(self, file: Path) -> LevelPreview:
        """Empty at first, and filled in by later calls of `update`."""
        if file not in self._previews:
            self._previews[file] = LevelPreview()
            self._readings[file] = self._worker.submit(lambda: self._read(file))
        return self._previews[file]

    @property
    def busy(self) -> bool:
        return bool(self._readings)

    def update(self) -> None:
        for file in [file for file, reading in self._readings.items() if reading.done()]:
            preview, stamp, source = self._readings.pop(file).result()
            self._previews[file] = preview
            if source is not None:
                preview.texture = gl.Texture.of(self._draw(file, stamp, source) if isinstance(source, Game) else source)
                preview.texture.make_mipmaps(blended=False)
            if isinstance(source, Game):
                return

    def keep_only(self, files: set[Path]) -> None:
        """Forget the rest, so that their turn in the queue goes to these."""
        for file in self._previews.keys() - files:
            if texture := self._previews.pop(file).texture:
                texture.release()
            if file in self._readings:
                self._readings.pop(file).cancel()

    def close(self) -> None:
        self.keep_only(set())
        self._worker.close()

    def _read(self, file: Path) -> _Reading:
        try:
            source, level = read_source(file), load_level(file)
            others = inherited_by(file), [art and file_stamp(art) for art in files_used(level).values()]
            stamp = hashlib.blake2b(source + repr(others).encode() + _renderer_stamp(), digest_size=16).digest()
            preview = LevelPreview(level, record_key=record_key(level), puzzle_key=puzzle_key(level))
            if (pixels := self._stored(file, stamp)) is not None:
                return preview, stamp, pixels
            game = Game(level)
            for _ in range(SETTLING_TICKS if len(game.state.balls) <= MOST_SETTLED else 0):
                game.tick()
            return preview, stamp, game
        except GooError as error:
            return LevelPreview(error=str(error).replace(str(file), file.name)), b"", None

    def _draw(self, file: Path, stamp: bytes, game: Game) -> gl.Pixels:
        camera = Camera(_framing(game), (0, 0, *SIZE))
        colors = picture(game, SIZE, camera, DrawOptions(words=False))
        pixels = np.dstack([colors, np.full(colors.shape[:2], 255, np.uint8)])
        self._worker.submit(lambda: self._store(file, stamp, pixels))
        return pixels

    def _store(self, file: Path, stamp: bytes, pixels: gl.Pixels) -> None:
        with suppress(OSError):  # then it is drawn again next time
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._cache_file(file), stamp + zlib.compress(pixels.tobytes(), 1))

    def _cache_file(self, file: Path) -> Path:
        """It is named by the level's path, so an edit replaces the old thumbnail."""
        return self._folder / f"{hashlib.blake2b(bytes(file), digest_size=10).hexdigest()}.pixels"

    def _stored(self, file: Path, stamp: bytes) -> gl.Pixels | None:
        with suppress(OSError, zlib.error, ValueError):
            if (content := self._cache_file(file).read_bytes()).startswith(stamp):
                return np.frombuffer(zlib.decompress(content[len(stamp) :]), np.uint8).reshape(SIZE[1], SIZE[0], 4)
        return None


def _framing(game: Game) -> Rectangle:
    """The whole level, or a large one's opening view, or with no goal and no bodies only the part round its goo."""
    if game.has_goal and is_large(game.level):
        camera = Camera(extent(game.level), (0, 0, *SIZE))
        confine(camera, game.level)
        open_on(camera, game.level)
        return camera.visible
    left, bottom, right, top = whole = extent(game.level)
    positions = game.state.balls.position
    if game.has_goal or not len(positions) or len(game.state.bodies):
        return whole
    (low_x, low_y), (high_x, high_y) = positions.min(axis=0).tolist(), positions.max(axis=0).tolist()
    return max(left, low_x - 4), max(bottom, low_y - 2), min(right, high_x + 4), min(top, high_y + 4)


@cache
def _renderer_stamp() -> bytes:
    """Changes when the game's art or code does."""
    files = (file for folder in (ASSETS, Path(gl.__file__).parents[1]) for file in folder.rglob("*.*"))
    newest = max(file.stat().st_mtime for file in files if file.suffix in (".py", ".yaml", ".glsl"))
    return repr((SIZE, newest)).encode()
