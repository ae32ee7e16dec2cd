"""Unfinished games, one a level, each a replay file to which the latest seconds are appended."""

import contextlib
import itertools
import os
from dataclasses import replace
from pathlib import Path

from goo.app.storage.identity import origin_of, plays_alike, save_name
from goo.app.storage.kept_file import SPARE, KeptFile, Messages
from goo.errors import GooError
from goo.game.past.recording import MarkKind, Replay, Segment
from goo.game.past.replay import (
    SUFFIX,
    CutOff,
    Reading,
    head_bytes,
    parse_replay,
    read_bounded,
    tail_bytes,
)
from goo.game.past.replay_checks import check_replay
from goo.game.session import Session
from goo.level.model import Level
from goo.level.reader import load_level

_SLACK = 1 << 20  # bytes of superseded records that are never worth a rewrite
_LARGEST = 200 << 20

Stamp = tuple[tuple[int, int] | None, ...]


def load_reading(path: Path) -> Reading:
    reading = parse_replay(read_bounded(path))
    # The spare is appended to second. So a cut-off tail that it has not caught up with is only an interrupted save.
    spare = path.with_name(path.name + SPARE)
    interrupted = isinstance(reading.fault, CutOff) and not (spare.exists() and _size(spare) >= _size(path))
    if reading.fault and not interrupted:
        raise reading.fault
    check_replay(reading.replay, every_state=False)
    return reading


def has(replay: Replay, kind: MarkKind) -> bool:
    return any(mark.kind is kind for mark in replay.marks)


class Journal:
    """Saves one session at one level, again and again, writing only what is new."""

    def __init__(self, games: "SavedGames", level: Level, origin: str | None, file: KeptFile[Reading] | None) -> None:
        self.level = level
        self._games = games
        self._origin = origin
        self._name = save_name(level, origin)
        self._file = file
        self._tower_left = False
        self._written: tuple[Segment, ...] = ()  # empty unless both copies end in a whole record of this session's
        self._stamp = _stamp(file) if file else None  # as last seen; a change is another copy of the game's doing

    def save(self, replay: Replay) -> bool:
        if self._file is None:
            file = self._games.newest(self._name) or self._games.vacant(self._name)
            if not has(replay, MarkKind.MOVE) and (self._tower_left or _holds_a_tower(file)):
                self._tower_left = True
                return True  # a look at a level does not cost the tower that was left there
            self._file, self._stamp = file, _stamp(file)
        mine = self._file
        saved = mine.attempt(lambda: self._write(mine, replay))
        return saved if self._file is mine else self.save(replay)

    def _write(self, file: KeptFile[Reading], replay: Replay) -> None:
        if _stamp(file) != self._stamp:
            self._file, self._written = self._games.vacant(self._name), ()
            self._stamp = _stamp(self._file)
            return
        written, self._written = self._written, ()
        try:
            room = min(2 * sum(segment.size for segment in replay.segments) + _SLACK, _LARGEST)
            if written and _size(file.path) < room:
                same = sum(1 for _ in itertools.takewhile(_alike, zip(written, replay.segments[:-1], strict=False)))
                tail = b"".join(tail_bytes(replay, same))
                for copy in file.copies:
                    _append(copy, tail)
            else:
                if not written:
                    file.make_way()
                file.write([head_bytes(replay, self._origin), *tail_bytes(replay)])
            self._written = replay.segments
        finally:
            self._stamp = _stamp(file)


class SavedGames:
    """Two copies of the game at the same level get a file each, and the one saved last is the one resumed."""

    def __init__(self, folder: Path, messages: Messages) -> None:
        self._folder = folder
        self._messages = messages

    def journal(self, level: Level) -> Journal:
        return Journal(self, level, origin_of(level), None)

    def find(self, level: Level | None) -> tuple[KeptFile[Reading], Reading] | None:
        """The unfinished game at a level, or with None the one that was played last."""
        file = self.newest("*" if level is None else save_name(level, origin_of(level)))
        reading = file.read() if file else None
        if file is None or reading is None:
            return None
        return (file, reading) if (_goes_on if level is None else _worth_resuming)(reading.replay) else None

    def resume(self, file: KeptFile[Reading], reading: Reading) -> tuple[Session, Journal]:
        replay = reading.replay
        # The level's own file brings back its pictures and its reloading, if it is still the same level.
        with contextlib.suppress(GooError):
            if reading.origin and plays_alike(level := load_level(reading.origin), replay.level):
                replay = replace(replay, level=level)
        return Session.resumed(replay), Journal(self, replay.level, reading.origin, file)

    def newest(self, name: str) -> KeptFile[Reading] | None:
        times = {}
        with contextlib.suppress(OSError):
            for path in [*self._folder.glob(f"{name}.*{SUFFIX}"), *self._folder.glob(f"{name}.*{SUFFIX}{SPARE}")]:
                times[path.with_name(path.name.removesuffix(SPARE))] = path.stat().st_mtime_ns
        return self._file(max(times, key=times.__getitem__)) if times else None

    def vacant(self, name: str) -> KeptFile[Reading]:
        files = (self._file(self._folder / f"{name}.{number}{SUFFIX}") for number in itertools.count(1))
        return next(file for file in files if not any(_stamp(file)))

    def _file(self, path: Path) -> KeptFile[Reading]:
        return KeptFile(path, "Your game", load_reading, self._messages)


def _worth_resuming(replay: Replay) -> bool:
    return has(replay, MarkKind.MOVE) and not has(replay, MarkKind.WIN)


def _goes_on(replay: Replay) -> bool:
    """Whether it is not won, or is still being built on after the win."""
    deeds = [mark.kind for mark in replay.marks if mark.kind in (MarkKind.MOVE, MarkKind.WIN)]
    return deeds[-1:] != [MarkKind.WIN]


def _holds_a_tower(file: KeptFile[Reading]) -> bool:
    reading = file.read()
    return reading is not None and _worth_resuming(reading.replay)


def _size(path: Path) -> int:
    return path.stat().st_size


def _alike(pair: tuple[Segment, Segment]) -> bool:
    """A segment that has only given up its state need not be written again."""
    written, current = pair
    return (
        written is current or written == current or (current.state is None and replace(written, state=None) == current)
    )


def _append(path: Path, content: bytes) -> None:
    with path.open("ab") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


def _stamp(file: KeptFile[Reading]) -> Stamp:
    def of(path: Path) -> tuple[int, int] | None:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns

    return tuple(of(copy) for copy in file.copies)
