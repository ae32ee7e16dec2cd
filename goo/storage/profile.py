"""Everything that is kept for the player, behind one object."""

import contextlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import platformdirs

from goo.errors import GooError
from goo.game.endless import endless_level
from goo.game.game import Game
from goo.game.history.plain import expect_list
from goo.game.history.recording import Replay
from goo.game.history.replay import SUFFIX, parse_replay, read_bounded, replay_bytes
from goo.game.session import Session
from goo.level.catalog import bundled
from goo.level.model import MASTER, Level
from goo.level.reader import load_level
from goo.packs.library import Library
from goo.storage.identity import OWN, is_current, is_endless, origin_of, puzzle_key, record_key
from goo.storage.kept_file import JsonFile, KeptFile, Messages
from goo.storage.progress import MASTERS_JUDGED, LevelRecord, Progress, Result, counts_for_tower
from goo.storage.saved_games import Journal, ReplayFile, SavedGame, SavedGames, load_parsed
from goo.storage.settings import Settings

AUTOSAVE_SECONDS = 2.0
CONSOLE_LINES = 500
LOWEST_FLAG = 2.0  # metres: the foundation alone sets a lower record


@dataclass
class _Saving:
    journal: Journal
    loads: int  # `Session.loads` when saving began: after another load it is another game
    newer: Level | None = None  # the level as it is now, if the game was begun before it changed
    revision: int = -1  # the session's, when it was last saved


