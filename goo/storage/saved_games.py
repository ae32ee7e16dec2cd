"""Unfinished games, each a replay file to which the latest seconds are appended.

A file belongs to one game until that is won, retried or thrown away. Another game at the same level gets another file.
"""

import contextlib
import itertools
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from goo.errors import GooError
from goo.files import stamp
from goo.game.history.recording import MarkKind, Replay, Segment
from goo.game.history.replay import (
    SUFFIX,
    CutOff,
    ParsedReplay,
    parse_replay,
    read_bounded,
    replay_bytes,
    tail_bytes,
)
from goo.game.history.replay_checks import check_replay
from goo.game.session import Session
from goo.level.cosmetics import dressed_as
from goo.level.model import Level
from goo.level.reader import load_level
from goo.storage.identity import is_current, origin_of, plays_alike, save_name
from goo.storage.kept_file import SPARE, KeptFile, Messages

_SLACK = 1 << 20  # bytes of superseded records that are never worth a rewrite
_LARGEST = 200 << 20

ReplayFile = KeptFile[ParsedReplay]


def load_parsed(path: Path) -> ParsedReplay:
    parsed = parse_replay(read_bounded(path))
    # The spare is appended to second. So a cut-off tail that it has not caught up with is only an interrupted save.
    spare = path.with_name(path.name + SPARE)
    interrupted = isinstance(parsed.fault, CutOff) and not (spare.exists() and _size(spare) >= _size(path))
    if parsed.fault and not interrupted:
        raise parsed.fault
    check_replay(parsed.replay, every_state=False)
    return parsed


def _has(replay: Replay, kind: MarkKind) -> bool:
    return any(mark.kind is kind for mark in replay.marks)


@dataclass(frozen=True)
class SavedGame:
    file: ReplayFile
    replay: Replay
    origin: str | None
    saved_at: float  # seconds since the epoch


class Journal:
    """Saves one game again and again, writing only what is new."""

    def __init__(self, games: "SavedGames", level: Level, origin: str | None, file: ReplayFile | None = None) -> None:
        self.name = save_name(level, origin)
        self.file = file
        self._games = games
        self._origin = origin
        self._has_earlier_game = False
        self._head = level, 0  # the level and the seed that the file begins with
        self._written: tuple[Segment, ...] = ()  # empty unless both copies end in a whole record of this game's
        self._stamp = _stamp(file) if file else None  # as last seen; a change is another copy of the game's doing

    def save(self, replay: Replay, scripted: bool = False) -> bool:
        if self.file is None:
            if scripted or not _has(replay, MarkKind.MOVE):
                self._has_earlier_game = self._has_earlier_game or any(self._games.unfinished(self.name))
                if self._has_earlier_game:
                    return True  # none of this is the player's work, so the earlier game stays the one to resume
            self.file = self._games.free(self.name)
            self._stamp = _stamp(self.file)
        if self._head != (replay.level, replay.seed):
            self._head, self._written = (replay.level, replay.seed), ()
        mine = self.file
        saved = mine.attempt(lambda: self._write(mine, replay))
        return saved if self.file is mine else self.save(replay)

    def _write(self, file: ReplayFile, replay: Replay) -> None:
        if _stamp(file) != self._stamp:
            self.file, self._written = self._games.vacant(self.name), ()
            self._stamp = _stamp(self.file)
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
                file.write(replay_bytes(replay, self._origin))
            self._written = replay.segments
        finally:
            self._stamp = _stamp(file)


class SavedGames:
    """The folder of saves. `name` is a level's `save_name`."""

    def __init__(self, folder: Path, messages: Messages) -> None:
        self._folder = folder
        self._messages = messages

    def latest(self, level: Level | None) -> SavedGame | None:
        """The game that was played last, at a level or with None at any, if it is unfinished."""
        files = self._files("*" if level is None else save_name(level, origin_of(level)))
        game = _read(*files[0]) if files else None
        return game if game and (_is_in_progress if level is None else _worth_resuming)(game.replay) else None

    def unfinished(self, name: str, but: ReplayFile | None = None) -> Iterator[SavedGame]:
        """The latest first. Each is read only when it is come to."""
        seen = {but.path} if but else set()
        for file, saved_at in self._files(name):
            game = None if file.path in seen else _read(file, saved_at)
            # Reading a newer release's file leads to the one beside it, which is in the list as well.
            if game and file.path not in seen and _worth_resuming(game.replay):
                seen.add(file.path)
                yield game

    def resume(self, game: SavedGame, as_given: Callable[[Level], Level]) -> tuple[Session, Journal, Level | None]:
        """The last is the level as it is now, if it has changed so that the game must go on in the old one.

        `as_given` makes a level into what this player gets.
        """
        level, newer = game.replay.level, None
        # The level's own file brings back its pictures and its reloading.
        with contextlib.suppress(GooError):
            if game.origin:
                now = as_given(load_level(game.origin))
                newer = None if is_current(level, now) else now
                if newer:
                    level = dressed_as(level, now)
                else:  # the endless tower keeps the heaps that it began with
                    level = now if plays_alike(level, now) else now.changed(balls=level.balls)
        return Session.resumed(replace(game.replay, level=level)), Journal(self, level, game.origin, game.file), newer

    def free(self, name: str) -> ReplayFile:
        """A file that holds no unfinished game."""
        for file, _ in self._files(name):
            if (parsed := file.read()) is None or not _worth_resuming(parsed.replay):
                return file
        return self.vacant(name)

    def vacant(self, name: str) -> ReplayFile:
        files = (self._file(self._folder / f"{name}.{number}{SUFFIX}") for number in itertools.count(1))
        return next(file for file in files if not any(_stamp(file)))

    def _files(self, name: str) -> list[tuple[ReplayFile, float]]:
        """With the times at which they were saved, the latest first."""
        times = {}
        with contextlib.suppress(OSError):
            for path in [*self._folder.glob(f"{name}.*{SUFFIX}"), *self._folder.glob(f"{name}.*{SUFFIX}{SPARE}")]:
                times[path.with_name(path.name.removesuffix(SPARE))] = path.stat().st_mtime_ns
        return [(self._file(path), times[path] / 1e9) for path in sorted(times, key=times.__getitem__, reverse=True)]

    def _file(self, path: Path) -> ReplayFile:
        return KeptFile(path, "Your game", load_parsed, self._messages)


def _read(file: ReplayFile, saved_at: float) -> SavedGame | None:
    parsed = file.read()
    return SavedGame(file, parsed.replay, parsed.origin, saved_at) if parsed else None


def _worth_resuming(replay: Replay) -> bool:
    return _has(replay, MarkKind.MOVE) and not _has(replay, MarkKind.WIN)


def _is_in_progress(replay: Replay) -> bool:
    """Whether it is not won, or is still being built on after the win."""
    kinds = [mark.kind for mark in replay.marks if mark.kind in (MarkKind.MOVE, MarkKind.WIN)]
    return kinds[-1:] != [MarkKind.WIN]


def _size(path: Path) -> int:
    return path.stat().st_size


def _alike(pair: tuple[Segment, Segment]) -> bool:
    """A segment that has only given up its state need not be written again."""
    written, current = pair
    return written is current or current in (written, replace(written, state=None))


def _append(path: Path, content: bytes) -> None:
    with path.open("ab") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


def _stamp(file: ReplayFile) -> list[tuple[int, ...] | None]:
    """Each copy's time and size."""
    return [each and each[:2] for each in map(stamp, file.copies)]
