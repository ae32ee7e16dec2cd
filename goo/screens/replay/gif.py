"""A replay, or a part of it, as an animated GIF.

Pillow encodes each frame as it is drawn: its `save_all` would hold them all in memory, and stall the window at the end.
Frames share one palette and an ordered dither, so that what stands still neither flickers nor has to be stored again.
"""

import contextlib
import tempfile
from collections.abc import Callable, Generator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from goo.errors import GooError
from goo.files import failing_as, write_atomically
from goo.game.history.playback import Playback
from goo.game.history.recording import Replay
from goo.game.state import Mode
from goo.geometry import Rectangle
from goo.graphics.camera import PLAYABLE, Camera
from goo.graphics.context import ensure_context
from goo.level.extent import camera_setup, extent
from goo.numerals import format_number
from goo.render.picture import capture
from goo.screens.common.director import Director, confine, is_large, open_on
from goo.variables import TICK, TICKS_PER_SECOND

SIZE = (640, 360)
TICKS_A_FRAME = 3  # GIF counts hundredths of a second, and this makes exactly five
LAST_FRAME_MS = 1200  # a rest before it starts again
MARGIN = 3.0  # metres round the building
_SAMPLES = 6  # moments from which the palette and the view are chosen
_UNCHANGED = 255  # the transparent colour
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.int16)
Pixels = NDArray[np.uint8]


def export_gif(
    replay: Replay,
    path: Path,
    start: float = 0.0,
    end: float | None = None,
    size: tuple[int, int] = SIZE,
    progress: Callable[[float], object] = lambda share: None,
) -> str | None:
    """`start` and `end` are in seconds. `progress` is told the share that is done. Returns the playback's notice."""
    length = replay.last_tick * TICK
    if not 0 <= start <= length or (end is not None and end <= start):
        raise GooError(f"That part of the replay is empty: it runs from 0 to {format_number(round(length, 2))} s.")
    end = length if end is None else min(end, length)
    first, last = round(start * TICKS_PER_SECOND), round(end * TICKS_PER_SECOND)
    playback = Playback(replay)
    for share in exporting(playback, path, first, last, size):
        progress(share)
    return playback.notice


def exporting(
    playback: Playback, path: Path, first: int, last: int, size: tuple[int, int] = SIZE, view: Rectangle | None = None
) -> Generator[float, None, None]:
    """Draw one frame each time, and yield the share that is done. Closed early, it leaves no file."""
    ensure_context()
    from goo.render.renderer import Renderer

    samples = np.linspace(first, last, _SAMPLES).astype(int).tolist()
    director = _direct(playback, samples, size, view)
    camera, renderer = director.camera, Renderer(playback.game)
    opening = camera.centre, camera.scale

    def aim() -> None:
        renderer.reset()
        if director.follows:
            camera.look_at(*opening, at_once=True)
            director.find_building(at_once=True)

    with contextlib.ExitStack() as cleanup:
        cleanup.callback(renderer.release)
        stills = []
        for tick in samples:
            playback.scrub(tick)
            aim()
            stills.append(capture(renderer, camera))
            yield 0.0
        encoder = _Encoder(stills)
        playback.seek(first)
        aim()
        with failing_as(f"Cannot write {path}"):
            spool = cleanup.enter_context(tempfile.TemporaryFile(dir=path.parent))
            spool.write(encoder.header())
            while playback.now.tick < last:
                spool.write(encoder.frame(capture(renderer, camera), round(TICKS_A_FRAME * TICK * 1000)))
                for _ in range(min(TICKS_A_FRAME, last - playback.now.tick)):
                    renderer.notice(events := playback.tick())
                    renderer.update(TICK)
                    if director.follows:
                        director.notice(events)
                        director.update(TICK)
                        camera.update(TICK)
                yield (playback.now.tick - first) / (last - first + 1)
            spool.write(encoder.frame(capture(renderer, camera), LAST_FRAME_MS) + b";")
            spool.seek(0)
            write_atomically(path, iter(lambda: spool.read(1 << 20), b""))
    yield 1.0


def _direct(playback: Playback, ticks: list[int], size: tuple[int, int], view: Rectangle | None) -> Director:
    """A still camera makes a far smaller file, so it follows only where no readable view holds all the building."""
    level, viewport = playback.game.level, (0, 0, *size)
    left, bottom, right, top = action = _view_of_the_action(playback, ticks) if is_large(level) else extent(level)
    if view:
        follows = is_large(level) and not (np.subtract(action, view) * (1, 1, -1, -1) >= -MARGIN).all()
    else:
        readable = min(PLAYABLE, camera_setup(level).widest or PLAYABLE)
        follows = is_large(level) and max(top - bottom, (right - left) / 2) > readable
    director = Director(Camera(view or action, viewport, confined=False), playback.game)
    director.follows = follows
    if follows:
        director.camera.confined = True
        confine(director.camera, level)
        if not view:
            open_on(director.camera, level)
    return director


def _view_of_the_action(playback: Playback, ticks: list[int]) -> Rectangle:
    left, bottom, right, top = whole = extent(playback.game.level)
    nodes = []
    for tick in ticks:
        playback.scrub(tick)
        nodes += playback.game.state.balls.position[playback.game.in_mode(Mode.ATTACHED)].tolist()
    if not nodes:
        return whole
    (x0, y0), (x1, y1) = np.min(nodes, axis=0) - MARGIN, np.max(nodes, axis=0) + MARGIN
    return max(x0, left), max(y0, bottom), min(x1, right), min(y1, top)


class _Encoder:
    def __init__(self, stills: list[Pixels]) -> None:
        height, width, _ = stills[0].shape
        self._dither = _BAYER[np.ix_(np.arange(height) % 4, np.arange(width) % 4)][..., None] // 2 - 4
        samples = Image.fromarray(np.concatenate(stills))
        self._palette = samples.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=1)
        self._size = width, height
        self._shown: Pixels | None = None

    def header(self) -> bytes:
        screen = Image.new("P", self._size)
        screen.putpalette(bytes(self._palette.getpalette() or ()).ljust(768, b"\0"))
        return b"".join(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])

    def frame(self, pixels: Pixels, milliseconds: int) -> bytes:
        dithered = Image.fromarray(np.clip(pixels + self._dither, 0, 255).astype(np.uint8))
        indices = np.asarray(dithered.quantize(palette=self._palette, dither=Image.Dither.NONE))
        changes = indices if self._shown is None else np.where(indices == self._shown, np.uint8(_UNCHANGED), indices)
        self._shown = indices
        image = Image.frombytes("P", self._size, changes.tobytes())
        return b"".join(GifImagePlugin.getdata(image, duration=milliseconds, disposal=1, transparency=_UNCHANGED))