class Profile:
    """Change `settings` or append to `console_history`, then `save`. What fails to be saved is tried again."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder, self.cache_folder = (folder, folder / "cache") if folder else player_folders()
        self.packs = library_in(self.folder)
        self.levels_folder = self.packs.own_levels
        self.replays_folder = self.folder / "replays"
        self.messages = Messages()

        self._settings_file = JsonFile(
            self.folder / "settings.json", "Your settings", Settings.from_json, self.messages
        )
        self._progress_file = JsonFile(
            self.folder / "progress.json", "Your progress", Progress.from_json, self.messages
        )
        self._console_file = JsonFile(self.folder / "console.json", "The console's history", _lines, self.messages)
        self.settings = Settings.from_json(self._settings_file.read() or {})
        self.progress = Progress.from_json(stored_progress := self._progress_file.read() or {})
        self.console_history = _lines(self._console_file.read() or {})
        self._saved_settings = replace(self.settings)
        self._saved_progress = replace(self.progress)
        self._saved_lines = list(self.console_history)

        self._games = SavedGames(self.folder / "saves", self.messages)
        self._saving: WeakKeyDictionary[Session, _Saving] = WeakKeyDictionary()
        self._attempts: WeakKeyDictionary[Game, tuple[str, dict[str, str], LevelRecord]] = WeakKeyDictionary()
        self._record_breakers: WeakSet[Game] = WeakSet()
        self._unsaved_replays: dict[str, Replay] = {}
        self._writer = ThreadPoolExecutor(1, "autosave")  # a slow disk must not stall a frame
        self._writing: Future[None] | None = None
        self._last_autosave = time.monotonic()
        self._find_puzzles()
        if MASTERS_JUDGED not in stored_progress:
            self._award_masters_marks()

    def save(self) -> bool:
        """Write the settings, progress and console history, where they have changed. False if any of it failed."""
        return all([self.save_settings(), self.save_progress(), self.save_console_history()])

    def save_settings(self) -> bool:
        now, before = asdict(self.settings), asdict(self._saved_settings)
        changes = {name: value for name, value in now.items() if value != before[name]}
        if changes and not self._settings_file.update(lambda stored: now | stored | changes):
            return False
        self._saved_settings = replace(self.settings)
        return True

    def save_progress(self) -> bool:
        def merge(stored: dict[str, Any]) -> dict[str, Any]:
            self.progress.absorb(Progress.from_json(stored))
            return self.progress.onto_json(stored)

        if self.progress != self._saved_progress and not self._progress_file.update(merge):
            return False
        self._saved_progress = replace(self.progress, levels=dict(self.progress.levels))
        return True

    def save_console_history(self) -> bool:
        new = _added(self._saved_lines, self.console_history)
        if new and not self._console_file.update(lambda old: old | {"lines": (_lines(old) + new)[-CONSOLE_LINES:]}):
            return False
        self._saved_lines = list(self.console_history)
        return True

    def record_result(self, session: Session) -> Result | None:
        """Keep what the attempt has earned so far, and its replay if that is the best. None until it is won.

        It may be called again and again, as more goo is collected after the win.
        """
        game = session.game
        unfair = "tuned" if session.tuned else "assisted" if session.assisted else None
        if not unfair and game.height > self.progress.height and is_endless(game.level):
            # A record earns its flag when it is beaten in a later game, and not at every step of one climb.
            beaten = game not in self._record_breakers and self.progress.height > LOWEST_FLAG
            self._record_breakers.add(game)
            self.progress.absorb(Progress(height=float(game.height), earlier_heights=(self.progress.height,) * beaten))
            self.save_progress()
        if not game.won:
            return None
        if game not in self._attempts:
            key, puzzle = self._record_key(session), puzzle_key(game.level)
            self._attempts[game] = key, {key: puzzle} if key.startswith(OWN) else {}, self.progress.at(key, puzzle)
        key, puzzles, before = self._attempts[game]
        score = game.score
        rank = (not unfair, 0 if unfair else len(score.medals), score.balls, -score.moves, -score.time)
        run = LevelRecord(won=True, rank=tuple(float(part) for part in rank))
        if not unfair:
            bests = int(score.balls), int(score.moves), score.time
            run = LevelRecord(True, score.medals, *bests, score.surplus, run.rank)
        improved = run.rank > self.progress[key].rank
        self.progress.absorb(Progress({key: run}, puzzles=puzzles))
        self.save_progress()
        if improved and run.rank == self.progress[key].rank:  # saving brings in what another copy of the game did
            self._unsaved_replays[key] = session.replay()
            self._writing = self._writer.submit(self._write_best_replays)
        return Result(run, before, unfair, self.progress.held if counts_for_tower(key) else None)

    def best_replay(self, level: str | Level) -> Path | None:
        """The file of the best win at a level, or at the bundled level of that name."""
        self.wait()
        keys = [level] if isinstance(level, str) else self.progress.versions(record_key(level), puzzle_key(level))
        file = self._replay_file(max(keys, key=lambda key: self.progress[key].rank))
        if not any(copy.exists() for copy in file.copies) or file.read() is None:
            return None
        return next(copy for copy in file.copies if copy.exists())

    def autosave(self, session: Session) -> None:
        """Call every frame. Every two seconds it saves, in the background, all that has changed."""
        if time.monotonic() - self._last_autosave >= AUTOSAVE_SECONDS and (not self._writing or self._writing.done()):
            self._start_saving(session)

    def save_game(self, session: Session) -> bool:
        """Save now and wait for it, as when leaving a level or quitting. False if the game could not be saved."""
        self._start_saving(session)
        self.wait()
        return self._saving[session].revision == session.revision

    def with_saved_goo(self, level: Level) -> Level:
        """The level as this player gets it: the endless tower has the goo that they have saved, and their rewards."""
        return endless_level(self.progress.surplus, self.progress.held) if is_endless(level) else level

    def unfinished(self) -> str | None:
        """The title of the level that was left unfinished last."""
        game = self.left_at(None)
        return game.replay.level.name if game else None

    def left_at(self, level: Level | None) -> SavedGame | None:
        """The game that was played last at this level, or with None at any, if it is unfinished."""
        self.wait()
        return self._games.latest(level)

    def resume(self, level: Level | None = None) -> Session | None:
        """Go on with the game that `left_at` finds, unless it is of another version of the level that was asked for."""
        game = self.left_at(level)
        return self.go_on_with(game) if game and (level is None or is_current(game.replay.level, level)) else None

    def other_games(self, session: Session) -> Iterator[SavedGame]:
        """The unfinished games at a session's level, apart from its own, the latest first."""
        self.wait()
        journal = self._saving_of(session).journal
        return self._games.unfinished(journal.name, but=journal.file)

    def go_on_with(self, game: SavedGame) -> Session:
        """It is paused, and in the level as it was if that has changed since."""
        session, journal, newer = self._games.resume(game, self.with_saved_goo)
        self._saving[session] = _Saving(journal, session.loads, newer)
        return session

    def newer_level(self, session: Session) -> Level | None:
        """The level as it is now, if the session is playing an earlier version of it."""
        newer = self._saving_of(session).newer
        return None if newer is session.game.level else newer

    def throw_away(self, game: SavedGame) -> None:
        self.wait()
        game.file.remove()

    def replace_game(self, old: Session, new: Session) -> None:
        """Save one session over another from now on, as the player has asked."""
        self.wait()
        self._saving[new] = _Saving(self._saving_of(old).journal, new.loads)
        del self._saving[old]

    def wait(self) -> None:
        """Until the background writing is done."""
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def close(self) -> None:
        self.save()
        self.wait()
        self._write_best_replays()

    def _record_key(self, session: Session) -> str:
        """A game that was begun before a release changed its level still counts for that level."""
        newer = self.newer_level(session)
        return key if newer and not (key := record_key(newer)).startswith(OWN) else record_key(session.game.level)

    def _find_puzzles(self) -> None:
        """Progress of format 1 does not say which puzzle an own level's record is for, but its best replay does."""
        for key in self.progress.levels.keys() - self.progress.puzzles.keys():
            for copy in self._replay_file(key).copies if key.startswith(OWN) else ():
                with contextlib.suppress(OSError, ValueError, GooError):
                    level = parse_replay(read_bounded(copy)).replay.level
                    self.progress.absorb(Progress(puzzles={key: puzzle_key(level)}))
                    break

    def _award_masters_marks(self) -> None:
        """For the records that were set before there were any."""
        for entry in bundled() if self.progress.levels else ():
            with contextlib.suppress(GooError):
                if (record := self.progress[entry.name]).won and record.proves(load_level(entry.file).medals.master):
                    self.progress.absorb(Progress({entry.name: LevelRecord(medals=frozenset({MASTER}))}))

    def _saving_of(self, session: Session) -> _Saving:
        if session not in self._saving or self._saving[session].loads != session.loads:
            level = session.game.level
            self._saving[session] = _Saving(Journal(self._games, level, origin_of(level)), session.loads)
        return self._saving[session]

    def _start_saving(self, session: Session) -> None:
        self.wait()
        self._last_autosave = time.monotonic()
        saving = self._saving_of(session)
        if saving.revision != session.revision:
            self.record_result(session)
            replay = replace(session.replay(with_future=True), fatal=None)
            self._writing = self._writer.submit(self._write_game, saving, replay, session.revision, session.scripted)
        self.save()

    def _write_game(self, saving: _Saving, replay: Replay, revision: int, scripted: bool) -> None:
        if saving.journal.save(replay, scripted):
            saving.revision = revision
        self._write_best_replays()

    def _write_best_replays(self) -> None:
        for key, replay in list(self._unsaved_replays.items()):
            if self._write_best_replay(key, replay) and self._unsaved_replays[key] is replay:
                del self._unsaved_replays[key]

    def _write_best_replay(self, key: str, replay: Replay) -> bool:
        return self._replay_file(key).replace(lambda _: replay_bytes(replay))

    def _replay_file(self, key: str) -> ReplayFile:
        return KeptFile(self.replays_folder / f"{key}{SUFFIX}", "Your best replay", load_parsed, self.messages)


def library_in(folder: Path) -> Library:
    """The packs and the levels of the player whose folder it is."""
    return Library(folder / "packs", folder / "levels")


def player_folders() -> tuple[Path, Path]:
    """One for the player's data, and one for what can be made again: the platform's usual two, or in GOO_HOME."""
    if chosen := os.environ.get("GOO_HOME"):
        data = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path.expanduser raises with no home)
        return data, data / "cache"
    name = "Goo" if sys.platform in ("win32", "darwin") else "goo"
    usual = platformdirs.PlatformDirs(name, appauthor=False, roaming=True)
    try:
        if sys.platform == "darwin":  # there platformdirs obeys XDG_DATA_HOME, which would leave saved data behind
            return Path.home() / "Library/Application Support/Goo", usual.user_cache_path
        return usual.user_data_path, usual.user_cache_path
    except RuntimeError:  # a user with no home
        return Path(tempfile.gettempdir(), ".local/share/goo"), Path(tempfile.gettempdir(), ".cache/goo")


def _lines(stored: dict[str, Any]) -> list[str]:
    return expect_list(str, stored.get("lines", []), "lines")


def _added(before: list[str], now: list[str]) -> list[str]:
    """The lines at the end of `now` that are new, even if old ones have been dropped from it."""
    remaining = iter(before)
    kept = next((index for index, line in enumerate(now) if line not in remaining), len(now))
    return now[kept:]
